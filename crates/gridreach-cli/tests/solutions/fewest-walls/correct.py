from collections import deque

m, n = map(int, input().split())
rows = [input().strip() for _ in range(n)]
cost, queue = {(0, 0): 0}, deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in ((r, c + 1), (r + 1, c), (r - 1, c), (r, c - 1)):
        if 0 <= y < n and 0 <= x < m and (y, x) not in cost:
            is_wall = rows[y][x] == "1"
            cost[y, x] = cost[r, c] + is_wall
            (queue.append if is_wall else queue.appendleft)((y, x))
print(cost[n - 1, m - 1])
