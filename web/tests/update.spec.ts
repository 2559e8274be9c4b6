import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { expect, test } from "@playwright/test";
import { editor, inRepository, write } from "./support";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** A file of the next version, in which the page is marked and so has another revision. */
function updated(name: string, file: Buffer): Buffer | string {
  if (name === "/index.html") return String(file).replace("<body>", '<body id="updated">');
  return name === "/sw.js" ? String(file).replace(/(url:"index\.html",revision:")/, "$1next") : file;
}

test("an update waits for the open tab, and keeps the drafts", async ({ page, context }) => {
  let isUpdated = false;
  const server = createServer(async (request, response) => {
    const name = new URL(request.url ?? "", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = await readFile(inRepository(`web/dist${name}`)).catch(() => undefined);
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(file && isUpdated ? updated(name, file) : file);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/#/maze`;

  await page.goto(address);
  await write(page, "Python", "kept = 1");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  isUpdated = true;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await page.reload();
  await expect(editor(page)).toHaveText("kept = 1");
  await expect(page.locator("#updated")).toHaveCount(0);

  // The new version takes over a moment after the last tab has left.
  const next = await context.newPage();
  await page.close();
  await expect(async () => {
    await next.goto(address);
    const count = await next.locator("#updated").count();
    if (!count) await next.goto("about:blank");
    expect(count).toBe(1);
  }).toPass();
  await expect(editor(next)).toHaveText("kept = 1");
  server.close();
});
