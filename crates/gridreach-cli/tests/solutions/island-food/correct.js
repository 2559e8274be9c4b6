const solution = (maps) => {
  const food = maps.map((row) => [...row].map(Number));
  const totals = [];
  food.forEach((row, r) => row.forEach((_, c) => {
    let total = 0;
    for (const stack = [[r, c]]; stack.length; ) {
      const [y, x] = stack.pop();
      if (!food[y]?.[x]) continue;
      total += food[y][x];
      food[y][x] = 0;
      stack.push([y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]);
    }
    if (total) totals.push(total);
  }));
  return totals.length ? totals.sort((a, b) => a - b) : [-1];
} // No line end follows.