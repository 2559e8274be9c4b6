from collections import deque

n, k = map(int, input().split())
done, queue = set(), deque([(n, 0)])
while queue:
    x, seconds = queue.popleft()
    if x == k:
        print(seconds)
        break
    if x in done or not 0 <= x <= 100000:
        continue
    done.add(x)
    queue.extend([(x + 1, seconds + 1), (x - 1, seconds + 1)])
    queue.appendleft((2 * x, seconds))
