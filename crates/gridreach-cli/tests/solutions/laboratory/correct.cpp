#include <cstdio>
#include <cstring>

int n, m, lab[64], trial[64], best;

void infect(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || trial[r * m + c] % 2) return;
    trial[r * m + c] = 3;
    infect(r + 1, c), infect(r - 1, c), infect(r, c + 1), infect(r, c - 1);
}

void build(int from, int walls) {
    for (int i = from; walls && i < n * m; i++)
        if (lab[i] == 0) lab[i] = 1, build(i + 1, walls - 1), lab[i] = 0;
    if (walls) return;
    memcpy(trial, lab, sizeof lab);
    int safe = 0;
    for (int i = 0; i < n * m; i++)
        if (trial[i] == 2) infect(i / m, i % m);
    for (int i = 0; i < n * m; i++) safe += trial[i] == 0;
    if (safe > best) best = safe;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", lab + i);
    build(0, 3);
    printf("%d\n", best);
}
