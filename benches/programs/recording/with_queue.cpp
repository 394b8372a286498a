// The distance across a maze.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> maze(rows);
    for (auto& row : maze) std::cin >> row;
    std::vector<std::vector<int>> dist(rows, std::vector<int>(cols, -1));
    const int steps[] = {0, 1, 0, -1, 0};
    std::queue<std::pair<int, int>> queue;
    dist[0][0] = 0;
    queue.push({0, 0});
    while (!queue.empty()) {
        const auto [r, c] = queue.front();
        queue.pop();
        for (int i = 0; i < 4; ++i) {
            const int nr = r + steps[i], nc = c + steps[i + 1];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || maze[nr][nc] != '.' || dist[nr][nc] >= 0) continue;
            dist[nr][nc] = dist[r][c] + 1;
            queue.push({nr, nc});
        }
    }
    std::cout << dist.back().back() << '\n';
}
