// The large runtimes, loaded on first use and then kept for offline use.

import type { Files } from "./messages";

export type Runtime = "python" | "clang";

/** vite.config.ts defines this. */
declare const RUNTIME_FILES: Record<Runtime, { path: string; bytes: number }[]>;

const CACHE = "gridreach-runtimes";

/** The memory of a started Python is kept beside its files, so that it goes when they are replaced. */
const SNAPSHOT = RUNTIME_FILES.python[0].path.replace(/[^/]+$/, "snapshot");

export interface Download {
  runtime: Runtime;
  bytes: number;
  total: number;
}

/** A runtime is not kept, and the network did not deliver it. */
export class NotLoaded extends Error {
  constructor(
    readonly runtime: Runtime,
    cause: unknown,
  ) {
    super(`${runtime} could not be loaded`, { cause });
  }
}

export function megabytesOf(runtime: Runtime): number {
  return Math.round(RUNTIME_FILES[runtime].reduce((sum, file) => sum + file.bytes, 0) / 1e6);
}

/** Caches exist only on secure pages, and may be refused. The runtime then loads on each visit. */
function openCache(): Promise<Cache | undefined> {
  return Promise.resolve(window.caches?.open(CACHE)).catch(() => undefined);
}

export async function isKept(runtime: Runtime): Promise<boolean> {
  const cache = await openCache();
  return (await Promise.all(RUNTIME_FILES[runtime].map(({ path }) => cache?.match(path)))).every(Boolean);
}

const loaded: Partial<Record<Runtime, Files>> = {};

/** `notKept` is called if the browser refuses to store a file. */
export async function download(
  runtime: Runtime,
  signal: AbortSignal,
  progress: (download: Download) => void,
  notKept: () => void,
): Promise<Files> {
  if (loaded[runtime]) return loaded[runtime];
  const [wanted, cache] = [RUNTIME_FILES[runtime], await openCache()];
  const state = { runtime, bytes: 0, total: wanted.reduce((sum, file) => sum + file.bytes, 0) };
  const get = async ({ path, bytes }: (typeof wanted)[number]): Promise<Blob> => {
    const kept = await cache?.match(path);
    if (kept) {
      state.bytes += bytes;
      return kept.blob();
    }
    progress({ ...state });
    const response = await fetch(path, { signal });
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        state.bytes += chunk.length;
        progress({ ...state });
        controller.enqueue(chunk);
      },
    });
    const blob = await new Response(response.body?.pipeThrough(counter)).blob();
    if (!response.ok || blob.size !== bytes) throw new Error(`${path} did not arrive whole (HTTP ${response.status})`);
    await (cache?.put(path, new Response(blob)) ?? Promise.reject()).catch(notKept);
    return blob;
  };
  const entries = await Promise.all(wanted.map(async (file) => [file.path.split("/").at(-1), await get(file)])).catch(
    (cause) => Promise.reject(new NotLoaded(runtime, cause)),
  );
  await dropOtherVersions(cache);
  const files: Files = Object.fromEntries(entries);
  loaded[runtime] = files;
  return files;
}

export async function keptSnapshot(): Promise<Blob | undefined> {
  return (await (await openCache())?.match(SNAPSHOT))?.blob();
}

/** A refusal is not reported, since it only makes the next start slower. */
export async function keepSnapshot(snapshot: Blob): Promise<void> {
  await (await openCache())?.put(SNAPSHOT, new Response(snapshot)).catch(() => {});
}

async function dropOtherVersions(cache?: Cache): Promise<void> {
  const paths = Object.values(RUNTIME_FILES).flatMap((files) => files.map(({ path }) => path));
  const current = [...paths, SNAPSHOT].map((path) => new URL(path, location.href).href);
  const own = new URL("runtimes/", location.href).href;
  for (const { url } of (await cache?.keys()) ?? []) {
    if (url.startsWith(own) && !current.includes(url)) await cache?.delete(url);
  }
}
