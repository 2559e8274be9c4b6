// Drafts, progress and settings in the browser's storage, in format 1.
//
// Each item has a key of its own, `gridreach/1/KIND/NAME`, so two tabs never overwrite each other's work.
// A draft's name is `PROBLEM/LANGUAGE`, and progress is "tried" or "solved".

import { useEffect, useReducer } from "preact/hooks";

export type Kind = "draft" | "input" | "progress" | "setting";

const PREFIX = "gridreach/1/";

/** The items that the browser refused to store. They last until the tab is closed, and can be exported. */
const unsaved = new Map<string, string>();

const listeners = new Set<() => void>();

function changed(): void {
  for (const listener of listeners) listener();
}

addEventListener("storage", changed);
addEventListener("beforeunload", (event) => {
  if (isLosingWork()) event.preventDefault();
});

/** Gives `undefined` on a refusal. Where storage is forbidden, even reading `localStorage` throws. */
function stored<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function read(kind: Kind, name: string): string | undefined {
  const key = `${PREFIX}${kind}/${name}`;
  return unsaved.get(key) ?? stored((storage) => storage.getItem(key)) ?? undefined;
}

export function write(kind: Kind, name: string, value: string): void {
  unsaved.set(`${PREFIX}${kind}/${name}`, value);
  // Earlier refusals are tried again, since there may be room by now.
  for (const [key, value] of unsaved) {
    stored((storage) => {
      storage.setItem(key, value);
      unsaved.delete(key);
    });
  }
  changed();
}

export function readAll(kind: Kind): Record<string, string> {
  const start = `${PREFIX}${kind}/`;
  const all = [...(stored((storage) => Object.entries(storage)) ?? []), ...unsaved];
  return Object.fromEntries(
    all.filter(([key]) => key.startsWith(start)).map(([key, value]) => [key.slice(start.length), value]),
  );
}

/** A problem that was solved stays solved. */
export function recordProgress(problem: string, progress: string): void {
  if (read("progress", problem) !== "solved") write("progress", problem, progress);
}

export function isLosingWork(): boolean {
  return [...unsaved.keys()].some((key) => !key.startsWith(`${PREFIX}setting/`));
}

/** Renders again whenever this tab or another changes the store. */
export function useStore(): void {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const listener = (): void => render();
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
