function solution(n, computers) {
  const seen = new Set();
  const visit = (u) => seen.add(u) && computers[u].forEach((linked, v) => linked && !seen.has(v) && visit(v));
  let count = 0;
  for (let u = 0; u < n; u++) {
    if (seen.has(u)) continue;
    visit(u);
    console.log("network", ++count);
  }
  return count;
}

console.log(solution(1, [[1]]));
