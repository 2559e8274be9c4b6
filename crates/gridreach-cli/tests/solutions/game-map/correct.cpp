#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int solution(vector<vector<int> > maps) {
    int n = maps.size(), m = maps[0].size(), step[] = {0, 1, 0, -1, 0};
    queue<pair<int, int>> waiting;
    for (waiting.push({0, 0}); !waiting.empty(); waiting.pop()) {
        int r = waiting.front().first, c = waiting.front().second;
        cout << "at " << r << " " << c << endl;
        for (int d = 0; d < 4; d++) {
            int y = r + step[d], x = c + step[d + 1];
            if (y < 0 || x < 0 || y >= n || x >= m || y + x == 0 || maps[y][x] != 1) continue;
            maps[y][x] = maps[r][c] + 1;
            waiting.push({y, x});
        }
    }
    return maps[n - 1][m - 1] > 1 ? maps[n - 1][m - 1] : -1;
}

int main() { cout << solution({{1, 1}}); }
