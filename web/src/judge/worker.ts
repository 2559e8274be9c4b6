// Holds the judge, so that making and solving the largest inputs never stalls the page.

import wasmUrl from "#wasm/gridreach_web.wasm?url";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  answer(): number;
  answer_length(): number;
}

const compiled = fetch(wasmUrl).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
let judge: Exports | undefined;

/** Replaces lone surrogates, which Rust's strings cannot hold. */
function wellFormed(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}

self.onmessage = async ({ data, ports: [port] }: MessageEvent<unknown>): Promise<void> => {
  try {
    const module = await compiled;
    judge ??= new WebAssembly.Instance(module).exports as unknown as Exports;
    const request = new TextEncoder().encode(JSON.stringify(data, wellFormed));
    const room = judge.reserve(request.length) >>> 0;
    new Uint8Array(judge.memory.buffer).set(request, room);
    const start = judge.answer() >>> 0;
    const answer = new Uint8Array(judge.memory.buffer, start, judge.answer_length());
    port.postMessage(JSON.parse(new TextDecoder().decode(answer)));
  } catch (error) {
    // A trap leaves the judge's memory in an unknown state.
    judge = undefined;
    port.postMessage({ error: String(error) });
  }
};
