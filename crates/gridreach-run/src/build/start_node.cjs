// Usage: node start_node.cjs MEGABYTES SCRIPT [ARGUMENT...]
//
// On Windows the stack of Node's main thread is fixed and small, so the script runs on a worker
// thread, which can have any stack. This file is loaded there too, to give it the real streams.

const fs = require("fs");
const { Worker, isMainThread } = require("worker_threads");

if (isMainThread) {
  const [megabytes, script, ...argv] = process.argv.slice(2);
  const resourceLimits = { stackSizeMb: Number(megabytes) };
  // Without `stdin`, Node would end whatever stream it finds in that place.
  const worker = new Worker(script, { argv, resourceLimits, stdin: true, execArgv: ["--require", __filename] });
  worker.on("error", (error) => console.error(error));
  worker.on("exit", (status) => (process.exitCode = status));
} else {
  // A worker's own streams go through the main thread, and lose what is in them at an exit.
  for (const [stream, descriptor] of [[process.stdout, 1], [process.stderr, 2]]) {
    stream._writev = null;
    stream._write = (chunk, encoding, done) => {
      fs.writeFileSync(descriptor, Buffer.from(chunk, encoding));
      done();
    };
  }
  const stdin = Object.assign(fs.createReadStream(null, { fd: 0, autoClose: false }), { fd: 0 });
  Object.defineProperty(process, "stdin", { value: stdin });

  // Solutions that were written for a judge read this path, which Windows lacks.
  const readFileSync = fs.readFileSync;
  fs.readFileSync = (path, ...rest) => readFileSync(path === "/dev/stdin" ? 0 : path, ...rest);
}
