#include <cstdio>

int reach[100][100];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &reach[i / n][i % n]);
    for (int k = 0; k < n; k++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) reach[i][j] |= reach[i][k] & reach[k][j];
    for (int i = 0; i < n * n; i++) printf(i % n == n - 1 ? "%d \r\n" : "%d ", reach[i / n][i % n]);
}
