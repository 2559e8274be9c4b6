n, k = map(int, input().split())
seen, queue = {n}, [(n, 0)]
for x, seconds in queue:
    if x == k:
        print(seconds)
        break
    for to in (x - 1, x + 1, 2 * x):
        if 0 <= to <= 100000 and to not in seen:
            seen.add(to)
            queue.append((to, seconds + 1))
