#include <cstdio>

const int STRIDE = 1002, STEPS[] = {1, -1, STRIDE, -STRIDE};
int state[STRIDE * STRIDE], queue[1000000];  // 1 is unripe, and 2 + d ripe on day d

int main() {
    int m, n, added = 0, unripe = 0, days = 0;
    scanf("%d %d", &m, &n);
    for (int i = 0; i < n * m; i++) {
        int cell = (i / m + 1) * STRIDE + i % m + 1;
        scanf("%d", state + cell);
        if (++state[cell] == 2) queue[added++] = cell;
        unripe += state[cell] == 1;
    }
    for (int taken = 0; taken < added; taken++) {
        int cell = queue[taken];
        days = state[cell] - 2;
        for (int step : STEPS)
            if (state[cell + step] == 1) state[queue[added++] = cell + step] = days + 3, unripe--;
    }
    printf("%d\n", unripe ? -1 : days);
}
