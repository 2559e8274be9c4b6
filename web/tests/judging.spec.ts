import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { attempt, button, editor, inRepository, solution, WRONG_MAZE, write } from "./support";

test.beforeEach(({ page }) => page.goto("#/maze"));

test("the page and the command find the same input and mistake", async ({ page }) => {
  const command = process.env.GRIDREACH_BIN ?? inRepository("target/debug/gridreach");
  const run = spawnSync(command, ["check", "maze", inRepository("examples/wrong_maze.py"), "--seed", "1", "--json"]);
  const { input, mistake } = JSON.parse(run.stdout.toString());
  const status = await attempt(page, "Check", "Python", WRONG_MAZE);
  await expect(status).toContainText("wrong answer");
  await expect(status.locator("dd").first()).toHaveText(mistake);
  expect(await status.locator(".given pre").first().textContent()).toBe(input.trimEnd());
  await expect(page.locator(".player canvas").first()).toBeVisible();
  await button(page, "Use this input").click();
  await expect(page.getByLabel("Try an input")).toHaveValue(input);
});

const MAZE_IN_C = `#include <stdio.h>
char g[102][102]; int d[102][102], q[10001], n, m;
int main(void) {
  freopen("input.txt", "r", stdin);
  scanf("%d %d", &n, &m);
  for (int r = 1; r <= n; r++) scanf("%s", g[r] + 1);
  int end = 0; q[end++] = 103; d[1][1] = 1;
  for (int at = 0; at < end; at++)
    for (int k = 0; k < 4; k++) {
      int r = q[at] / 102 + (k == 0) - (k == 1), c = q[at] % 102 + (k == 2) - (k == 3);
      if (g[r][c] == '1' && !d[r][c]) d[r][c] = d[q[at] / 102][q[at] % 102] + 1, q[end++] = r * 102 + c;
    }
  printf("%d\\n", d[n][m]);
}`;

test("a right solution is accepted in each language", async ({ page }) => {
  const solutions = {
    Python: solution("maze/correct.py"),
    JavaScript: solution("maze/correct.js"),
    "C++": solution("maze/correct.cpp"),
    C: MAZE_IN_C,
  };
  for (const [language, code] of Object.entries(solutions)) {
    await expect(await attempt(page, "Check", language, code), language).toContainText("accepted", { timeout: 5000 });
  }
  await page.goto("#/");
  await expect(page.getByText("1 of 40 solved")).toBeVisible();
});

test("a function is called, and what it prints is harmless", async ({ page }) => {
  await page.goto("#/networks");
  await expect(editor(page)).toContainText("def solution(");
  const solutions = {
    Python: `def solution(n, links):
    print("debugging")
    group = list(range(n))
    for a in range(n):
        for b in range(n):
            if links[a][b]:
                old, new = group[b], group[a]
                group = [new if g == old else g for g in group]
    return len(set(group))`,
    JavaScript: `function solution(n, links) {
  console.log("debugging");
  const seen = new Set(), visit = (a) => !seen.has(a) && seen.add(a) && links[a].map((on, b) => on && visit(b));
  return links.filter((_, a) => visit(a)).length;
}`,
    "C++": `#include <vector>
int solution(int n, std::vector<std::vector<int>> links) {
  for (int k = 0; k < n; k++) for (auto& row : links) for (int b = 0; b < n; b++) row[b] |= row[k] & links[k][b];
  int count = n;
  for (int a = 0; a < n; a++) for (int b = 0; b < a; b++) if (links[a][b]) { count--; break; }
  return count;
}`,
  };
  for (const [language, code] of Object.entries(solutions)) {
    await expect(await attempt(page, "Run", language, code), language).toContainText("output is right", {
      timeout: 5000,
    });
  }
});

const FAULTS = [
  ["Python", "print(1)\nprint(", "compile error", 2],
  ["Python", "cells = []\n\ncells[3]", "runtime error", 3],
  ["Python", "def f(): f()\nf()", "runtime error", 1],
  ["Python", "while True: print('x' * 9999)", "output limit"],
  ["Python", "hog = []\nwhile True: hog.append([0] * 9_000_000)", "memory limit"],
  ["JavaScript", "let a;\nlet b = ;", "compile error", 2],
  ["JavaScript", "\nnull.x", "runtime error", 2],
  ["JavaScript", "const hog = []; for (;;) hog.push(new Int32Array(1e7));", "memory limit"],
  ["C", "int main(void) {\n  return x;\n}", "compile error", 2],
  ["C", "int main(void) { volatile int zero = 0; return 7 / zero; }", "division by zero"],
  ["C", "int main(void) { for (volatile int i = 0;; i++); }", "time limit"],
] as const;

test("each fault gets its verdict, and an error its line", async ({ page }) => {
  for (const [language, code, verdict, line] of FAULTS) {
    await expect(await attempt(page, "Check", language, code), code).toContainText(verdict, { timeout: 5000 });
    if (line)
      await expect(page.getByRole("button", { name: `Go to line ${line}:` }), code).toBeVisible({ timeout: 5000 });
  }
});

test("Stop ends an endless loop, and the next run works", async ({ page }) => {
  await write(page, "JavaScript", "for (;;);");
  await button(page, "Check").click();
  await expect(page.getByRole("status")).toContainText("Checking");
  await button(page, "Stop").click();
  await expect(page.getByRole("status")).toHaveText("Stopped.");
  await expect(await attempt(page, "Run", "JavaScript", "console.log('alive')")).toContainText("alive");
});

test("the browser's call depth is no verdict", async ({ page }) => {
  const deep = `const text = require("fs").readFileSync(0, "utf8");
const down = (n) => n && 1 + down(n - 1);
if (text.length > 5000) down(1e6);
{ ${solution("maze/correct.js")}
}`;
  await expect(await attempt(page, "Check", "JavaScript", deep)).toContainText("Browser limit", { timeout: 5000 });
});

test("nothing is left from the run before", async ({ page }) => {
  const probes = {
    Python: `import builtins, os, sys
print("seen" if hasattr(builtins, "mark") or os.path.exists("mark") or sys.getrecursionlimit() > 1000 else "fresh")
builtins.mark = open("mark", "w")
sys.setrecursionlimit(5000)`,
    JavaScript: `console.log(globalThis.mark ? "seen" : "fresh"); globalThis.mark = 1;`,
  };
  for (const [language, code] of Object.entries(probes)) {
    for (const run of [1, 2]) {
      await expect(await attempt(page, "Run", language, `${code}${"\n".repeat(run)}`)).toContainText("fresh", {
        timeout: 5000,
      });
    }
  }
});

test("a solution reaches neither the stored work nor the server, and its output stays text", async ({
  page,
  baseURL,
}) => {
  const requests: string[] = [];
  page.context().on("response", (response) => requests.push(response.url()));
  const probe = `const url = "${baseURL}probe";
const ways = [() => indexedDB.open("x"), () => caches.keys(), () => localStorage.length, () => parent.document,
  () => fetch(url, { mode: "no-cors" }), () => importScripts(url), () => import(url)];
for (const way of ways) try { await way(); console.log("reached", String(way)); } catch {}
console.log(origin, "<img src=x onerror=alert(1)>");`;
  for (const action of ["Run", "Check"] as const) {
    const status = await attempt(page, action, "JavaScript", probe + " ".repeat(action.length));
    await expect(status).toContainText("null <img src=x");
    await expect(status).not.toContainText("reached");
    await expect(status.locator("img")).toHaveCount(0);
  }
  expect(requests.filter((url) => url.endsWith("probe"))).toEqual([]);
});

test("Java gets the command to run", async ({ page }) => {
  await page.getByLabel("Language").selectOption("Java");
  await expect(page.getByRole("status")).toContainText("gridreach check maze solution.java");
});

test("after one visit it works offline", async ({ page, context }) => {
  await attempt(page, "Run", "Python", "print('online')");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();
  await expect(await attempt(page, "Check", "Python", WRONG_MAZE)).toContainText("dfs-first-path", { timeout: 5000 });
});
