"""Several sources at once: how many days until every tomato is ripe?

A ripe tomato (R) ripens its unripe neighbours (.) in a day. A crate (#) holds none.
"""

from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def days_to_ripen(box: list[str]) -> int:
    height, width = len(box), len(box[0])
    # Every source is queued before the first pop, so they all spread at the same pace.
    days = {(r, c): 0 for r in range(height) for c in range(width) if box[r][c] == "R"}
    queue = deque(days)
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < height and 0 <= c < width and box[r][c] == "." and (r, c) not in days:
                days[r, c] = days[row, col] + 1
                queue.append((r, c))
    tomatoes = sum(width - line.count("#") for line in box)
    return max(days.values(), default=0) if len(days) == tomatoes else -1


rows, _ = map(int, input().split())
print(days_to_ripen([input() for _ in range(rows)]))
