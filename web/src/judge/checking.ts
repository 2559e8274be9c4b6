// Run and Check: the judge says what to run, and the sandbox runs it.

import type { Run } from "../sandbox/messages";
import { build, type Runnable, type Watcher } from "../sandbox/programs";
import { ask } from "./ask";
import type { Lang, Report } from "./calls";

export interface Attempt {
  problem: string;
  language: Runnable;
  source: string;
}

export type Outcome =
  | { kind: "report"; report: Report; factor?: number }
  | { kind: "run"; input: string; run: Run; expected?: string; isRight?: boolean }
  | { kind: "rejected"; message: string }
  | { kind: "browser limit"; limit: "depth" | "exceptions"; runs: number };

/** A search of fewer cells or vertices than this fits in a browser's stack. */
const SHALLOW_ITEMS = 1000;

/** Whether overflowing the browser's stack on this input can only be an endless recursion. */
function isShallow(input: string): boolean {
  const largest = Math.max(0, ...(input.slice(0, SHALLOW_ITEMS).match(/\b\d{1,6}\b/g) ?? []).map(Number));
  return input.length < SHALLOW_ITEMS && largest ** 2 < SHALLOW_ITEMS;
}

function needsExceptions(rejection: string): boolean {
  return rejection.includes("with exceptions disabled");
}

export async function runOnce(attempt: Attempt, input: string, watcher: Watcher): Promise<Outcome> {
  const { program: source, limits } = await ask("prepare", attempt);
  const program = await build(attempt.language, source, limits, watcher);
  if ("rejection" in program) {
    if (needsExceptions(program.rejection)) return { kind: "browser limit", limit: "exceptions", runs: 0 };
    return { kind: "rejected", message: program.rejection };
  }
  watcher.running(0, 0);
  const run = await program.run({ input, limits });
  if (run.end === "too_deep" && !isShallow(input)) return { kind: "browser limit", limit: "depth", runs: 0 };
  // An input that the judge cannot read has no right answer.
  const judged = await ask("judge", { problem: attempt.problem, input, output: run.output }).catch(() => undefined);
  return { kind: "run", input, run, expected: judged?.expected, isRight: judged?.is_right };
}

export async function check(
  attempt: Attempt,
  words: { lang: Lang; command: string },
  watcher: Watcher,
): Promise<Outcome> {
  const { program: source, limits } = await ask("prepare", attempt);
  const program = await build(attempt.language, source, limits, watcher);
  const rejection = "rejection" in program ? program.rejection : null;
  if (rejection && needsExceptions(rejection)) return { kind: "browser limit", limit: "exceptions", runs: 0 };
  watcher.signal.throwIfAborted();
  const started = performance.now();
  let step = await ask("check", { attempt, ...words, rejection });
  for (let runs = 0, hasFailed = false; "job" in step && "run" in program; runs++) {
    watcher.running(runs, step.progress);
    let run = await program.run(step.job);
    // A first time-out is tried again, since the page may have been in the background or the device busy.
    if (run.end === "out_of_time" && !hasFailed && step.job.limits.seconds >= limits.seconds) {
      run = await program.run(step.job);
      hasFailed = run.end === "out_of_time";
    }
    if (run.end === "too_deep" && !isShallow(step.job.input) && step.progress < 1) {
      return { kind: "browser limit", limit: "depth", runs };
    }
    watcher.signal.throwIfAborted();
    step = await ask("ran", { run, now: (performance.now() - started) / 1000 });
  }
  if (!("report" in step)) throw new Error("the judge asked for a run of a program that did not compile");
  return { kind: "report", report: step.report, factor: "factor" in program ? program.factor : undefined };
}
