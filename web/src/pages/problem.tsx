import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../judge/ask";
import type { Problem } from "../judge/calls";
import { useAttempts } from "../parts/attempts";
import { Experiment } from "../parts/experiment";
import { useAnswer } from "../parts/hooks";
import { ReplayView } from "../parts/replay";
import { Block } from "../parts/text";
import { Workbench } from "../parts/workbench";
import { useWords } from "../words";
import { type Shared, unpackLink } from "../work/link";
import { read, write } from "../work/store";
import { titleOf } from "./course";

/** A longer input is not stored, since the storage holds only a few megabytes and drafts matter more. */
const MAX_STORED_INPUT = 20_000;

/** The answer and the replay follow the input after this pause in typing. */
const TYPING_MS = 120;

function Statement({ problem }: { problem: Problem }): JSX.Element {
  const words = useWords();
  return (
    <section class="card statement">
      <p class="soft small">
        {problem.id} · {words.lang === "ko" ? problem.name : <span lang="ko">{problem.korean_title}</span>} ·{" "}
        {words.level(problem.level)} · {words.limits(problem.seconds, problem.megabytes)}
      </p>
      <h1>{titleOf(problem, words)}</h1>
      <p>{problem.task}</p>
      <h2>{words.input}</h2>
      <p>{problem.input}</p>
      <h2>{words.output}</h2>
      <p>{problem.output}</p>
      <h2>{words.example}</h2>
      <div class="blocks">
        <Block heading={words.input} text={problem.example} />
        <Block heading={words.output} text={problem.answer} />
      </div>
    </section>
  );
}

export function ProblemPage({
  problem,
  next,
  share,
}: {
  problem: Problem;
  next?: Problem;
  share: string | null;
}): JSX.Element {
  const words = useWords();
  const attempts = useAttempts(problem.name);
  const [input, setInput] = useState(read("input", problem.name) ?? problem.example);
  const [shared, setShared] = useState<Shared>();
  const [isLinkBad, setLinkBad] = useState(false);
  // The replay gives the method away, so it waits until it is asked for or the input is changed.
  const [replay, setReplay] = useState<"hidden" | "from the start" | "at the end">("hidden");
  const explained = useAnswer(
    () => ask("explain", { problem: problem.name, input, lang: words.lang }),
    [input, words],
    TYPING_MS,
  );
  useEffect(() => {
    const take = (found: Shared): void => {
      setShared(found.code ? found : undefined);
      setInput(found.input);
    };
    if (share !== null) unpackLink(share).then(take, () => setLinkBad(true));
  }, [share]);

  const changeShared = (found?: Shared): void => {
    setShared(found);
    if (!found) history.replaceState(null, "", `#/${problem.name}`);
  };
  const changeInput = (text: string): void => {
    setInput(text);
    setReplay("at the end");
    if (text.length <= MAX_STORED_INPUT) write("input", problem.name, text);
  };
  const report = attempts.state.kind === "report" ? attempts.state.report : undefined;
  const takeFailingInput = (): void => {
    changeInput(report?.input ?? input);
    document.getElementById("own-input")?.focus();
  };
  return (
    <div class="problem">
      {isLinkBad && (
        <p class="notice bad wide" role="alert">
          {words.badLink}
        </p>
      )}
      <Statement problem={problem} />
      <div class="stack">
        <Workbench problem={problem} input={input} attempts={attempts} shared={shared} onShared={changeShared} />
        {report?.input && (
          <button type="button" onClick={takeFailingInput}>
            {words.useInput}
          </button>
        )}
        {report?.verdict === "accepted" && next && (
          <a class="button primary" href={`#/${next.name}`}>
            {words.next}: {titleOf(next, words)}
          </a>
        )}
      </div>
      {report?.input && (
        <div class="wide stack">
          {report.replays.map((each) => (
            <ReplayView key={each.heading} replay={each} />
          ))}
        </div>
      )}
      <Experiment problem={problem} input={input} explained={explained} onInput={changeInput} />
      {explained.value?.replay &&
        (replay === "hidden" ? (
          <button type="button" class="reveal" onClick={() => setReplay("from the start")}>
            {words.showReplay}
          </button>
        ) : (
          <ReplayView
            replay={explained.value.replay}
            atEnd={replay === "at the end"}
            isAskedFor={replay === "from the start"}
          />
        ))}
    </div>
  );
}
