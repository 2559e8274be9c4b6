import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] board = new int[21][21], steps = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};
        for (int r = 1; r <= 19; r++) for (int c = 1; c <= 19; c++) board[r][c] = in.nextInt();
        String answer = "0";
        for (int r = 1; r <= 19; r++)
            for (int c = 1; c <= 19; c++)
                for (int[] step : steps) {
                    int own = board[r][c], length = 0;
                    if (own == 0 || board[r - step[0]][c - step[1]] == own) continue;
                    while (board[r + length * step[0]][c + length * step[1]] == own) length++;
                    if (length == 5) answer = String.format("%d%n%d %d", own, r, c);
                }
        System.out.println(answer);
    }
}
