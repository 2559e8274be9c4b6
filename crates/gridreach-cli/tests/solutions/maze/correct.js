const [, ...rows] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const maze = rows.map((row) => [...row]);
const queue = [[0, 0, 1]];
for (const [r, c, cells] of queue) {
  if (maze[r]?.[c] !== "1") continue;
  maze[r][c] = cells;
  queue.push([r + 1, c, cells + 1], [r - 1, c, cells + 1], [r, c + 1, cells + 1], [r, c - 1, cells + 1]);
}
console.log(maze.pop().pop());
