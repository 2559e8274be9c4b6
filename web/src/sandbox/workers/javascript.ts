// JavaScript. Each run has a worker of its own, so nothing is left from the one before.

import { type End, type Job, type Run, serve } from "../messages";
import { nodeGlobals, withRequires } from "./node";
import { isTooDeep, Stop, Streams } from "./streams";

export type JavaScriptRequest = "calibrate" | (Job & { source: string; runs: boolean });

/** A worker cannot see its heap, so only buffers from this size on are counted against the memory limit. */
const LARGE_BUFFER_BYTES = 8 << 20;

/** Buffers that were dropped are counted too, so the count may pass the limit this many times. */
const BUFFER_ALLOWANCE = 4;

const later = setTimeout.bind(self);
const cancel = clearTimeout.bind(self);

function run({ source, runs, input, limits }: Exclude<JavaScriptRequest, string>): Promise<Run> {
  return new Promise((resolve) => {
    const streams = new Streams(limits);
    const finish = (end: End): void => resolve(streams.finish(end));
    const exit = (status = 0): never => {
      finish({ exit: status });
      throw new Stop({ exit: status });
    };
    const fail = (error: unknown, line?: number): void => {
      if (error instanceof Stop) {
        finish(error.end);
        return;
      }
      const frames = error instanceof Error ? (error.stack?.match(/solution\.js:\d+/g) ?? []) : [];
      const places = (frames.length || !line ? frames.slice(0, 8) : [`solution.js:${line}`]).map(
        (at) => `    at ${at}\n`,
      );
      streams.write(2, new TextEncoder().encode(`${error}\n${places.join("")}`));
      if (isTooDeep(error)) finish("too_deep");
      else
        finish(/allocation failed|out of memory|allocation size/i.test(String(error)) ? "out_of_memory" : { exit: 1 });
    };
    self.addEventListener("error", (event) => {
      event.preventDefault();
      fail(event.error ?? event.message, event.lineno);
    });
    self.addEventListener("unhandledrejection", (event) => fail(event.reason));

    // The run is over when no timer is left, as in Node.js.
    const timers = new Set<number>();
    const finishIfIdle = (): void => void later(() => timers.size || later(() => timers.size || finish({ exit: 0 })));
    const schedule = (task: (...values: unknown[]) => void, delay = 0, ...values: unknown[]): number => {
      const timer = Number(
        later(() => {
          timers.delete(timer);
          finishIfIdle();
          task(...values);
        }, delay),
      );
      timers.add(timer);
      return timer;
    };
    const unschedule = (timer: number): void => {
      timers.delete(timer);
      cancel(timer);
    };
    Object.assign(self, nodeGlobals(input, streams, exit), { setTimeout: schedule, clearTimeout: unschedule });
    countBuffers(limits.memory_bytes * BUFFER_ALLOWANCE, () => streams.stop("out_of_memory"));
    // Left uncaught, since only the error event tells the line of a syntax error.
    schedule(() => {
      const main = self.eval(`(async function () {${withRequires(source)}\n})\n//# sourceURL=solution.js`);
      if (runs) main().catch(fail);
    });
  });
}

function countBuffers(mostBytes: number, passed: () => never): void {
  let total = 0;
  const arrays = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array];
  for (const type of [ArrayBuffer, ...arrays]) {
    const construct = (target: typeof type, values: unknown[], newTarget: typeof type): object => {
      const bytes =
        typeof values[0] === "number" ? values[0] * ("BYTES_PER_ELEMENT" in type ? type.BYTES_PER_ELEMENT : 1) : 0;
      total += bytes >= LARGE_BUFFER_BYTES ? bytes : 0;
      return total > mostBytes
        ? passed()
        : Reflect.construct(target, values, newTarget === counted ? target : newTarget);
    };
    const counted: typeof type = new Proxy(type, { construct } as ProxyHandler<typeof type>);
    Object.assign(self, { [type.name]: counted });
  }
}

/** The best of three times for a fixed search of a grid, in milliseconds. */
function calibrate(): number {
  const side = 700;
  const search = (): number => {
    const [started, steps, queue] = [performance.now(), new Int32Array(side * side), [0]];
    steps[0] = 1;
    for (const cell of queue) {
      for (const next of [cell - side, cell + side, cell - 1, cell + 1]) {
        if (next < 0 || next >= steps.length || steps[next]) continue;
        steps[next] = steps[cell] + 1;
        queue.push(next);
      }
    }
    return performance.now() - started;
  };
  return Math.min(search(), search(), search());
}

serve<JavaScriptRequest>((request) => (request === "calibrate" ? calibrate() : run(request)));
