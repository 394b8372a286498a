"""A number line: the fewest moves from one number to another, by -1, +1 or doubling."""

from collections import deque


def fewest_moves(start: int, goal: int) -> int:
    limit = 2 * max(start, goal)
    moves = {start: 0}
    queue = deque([start])
    while queue:
        number = queue.popleft()
        if number == goal:
            return moves[number]
        for after in (number - 1, number + 1, number * 2):
            if 0 <= after <= limit and after not in moves:
                moves[after] = moves[number] + 1
                queue.append(after)
    return -1


print(fewest_moves(*map(int, input().split())))
