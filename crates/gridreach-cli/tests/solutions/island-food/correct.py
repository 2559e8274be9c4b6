def solution(maps):
    n, m = len(maps), len(maps[0])
    food = {(r, c): int(maps[r][c]) for r in range(n) for c in range(m) if maps[r][c] != "X"}

    def gather(cell):
        total, stack = food.pop(cell), [cell]
        while stack:
            r, c = stack.pop()
            for near in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if near in food:
                    total += food.pop(near)
                    stack.append(near)
        return total

    totals = [gather(cell) for cell in list(food) if cell in food]
    return sorted(totals) or [-1]
