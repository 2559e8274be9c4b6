import java.io.*;
import java.util.*;

class Tomato {
    int row, col, day;

    Tomato(int row, int col, int day) {
        this.row = row;
        this.col = col;
        this.day = day;
    }
}

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] sizes = in.readLine().split(" ");
        int m = Integer.parseInt(sizes[0]), n = Integer.parseInt(sizes[1]), left = 0, days = 0;
        boolean[][] unripe = new boolean[n + 2][m + 2];
        Queue<Tomato> queue = new LinkedList<>();
        for (int r = 1; r <= n; r++) {
            String[] row = in.readLine().split(" ");
            for (int c = 1; c <= m; c++) {
                if (row[c - 1].equals("1")) queue.add(new Tomato(r, c, 0));
                if (unripe[r][c] = row[c - 1].equals("0")) left++;
            }
        }
        for (Tomato ripe; (ripe = queue.poll()) != null; days = ripe.day)
            for (int d = 1; d < 9; d += 2) {
                int r = ripe.row + d / 3 - 1, c = ripe.col + d % 3 - 1;
                if (!unripe[r][c]) continue;
                unripe[r][c] = false;
                left--;
                queue.add(new Tomato(r, c, ripe.day + 1));
            }
        System.out.println(left > 0 ? -1 : days);
    }
}
