n, m = map(int, input().split())
maze = "".join(input().strip() for _ in range(n))
NEVER = 10**9


def spread(queue, deadline):
    minute = [NEVER] * (n * m)
    for cell in queue:
        minute[cell] = 0
    for cell in queue:
        r, c = divmod(cell, m)
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            near = y * m + x
            is_new = 0 <= y < n and 0 <= x < m and maze[near] != "#" and minute[near] == NEVER
            if is_new and minute[cell] + 1 < deadline[near]:
                minute[near] = minute[cell] + 1
                queue.append(near)
    return minute


fire = spread([cell for cell in range(n * m) if maze[cell] == "F"], [NEVER] * (n * m))
reached = [maze.index("J")]
runner = spread(reached, fire)
exits = [runner[cell] for cell in reached if cell // m in (0, n - 1) or cell % m in (0, m - 1)]
print(exits[0] + 1 if exits else "IMPOSSIBLE")
