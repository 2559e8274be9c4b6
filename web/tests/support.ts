import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";

export const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const solution = (path: string) =>
  readFileSync(inRepository(`crates/gridreach-cli/tests/solutions/${path}`), "utf8");
export const WRONG_MAZE = readFileSync(inRepository("examples/wrong_maze.py"), "utf8");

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
  await expect(status.locator("h2").or(status.getByText("no verdict")).first()).toBeVisible({ timeout: 600_000 });
  return status;
}
