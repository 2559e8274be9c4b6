import { useEffect, useState } from "preact/hooks";

export interface Answer<Value> {
  value?: Value;
  error?: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The result of `get` for the latest `inputs`, asked `delay` ms after they change. Until then, the old result. */
export function useAnswer<Value>(get: () => Promise<Value>, inputs: unknown[], delay = 0): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  useEffect(() => {
    let isWanted = true;
    const settle = (answer: Answer<Value>): void => void (isWanted && setAnswer(answer));
    const start = (): void =>
      void get().then(
        (value) => settle({ value }),
        (error) => settle({ error: messageOf(error) }),
      );
    const timer = setTimeout(start, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return answer;
}
