import java.util.*;

public class Solution {
    public int[] solution(String[] maps) {
        boolean[][] seen = new boolean[maps.length][maps[0].length()];
        List<Integer> totals = new ArrayList<>();
        for (int r = 0; r < maps.length; r++)
            for (int c = 0; c < maps[r].length(); c++) {
                int total = 0;
                Deque<int[]> stack = new ArrayDeque<>();
                for (stack.push(new int[] {r, c}); !stack.isEmpty(); ) {
                    int y = stack.peek()[0], x = stack.pop()[1];
                    if (y < 0 || x < 0 || y == maps.length || x == maps[y].length()) continue;
                    if (seen[y][x] || maps[y].charAt(x) == 'X') continue;
                    seen[y][x] = true;
                    total += maps[y].charAt(x) - '0';
                    Collections.addAll(stack, new int[][] {{y + 1, x}, {y - 1, x}, {y, x + 1}, {y, x - 1}});
                }
                if (total > 0) totals.add(total);
            }
        return totals.isEmpty() ? new int[] {-1} : totals.stream().mapToInt(total -> total).sorted().toArray();
    }
}
