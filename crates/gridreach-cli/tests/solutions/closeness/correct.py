n, m = map(int, input().split())
FAR = 10**9
steps = [[FAR * (i != j) for j in range(n)] for i in range(n)]
for _ in range(m):
    a, b = map(int, input().split())
    steps[a - 1][b - 1] = steps[b - 1][a - 1] = 1


def deep(u, depth, row):
    row[u] = depth
    for v in range(n):
        if steps[u][v] == 1 and v not in row:
            deep(v, depth + 1, row)
    return row.values()


for k in range(n):
    for i in range(n):
        for j in range(n):
            if steps[i][k] + steps[k][j] < steps[i][j]:
                steps[i][j] = steps[i][k] + steps[k][j]
scores = [sum(row) for row in steps]
print(scores.index(min(scores)) + 1)
