#include <stdio.h>

int main(void) {
    int piece[1001], n, m, u, v, count = 0;
    scanf("%d %d", &n, &m);
    for (v = 1; v <= n; v++) piece[v] = v;
    while (scanf("%d %d", &u, &v) == 2) {
        while (piece[u] != u) u = piece[u] = piece[piece[u]];
        while (piece[v] != v) v = piece[v] = piece[piece[v]];
        piece[u] = v;
    }
    for (v = 1; v <= n; v++) count += piece[v] == v;
    printf("%d\n", count);
    return 0;
}
