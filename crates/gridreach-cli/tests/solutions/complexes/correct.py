n = int(input())
town = [list(input().strip()) for _ in range(n)]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fill(r, c):
    town[r][c], size = "0", 1
    stack = [(r, c)]
    while stack:
        r, c = stack.pop()
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < n and town[y][x] == "1":
                town[y][x] = "0"
                size += 1
                stack.append((y, x))
    return size


sizes = [fill(r, c) for r in range(n) for c in range(n) if town[r][c] == "1"]
print(len(sizes), *sorted(sizes), sep="\n")
