import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The large runtimes. They are copied as they are, and a browser loads one only when it is needed. */
const RUNTIMES = {
  python: {
    from: "pyodide",
    files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
  },
  clang: {
    from: "@yowasp/clang",
    files: ["bundle.js", "llvm-resources.tar", ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`)].map(
      (file) => `gen/${file}`,
    ),
  },
};

function runtimes(): Plugin {
  const listed = Object.entries(RUNTIMES).map(([name, { from, files }]) => {
    const { version } = JSON.parse(readFileSync(here(`node_modules/${from}/package.json`), "utf8"));
    const described = files.map((file) => {
      const source = here(`node_modules/${from}/${file}`);
      return { source, path: `runtimes/${name}-${version}/${basename(file)}`, bytes: statSync(source).size };
    });
    return [name, described] as const;
  });
  const forThePage = listed.map(([name, files]) => [name, files.map(({ path, bytes }) => ({ path, bytes }))]);
  return {
    name: "runtimes",
    config: () => ({ define: { RUNTIME_FILES: JSON.stringify(Object.fromEntries(forThePage)) } }),
    generateBundle() {
      for (const { source, path } of listed.flatMap(([, files]) => files)) {
        this.emitFile({ type: "asset", fileName: path, source: readFileSync(source) });
      }
    },
  };
}

export default defineConfig({
  base: "./",
  resolve: {
    alias: {
      "#replay": here("../crates/gridreach-judge/src/replay"),
      "#run": here("../crates/gridreach-run/src"),
      "#wasm": here("../target/wasm32-unknown-unknown/web"),
    },
  },
  build: {
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
    chunkSizeWarningLimit: 800,
    license: { fileName: "licences.md" },
  },
  plugins: [
    runtimes(),
    VitePWA({
      // A new version waits until the old one's tabs are closed, so that a page never mixes two.
      registerType: "prompt",
      injectRegister: "script-defer",
      workbox: {
        globPatterns: ["*.{html,svg}", "assets/*"],
        maximumFileSizeToCacheInBytes: 16 << 20,
        clientsClaim: true,
      },
      manifest: {
        name: "gridreach practice",
        short_name: "gridreach",
        theme_color: "#1f5fc4",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
    }),
  ],
});
