// Prints the figures of docs/site.md. Run it on an idle machine with `npm --prefix web run bench`.

import { expect, type Page, test } from "@playwright/test";
import { attempt, button, firstPageFiles, RIGHT_MAZES, WRONG_MAZE, write } from "../tests/support";

/** Most C++ solutions include every header, which is most of the time that compiling takes. */
const RIGHT = { ...RIGHT_MAZES, "C++": `#include <bits/stdc++.h>\n${RIGHT_MAZES["C++"]}` };

/** Each takes its next cell from a stack and not from a queue. */
const WRONG = {
  Python: WRONG_MAZE,
  JavaScript: RIGHT.JavaScript.replace(/for \((.*) of queue\) {/, "while (queue.length) { $1 = queue.pop();"),
  "C++": RIGHT["C++"].replace("taken++", "--added"),
  C: RIGHT.C.replace("taken++", "--added"),
};

/** The seconds from pressing Check to the verdict, by the page's clock. */
async function timeCheck(page: Page, verdict: string): Promise<string> {
  const milliseconds = await button(page, "Check").evaluate((check: HTMLElement) => {
    const started = performance.now();
    check.click();
    return new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector(".status :is(h2, .notice)")) resolve(performance.now() - started);
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
  });
  const headline = page.locator(".status h2");
  await expect(headline).toContainText(verdict, { timeout: 1000 });
  return `${(milliseconds / 1000).toFixed(1)} s (${await headline.textContent()})`;
}

test("first page", async ({ page }) => {
  const bytes = (await firstPageFiles(page)).reduce((sum, file) => sum + file.bytes, 0);
  console.log(`first page: ${Math.round(bytes / 1000)} kB`);
});

for (const language of ["Python", "JavaScript", "C", "C++"] as const) {
  test(`${language} verdicts`, async ({ page }) => {
    await page.goto("#/maze");
    // This run puts the runtime into the cache, and leaves the draft for the reloaded page.
    await attempt(page, "Run", language, WRONG[language]);
    await page.reload();
    console.log(`${language}, wrong, straight after loading the page: ${await timeCheck(page, "wrong answer")}`);
    // The text differs, so it is compiled again.
    await write(page, language, `${WRONG[language]}\n`);
    console.log(`${language}, wrong, later: ${await timeCheck(page, "wrong answer")}`);
    await write(page, language, RIGHT[language]);
    console.log(`${language}, right, later: ${await timeCheck(page, "accepted")}`);
  });
}
