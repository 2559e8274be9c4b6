#include <cstdio>
#include <vector>
using namespace std;

bool link[200];

void visit(int u, vector<vector<int>>& computers) {
    link[u] = true;
    for (size_t v = 0; v < computers.size(); v++)
        if (computers[u][v] && !link[v]) visit(v, computers);
}

int solution(int n, vector<vector<int>>& computers) {
    int count = 0;
    for (int u = 0; u < n; u++)
        if (!link[u]) visit(u, computers), printf("%d\n", ++count);
    return count;
}
