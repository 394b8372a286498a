"""The 8-puzzle: the fewest slides that put the tiles in order. The gap is 0.

A state is the whole board, written as nine digits, so the search is drawn as a tree.
"""

from collections import deque
from collections.abc import Iterator

GOAL = "123456780"


def slides(board: str) -> Iterator[str]:
    gap = board.index("0")
    for tile in range(9):
        if abs(tile // 3 - gap // 3) + abs(tile % 3 - gap % 3) == 1:
            yield board.translate(str.maketrans("0" + board[tile], board[tile] + "0"))


def fewest_slides(start: str) -> int:
    moves = {start: 0}
    queue = deque([start])
    while queue:
        board = queue.popleft()
        if board == GOAL:
            return moves[board]
        for after in slides(board):
            if after not in moves:
                moves[after] = moves[board] + 1
                queue.append(after)
    return -1


print(fewest_slides("".join("".join(input().split()) for _ in range(3))))
