import { expect, test } from "@playwright/test";
import { attempt, RIGHT_MAZES } from "./support";

test.beforeEach(({ page }) => page.goto("#/maze"));

test("Python keeps nothing from the run before", async ({ page }) => {
  const probe = `import builtins, os, sys
print("seen" if hasattr(builtins, "mark") or os.path.exists("mark") or sys.getrecursionlimit() > 1000 else "fresh")
builtins.mark = open("mark", "w")
sys.setrecursionlimit(5000)`;
  for (const _ of [1, 2]) {
    await expect(await attempt(page, "Run", "Python", probe)).toContainText("fresh", { timeout: 5000 });
  }
});

/** A solution that crashes on its second case if `isLeft` is true there. `leave` runs after each answer. */
const leaking = (isLeft: string, leave: string) => `if (${isLeft}) throw new Error("a leak");
${RIGHT_MAZES.JavaScript}
${leave}`;

test("JavaScript's cases share a worker, and nothing else", async ({ page }) => {
  const holders = `[globalThis, Object.prototype, Array.prototype.push, Math, Buffer, performance, require("fs"),
    require("util").format, process.stdin.on, console.log, Uint8Array.prototype, new Map().keys().next,
    Object.getPrototypeOf([].values()), Object.getPrototypeOf(function* () {})]`;
  const code = leaking(
    `RegExp.$1 || typeof sloppy !== "undefined" || ${holders}.some((holder) => holder.mark) || [2].pop() !== 2 ||
      !JSON.parse || !(Math instanceof Object)`,
    `for (const holder of ${holders}) holder.mark = true;
    sloppy = /(match)/.test("match");
    Array.prototype.pop = () => 0;
    delete JSON.parse;
    Object.setPrototypeOf(Math, null);
    setInterval(() => console.log("late"), 1);
    process.exit();`,
  );
  let workers = 0;
  page.on("worker", () => workers++);
  await expect(await attempt(page, "Check", "JavaScript", code)).toContainText("accepted", { timeout: 5000 });
  // One is the sandbox's, and the judge's may have started after the count did.
  expect([1, 2]).toContain(workers);
});

test("a change that cannot be undone gets JavaScript a new worker", async ({ page }) => {
  // The wrong answer on a later case ends the check early.
  const code = leaking("Object.isFrozen(Math)", "Object.freeze(Math); if (rows.length > 2) console.log(0);");
  await expect(await attempt(page, "Check", "JavaScript", code)).toContainText(/wrong answer on case (?!1\b)/i, {
    timeout: 5000,
  });
});

test("a solution reaches neither the stored work nor the server, and its output stays text", async ({
  page,
  baseURL,
}) => {
  const requests: string[] = [];
  page.context().on("response", (response) => requests.push(response.url()));
  // A JavaScript solution has none of the browser's globals, but Python can still name them.
  const request = `request = new XMLHttpRequest(); request.open('GET', '${baseURL}probe', false); request.send()`;
  const probe = `from pyodide_js import runPython
run = runPython.constructor
print(run("return origin")(), "<img src=x onerror=alert(1)>")
for way in ["indexedDB.open('x')", "caches.keys()", "localStorage.length", "parent.document", "${request}"]:
    try: run(way)(); print("reached", way)
    except Exception: pass`;
  for (const [action, language, code] of [
    ["Run", "Python", probe],
    ["Check", "JavaScript", "console.log('null <img src=x onerror=alert(1)>')"],
  ] as const) {
    const status = await attempt(page, action, language, code);
    await expect(status).toContainText("null <img src=x", { timeout: 5000 });
    await expect(status).not.toContainText("reached");
    await expect(status.locator("img")).toHaveCount(0);
  }
  expect(requests.filter((url) => url.endsWith("probe"))).toEqual([]);
});
