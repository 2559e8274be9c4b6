JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
seen = set()


def jumps(side, start, goal):
    seen.clear()
    seen.add(start)
    queue = [(start, 0)]
    for (r, c), count in queue:
        if (r, c) == goal:
            return count
        for y, x in [(r + dr, c + dc) for dr, dc in JUMPS]:
            if 0 <= y < side and 0 <= x < side and (y, x) not in seen:
                seen.add((y, x))
                queue.append(((y, x), count + 1))


for _ in range(int(input())):
    print(jumps(int(input()), *[tuple(map(int, input().split())) for _ in range(2)]))
