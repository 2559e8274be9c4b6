n = int(input())
picture = {(r, c): colour for r in range(n) for c, colour in enumerate(input().strip())}
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fill(stack, alike, seen):
    while stack:
        r, c = stack.pop()
        for cell in [(r + dr, c + dc) for dr, dc in STEPS]:
            if cell not in seen and picture.get(cell, "-") in alike:
                seen.add(cell)
                stack.append(cell)


def count(alike, seen):
    areas = 0
    for cell, colour in picture.items():
        if cell not in seen:
            seen.add(cell)
            fill([cell], alike[colour], seen)
            areas += 1
    return areas


marks = set()
first = count({"R": "R", "G": "G", "B": "B"}, marks)
print(first, count({"R": "RG", "G": "RG", "B": "B"}, set()))
