n, low, high = map(int, input().split())
people = {(r, c): int(value) for r in range(n) for c, value in enumerate(input().split())}
days, seen = 0, set()
while days <= 2000:
    seen.clear()
    unions = 0
    for first in people:
        if first in seen:
            continue
        union = [first]
        seen.add(first)
        for r, c in union:
            for cell in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                is_new = cell in people and cell not in seen
                if is_new and low <= abs(people[cell] - people[r, c]) <= high:
                    seen.add(cell)
                    union.append(cell)
        people.update(dict.fromkeys(union, sum(people[cell] for cell in union) // len(union)))
        unions += len(union) > 1
    if not unions:
        break
    days += 1
print(days)
