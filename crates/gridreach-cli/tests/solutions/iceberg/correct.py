n, m = map(int, input().split())
height = [int(value) for _ in range(n) for value in input().split()]
ice = [cell for cell in range(n * m) if height[cell]]


def fill(stack, left):
    while stack:
        cell = stack.pop()
        for near in (cell - 1, cell + 1, cell - m, cell + m):
            if near in left:
                left.remove(near)
                stack.append(near)


def loss(cell):
    return [height[cell - 1], height[cell + 1], height[cell - m], height[cell + m]].count(0)


def years(ice):
    for year in range(1, 1000):
        for cell, lost in [(cell, loss(cell)) for cell in ice]:
            height[cell] = max(0, height[cell] - lost)
        ice = [cell for cell in ice if height[cell] > 0]
        if not ice:
            return 0
        left = set(ice[1:])
        fill(ice[:1], left)
        if left:
            return year
    while True:
        pass


print(years(ice))
