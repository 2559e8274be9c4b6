import type { JSX } from "preact";
import type { Run } from "../sandbox/messages";
import { useWords, type Words } from "../words";
import type { State } from "./attempts";
import { Block } from "./text";

function runHeadline({ end }: Run, isRight: boolean | undefined, words: Words): string {
  if (typeof end === "string" && end in words.ends) return words.ends[end as keyof Words["ends"]];
  if (typeof end === "string" || !("exit" in end) || end.exit !== 0) return words.ends.exit;
  if (isRight === undefined) return words.finished;
  return isRight ? words.sameOutput : words.otherOutput;
}

/** What goes into the page's one element with the role `status`. */
export function Verdict({ state, command }: { state: State; command: string }): JSX.Element {
  const words = useWords();
  switch (state.kind) {
    case "idle":
    case "stopped":
      return <p class="soft">{words[state.kind]}</p>;
    case "interrupted":
      return <p class="notice bad">{words.interrupted}</p>;
    case "busy":
      return (
        <>
          <p>
            {state.text} {/* A screen reader would otherwise read out every change. */}
            <span class="soft" aria-hidden="true">
              {state.detail}
            </span>
          </p>
          <progress aria-label={state.text} value={Math.min(state.share ?? 0, 1)} />
        </>
      );
    case "failure":
      return <p class="notice bad">{state.text}</p>;
    case "browser limit":
      return (
        <div class="findings">
          <h2>{words.browserLimit}</h2>
          <p>{state.limit === "depth" ? words.tooDeep(state.runs) : words.noExceptions}</p>
          <Block text={command} />
        </div>
      );
    case "rejected":
      return (
        <div class="findings failed">
          <h2>{words.rejected}</h2>
          <Block text={state.message} />
        </div>
      );
    case "run": {
      const headline = runHeadline(state.run, state.isRight, words);
      const mood = { [words.sameOutput]: "passed", [words.finished]: "" }[headline] ?? "failed";
      return (
        <div class={`findings ${mood}`}>
          <h2>{headline}</h2>
          <div class="blocks">
            <Block heading={words.input} text={state.input} />
            {state.expected !== undefined && <Block heading={words.answer} text={state.expected} />}
            <Block heading={words.yourOutput} text={state.run.output || words.noOutput} />
          </div>
          {state.run.errors && <Block heading={words.errors} text={state.run.errors} />}
        </div>
      );
    }
    case "report":
      return (
        <>
          {/* The judge has escaped it, as for the command's report. */}
          <div dangerouslySetInnerHTML={{ __html: state.report.findings }} />
          {state.factor !== undefined &&
            state.factor >= 1.05 &&
            ["accepted", "time-limit"].includes(state.report.verdict) && (
              <p class="soft small">{words.scaled(state.factor.toFixed(1))}</p>
            )}
        </>
      );
  }
}
