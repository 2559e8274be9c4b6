import java.util.*;

public class Main {
    static boolean[][] free = new boolean[102][102];

    static int area(int x, int y) {
        if (!free[x][y]) return 0;
        free[x][y] = false;
        return 1 + area(x + 1, y) + area(x - 1, y) + area(x, y + 1) + area(x, y - 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt(), width = in.nextInt();
        for (int x = 1; x <= width; x++) Arrays.fill(free[x], 1, height + 1, true);
        for (int k = in.nextInt(); k > 0; k--) {
            int x1 = in.nextInt(), y1 = in.nextInt(), x2 = in.nextInt(), y2 = in.nextInt();
            for (int x = x1; x < x2; x++) Arrays.fill(free[x + 1], y1 + 1, y2 + 1, false);
        }
        Queue<Integer> areas = new PriorityQueue<>();
        for (int x = 1; x <= width; x++)
            for (int y = 1; y <= height; y++) if (free[x][y]) areas.add(area(x, y));
        System.out.println(areas.size());
        while (!areas.isEmpty()) System.out.print(areas.poll() + " ");
    }
}
