import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

/** The distance across a maze. */
public class WithQueue {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        String[] maze = in.lines().toArray(String[]::new);
        int rows = maze.length;
        int cols = maze[0].length();
        int[][] dist = new int[rows][cols];
        int[] steps = {0, 1, 0, -1, 0};
        Queue<int[]> queue = new ArrayDeque<>();
        dist[0][0] = 1;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int i = 0; i < 4; i++) {
                int r = now[0] + steps[i];
                int c = now[1] + steps[i + 1];
                if (r >= 0 && r < rows && c >= 0 && c < cols && maze[r].charAt(c) == '.' && dist[r][c] == 0) {
                    dist[r][c] = dist[now[0]][now[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        System.out.println(dist[rows - 1][cols - 1] - 1);
    }
}
