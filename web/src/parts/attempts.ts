// One Run or Check at a time, with its progress and its outcome.

import { useEffect, useRef, useState } from "preact/hooks";
import { type Attempt, check, type Outcome, runOnce } from "../judge/checking";
import { commandFor } from "../languages";
import type { Watcher } from "../sandbox/programs";
import { useWords } from "../words";
import { recordProgress } from "../work/store";
import { messageOf } from "./hooks";

export const RUNTIME_NAMES = { python: "Python", clang: "Clang" };

export type State =
  | { kind: "idle" | "stopped" }
  | { kind: "busy"; text: string; detail?: string; share?: number }
  | { kind: "failure"; cause: string }
  | Outcome;

export interface Attempts {
  state: State;
  isRuntimeLost: boolean;
  /** With an input it runs, and without one it checks. */
  start(attempt: Attempt, input?: string): Promise<void>;
  stop(kind?: "idle" | "stopped"): void;
}

/** Progress is drawn no more often than this, since a case can take a millisecond. */
const PROGRESS_MS = 100;

/** The workers are shared, so an attempt starts only when the one before has let go of them. */
let previous: Promise<unknown> = Promise.resolve();

export function useAttempts(): Attempts {
  const words = useWords();
  const [state, setState] = useState<State>({ kind: "idle" });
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
    const work = previous.then(() =>
      input === undefined ? check(attempt, { lang: words.lang, command }, watcher) : runOnce(attempt, input, watcher),
    );
    previous = work.catch(() => {});
    try {
      const outcome = await work;
      if (outcome.kind === "report" && !signal.aborted) {
        recordProgress(attempt.problem, outcome.report.verdict === "accepted" ? "solved" : "tried");
      }
      show(outcome);
    } catch (error) {
      show({ kind: "failure", cause: messageOf(error) });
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
