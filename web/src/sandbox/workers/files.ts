import type { Files } from "../messages";

/** Stands for the folder of a runtime's files. Nothing is ever requested from it. */
export const FOLDER = "https://runtime.invalid/";

/** The sandbox has no network, so a runtime gets its files from the page. Call this before `load`. */
export function serveFiles(files: Files): void {
  self.fetch = async (url) => {
    const file = files[String(url).slice(FOLDER.length)];
    return file ? new Response(file, { headers: { "Content-Type": "application/wasm" } }) : Response.error();
  };
}

/** Imports a module, which is told that its address is `FOLDER`. */
export async function load<Module>(file: Blob): Promise<Module> {
  const source = (await file.text()).replaceAll("import.meta.url", JSON.stringify(FOLDER));
  return import(/* @vite-ignore */ URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}
