// What gridreach-web answers. Its requests.rs has the other side of each call.

import type { Limits, Run } from "../sandbox/messages";

export type Lang = "en" | "ko";

export interface Problem {
  name: string;
  id: string;
  title: string;
  korean_title: string;
  level: number;
  lesson: string;
  task: string;
  input: string;
  output: string;
  seconds: number;
  megabytes: number;
  example: string;
  answer: string;
  /** For a function-style problem, the first line of the function in each language that can call it. */
  signatures: Record<string, string> | null;
}

export interface Topic {
  name: string;
  problems: Problem[];
}

/** Packed scenes for the player. */
export interface Replay {
  heading: string;
  remark: string;
  scenes: string;
  scene: number;
  at_end: boolean;
}

export interface Report {
  verdict: string;
  /** Markup in which the judge has escaped all of the solution's text. */
  findings: string;
  input: string | null;
  message: string;
  replays: Replay[];
}

/** A check either wants one more run, or is done. */
export type CheckStep = { job: { input: string; limits: Limits }; progress: number } | { report: Report };

export interface Explained {
  answer: string;
  /** Why the judge would not give this input, if it would not. */
  breach: string | null;
  replay: Replay | null;
  /** The cells of an input that is one small grid, and what a cell may hold. */
  grid: { rows: string[][]; symbols: string[] } | null;
}

export interface Lottery {
  players: string[];
  prizes: string[];
  rows: number;
  /** The row of each rung, and the pole at its left. */
  rungs: [number, number][];
  /** For each player, the row of each rung that is crossed, and the pole that it leads to. */
  walks: [number, number][][];
  ends: number[];
}

export interface Game {
  winner: "black" | "white" | null;
  stones: [number, number][];
  forbidden: [number, number, string][];
}

export interface Calls {
  course: [{ lang: Lang }, Topic[]];
  explain: [{ problem: string; input: string; lang: Lang }, Explained];
  edit_cell: [{ problem: string; input: string; row: number; col: number }, string];
  prepare: [{ problem: string; language: string; source: string }, { program: string; limits: Limits }];
  judge: [{ problem: string; input: string; output: string }, { expected: string; is_right: boolean }];
  check: [{ attempt: Calls["prepare"][0]; rejection: string | null; lang: Lang; command: string }, CheckStep];
  ran: [{ run: Run; now: number }, CheckStep];
  lottery: [{ players: string; prizes: string; seed: number; lang: Lang }, Lottery];
  game: [{ rule: string; side: number; moves: [number, number][] }, Game];
}
