import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const PORT = 8765;

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench", testMatch: "*.ts" },
  ],
  // Two runs at once would slow each other past a solution's time limit.
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 120_000 },
  reporter: "list",
  outputDir: "../target/web-tests",
  // A plain server, with the site in a folder below its root.
  webServer: { command: `python3 -m http.server ${PORT} --bind 127.0.0.1`, port: PORT, stderr: "ignore" },
  use: {
    baseURL: `http://127.0.0.1:${PORT}/dist/`,
    locale: "en-GB",
    viewport: { width: 1366, height: 657 },
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
      args: ["--disable-quic", "--disable-gpu"],
    },
  },
});
