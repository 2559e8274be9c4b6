// All stored work as one versioned file. tests/fixtures has a file of each version.

import { read, readAll, recordProgress, write } from "./store";

const FORMAT = "gridreach-work";
const VERSION = 1;

export interface Archive {
  drafts: Record<string, string>;
  inputs: Record<string, string>;
  progress: Record<string, string>;
}

export function exportWork(): string {
  const archive: Archive = { drafts: readAll("draft"), inputs: readAll("input"), progress: readAll("progress") };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...archive }, null, 2);
}

export function parseArchive(text: string): Archive | "notWork" | "tooNew" {
  try {
    const { format, version, drafts, inputs, progress } = JSON.parse(text);
    if (format === FORMAT && version > VERSION) return "tooNew";
    const isTexts = (part: object): boolean =>
      !Array.isArray(part) && Object.values(part).every((value) => typeof value === "string");
    const isWhole = [drafts, inputs, progress].every((part) => typeof part === "object" && isTexts(part));
    return format === FORMAT && version === VERSION && isWhole ? { drafts, inputs, progress } : "notWork";
  } catch {
    return "notWork";
  }
}

/** The drafts that would replace different ones. */
export function conflicts({ drafts }: Archive): string[] {
  return Object.keys(drafts).filter((name) => ![undefined, "", drafts[name]].includes(read("draft", name)));
}

/** Adds the archive to what is here, apart from the drafts in `kept`. Returns how many drafts changed. */
export function importWork({ drafts, inputs, progress }: Archive, kept: string[]): number {
  const taken = Object.entries(drafts).filter(([name, text]) => !kept.includes(name) && read("draft", name) !== text);
  for (const [name, text] of taken) write("draft", name, text);
  for (const [name, text] of Object.entries(inputs)) if (read("input", name) === undefined) write("input", name, text);
  for (const [name, state] of Object.entries(progress)) recordProgress(name, state);
  return taken.length;
}
