from itertools import pairwise

n, m = int(input()), int(input())
roads = [input().split() for _ in range(n)]
trip = [int(city) - 1 for city in input().split()]
parent = list(range(n))


def find(u):
    return u if parent[u] == u else find(parent[u])


for i in range(n):
    for j in range(n):
        if roads[i][j] == "1":
            low, high = sorted((find(i), find(j)))
            parent[high] = low
print("YES" if all(find(a) == find(b) for a, b in pairwise(trip)) else "NO")
