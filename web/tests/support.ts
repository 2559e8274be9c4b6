import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";

export const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const solution = (path: string) => readFileSync(inRepository(`crates/gridreach-cli/tests/solutions/${path}`), "utf8");
export const WRONG_MAZE = readFileSync(inRepository("examples/wrong_maze.py"), "utf8");

const MAZE_IN_C = `#include <stdio.h>
char g[102][102]; int d[102][102], queue[10001], n, m;
int main(void) {
  freopen("input.txt", "r", stdin);
  scanf("%d %d", &n, &m);
  for (int r = 1; r <= n; r++) scanf("%s", g[r] + 1);
  int taken = 0, added = 0; queue[added++] = 103; d[1][1] = 1;
  while (taken < added)
    for (int cell = queue[taken++], k = 0; k < 4; k++) {
      int r = cell / 102 + (k == 0) - (k == 1), c = cell % 102 + (k == 2) - (k == 3);
      if (g[r][c] == '1' && !d[r][c]) d[r][c] = d[cell / 102][cell % 102] + 1, queue[added++] = r * 102 + c;
    }
  printf("%d\\n", d[n][m]);
}`;

export const RIGHT_MAZES = {
  Python: solution("maze/correct.py"),
  JavaScript: solution("maze/correct.js"),
  "C++": solution("maze/correct.cpp"),
  C: MAZE_IN_C,
};

export const editor = (page: Page) => page.locator(".cm-content");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export async function write(page: Page, language: string, code: string) {
  await page.getByLabel("Language").selectOption(language);
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Writes the code, presses Run or Check, and waits for the outcome. */
export async function attempt(page: Page, action: "Run" | "Check", language: string, code: string) {
  await write(page, language, code);
  await button(page, action).click();
  const status = page.getByRole("status");
  await expect(status.locator("h2, .notice").first()).toBeVisible({ timeout: 600_000 });
  return status;
}

/** Opens the course, and gives the address and the gzipped size of each file that it needed. */
export async function firstPageFiles(page: Page) {
  const files: Promise<{ url: string; bytes: number }>[] = [];
  page.on("response", (response) => {
    files.push(response.body().then((body) => ({ url: response.url(), bytes: gzipSync(body).length })));
  });
  await page.goto("#/");
  await expect(page.locator(".tile")).toHaveCount(40);
  return Promise.all(files);
}
