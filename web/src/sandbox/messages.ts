// What passes between the page and the workers in the sandbox.

export interface Limits {
  seconds: number;
  memory_bytes: number;
  output_bytes: number;
  error_bytes: number;
}

/** `too_deep` is the browser's limit on nested calls, which is far below a judge's. */
export type End =
  | { exit: number }
  | { crash: string }
  | "bad_access"
  | "division"
  | "abort"
  | "too_deep"
  | "out_of_time"
  | "out_of_memory"
  | "too_much_output"
  | "too_many_errors";

export interface Run {
  end: End;
  output: string;
  errors: string;
  seconds: number;
  /** The run has left something in its worker that the next run would see. */
  isWorkerSpent?: true;
}

export interface Job {
  input: string;
  limits: Limits;
}

/** The files of a runtime, by name. */
export type Files = Record<string, Blob>;

export type Built = { program: Uint8Array<ArrayBuffer> } | { rejection: string };

/** Answers each request that comes over the port which the sandbox hands to this worker. */
export function serve<Request>(answer: (request: Request) => unknown): void {
  self.onmessage = ({ ports: [port] }) => {
    port.onmessage = async ({ data }) => {
      try {
        port.postMessage({ ok: await answer(data) });
      } catch (error) {
        port.postMessage({ error: String(error) });
      }
    };
  };
}
