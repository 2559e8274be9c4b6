// Where the sandbox shares the page's process, a solution that fills the memory can end the whole tab. A mark
// that is only there during an attempt lets the reloaded page say what happened.

const KEY = "gridreach/attempting";

/** Marks an attempt at `problem`, or with no argument takes the mark away. */
export function markAttempt(problem?: string): void {
  try {
    if (problem) sessionStorage.setItem(KEY, problem);
    else sessionStorage.removeItem(KEY);
  } catch {
    // Without storage only the explanation is lost.
  }
}

function takeMark(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  } finally {
    markAttempt();
  }
}

let interrupted = takeMark();

// A tab that is closed or reloaded in the usual way gets this event, and one that crashes does not.
addEventListener("pagehide", () => markAttempt());

/** Whether this tab crashed during an attempt at `problem`. It says so only once. */
export function wasInterrupted(problem: string): boolean {
  if (interrupted !== problem) return false;
  interrupted = null;
  return true;
}
