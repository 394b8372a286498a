"""Dijkstra on a graph: the cheapest way from town 1 to each town, over two-way roads.

It is breadth-first search with a heap for a queue: the cheapest entry leaves first.
"""

from heapq import heappop, heappush


def cheapest(roads: dict[int, list[tuple[int, int]]], start: int) -> dict[int, int]:
    best = {start: 0}
    heap = [(0, start)]
    while heap:
        cost, town = heappop(heap)
        if cost > best[town]:
            continue  # A cheaper way was found after this entry was queued.
        for neighbour, toll in roads[town]:
            if neighbour not in best or cost + toll < best[neighbour]:
                best[neighbour] = cost + toll
                heappush(heap, (cost + toll, neighbour))
    return best


towns, count = map(int, input().split())
network: dict[int, list[tuple[int, int]]] = {town: [] for town in range(1, towns + 1)}
for _ in range(count):
    a, b, price = map(int, input().split())
    network[a].append((b, price))
    network[b].append((a, price))
costs = cheapest(network, 1)
print(*(costs.get(town, -1) for town in network))
