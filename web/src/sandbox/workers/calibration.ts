/** The best of three times for a fixed search of a grid, in milliseconds. */
export function calibrate(): number {
  return Math.min(timeSearch(), timeSearch(), timeSearch());
}

function timeSearch(): number {
  const side = 700;
  const [started, steps, queue] = [performance.now(), new Int32Array(side * side), [0]];
  steps[0] = 1;
  for (const cell of queue) {
    for (const next of [cell - side, cell + side, cell - 1, cell + 1]) {
      if (next < 0 || next >= steps.length || steps[next]) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return performance.now() - started;
}
