#include <cstdio>

char open[102][103];
int cells[102][102], queue[10000][2];

int main() {
    int n, m, taken = 0, added = 1;
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", open[r] + 1);
    queue[0][0] = queue[0][1] = cells[1][1] = 1;
    while (taken < added) {
        auto [r, c] = queue[taken++];
        for (int d = 0; d < 4; d++) {
            int y = r + "0121"[d] - '1', x = c + "1210"[d] - '1';
            if (open[y][x] != '1' || cells[y][x]) continue;
            cells[y][x] = cells[r][c] + 1;
            queue[added][0] = y, queue[added++][1] = x;
        }
    }
    printf("%d\n", cells[n][m]);
}
