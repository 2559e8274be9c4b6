import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { button, editor, inRepository, write } from "./support";

const fixture = (name: string) => inRepository(`web/tests/fixtures/${name}`);
const parsed = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function exported(page: Page) {
  await page.getByRole("link", { name: "My work" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return parsed(await download.path());
}

test("drafts survive a reload, and two tabs follow each other", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto("#/maze"), other.goto("#/tomato")]);
  await write(page, "Python", "first = 1");
  await write(other, "Python", "second = 2");
  await Promise.all([page.reload(), other.goto("#/maze")]);
  await expect(editor(page)).toHaveText("first = 1");
  await write(other, "Python", "third = 3");
  await expect(editor(page)).toHaveText("third = 3");
  expect((await exported(page)).drafts).toEqual({ "maze/Python": "third = 3", "tomato/Python": "second = 2" });
});

test("storage of version 1 opens whole", async ({ page }) => {
  await page.goto("#/");
  await page.evaluate((items) => Object.assign(localStorage, items) && null, parsed(fixture("storage-1.json")));
  await page.goto("#/maze");
  await expect(editor(page)).toContainText("너비 우선 탐색");
  await expect(page.getByLabel("Try an input")).toHaveValue("2 2\n11\n01\n");
  expect(await exported(page)).toEqual(parsed(fixture("work-1.json")));
});

test("a file of version 1 is imported whole, and other files change nothing", async ({ page }) => {
  await page.goto("#/my/work");
  const refusals = {
    "not a file that gridreach exported": '{"format": "gridreach-work", "version": 1, "drafts": {"maze/C": 5}}',
    "A newer version": '{"format": "gridreach-work", "version": 2}',
  };
  for (const [words, text] of Object.entries(refusals)) {
    await page.getByLabel("Import").setInputFiles(file("work.json", text));
    await expect(page.getByRole("status")).toContainText(words);
  }
  await page.getByLabel("Import").setInputFiles(fixture("work-1.json"));
  await expect(page.getByRole("status")).toContainText("Imported");
  expect(await exported(page)).toEqual(parsed(fixture("work-1.json")));
});

test("an import or an opened file replaces a draft only with consent", async ({ page }) => {
  await page.goto("#/maze");
  await write(page, "Python", "mine = 1");
  page.on("dialog", (dialog) => dialog.dismiss());
  await page.getByLabel("Open a file").setInputFiles(file("other.py", "theirs = 1"));
  await page.getByLabel("Open a file").setInputFiles(file("other.js", "let opened;"));
  await expect(editor(page)).toHaveText("let opened;");
  await page.goto("#/my/work");
  await page.getByLabel("Import").setInputFiles(fixture("work-1.json"));
  await expect(page.getByRole("status")).toContainText("Imported");
  expect((await exported(page)).drafts).toMatchObject({ "maze/Python": "mine = 1", "tomato/C++": "int main() {}\n" });
});

test("a dropped file is opened in its language", async ({ page }) => {
  await page.goto("#/maze");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["int dropped;"], "main.cpp"));
    return transfer;
  });
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await expect(editor(page)).toHaveText("int dropped;");
  await expect(page.getByLabel("Language")).toHaveValue("C++");
});

test("My work opens a draft in its own language", async ({ page }) => {
  await page.goto("#/maze");
  await write(page, "C", "int mine;");
  await page.getByLabel("Language").selectOption("JavaScript");
  await page.getByRole("link", { name: "My work" }).click();
  await page.getByRole("link", { name: /· C$/ }).click();
  await expect(editor(page)).toHaveText("int mine;");
});

test("a full storage is said, and the work can still be exported", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("#/maze");
  await write(page, "Python", "precious = 1");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect((await exported(page)).drafts).toEqual({ "maze/Python": "precious = 1" });
});

test("a link shows its code and input, runs nothing and keeps the draft", async ({ page }) => {
  await page.goto("#/maze");
  await write(page, "JavaScript", "console.log('공유')");
  await page.getByLabel("Try an input").fill("2 2\n10\n11\n");
  await button(page, "Share").click();
  const link = await page.getByLabel("Link to this problem").inputValue();
  await write(page, "JavaScript", "let mine;");
  await button(page, "Reset to the example").click();

  await page.goto(link);
  await page.reload();
  await expect(editor(page)).toHaveText("console.log('공유')");
  await expect(page.getByLabel("Try an input")).toHaveValue("2 2\n10\n11\n");
  await expect(page.locator("iframe")).toHaveCount(0);
  await button(page, "Back to my draft").click();
  await expect(editor(page)).toHaveText("let mine;");

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("damaged");
});
