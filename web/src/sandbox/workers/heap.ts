// A worker cannot see its heap, and where it shares a process with the page, filling the heap ends the tab.
// So the two usual ways of filling it are watched: making large buffers, and pushing onto an array without end.

/** Smaller buffers are not counted. */
const LARGE_BUFFER_BYTES = 8 << 20;

/** Buffers that were dropped are counted too, so the count may pass the limit this many times. */
const BUFFER_ALLOWANCE = 4;

/** A growing array is looked at after this many pushes. */
const PUSHES_BETWEEN_LOOKS = 16;

/** The least that Node.js needs for an element, and for an object or an array besides its elements. */
const [ELEMENT_BYTES, OBJECT_BYTES] = [8, 40];

/** The run that is under way. `suspectBytes` is the guessed size from which an array is sampled. */
let current = { limit: Infinity, suspectBytes: Infinity, bufferBytes: 0, passed(): void {} };

/** Starts the count for a run. */
export function limitHeap(bytes: number, passed: () => never): void {
  current = { limit: bytes, suspectBytes: bytes, bufferBytes: 0, passed };
}

/** Replaces the built-ins that are watched, and returns the originals that a solution can still reach. */
export function watchHeap(): object[] {
  watchPushes();
  const arrays = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array];
  const types = [ArrayBuffer, BigInt64Array, BigUint64Array, Uint8ClampedArray, ...arrays];
  for (const type of types) {
    const construct = (target: typeof type, values: unknown[], newTarget: typeof type): object => {
      const bytes =
        typeof values[0] === "number" ? values[0] * ("BYTES_PER_ELEMENT" in type ? type.BYTES_PER_ELEMENT : 1) : 0;
      current.bufferBytes += bytes >= LARGE_BUFFER_BYTES ? bytes : 0;
      if (current.bufferBytes > current.limit * BUFFER_ALLOWANCE) current.passed();
      return Reflect.construct(target, values, newTarget === counted ? target : newTarget);
    };
    const counted: typeof type = new Proxy(type, { construct } as ProxyHandler<typeof type>);
    Object.assign(globalThis, { [type.name]: counted });
  }
  return types;
}

function watchPushes(): void {
  const plainPush = Array.prototype.push;
  Array.prototype.push = function push(this: unknown[], ...items: unknown[]): number {
    const length = plainPush.apply(this, items);
    if (length % PUSHES_BETWEEN_LOOKS < items.length) look(this);
    return length;
  };
}

function look(list: unknown[]): void {
  const guess = list.length * (ELEMENT_BYTES + ownBytes(list[list.length - 1]));
  if (guess <= current.suspectBytes) return;
  if (list.length * (ELEMENT_BYTES + usualItemBytes(list)) > current.limit) current.passed();
  current.suspectBytes = 1.25 * guess;
}

/** The least size of a value, without the objects that it holds. */
function ownBytes(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  if (Array.isArray(value)) return OBJECT_BYTES + ELEMENT_BYTES * value.length;
  return OBJECT_BYTES + (ArrayBuffer.isView(value) ? value.byteLength : 0);
}

/**
 * The median size in a random sample of the items, or 0 if they share their memory. If each item stood in
 * the list twice, a sample of 8√n would be expected to hold 32 of them twice.
 */
function usualItemBytes(list: unknown[]): number {
  const draws = Array.from({ length: 8 * Math.sqrt(list.length) }, () => Math.floor(Math.random() * list.length));
  const sample = [...new Set(draws)].map((place) => list[place]);
  if (new Set(sample).size < sample.length) return 0;
  return sample.map(ownBytes).sort((a, b) => a - b)[sample.length >> 1];
}
