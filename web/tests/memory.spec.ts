import { expect, test } from "@playwright/test";
import { attempt, button, write } from "./support";

test("a JavaScript array that never stops growing is stopped at the memory limit", async ({ page }) => {
  // This problem's time limit is long, so a busy machine still reaches the memory limit first.
  await page.goto("#/ladder");
  const hog = "const queue = [[0, 0]]; for (const [r, c] of queue) queue.push([r + 1, c], [r, c + 1]);";
  await expect(await attempt(page, "Run", "JavaScript", hog)).toContainText("memory limit", { timeout: 5000 });
});

test("an array that holds the same rows many times is not taken for a large one", async ({ page }) => {
  await page.goto("#/maze");
  const code = `const rows = Array.from({ length: 1000 }, () => Array(1000).fill(0)), list = [];
for (const row of rows) for (let copy = 0; copy < 200; copy++) list.push(row);
console.log(list.length);`;
  await expect(await attempt(page, "Run", "JavaScript", code)).toContainText("200000", { timeout: 5000 });
});

test("a tab that crashed during an attempt says so, and one that was reloaded does not", async ({ page, context }) => {
  await page.goto("#/maze");
  await write(page, "JavaScript", "for (;;);");
  await button(page, "Check").click();
  await expect(page.getByRole("status")).toContainText("Checking");
  const leftByACrash = await page.evaluate(() => ({ ...sessionStorage }));
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Check searches");

  const restored = await context.newPage();
  await restored.addInitScript((items) => void Object.assign(sessionStorage, items), leftByACrash);
  await restored.goto("#/maze");
  await expect(restored.getByRole("status")).toContainText("too much memory");
});

test("a full JavaScript heap gets its verdict, and the page goes on", async ({ playwright, launchOptions }) => {
  const args = [...(launchOptions.args ?? []), "--js-flags=--max-old-space-size=128"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const opener = await browser.newPage();
  await opener.goto("#/");
  // Playwright gives up a page when any of its frames crashes, so the tab is driven from the one that opened it.
  const tab = await opener.evaluateHandle(() => window.open("#/maze") as Window);
  const outcome = async (language: string, code: string, press: string) => {
    await opener.waitForFunction((tab) => tab.document.querySelector(".cm-content"), tab, { polling: 100 });
    await tab.evaluate(
      (tab, [language, code]) => {
        localStorage.setItem(`gridreach/1/draft/maze/${language}`, code);
        const select = tab.document.querySelector("select") as HTMLSelectElement;
        select.value = language;
        select.dispatchEvent(new Event("change"));
      },
      [language, code],
    );
    const text = (selector: string) => tab.evaluate((tab, at) => tab.document.querySelector(at)?.textContent, selector);
    await expect.poll(() => text(".cm-content")).toBe(code);
    await tab.evaluate((tab, at) => tab.document.querySelector<HTMLElement>(at)?.click(), press);
    await expect.poll(() => text(".status h2")).toBeTruthy();
    return text(".status h2");
  };
  const [check, run] = [".workbench .primary", ".workbench .primary + button"];
  expect(await outcome("Python", "print(0)", run)).toContain("not right");
  const hog = "for (let rows = null; ; ) globalThis.kept = rows = { rows, row: Array(1e6).fill(0.5) };";
  expect(await outcome("JavaScript", hog, check)).toContain("memory limit");
  // Python's idle sandbox was in the process that crashed.
  expect(await outcome("Python", "print(1)", run)).toContain("not right");
  await browser.close();
});
