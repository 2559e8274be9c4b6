// Runs a compiled C or C++ solution. Each run is a new instance, with new memory.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { type End, type Job, type Run, serve } from "../messages";
import { isTooDeep, Stop, Streams } from "./streams";

export type WasiRequest = { program: Uint8Array<ArrayBuffer> } | Job;

/** A folder in which every file that is read is the input. */
class InputFolder extends PreopenDirectory {
  constructor(private readonly input: Uint8Array) {
    super(".", new Map());
  }

  override path_open(
    ...[, , flags]: Parameters<PreopenDirectory["path_open"]>
  ): ReturnType<PreopenDirectory["path_open"]> {
    return { ret: 0, fd_obj: new OpenFile(new File(flags ? [] : this.input)) };
  }
}

function endOf(error: unknown): End {
  if (error instanceof Stop) return error.end;
  if (isTooDeep(error)) return "too_deep";
  if (/out of bounds|null function|signature mismatch/.test(String(error))) return "bad_access";
  if (/by zero/.test(String(error))) return "division";
  return /unreachable/.test(String(error)) ? "abort" : { crash: String(error) };
}

function run(module: WebAssembly.Module, { input, limits }: Job): Run {
  const [streams, bytes] = [new Streams(limits), new TextEncoder().encode(input)];
  const outputs = (): ConsoleStdout[] =>
    [1, 2].map((descriptor) => new ConsoleStdout((data) => streams.write(descriptor, data)));
  // The C library looks for folders up to the first unused descriptor. After it come copies of the two
  // outputs, for duplicate.cpp.
  const descriptors = [
    new OpenFile(new File(bytes)),
    ...outputs(),
    new InputFolder(bytes),
    undefined as never,
    ...outputs(),
  ];
  const wasi = new WASI(["solution"], [], descriptors, { debug: false });
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport });
  const exports = instance.exports as { memory: WebAssembly.Memory; _start(): unknown };
  // Only growth is counted: a judge does not count the parts of the stack and of arrays that stay unused.
  const atStart = exports.memory.buffer.byteLength;
  let end: End;
  try {
    end = { exit: wasi.start({ exports }) };
  } catch (error) {
    end = endOf(error);
  }
  const finished = streams.finish(end);
  const isOver =
    exports.memory.buffer.byteLength - atStart > limits.memory_bytes || finished.errors.includes("bad_alloc");
  return isOver ? { ...finished, end: "out_of_memory" } : finished;
}

let module: WebAssembly.Module;

serve<WasiRequest>(async (request) => {
  if (!("program" in request)) return run(module, request);
  module = await WebAssembly.compile(request.program);
});
