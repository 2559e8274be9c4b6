import java.util.*;

public class Main {
    static void infect(int[] map, int cell) {
        map[cell] = 1;
        for (int step : new int[] {1, -1, 10, -10}) if (map[cell + step] != 1) infect(map, cell + step);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), best = 0;
        int[] lab = new int[100];
        Arrays.fill(lab, 1);
        for (int i = 0; i < n * m; i++) lab[i / m * 10 + i % m + 11] = in.nextInt();
        for (int a = 0; a < 100; a++)
            for (int b = 0; b < a; b++)
                for (int c = 0; c < b; c++) {
                    if (lab[a] + lab[b] + lab[c] > 0) continue;
                    int[] map = lab.clone();
                    map[a] = map[b] = map[c] = 1;
                    for (int cell = 0; cell < 100; cell++) if (map[cell] == 2) infect(map, cell);
                    int safe = 0;
                    for (int cell : map) if (cell == 0) safe++;
                    best = Math.max(best, safe);
                }
        System.out.println(best);
    }
}
