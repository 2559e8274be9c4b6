import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { attempt, button, editor, inRepository, RIGHT_MAZES, WRONG_MAZE, write } from "./support";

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

test("a right solution is accepted in each language", async ({ page }) => {
  for (const [language, code] of Object.entries(RIGHT_MAZES)) {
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
  ["JavaScript", "for (;;) console.log('x'.repeat(9999));", "output limit"],
  ["C", "#include <stdlib.h>\nvoid *volatile hog; int main(void) { while ((hog = malloc(1 << 24))); }", "memory limit"],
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
{ ${RIGHT_MAZES.JavaScript}
}`;
  await expect(await attempt(page, "Check", "JavaScript", deep)).toContainText("Browser limit", { timeout: 5000 });
});

test("Java gets the command to run", async ({ page }) => {
  await page.getByLabel("Language").selectOption("Java");
  await expect(page.getByRole("status")).toContainText("gridreach check maze solution.java");
});

test("a runtime's size and progress are shown, and so is a failure to load it", async ({ page, context }) => {
  await expect(page.getByText(/The first run loads Python \(\d+ MB\)/)).toBeVisible();
  let release = () => {};
  const isReleased = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route("**/pyodide.asm.wasm", (route) => isReleased.then(() => route.abort()));
  await button(page, "Run").click();
  await expect(page.getByRole("status")).toContainText(/Loading Python: \d+ of \d+ MB/);
  release();
  await expect(page.getByRole("status")).toContainText("Python could not be loaded");
});

test("a damaged snapshot of Python is replaced", async ({ page }) => {
  await attempt(page, "Run", "Python", "print(16)");
  /** Gives the snapshot's size, after cutting it to `bytes` if that is given. */
  const snapshotSize = (bytes?: number) =>
    page.evaluate(async (bytes) => {
      const cache = await caches.open("gridreach-runtimes");
      const [key] = (await cache.keys()).filter(({ url }) => url.endsWith("/snapshot"));
      const blob = (await (await cache.match(key))?.blob())?.slice(0, bytes);
      if (bytes) await cache.put(key, new Response(blob));
      return blob?.size;
    }, bytes);
  await snapshotSize(10);
  await page.reload();
  await expect(await attempt(page, "Run", "Python", "print(16)")).toContainText("is right", { timeout: 5000 });
  expect(await snapshotSize()).toBeGreaterThan(1e6);
});

test("after one visit it works offline", async ({ page, context }) => {
  await attempt(page, "Run", "Python", "print('online')");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.reload();
  await expect(await attempt(page, "Check", "Python", WRONG_MAZE)).toContainText("dfs-first-path", { timeout: 5000 });
});
