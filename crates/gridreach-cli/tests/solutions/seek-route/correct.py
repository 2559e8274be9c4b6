n, k = map(int, input().split())
before, queue = {n: None}, [n]
for x in queue:
    if x == k:
        break
    for to in (2 * x, x + 1, x - 1):
        if 0 <= to <= 100000 and to not in before:
            before[to] = x
            queue.append(to)
route = [k]
while before[route[-1]] is not None:
    route.append(before[route[-1]])
print(len(route) - 1)
print(*route[::-1])
