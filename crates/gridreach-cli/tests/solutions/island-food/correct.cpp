#include <algorithm>
#include <string>
#include <vector>
using namespace std;

int gather(vector<string>& maps, size_t r, size_t c) {
    if (r >= maps.size() || c >= maps[r].size() || maps[r][c] == 'X') return 0;
    int food = maps[r][c] - '0';
    maps[r][c] = 'X';
    return food + gather(maps, r + 1, c) + gather(maps, r - 1, c) + gather(maps, r, c + 1) + gather(maps, r, c - 1);
}

vector<int> solution(vector<string> maps) {
    vector<int> totals;
    for (size_t r = 0; r < maps.size(); r++)
        for (size_t c = 0; c < maps[r].size(); c++)
            if (int food = gather(maps, r, c)) totals.push_back(food);
    sort(totals.begin(), totals.end());
    return totals.empty() ? vector<int>{-1} : totals;
}
