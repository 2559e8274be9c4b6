n, m = map(int, input().split())
board = {(r, c): value for r in range(n) for c, value in enumerate(input().split())}
hours = last = 0
starts = [(0, 0)]
while "1" in board.values():
    air, melting = list(starts), []
    seen = set(air)
    for r, c in air:
        for cell in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if cell in board and cell not in seen:
                seen.add(cell)
                (melting if board[cell] == "1" else air).append(cell)
    board.update(dict.fromkeys(melting, "0"))
    hours, last = hours + 1, len(melting)
print(hours)
print(last)
