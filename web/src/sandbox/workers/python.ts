// Python, by Pyodide. Starting it takes seconds, so its memory is copied once and put back before each
// run. That gives every case a fresh interpreter in a few milliseconds.

import type { loadPyodide, PyodideAPI } from "pyodide";
import { type End, type Files, type Job, type Run, serve } from "../messages";
import { FOLDER, load, serveFiles } from "./files";
import harness from "./harness.py?raw";
import { isTooDeep, Stop, Streams } from "./streams";

/** Without a usable `snapshot` of a started interpreter, the answer to the first request is a new one. */
export type PythonStart = { files: Files; snapshot?: Blob };
export type PythonRequest = PythonStart | (Job & { source: string; runs: boolean });

/** The parts of Emscripten's module that Pyodide's types leave out. */
interface Emscripten {
  HEAPU8: Uint8Array;
  _sbrk(increment: number): number;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

const HOME = "/home/pyodide";

class Interpreter {
  private readonly module: Emscripten;
  private readonly fresh: Uint8Array;
  private readonly stack: number;
  private streams?: Streams;
  private mostBytes = Number.POSITIVE_INFINITY;
  private wasRefusedMemory = false;

  constructor(private readonly pyodide: PyodideAPI) {
    this.module = (pyodide as unknown as { _module: Emscripten })._module;
    const { FS } = pyodide;
    for (const [descriptor, name] of [
      [1, "stdout"],
      [2, "stderr"],
    ] as const) {
      const device = FS.makedev(90, descriptor);
      const write = (_: unknown, heap: Uint8Array, start: number, length: number): number => {
        this.streams?.write(descriptor, new Uint8Array(heap.buffer, heap.byteOffset + start, length));
        return length;
      };
      FS.registerDevice(device, { write } as never);
      FS.unlink(`/dev/${name}`);
      FS.mkdev(`/dev/${name}`, device);
    }
    FS.unlink("/dev/stdin");
    // The interpreter reads this now and then, to see whether a signal has come.
    const signals = Object.defineProperty({}, 0, { get: () => (this.streams?.isOutOfTime() ? 2 : 0), set: () => {} });
    pyodide.setInterruptBuffer(signals as Uint8Array);
    this.limitMemory();
    pyodide.runPython(harness);
    this.stack = this.module.stackSave();
    this.fresh = this.module.HEAPU8.slice(0, this.module._sbrk(0));
  }

  run({ source, runs, input, limits }: Job & { source: string; runs: boolean }): Run {
    const { module } = this;
    module.HEAPU8.set(this.fresh);
    module.stackRestore(this.stack);
    this.resetFiles(source, input);
    this.mostBytes = this.fresh.length + limits.memory_bytes;
    this.wasRefusedMemory = false;
    this.streams = new Streams(limits);
    let end: End = { crash: "the interpreter failed" };
    try {
      module._PyRun_SimpleString(module.stringToNewUTF8(`main(runs=${runs ? "True" : "False"})`));
    } catch (error) {
      const { status } = error as { status?: number };
      if (error instanceof Stop) end = error.end;
      else if (status !== undefined) end = { exit: status };
      else end = isTooDeep(error) ? "too_deep" : { crash: String(error) };
    }
    const run = this.streams.finish(end);
    if (typeof run.end === "string" || ("exit" in run.end && run.end.exit === 0)) return run;
    if (this.wasRefusedMemory || /\nMemoryError\s*$/.test(run.errors)) return { ...run, end: "out_of_memory" };
    // Python says this when the C stack is full, and not when its own recursion limit is reached.
    return run.errors.includes("RecursionError: Stack overflow") ? { ...run, end: "too_deep" } : run;
  }

  /** Files live outside the interpreter's memory, so they need a reset of their own. */
  private resetFiles(source: string, input: string): void {
    const { FS } = this.pyodide;
    for (const stream of (FS as unknown as { streams: never[] }).streams) if (stream) FS.close(stream);
    const empty = (folder: string): void => {
      for (const name of FS.readdir(folder).slice(2)) {
        const path = `${folder}/${name}`;
        if (FS.isDir(FS.lstat(path).mode)) {
          empty(path);
          FS.rmdir(path);
        } else FS.unlink(path);
      }
    };
    FS.chdir(HOME);
    empty(HOME);
    empty("/tmp");
    FS.writeFile("solution.py", source);
    FS.writeFile("/dev/stdin", input);
    FS.open("/dev/stdin", "r");
    FS.open("/dev/stdout", "w");
    FS.open("/dev/stderr", "w");
  }

  private limitMemory(): void {
    const [interpreter, grow] = [this, WebAssembly.Memory.prototype.grow];
    WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
      if (this.buffer.byteLength <= interpreter.mostBytes && pages * 65536 <= interpreter.mostBytes) {
        return grow.call(this, pages);
      }
      interpreter.wasRefusedMemory = true;
      throw new RangeError("the memory limit");
    };
  }
}

let interpreter: Interpreter;

async function start({ files, snapshot }: PythonStart): Promise<Blob | undefined> {
  serveFiles(files);
  // Pyodide assumes that a worker with `importScripts` cannot import modules.
  Object.assign(self, { importScripts: undefined });
  const [loader, emscripten] = await Promise.all([
    load<{ loadPyodide: typeof loadPyodide }>(files["pyodide.mjs"]),
    load<{ default: never }>(files["pyodide.asm.mjs"]),
  ]);
  const options = { indexURL: FOLDER, createPyodideModule: emscripten.default, jsglobals: Object.create(null) };
  if (snapshot) {
    try {
      interpreter = new Interpreter(await loader.loadPyodide({ ...options, _loadSnapshot: snapshot.arrayBuffer() }));
      return undefined;
    } catch {
      // Pyodide has refused the snapshot, so it is made again.
    }
  }
  const pyodide = await loader.loadPyodide({ ...options, _makeSnapshot: true });
  const made = new Blob([pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>]);
  interpreter = new Interpreter(pyodide);
  return made;
}

serve<PythonRequest>((request) => ("files" in request ? start(request) : interpreter.run(request)));
