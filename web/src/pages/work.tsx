import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../judge/calls";
import { FileButton } from "../parts/text";
import { useWords } from "../words";
import { conflicts, exportWork, importWork, parseArchive } from "../work/archive";
import { readAll, write } from "../work/store";
import { titleOf } from "./course";

/** An exported file is far smaller than this, since a browser stores only a few megabytes. */
const MAX_ARCHIVE_BYTES = 64 << 20;

function save(): void {
  const href = URL.createObjectURL(new Blob([exportWork()], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "gridreach-work.json" }).click();
}

export function WorkPage({ problems }: { problems: Problem[] }): JSX.Element {
  const words = useWords();
  const [message, setMessage] = useState("");
  const load = async (file: File): Promise<void> => {
    const archive = file.size > MAX_ARCHIVE_BYTES ? "notWork" : parseArchive(await file.text());
    if (typeof archive === "string") return setMessage(words[archive]);
    const clashing = conflicts(archive);
    const kept = clashing.length && !confirm(words.conflicts(clashing.join(", "))) ? clashing : [];
    setMessage(words.imported(importWork(archive, kept)));
  };
  const drafts = Object.entries(readAll("draft"))
    .filter(([, text]) => text)
    .map(([name]) => name)
    .sort();
  const solved = Object.values(readAll("progress")).filter((progress) => progress === "solved");
  return (
    <section class="card narrow stack">
      <h1>{words.work}</h1>
      <p>{words.workPitch}</p>
      <p>{words.counts(drafts.length, solved.length)}</p>
      <div class="row">
        <button type="button" class="primary" onClick={save}>
          {words.export}
        </button>
        <FileButton label={words.import} onFile={load} />
      </div>
      <p role="status">{message}</p>
      <ul>
        {drafts.map((draft) => {
          const [name, language] = draft.split("/");
          const problem = problems.find((problem) => problem.name === name);
          return (
            <li key={draft}>
              <a href={`#/${name}`} onClick={() => write("setting", "language", language)}>
                {problem ? titleOf(problem, words) : name} · {language}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
