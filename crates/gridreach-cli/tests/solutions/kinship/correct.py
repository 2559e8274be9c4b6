n = int(input())
a, b = map(int, input().split())
parent, relatives = {}, [[] for _ in range(n + 1)]
for _ in range(int(input())):
    x, y = map(int, input().split())
    parent[y] = x
    relatives[x].append(y)
    relatives[y].append(x)
degree, queue = {a: 0}, [a]
for x in queue:
    for y in relatives[x]:
        if y not in degree:
            degree[y] = degree[x] + 1
            queue.append(y)
print(degree.get(b, -1))
