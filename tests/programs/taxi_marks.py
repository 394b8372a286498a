"""Two searches that share one table of marks. The first looks at cells as it queues them."""

import collections

n, m, fuel = map(int, input().split())
city = [input().split() for _ in range(n)]
taxi, *lines = [tuple(int(word) - 1 for word in input().split()) for _ in range(m + 1)]
rides = {(a, b): (c, d) for a, b, c, d in lines}
far = [[-1] * n for _ in range(n)]


def start(r, c):
    for row in far:
        row[:] = [-1] * n
    far[r][c] = 0
    return collections.deque([(r, c)])


def nearest():
    found = [(0, taxi)] if taxi in rides else []
    queue = start(*taxi)
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= nr < n and 0 <= nc < n and city[nr][nc] == "0" and far[nr][nc] < 0:
                far[nr][nc] = far[r][c] + 1
                queue.append((nr, nc))
                if (nr, nc) in rides:
                    found.append((far[nr][nc], (nr, nc)))
    return min(found, default=(fuel + 1, None))


def drive(begin, end):
    queue = start(*begin)
    while queue:
        r, c = queue.popleft()
        if (r, c) == end:
            return far[r][c]
        for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= nr < n and 0 <= nc < n and city[nr][nc] == "0" and far[nr][nc] == -1:
                far[nr][nc] = far[r][c] + 1
                queue.append((nr, nc))
    return fuel + 1


while rides and fuel >= 0:
    approach, passenger = nearest()
    taxi = rides.pop(passenger, None)
    ride = drive(passenger, taxi) if taxi else 0
    fuel = fuel - approach + ride if approach + ride <= fuel else -1
print(fuel)
