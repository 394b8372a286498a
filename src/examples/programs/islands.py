"""Counting islands: one search for each piece of land (L) that no search has reached yet."""

from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def explore(sea: list[str], start: tuple[int, int], seen: set[tuple[int, int]]) -> int:
    """Marks the whole island around `start` as seen, and returns its size."""
    queue = deque([start])
    seen.add(start)
    size = 0
    while queue:
        row, col = queue.popleft()
        size += 1
        for down, right in STEPS:
            r, c = row + down, col + right
            is_inside = 0 <= r < len(sea) and 0 <= c < len(sea[0])
            if is_inside and sea[r][c] == "L" and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c))
    return size


def count_islands(sea: list[str]) -> int:
    seen: set[tuple[int, int]] = set()
    islands = 0
    for row, line in enumerate(sea):
        for col, tile in enumerate(line):
            if tile == "L" and (row, col) not in seen:
                islands += 1
                print(f"island {islands}: size {explore(sea, (row, col), seen)}")
    return islands


rows, _ = map(int, input().split())
print(count_islands([input() for _ in range(rows)]))
