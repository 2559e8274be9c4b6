import itertools

n = int(input())
FAR = 10**9
steps = [[1 if cell == "1" else FAR for cell in input().split()] for _ in range(n)]
for k, i, j in itertools.product(range(n), repeat=3):
    if steps[i][k] + steps[k][j] < steps[i][j]:
        steps[i][j] = steps[i][k] + steps[k][j]
for i in range(n):
    print(*(int(steps[i][j] < FAR) for j in range(n)))
