#include <cstdio>

char town[27][28];
int of_size[626];

int fill(int r, int c) {
    if (town[r][c] != '1') return 0;
    town[r][c] = '0';
    return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int r = 1; r <= n; r++) scanf("%s", town[r] + 1);
    for (int cell = 0; cell < n * n; cell++) of_size[fill(cell / n + 1, cell % n + 1)]++;
    printf("%d\n", n * n - of_size[0]);
    for (int size = 1; size <= 625; size++)
        while (of_size[size]--) printf("%d\n", size);
}
