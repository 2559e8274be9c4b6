// Runs a JavaScript solution as Node.js would, case after case in the same worker.

import { type End, type Job, type Run, serve } from "../messages";
import { calibrate } from "./calibration";
import { limitHeap, watchHeap } from "./heap";
import { NODE_CLASSES, nodeGlobals, withRequires } from "./node";
import { removeBrowserGlobals, Snapshot } from "./realm";
import { isTooDeep, Stop, Streams } from "./streams";
import { Timers, whenSettled } from "./timers";

/** `calibrate` must come before `prepare`, which slows the built-ins that it watches. */
export type JavaScriptRequest = "calibrate" | "prepare" | (Job & { source: string; runs: boolean });

let snapshot: Snapshot;

/** Ends the current run with an error that the solution did not catch. */
let fail: (error: unknown, line?: number) => void;

function prepare(): void {
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error ?? event.message, event.lineno);
  });
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  removeBrowserGlobals();
  snapshot = new Snapshot([...watchHeap(), ...NODE_CLASSES, Stop]);
}

function run({ source, runs, input, limits }: Exclude<JavaScriptRequest, string>, done: (run: Run) => void): void {
  const streams = new Streams(limits);
  const timers = new Timers(() => finish({ exit: 0 }));
  let finished: Run | undefined;
  const finish = (end: End): void => {
    if (finished) return;
    const run = streams.finish(end);
    finished = run;
    timers.close();
    whenSettled(() => done(snapshot.restore() ? run : { ...run, isWorkerSpent: true }));
  };
  const exit = (status = 0): never => {
    finish({ exit: status });
    throw new Stop({ exit: status });
  };
  fail = (error, line) => {
    if (finished) return;
    if (error instanceof Stop) return finish(error.end);
    streams.write(2, new TextEncoder().encode(trace(error, line)));
    if (isTooDeep(error)) finish("too_deep");
    else finish(/allocation failed|out of memory|allocation size/i.test(String(error)) ? "out_of_memory" : { exit: 1 });
  };
  limitHeap(limits.memory_bytes, () => streams.stop("out_of_memory"));
  Object.assign(globalThis, nodeGlobals(input, streams, exit), timers.globals());
  // A syntax error is left uncaught, since only the error event tells its line.
  timers.add(() => {
    // biome-ignore lint/security/noGlobalEval: running the solution is this worker's job.
    const main = globalThis.eval(`(async function () {${withRequires(source)}\n})\n//# sourceURL=solution.js`);
    if (runs) main().catch(fail);
  });
}

/** The error and the solution's lines that led to it. `line` serves if the error has no stack. */
function trace(error: unknown, line?: number): string {
  const frames = error instanceof Error ? (error.stack?.match(/solution\.js:\d+/g) ?? []) : [];
  const places = frames.length || !line ? frames.slice(0, 8) : [`solution.js:${line}`];
  return `${String(error)}\n${places.map((at) => `    at ${at}\n`).join("")}`;
}

serve<JavaScriptRequest>((request) => {
  if (request === "calibrate") return calibrate();
  return request === "prepare" ? prepare() : new Promise((done) => run(request, done));
});
