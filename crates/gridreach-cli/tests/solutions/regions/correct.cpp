#include <cstdio>
#include <set>

int height, width;
bool painted[100][100];

int area(int x, int y) {
    if (x < 0 || y < 0 || x >= width || y >= height || painted[x][y]) return 0;
    painted[x][y] = true;
    return 1 + area(x + 1, y) + area(x - 1, y) + area(x, y + 1) + area(x, y - 1);
}

int main() {
    int k, left, bottom, right, top;
    scanf("%d %d %d", &height, &width, &k);
    while (k-- && scanf("%d %d %d %d", &left, &bottom, &right, &top))
        for (int x = left; x < right; x++)
            for (int y = bottom; y < top; y++) painted[x][y] = true;
    std::multiset<int> areas;
    for (int i = 0; i < width * height; i++) areas.insert(area(i % width, i / width));
    areas.erase(0);
    printf("%zu\n", areas.size());
    for (int each : areas) printf("%d ", each);
}
