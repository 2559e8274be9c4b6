"""A wrong solution of `maze` that gets maze.in right. Try: gridreach check maze wrong_maze.py"""

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
cells = {(0, 0): 1}
waiting = [(0, 0)]
while waiting:
    row, col = waiting.pop()
    for r, c in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
        if 0 <= r < rows and 0 <= c < cols and maze[r][c] == "1" and (r, c) not in cells:
            cells[r, c] = cells[row, col] + 1
            waiting.append((r, c))
print(cells[rows - 1, cols - 1])
