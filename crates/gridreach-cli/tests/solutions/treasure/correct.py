n, m = map(int, input().split())
land = [r * 64 + c for r in range(n) for c, value in enumerate(input()) if value == "L"]
around = dict.fromkeys(land)
for cell in land:
    around[cell] = [near for near in (cell + 1, cell + 64, cell - 1, cell - 64) if near in around]


def search(start):
    steps, queue = {start: 0}, [(start, 0)]
    for cell, distance in queue:
        for near in around[cell]:
            if near not in steps:
                steps[near] = distance + 1
                queue.append((near, distance + 1))
    return queue


print(max(search(start)[-1][1] for start in land))
