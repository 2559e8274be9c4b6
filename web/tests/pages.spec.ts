import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { attempt, button, firstPageFiles, write } from "./support";

test("the first page is small, and asks no other origin", async ({ page, baseURL }) => {
  const files = await firstPageFiles(page);
  expect(files.filter(({ url }) => !url.startsWith(baseURL as string))).toEqual([]);
  expect(files.filter(({ url }) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(files.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(1e6);
});

test("a problem is found by its number or its Korean title", async ({ page }) => {
  await page.goto("#/");
  for (const query of ["2178", "미로탐색"]) {
    await page.getByRole("searchbox").fill(query);
    await expect(page.locator(".tile")).toHaveAttribute("href", "#/maze");
  }
  await button(page, "한국어").click();
  await page.locator(".tile").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("미로 탐색");
});

test("clicking a cell changes the input, the answer and the replay", async ({ page }) => {
  await page.goto("#/complexes");
  await page.getByLabel("Try an input").fill(`5\n10100\n${"00000\n".repeat(4)}`);
  await expect(page.locator(".experiment pre")).toHaveText("2\n1\n1\n");
  await button(page, "row 1, column 2: 0").click();
  await expect(page.getByLabel("Try an input")).toHaveValue(`5\n11100\n${"00000\n".repeat(4)}`);
  await expect(page.locator(".experiment pre")).toHaveText("1\n3\n");
  await expect(page.locator(".caption")).toContainText("3");
  await page.getByLabel("Try an input").fill("5\n1");
  await expect(page.locator(".experiment")).toContainText("line");
});

test("the keyboard alone checks a solution, edits a cell and steps through a replay", async ({ page }) => {
  await page.goto("#/maze");
  await write(page, "JavaScript", "console.log(3)");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.getByRole("status")).toContainText("wrong answer");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(button(page, "Check")).toBeFocused();

  await button(page, "Show how it is solved").press("Enter");
  const count = page.locator(".count").last();
  await expect(page.locator(".player:focus .count")).toHaveText(/^1 \//);
  await page.keyboard.press("ArrowRight");
  await expect(count).toHaveText(/^2 \//);

  await page.getByLabel("Try an input").fill("2 2\n11\n01\n");
  await expect(page.locator(".cells button")).toHaveCount(4);
  for (const key of ["Tab", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Try an input")).toHaveValue("2 2\n11\n11\n");
});

test("the lottery reveals each walk on request", async ({ page }) => {
  await page.goto("#/play/ladder");
  await page.getByLabel(/^Players/).fill("<b>A</b>\nB\nC");
  await page.getByLabel("Prizes").fill("10,000원");
  await button(page, "Draw a ladder").click();
  await expect(page.locator(".ladder")).toBeInViewport({ ratio: 0.99 });
  await button(page, "<b>A</b>").click();
  await expect(page.getByRole("status").locator("p")).toHaveText([/^<b>A<\/b> → /]);
  await button(page, "Reveal all").click();
  await expect(page.getByRole("status").getByText("10,000원")).toHaveCount(1);
  await expect(page.getByRole("status").getByText("nothing")).toHaveCount(2);
});

test("the referee refuses a double three and sees five", async ({ page }) => {
  await page.goto("#/play/omok");
  const play = async (points: string) => {
    for (const point of points.split(" ")) {
      await expect(async () => {
        await page.getByRole("button", { name: `${point}, ` }).click();
        await expect(button(page, `${point}, empty`)).toHaveCount(0, { timeout: 500 });
      }).toPass();
    }
  };
  await play("F8 A1 G8 A3 H9 A5 H10 A7");
  await button(page, "H8, forbidden").click();
  await expect(page.getByRole("status")).toContainText("forbidden");
  await play("E8 A9 D8 A11 C8");
  await expect(page.getByRole("status")).toHaveText("Black wins");
});

for (const [colorScheme, locale, width, height] of [
  ["light", "en-GB", 1366, 657],
  ["dark", "ko-KR", 390, 720],
] as const) {
  test.describe(`${colorScheme}, ${locale}, ${width} wide`, () => {
    test.use({ colorScheme, locale, viewport: { width, height } });
    test("each kind of stage is in view with its caption and controls", async ({ page }) => {
      for (const problem of ["tomato", "tomato-3d", "omok", "hide-and-seek", "virus", "path-matrix"]) {
        await page.goto(`#/${problem}`);
        await page.locator(".reveal").click();
        for (const part of [".stages", "canvas >> nth=-1", ".caption", ".controls"]) {
          await expect(page.locator(part), `${problem}: ${part}`).toBeInViewport({ ratio: 0.99 });
        }
      }
    });

    test("axe finds nothing on any page, and none is too wide", async ({ page }) => {
      await page.addInitScript({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
      const examine = async () => {
        const found = await page.evaluate("axe.run({ iframes: false }).then((result) => result.violations)");
        expect(found, page.url()).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBeLessThanOrEqual(width);
      };
      for (const [path, last] of [
        ["", ".tile"],
        ["play/omok", ".stones"],
        ["my/work", ".narrow"],
        ["play/ladder", ".pair"],
      ]) {
        await page.goto(`#/${path}`);
        await page.locator(last).first().waitFor();
        await examine();
      }
      await page.locator(".primary").click();
      await page.locator(".ladder button").first().click();
      await examine();
      await page.goto("#/maze");
      if (locale === "ko-KR") await button(page, "English").click();
      await attempt(page, "Check", "JavaScript", "console.log(3)");
      await page.locator(".reveal").click();
      await page.locator("canvas").last().waitFor();
      await examine();
    });
  });
}
