// As much of Node.js as judge solutions use: standard input in its usual ways, and printing.

import type { Streams } from "./streams";

type Listener = (...values: unknown[]) => void;

class Emitter {
  private readonly listeners = new Map<string, Listener[]>();

  /** `start` is called once, after the code that added the first listener has finished. */
  constructor(private start?: () => void) {}

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    if (this.start) setTimeout(this.start);
    this.start = undefined;
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (...values) => {
      this.listeners.set(event, this.listeners.get(event)?.filter((other) => other !== first) ?? []);
      listener(...values);
    };
    return this.on(event, first);
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.listeners.get(event) ?? []) listener.apply(this, values);
  }
}

class NodeBuffer extends Uint8Array {
  static alloc = (length: number): NodeBuffer => new NodeBuffer(length);
  static allocUnsafe = NodeBuffer.alloc;
  static concat = (parts: Uint8Array[]): NodeBuffer => new NodeBuffer(parts.flatMap((part) => [...part]));

  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

/** A solution can reach these through their instances. */
export const NODE_CLASSES = [Emitter, NodeBuffer];

/** A value as `console.log` shows it on one line. */
function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (value instanceof Error) return value.stack ?? String(value);
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  const isList = Symbol.iterator in value;
  if (depth > 2) return isList ? "[Array]" : "[Object]";
  const items = isList
    ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inner = items.length ? ` ${items.join(", ")} ` : "";
  return isList ? `[${inner}]` : `{${inner}}`;
}

function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || !rest.length) return values.map((value) => inspect(value)).join(" ");
  const filled = first.replace(/%[sdif]/g, (mark) => (rest.length ? String(rest.shift()) : mark));
  return [filled, ...rest.map((value) => inspect(value))].join(" ");
}

function lineReader(input: string): object {
  const lines = input.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  let [next, isClosed] = [0, false];
  const close = (): void => {
    if (isClosed) return;
    isClosed = true;
    reader.emit("close");
  };
  // As in Node.js, lines that have already arrived are delivered even after `close`.
  const reader: Emitter = new Emitter(() => {
    while (next < lines.length) reader.emit("line", lines[next++]);
    close();
  });
  return Object.assign(reader, {
    close,
    prompt() {},
    setPrompt() {},
    question: (_: string, answer: Listener) => setTimeout(() => next < lines.length && answer(lines[next++])),
    async *[Symbol.asyncIterator]() {
      while (next < lines.length) yield lines[next++];
    },
  });
}

/** The globals of a solution, all made anew so that no run sees what another has set on them. */
export function nodeGlobals(input: string, streams: Streams, exit: (status?: number) => never): object {
  const [encoder, bytes] = [new TextEncoder(), new NodeBuffer(new TextEncoder().encode(input).buffer)];
  const write = (descriptor: number, data: string | Uint8Array): number => {
    const encoded = typeof data === "string" ? encoder.encode(data) : data;
    streams.write(descriptor, encoded);
    return encoded.length;
  };
  const printer =
    (stream: "stdout" | "stderr") =>
    (...values: unknown[]): void =>
      // This goes through `process`, as in Node.js, because a function's driver replaces its `write`.
      void process[stream].write(`${format(...values)}\n`);
  let [position, isText] = [0, false];
  const fs = {
    // Whatever name a solution opens, it means its input.
    readFileSync: (_: unknown, encoding?: unknown) => (encoding ? input : bytes),
    existsSync: (name: string) => name === "/dev/stdin",
    createReadStream: () => stdin,
    readSync(_: number, buffer: Uint8Array, offset = 0, length = buffer.length - offset) {
      const part = bytes.subarray(position, position + length);
      buffer.set(part, offset);
      position += part.length;
      return part.length;
    },
    writeSync: write,
    writeFileSync: (file: unknown, data: string) => (file === 1 || file === "/dev/stdout") && write(1, data),
  };
  const stdin: Emitter = new Emitter(() => {
    for (const event of ["data", "end", "close"]) stdin.emit(event, isText ? input : bytes);
  });
  Object.assign(stdin, {
    fd: 0,
    resume: () => stdin,
    setEncoding() {
      isText = true;
      return stdin;
    },
    async *[Symbol.asyncIterator]() {
      yield isText ? input : bytes;
    },
  });
  const process = Object.assign(new Emitter(), {
    stdin,
    stdout: { fd: 1, write: (data: string) => write(1, data) >= 0 },
    stderr: { fd: 2, write: (data: string) => write(2, data) >= 0 },
    platform: "linux",
    argv: ["node", "solution.js"],
    env: {},
    cwd: () => "/",
    nextTick: (task: Listener, ...values: unknown[]) => queueMicrotask(() => task(...values)),
    exit,
  });
  const join = (...parts: string[]): string => parts.join("/");
  const readline = { createInterface: () => lineReader(input) };
  const modules: Record<string, object> = {
    fs,
    process,
    readline,
    "readline/promises": readline,
    path: { join, resolve: join },
    os: { EOL: "\n" },
    util: { format: format.bind(null), inspect: (value: unknown) => inspect(value) },
  };
  const module = { exports: {} };
  const require = (name: string): object => {
    const found = modules[name.replace(/^node:/, "")];
    if (found) return found;
    throw new Error(`Cannot find module '${name}'. This page offers ${Object.keys(modules).join(", ")}.`);
  };
  return {
    process,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
    console: {
      log: printer("stdout"),
      info: printer("stdout"),
      error: printer("stderr"),
      warn: printer("stderr"),
      time() {},
      timeEnd() {},
    },
    Buffer: NodeBuffer,
    global: globalThis,
    __dirname: "/",
    __filename: "/solution.js",
  };
}

/** Turns imports into calls of `require`, and keeps every line in its place. */
export function withRequires(source: string): string {
  const imports = /^([ \t]*)import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s+(["'][^"']+["'])/gm;
  return source
    .replace(/^#!/, "//")
    .replace(/\bawait\s+import(?=\s*\()/g, "require")
    .replace(
      imports,
      (_, indent, names, module) => `${indent}const ${names.replace(/\sas\s/g, ": ")} = require(${module})`,
    );
}
