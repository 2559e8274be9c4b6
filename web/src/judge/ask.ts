import type { Calls } from "./calls";

const worker = new Worker(new URL("./worker.ts", import.meta.url));
const broken = new Promise<never>((_, reject) => {
  worker.onerror = () => reject(new Error("The judge could not be loaded. Reload the page."));
});

/** Makes one call to the judge. A refusal, such as of a malformed input, is an `Error` with its words. */
export function ask<Name extends keyof Calls>(name: Name, request: Calls[Name][0]): Promise<Calls[Name][1]> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ [name]: request }, [port2]);
  const answer = new Promise<Calls[Name][1]>((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.ok);
    };
  });
  return Promise.race([answer, broken]);
}
