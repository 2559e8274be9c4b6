// One Run or Check at a time, with its progress and its outcome.

import { useEffect, useRef, useState } from "preact/hooks";
import { type Attempt, check, type Outcome, runOnce } from "../judge/checking";
import { commandFor } from "../languages";
import { NotLoaded } from "../sandbox/downloads";
import { startPython, type Watcher } from "../sandbox/programs";
import { useWords } from "../words";
import { markAttempt, wasInterrupted } from "../work/interruption";
import { recordProgress } from "../work/store";
import { messageOf } from "./hooks";

export const RUNTIME_NAMES = { python: "Python", clang: "Clang" };

export type State =
  | { kind: "idle" | "stopped" | "interrupted" }
  | { kind: "busy"; text: string; detail?: string; share?: number }
  | { kind: "failure"; text: string }
  | Outcome;

export interface Attempts {
  state: State;
  isRuntimeLost: boolean;
  /** Runs the solution on `input`, or checks it if there is none. */
  start(attempt: Attempt, input?: string): Promise<void>;
  stop(kind?: "idle" | "stopped"): void;
}

/** Progress is drawn no more often than this, since a case can take a millisecond. */
const PROGRESS_MS = 100;

/** The workers are shared, so an attempt starts only after the one before has ended. */
let previous: Promise<unknown> = Promise.resolve();

/** Starts the kept Python runtime while the user is still reading, so that the first run need not wait for it. */
export function warmUpPython(): void {
  // If this fails, the first attempt tries again and reports the failure.
  previous = previous.then(startPython).catch(() => {});
}

export function useAttempts(problem: string): Attempts {
  const words = useWords();
  const [state, setState] = useState<State>(() => ({ kind: wasInterrupted(problem) ? "interrupted" : "idle" }));
  const [isRuntimeLost, setRuntimeLost] = useState(false);
  const current = useRef<AbortController>(null);
  useEffect(() => () => current.current?.abort(), []);

  const start = async (attempt: Attempt, input?: string): Promise<void> => {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    let shownAt = 0;
    const show = (state: State): void => void (signal.aborted || setState(state));
    const progress = (text: string, detail: string, share: number): void => {
      if (performance.now() - shownAt < PROGRESS_MS) return;
      shownAt = performance.now();
      show({ kind: "busy", text, detail, share });
    };
    const watcher: Watcher = {
      signal,
      downloading({ runtime, bytes, total }) {
        const detail = words.downloading(RUNTIME_NAMES[runtime], Math.round(bytes / 1e6), Math.round(total / 1e6));
        progress(words.building, detail, bytes / total);
      },
      building: () => show({ kind: "busy", text: words.building }),
      running: (runs, share) =>
        progress(input === undefined ? words.checking : words.running, runs ? words.runs(runs) : "", share),
      notKept: () => setRuntimeLost(true),
    };
    show({ kind: "busy", text: words.building });
    const command = commandFor(attempt.problem, attempt.language);
    const work = previous.then(() => {
      markAttempt(problem);
      if (input !== undefined) return runOnce(attempt, input, watcher);
      return check(attempt, { lang: words.lang, command }, watcher);
    });
    previous = work.catch(() => {}).then(() => markAttempt());
    try {
      const outcome = await work;
      if (outcome.kind === "report" && !signal.aborted) {
        recordProgress(attempt.problem, outcome.report.verdict === "accepted" ? "solved" : "tried");
      }
      show(outcome);
    } catch (error) {
      const text =
        error instanceof NotLoaded ? words.notLoaded(RUNTIME_NAMES[error.runtime]) : words.failure(messageOf(error));
      show({ kind: "failure", text });
    }
  };
  const stop = (kind: "idle" | "stopped" = "stopped"): void => {
    current.current?.abort();
    setState({ kind });
  };
  return { state, isRuntimeLost, start, stop };
}

/** What the compiler or the crash said, if the solution failed. */
export function faultMessage(state: State): string {
  if (state.kind === "report")
    return ["compile-error", "runtime-error"].includes(state.report.verdict) ? state.report.message : "";
  if (state.kind === "run") return state.run.errors;
  return state.kind === "rejected" ? state.message : "";
}
