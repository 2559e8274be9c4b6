// Lets one worker serve many runs of a JavaScript solution. A new worker for each would take far longer than
// most cases do. So the worker's globals are recorded once, and whatever a run has changed is put back.

/**
 * The globals that a solution keeps. All others are removed, since a browser's own interfaces can hold state
 * that no property shows, or call a solution back after its run.
 */
const KEPT = `globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt escape unescape decodeURI
  decodeURIComponent encodeURI encodeURIComponent Object Function Boolean Symbol Number BigInt String RegExp Date Math
  JSON Intl Reflect Proxy Promise Iterator Array Map Set WeakMap WeakSet Error AggregateError EvalError RangeError
  ReferenceError SyntaxError TypeError URIError ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array
  Uint16Array Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array TextDecoder TextEncoder
  atob btoa performance queueMicrotask structuredClone`.split(/\s+/);

// A solution may have replaced any built-in method, so `restore` uses only these, and loops by index.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible } = Reflect;
const { ownKeys, setPrototypeOf } = Reflect;
const { is } = Object;

interface Original {
  object: object;
  prototype: object | null;
  isExtensible: boolean;
  keys: (string | symbol)[];
  properties: Record<string | symbol, PropertyDescriptor>;
}

/** Built-in objects whose prototypes no global leads to. */
function unnamedBuiltIns(): unknown[] {
  const iterator = [].values() as Iterator<never> & { drop?(count: number): unknown };
  const iterators = [iterator, iterator.drop?.(0), new Map().keys(), new Set().keys(), "".matchAll(/./g)];
  return [...iterators, ""[Symbol.iterator](), async () => {}, function* () {}, async function* () {}];
}

export function removeBrowserGlobals(): void {
  const globals = globalThis as Record<string, unknown>;
  const kept = Object.fromEntries(KEPT.map((name) => [name, globals[name]]));
  kept.performance = { now: performance.now.bind(performance) };
  for (let holder: object = globalThis; holder !== Object.prototype; holder = getPrototypeOf(holder) as object) {
    for (const key of ownKeys(holder)) {
      // An engine optimises the uses of a global that has never changed, so the language's own stay in place.
      if (holder !== globalThis || !KEPT.includes(key as string)) deleteProperty(holder, key);
    }
  }
  for (const name of KEPT) if (!is(globals[name], kept[name])) globals[name] = kept[name];
}

/** Every object that the globals and `shared` lead to, as it is now. */
export class Snapshot {
  private readonly originals: Original[] = [];

  /** `shared` holds the other objects that a solution can reach and that outlive its run. */
  constructor(shared: unknown[]) {
    const found = new Set([globalThis, ...unnamedBuiltIns(), ...shared]);
    for (const value of found) {
      if (Object(value) !== value) continue;
      const object = value as object;
      const [prototype, keys, properties] = [getPrototypeOf(object), ownKeys(object), Object.create(null)];
      found.add(prototype);
      for (const key of keys) {
        const property = Object.setPrototypeOf(getOwnPropertyDescriptor(object, key), null);
        properties[key] = property;
        found.add(property.value).add(property.get).add(property.set);
      }
      this.originals.push({ object, prototype, isExtensible: isExtensible(object), keys, properties });
    }
  }

  /** Undoes every change. It is false if one cannot be undone, as when an object has been frozen. */
  restore(): boolean {
    for (let index = 0; index < this.originals.length; index++) {
      if (!restoreObject(this.originals[index])) return false;
    }
    // `RegExp.$1` and its like hold the last match.
    return /(?:)/.test("");
  }
}

function restoreObject(original: Original): boolean {
  const { object, prototype, keys, properties } = original;
  if (isExtensible(object) !== original.isExtensible) return false;
  if (getPrototypeOf(object) !== prototype && !setPrototypeOf(object, prototype)) return false;
  const present = ownKeys(object);
  for (let index = 0; index < present.length; index++) {
    if (!(present[index] in properties) && !deleteProperty(object, present[index])) return false;
  }
  for (let index = 0; index < keys.length; index++) {
    // Defining a property again, even unchanged, can turn off an engine's fast paths for good.
    const key = keys[index];
    const isUnchanged = isSame(getOwnPropertyDescriptor(object, key), properties[key]);
    if (!isUnchanged && !defineProperty(object, key, properties[key])) return false;
  }
  return true;
}

function isSame(now: PropertyDescriptor | undefined, before: PropertyDescriptor): boolean {
  if (!now || now.enumerable !== before.enumerable || now.configurable !== before.configurable) return false;
  if ("value" in before) return is(now.value, before.value) && now.writable === before.writable;
  return now.get === before.get && now.set === before.set;
}
