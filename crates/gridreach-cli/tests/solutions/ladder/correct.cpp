#include <cstdio>

char grid[100][102];

int main() {
    freopen("input.txt", "r", stdin);
    for (int number; scanf("%d", &number) == 1;) {
        int r = 99, c = 0;
        for (int i = 0; i < 10000; i++) {
            scanf(" %c", &grid[i / 100][i % 100 + 1]);
            if (grid[i / 100][i % 100 + 1] == '2') c = i % 100 + 1;
        }
        while (r > 0) {
            grid[r][c] = '0';
            if (grid[r][c - 1] == '1') c--;
            else if (grid[r][c + 1] == '1') c++;
            else r--;
        }
        printf("#%d %d\n", number, c - 1);
    }
}
