// Where solutions run: a worker inside a sandboxed frame. The frame has no origin, so it reaches neither
// the page nor the stored work, and its policy, which the worker inherits, allows no request at all.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** The frame only starts and ends workers. It answers each message, which shows that it is alive. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
let worker;
onmessage = ({ source, data, ports: [reply, port] }) => {
  if (source !== parent) return;
  if (port) {
    worker?.terminate();
    const url = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    worker = new Worker(url);
    worker.postMessage(null, [port]);
    setTimeout(() => URL.revokeObjectURL(url), 10000);
  }
  reply.postMessage(null);
};
</script>`;

/** While a worker is busy, its frame is asked this often whether it is alive. */
const PULSE_MS = 500;

/** A frame that is silent for this many pulses has crashed. They are counted because a clock runs on in sleep. */
const SILENT_PULSES = 8;

/** A worker that gave no answer in the time that it had. */
export class NoAnswer extends Error {
  /** Chromium ends the frame's whole process when a worker fills the heap. */
  constructor(readonly hasCrashed: boolean) {
    super(hasCrashed ? "the sandbox ran out of memory" : "the sandbox gave no answer in time");
  }
}

export class Sandbox {
  private frame?: { element: HTMLIFrameElement; loaded: Promise<unknown> };
  private port?: MessagePort;

  constructor(private readonly source: () => Promise<string>) {}

  get hasWorker(): boolean {
    return this.port !== undefined;
  }

  /** Replaces the worker by a new one. Requests wait in its port until it has started. */
  async start(): Promise<void> {
    const source = await this.source();
    if (!this.frame) {
      const element = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
      element.sandbox.add("allow-scripts");
      this.frame = { element, loaded: new Promise((resolve) => element.addEventListener("load", resolve)) };
      document.body.append(element);
    }
    const { port1, port2 } = new MessageChannel();
    this.dropWorker();
    this.port = port1;
    void this.tell(source, port2);
  }

  /** Sends the worker one request. If it is given up, for whatever reason, the worker is ended. */
  async ask<Answer>(request: unknown, seconds: number, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Answer>();
    const abort = (): void => reject(signal.reason);
    const giveUp = async (): Promise<void> => reject(new NoAnswer(!(await this.tell(null))));
    const timer = setTimeout(giveUp, seconds * 1000);
    const pulse = setInterval(async () => (await this.tell(null)) || reject(new NoAnswer(true)), PULSE_MS);
    signal.addEventListener("abort", abort);
    if (!this.port) reject(new Error("the sandbox has no worker"));
    else this.port.onmessage = ({ data }) => ("error" in data ? reject(new Error(data.error)) : resolve(data.ok));
    this.port?.postMessage(request);
    try {
      return await promise;
    } catch (error) {
      this.close();
      throw error;
    } finally {
      clearTimeout(timer);
      clearInterval(pulse);
      signal.removeEventListener("abort", abort);
    }
  }

  /** A page's sandboxes share a process, so a crash in one also ends those that were idle. */
  async closeIfCrashed(): Promise<void> {
    if (this.hasWorker && !(await this.tell(null))) this.close();
  }

  /** Gives up an idle worker but keeps the frame, in which the next worker starts sooner. */
  dropWorker(): void {
    this.port?.close();
    this.port = undefined;
  }

  close(): void {
    this.dropWorker();
    this.frame?.element.remove();
    this.frame = undefined;
  }

  /** Sends the frame a message, and says whether it answered. */
  private async tell(source: string | null, port?: MessagePort): Promise<boolean> {
    const { frame } = this;
    await frame?.loaded;
    const { port1, port2 } = new MessageChannel();
    frame?.element.contentWindow?.postMessage(source, "*", port ? [port2, port] : [port2]);
    const { promise, resolve } = Promise.withResolvers<boolean>();
    let pulses = 0;
    const counter = setInterval(() => ++pulses >= SILENT_PULSES && resolve(false), PULSE_MS);
    port1.onmessage = () => resolve(true);
    return promise.finally(() => {
      clearInterval(counter);
      port1.close();
    });
  }
}
