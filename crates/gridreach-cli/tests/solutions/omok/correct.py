board = [input().split() for _ in range(19)]


def at(r, c):
    return board[r][c] if 0 <= r < 19 and 0 <= c < 19 else None


def winner():
    for r in range(19):
        for c in range(19):
            own = board[r][c]
            for dr, dc in ((0, 1), (1, 0), (1, 1), (-1, 1)):
                if own != "0" and all(at(r + i * dr, c + i * dc) == own for i in range(5)):
                    before, after = at(r - dr, c - dc), at(r + 5 * dr, c + 5 * dc)
                    if own not in (before, after):
                        return f"{own}\n{r + 1} {c + 1}"
    return "0"


print(winner())
