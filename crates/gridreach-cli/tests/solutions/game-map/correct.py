from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    print("sizes:", n, m)
    seen, queue = {(0, 0)}, deque([(0, 0, 1)])
    while queue:
        r, c, cells = queue.popleft()
        if (r, c) == (n - 1, m - 1):
            return cells
        for y, x in ((r, c + 1), (r + 1, c), (r - 1, c), (r, c - 1)):
            if 0 <= y < n and 0 <= x < m and maps[y][x] and (y, x) not in seen:
                seen.add((y, x))
                queue.append((y, x, cells + 1))
    return -1


print(solution([[1, 1]]))
