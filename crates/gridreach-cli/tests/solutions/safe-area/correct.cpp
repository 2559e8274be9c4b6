#include <cstdio>

int height[102][102], seen[102][102], level;

bool fill(int r, int c) {
    if (height[r][c] <= level || seen[r][c] > level) return false;
    seen[r][c] = level + 1;
    fill(r + 1, c), fill(r - 1, c), fill(r, c + 1), fill(r, c - 1);
    return true;
}

int main() {
    int n, best = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &height[i / n + 1][i % n + 1]);
    for (level = 0; level < 100; level++) {
        int count = 0;
        for (int i = 0; i < n * n; i++) count += fill(i / n + 1, i % n + 1);
        if (count > best) best = count;
    }
    printf("%d", best);
}
