import java.util.Scanner;

class Main {
    static int[][] height = new int[102][102];

    static int fill(boolean[][] seen, int level, int r, int c) {
        if (seen[r][c] || height[r][c] <= level) return 0;
        seen[r][c] = true;
        for (int d = 1; d < 9; d += 2) fill(seen, level, r + d / 3 - 1, c + d % 3 - 1);
        return 1;
    }

    public static void main(String... args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), best = 0;
        for (int i = 0; i < n * n; i++) height[i / n + 1][i % n + 1] = in.nextInt();
        for (int level = 0; level < 100; level++) {
            boolean[][] seen = new boolean[n + 2][n + 2];
            int count = 0;
            for (int i = 0; i < n * n; i++) count += fill(seen, level, i / n + 1, i % n + 1);
            best = Math.max(best, count);
        }
        System.out.print(best);
    }
}
