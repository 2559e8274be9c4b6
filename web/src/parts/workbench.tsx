import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Problem } from "../judge/calls";
import { asLanguage, blamedLine, commandFor, isRunnable, LANGUAGES, type Language, languageOfFile } from "../languages";
import { isKept, megabytesOf } from "../sandbox/downloads";
import { useWords } from "../words";
import { linkTo, type Shared } from "../work/link";
import { read, write } from "../work/store";
import { type Attempts, faultMessage, RUNTIME_NAMES, warmUpPython } from "./attempts";
import { Editor } from "./editor";
import { useAnswer } from "./hooks";
import { Block, FileButton } from "./text";
import { Verdict } from "./verdict";

const MAX_SOURCE_BYTES = 256_000;

/** The first text of a draft: the empty function of a function-style problem, and otherwise nothing. */
function starter({ signatures }: Problem, language: Language): string {
  const signature = signatures?.[language];
  if (!signature) return "";
  if (language === "Python") return `${signature}\n    pass\n`;
  if (language === "Java") return `class Solution {\n    ${signature} {\n    }\n}\n`;
  return `${language === "C++" ? "#include <bits/stdc++.h>\nusing namespace std;\n\n" : ""}${signature} {\n}\n`;
}

interface Props {
  problem: Problem;
  input: string;
  attempts: Attempts;
  /** Code from a link. It is shown in place of the draft, and saved only on request. */
  shared?: Shared;
  onShared(shared?: Shared): void;
}

/** The editor, its buttons and the verdict. */
export function Workbench({ problem, input, attempts, shared, onShared }: Props): JSX.Element {
  const words = useWords();
  const offered = LANGUAGES.filter((language) => !problem.signatures || language in problem.signatures);
  const [chosen, setChosen] = useState(read("setting", "language"));
  const language = offered.find((each) => each === (shared?.language ?? chosen)) ?? "Python";
  const draftOf = (language: Language): string =>
    read("draft", `${problem.name}/${language}`) ?? starter(problem, language);
  const source = shared?.code ?? draftOf(language);
  const [notice, setNotice] = useState("");
  const [link, setLink] = useState("");
  const { state } = attempts;
  const fault = useMemo(() => blamedLine(faultMessage(state), source.split("\n").length), [state]);
  const runtime = language === "Python" ? "python" : "clang";
  const kept = useAnswer(() => isKept(runtime), [runtime, state.kind]);
  useEffect(() => {
    if (language === "Python") void isKept("python").then((isReady) => isReady && warmUpPython());
  }, [language]);

  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const isTyping = document.activeElement?.matches("textarea, .cm-content");
    if (state.kind !== "idle" && !isTyping) status.current?.scrollIntoView({ block: "nearest" });
  }, [state.kind]);

  const choose = (language: Language): void => {
    setChosen(language);
    write("setting", "language", language);
    attempts.stop("idle");
  };
  const replaceDraft = (language: Language, code: string): void => {
    const isFree = ["", code.trim(), starter(problem, language).trim()].includes(draftOf(language).trim());
    if (!isFree && !confirm(words.replaceDraft)) return;
    write("draft", `${problem.name}/${language}`, code);
    onShared();
    choose(language);
  };
  const open = async (file: File): Promise<void> => {
    try {
      if (file.size > MAX_SOURCE_BYTES) throw new RangeError();
      const code = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      setNotice("");
      replaceDraft(
        offered.find((each) => each === languageOfFile(file.name)) ?? language,
        code.replace(/\r\n?/g, "\n"),
      );
    } catch {
      setNotice(words.badFile(file.name));
    }
  };
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void open(event.dataTransfer.files[0]);
  };
  const share = async (): Promise<void> => {
    const made = await linkTo(problem.name, { language, code: source, input });
    setLink(made);
    // Where copying is not allowed, the link can still be taken from its field.
    await navigator.clipboard?.writeText(made).then(
      () => setNotice(words.copied),
      () => {},
    );
  };
  const start = (input?: string): void => {
    if (isRunnable(language)) void attempts.start({ problem: problem.name, language, source }, input);
  };
  const edit = (code: string): void => {
    setLink("");
    setNotice("");
    if (shared) onShared({ ...shared, code });
    else write("draft", `${problem.name}/${language}`, code);
  };

  return (
    <section class="card workbench" aria-label={words.solution} onDragOver={drop} onDrop={drop}>
      <div class="row">
        <select
          aria-label={words.language}
          disabled={Boolean(shared)}
          value={language}
          onChange={(event) => choose(asLanguage(event.currentTarget.value) ?? language)}
        >
          {offered.map((each) => (
            <option key={each} value={each}>
              {isRunnable(each) ? each : words.otherLanguages}
            </option>
          ))}
        </select>
        <span class="grow" />
        <FileButton label={words.open} onFile={open} />
        <button type="button" onClick={share}>
          {words.share}
        </button>
      </div>
      <div aria-live="polite">{notice && <p class="notice">{notice}</p>}</div>
      {link && (
        <input readOnly aria-label={words.link} value={link} onFocus={(event) => event.currentTarget.select()} />
      )}
      {shared && (
        <div class="notice row">
          <span class="grow">{words.shared}</span>
          <button type="button" onClick={() => replaceDraft(language, source)}>
            {words.keepShared}
          </button>
          <button type="button" onClick={() => onShared()}>
            {words.dropShared}
          </button>
        </div>
      )}
      <Editor
        key={Boolean(shared)}
        language={language}
        text={source}
        fault={fault}
        onChange={edit}
        onCheck={() => start()}
      />
      {isRunnable(language) && (
        <div class="row">
          <button type="button" class="primary" title="Ctrl+Enter" onClick={() => start()}>
            {words.check}
          </button>
          <button type="button" onClick={() => start(input)}>
            {words.run}
          </button>
          <button type="button" disabled={state.kind !== "busy"} onClick={() => attempts.stop()}>
            {words.stop}
          </button>
          {kept.value === false && language !== "JavaScript" && state.kind === "idle" && (
            <span class="soft small grow">{words.firstUse(RUNTIME_NAMES[runtime], megabytesOf(runtime))}</span>
          )}
        </div>
      )}
      {attempts.isRuntimeLost && <p class="notice">{words.notKept}</p>}
      <div role="status" class="status" ref={status}>
        {isRunnable(language) ? (
          <Verdict state={state} command={commandFor(problem.name, language)} />
        ) : (
          <>
            <p>{words.elsewhere}</p>
            <Block text={commandFor(problem.name, language)} />
          </>
        )}
      </div>
    </section>
  );
}
