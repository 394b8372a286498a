"""Fire and escape: can the person (P) get off the map before the fire (F) cuts them off?

Each has a queue. In every minute the fire spreads by one level, and then the person does.
"""

from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def find(house: list[list[str]], wanted: str) -> list[tuple[int, int]]:
    return [(r, c) for r, row in enumerate(house) for c, tile in enumerate(row) if tile == wanted]


def minutes_to_escape(house: list[list[str]]) -> int:
    height, width = len(house), len(house[0])
    person = deque(find(house, "P"))
    fire = deque(find(house, "F"))
    minutes = 0
    while person:
        minutes += 1
        for _ in range(len(fire)):
            row, col = fire.popleft()
            for down, right in STEPS:
                r, c = row + down, col + right
                if 0 <= r < height and 0 <= c < width and house[r][c] in ".P":
                    house[r][c] = "F"
                    fire.append((r, c))
        for _ in range(len(person)):
            row, col = person.popleft()
            for down, right in STEPS:
                r, c = row + down, col + right
                if not (0 <= r < height and 0 <= c < width):
                    return minutes
                if house[r][c] == ".":
                    house[r][c] = "P"
                    person.append((r, c))
    return -1


rows, _ = map(int, input().split())
print(minutes_to_escape([list(input()) for _ in range(rows)]))
