package week3.search;

import java.util.*;

public class Boj2667_단지 {
    static char[][] town;

    static int fill(int r, int c) {
        if (r < 0 || c < 0 || r == town.length || c == town.length || town[r][c] == '0') return 0;
        town[r][c] = '0';
        return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        town = new char[n][];
        for (int r = 0; r < n; r++) town[r] = in.next().toCharArray();
        List<Integer> sizes = new ArrayList<>();
        for (int i = 0; i < n * n; i++) if (town[i / n][i % n] == '1') sizes.add(fill(i / n, i % n));
        Collections.sort(sizes);
        System.out.println(sizes.size());
        for (int size : sizes) System.out.println(size);
    }
}
