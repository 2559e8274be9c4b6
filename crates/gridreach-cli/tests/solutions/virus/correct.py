n = int(input())
parent = list(range(n + 1))
links = [tuple(map(int, input().split())) for _ in range(int(input()))]


def find(u):
    return u if parent[u] == u else find(parent[u])


for u, v in links:
    low, high = sorted((find(u), find(v)))
    parent[high] = low
infected = {u for u in range(1, n + 1) if find(u) == 1}
print(len(infected - {1}))
