// Builds a solution and runs it, with the time limits scaled to this device.

import { type Download, download, keepSnapshot, keptSnapshot } from "./downloads";
import type { Built, Files, Job, Limits, Run } from "./messages";
import { NoAnswer, Sandbox } from "./sandbox";
import type { ClangRequest } from "./workers/clang";
import clangUrl from "./workers/clang?worker&url";
import type { JavaScriptRequest } from "./workers/javascript";
import javascriptUrl from "./workers/javascript?worker&url";
import type { PythonRequest } from "./workers/python";
import pythonUrl from "./workers/python?worker&url";
import type { WasiRequest } from "./workers/wasi";
import wasiUrl from "./workers/wasi?worker&url";

export type Runnable = "Python" | "JavaScript" | "C" | "C++";

/** What the calibration takes on a computer for which a judge's limits are fair. */
const USUAL_CALIBRATION_MS = 16;

/** Limits grow by at most this for a slow device. Beyond it, an endless loop would seem to hang. */
const MAX_DEVICE_FACTOR = 6;

/** How much slower each language runs in a page than on a judge. */
const PAGE_FACTOR: Record<Runnable, number> = { Python: 2, JavaScript: 1, C: 1.5, "C++": 1.5 };

/** A worker that has not ended a run by itself is ended this long after the limit. */
const GRACE_SECONDS = 0.7;

/** The time allowed for starting a runtime or for compiling. */
const PREPARING_SECONDS = 600;

function sandboxFor(url: string): Sandbox {
  let source: string | undefined;
  return new Sandbox(async () => {
    if (source) return source;
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} did not arrive (HTTP ${response.status})`);
    source = await response.text();
    return source;
  });
}

const [python, javascript, clang, wasi] = [pythonUrl, javascriptUrl, clangUrl, wasiUrl].map(sandboxFor);

export interface Watcher {
  signal: AbortSignal;
  downloading(download: Download): void;
  building(): void;
  running(runs: number, share: number): void;
  notKept(): void;
}

export type Program = { rejection: string } | { factor: number; run(job: Job): Promise<Run> };

/** Starts a worker in `sandbox`, and gives its answer to `request`. */
async function startWith<Answer>(sandbox: Sandbox, request: unknown, signal: AbortSignal): Promise<Answer> {
  await sandbox.start();
  return sandbox.ask(request, PREPARING_SECONDS, signal);
}

/** The first start takes seconds. It leaves a snapshot, from which later ones are several times as quick. */
async function startInterpreter(files: Files, signal: AbortSignal): Promise<void> {
  const request = { files, snapshot: await keptSnapshot() } satisfies PythonRequest;
  const snapshot = await startWith<Blob | undefined>(python, request, signal);
  if (snapshot) await keepSnapshot(snapshot);
}

/** Starts the interpreter ahead of the first attempt. It runs no solution. */
export async function startPython(): Promise<void> {
  const [{ signal }, ignore] = [new AbortController(), (): void => {}];
  if (!python.hasWorker) await startInterpreter(await download("python", signal, ignore, ignore), signal);
}

let lastCompiled: { key: string; built: Built } | undefined;

export async function build(language: Runnable, source: string, limits: Limits, watcher: Watcher): Promise<Program> {
  const { signal } = watcher;
  const prepare = <Answer>(sandbox: Sandbox, request: unknown): Promise<Answer> =>
    sandbox.ask(request, PREPARING_SECONDS, signal);
  const runtime = language === "Python" ? "python" : "clang";
  const files = language === "JavaScript" ? {} : await download(runtime, signal, watcher.downloading, watcher.notKept);
  watcher.building();
  await Promise.all([python, javascript, clang, wasi].map((sandbox) => sandbox.closeIfCrashed()));
  // It is measured for each attempt, since a device's speed changes with its battery and its other work.
  const milliseconds = await startWith<number>(javascript, "calibrate" satisfies JavaScriptRequest, signal);
  const deviceFactor = Math.min(Math.max(milliseconds / USUAL_CALIBRATION_MS, 1), MAX_DEVICE_FACTOR);
  const factor = deviceFactor * PAGE_FACTOR[language];

  if (language === "C" || language === "C++") {
    const key = `${language}\n${source}`;
    if (lastCompiled?.key !== key) {
      if (!clang.hasWorker) await clang.start();
      lastCompiled = {
        key,
        built: await prepare(clang, { files, source, isCpp: language === "C++" } satisfies ClangRequest),
      };
    }
    const { built } = lastCompiled;
    if ("rejection" in built) return built;
    wasi.close();
    const run = async (job: Job): Promise<Run> => {
      if (!wasi.hasWorker) await startWith(wasi, built satisfies WasiRequest, signal);
      return timed(wasi, job, factor, signal);
    };
    return { factor, run };
  }

  if (language === "JavaScript") await prepare(javascript, "prepare" satisfies JavaScriptRequest);
  const interpret = async (job: Job, runs: boolean): Promise<Run> => {
    const sandbox = language === "Python" ? python : javascript;
    // The run before may have ended the worker.
    if (!sandbox.hasWorker) {
      await (language === "Python" ? startInterpreter(files, signal) : startWith(javascript, "prepare", signal));
    }
    return timed(sandbox, { ...job, source, runs }, factor, signal);
  };
  const { end, errors } = await interpret({ input: "", limits: { ...limits, seconds: 60 } }, false);
  const isRejected = typeof end === "object" && "exit" in end && end.exit !== 0;
  return isRejected ? { rejection: errors } : { factor, run: (job) => interpret(job, true) };
}

/** Runs a job with `factor` times its limit. The time that it reports is divided by the same factor. */
async function timed<Request extends Job>(
  sandbox: Sandbox,
  job: Request,
  factor: number,
  signal: AbortSignal,
): Promise<Run> {
  const limits = { ...job.limits, seconds: job.limits.seconds * factor };
  const started = performance.now();
  try {
    const run = await sandbox.ask<Run>({ ...job, limits }, limits.seconds + GRACE_SECONDS, signal);
    if (run.isWorkerSpent) sandbox.dropWorker();
    return { ...run, seconds: run.seconds / factor };
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    if (!error.hasCrashed) return { end: "out_of_time", output: "", errors: "", seconds: job.limits.seconds };
    // A crash takes seconds to notice. The whole wait is reported, so that shrinking does not repeat it often.
    return { end: "out_of_memory", output: "", errors: "", seconds: (performance.now() - started) / 1000 };
  }
}
