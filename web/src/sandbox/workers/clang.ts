// Compiles C and C++ to WebAssembly.

import type * as Clang from "@yowasp/clang";
import allHeaders from "#run/build/stdc++.h?raw";
import { type Built, type Files, serve } from "../messages";
import duplicate from "./duplicate.cpp?raw";
import { load, serveFiles } from "./files";

export interface ClangRequest {
  files: Files;
  source: string;
  isCpp: boolean;
}

/** The stack comes first, so that an overflow traps instead of overwriting the data. */
const LINKING = ["-Wl,-z,stack-size=67108864", "-Wl,--stack-first", "-Wl,--max-memory=1073741824"];

/** Clang rejects these in C, but a judge's GCC only warns of them. */
const LENIENT_C = ["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types"];

let clang: typeof Clang | undefined;

serve<ClangRequest>(async ({ files, source, isCpp }): Promise<Built> => {
  serveFiles(files);
  clang ??= await load<typeof Clang>(files["bundle.js"]);
  const file = isCpp ? "solution.cpp" : "solution.c";
  const dialect = isCpp
    ? ["-std=gnu++20", "-fno-exceptions", "-Wno-c++11-narrowing", "-Wno-register", "-Iinclude"]
    : ["-std=gnu17", ...LENIENT_C.map((warning) => `-Wno-${warning}`)];
  const flags = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-fno-color-diagnostics", ...LINKING];
  // WebAssembly has neither signals nor long jumps, and their headers refuse to be included.
  const include = { bits: { "stdc++.h": allHeaders }, csetjmp: "", csignal: "" };
  const [tree, decoder] = [{ [file]: source, include, "duplicate.cpp": duplicate }, new TextDecoder()];
  // Only a driver gets these functions, since other solutions may use their names.
  const units = source.includes("namespace gridreach_driver") ? [file, "duplicate.cpp"] : [file];
  let said = "";
  const listen = (bytes: Uint8Array | null): void => {
    said += bytes ? decoder.decode(bytes, { stream: true }) : "";
  };
  try {
    const options = { stdout: listen, stderr: listen, decodeASCII: false };
    const built = await clang.commands[isCpp ? "clang++" : "clang"](
      [...dialect, ...flags, ...units, "-o", "solution"],
      tree,
      options,
    );
    return { program: built?.solution as Uint8Array<ArrayBuffer> };
  } catch (error) {
    if (error instanceof clang.Exit) return { rejection: said };
    throw error;
  }
});
