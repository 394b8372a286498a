"""0-1 BFS: the fewest walls (#) to dig through, from corner to corner.

A free move goes to the front of the deque and a move that costs 1 to the back, so the cheapest
entry always leaves first.
"""

from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def fewest_walls(mine: list[str]) -> int:
    height, width = len(mine), len(mine[0])
    seen = {(0, 0)}
    queue = deque([(0, 0, 0)])
    while queue:
        row, col, dug = queue.popleft()
        if (row, col) == (height - 1, width - 1):
            return dug
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < height and 0 <= c < width and (r, c) not in seen:
                seen.add((r, c))
                if mine[r][c] == "#":
                    queue.append((r, c, dug + 1))
                else:
                    queue.appendleft((r, c, dug))
    return -1


rows, _ = map(int, input().split())
print(fewest_walls([input() for _ in range(rows)]))
