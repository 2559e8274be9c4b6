class Solution {
    boolean[] seen = new boolean[200];

    void visit(int u, int[][] computers) {
        seen[u] = true;
        for (int v = 0; v < computers.length; v++)
            if (computers[u][v] == 1 && !seen[v]) visit(v, computers);
    }

    public int solution(int n, int[][] computers) {
        int count = 0;
        for (int u = 0; u < n; u++) {
            if (seen[u]) continue;
            visit(u, computers);
            System.out.println("network " + ++count);
        }
        return count;
    }
}
