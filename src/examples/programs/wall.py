"""Breaking one wall: the shortest way from corner to corner, through at most one wall (#).

A cell is not the whole state. It also matters whether the wall has been broken yet.
"""

from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def shortest_way(maze: list[str]) -> int:
    height, width = len(maze), len(maze[0])
    distance = {(0, 0, 0): 0}
    queue = deque(distance)
    while queue:
        row, col, broken = queue.popleft()
        if (row, col) == (height - 1, width - 1):
            return distance[row, col, broken]
        for down, right in STEPS:
            r, c = row + down, col + right
            if not (0 <= r < height and 0 <= c < width):
                continue
            walls = broken + (maze[r][c] == "#")
            if walls <= 1 and (r, c, walls) not in distance:
                distance[r, c, walls] = distance[row, col, broken] + 1
                queue.append((r, c, walls))
    return -1


rows, _ = map(int, input().split())
print(shortest_way([input() for _ in range(rows)]))
