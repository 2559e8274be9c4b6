def solution(n, computers):
    parent = list(range(n))

    def find(u):
        return u if parent[u] == u else find(parent[u])

    links = [(i, j) for i in range(n) for j in range(i + 1, n) if computers[i][j]]
    for i, j in links:
        parent[find(j)] = find(i)
    return len({find(u) for u in range(n)})
