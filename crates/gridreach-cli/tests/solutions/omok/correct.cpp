#include <cstdio>

const int STEPS[] = {1, 21, 22, -20};
int board[21 * 21];

int main() {
    for (int i = 0; i < 19 * 19; i++) scanf("%d", &board[(i / 19 + 1) * 21 + i % 19 + 1]);
    for (int cell = 0; cell < 21 * 21; cell++)
        for (int step : STEPS) {
            if (!board[cell] || board[cell - step] == board[cell]) continue;
            int length = 1;
            while (board[cell + length * step] == board[cell]) length++;
            if (length == 5) return !printf("%d\n%d %d\n", board[cell], cell / 21, cell % 21);
        }
    puts("0");
}
