import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem, Topic } from "../judge/calls";
import { useWords, type Words } from "../words";
import { readAll } from "../work/store";

/** Korean learners know a problem by its title on the judge. */
export function titleOf(problem: Problem, words: Words): string {
  return words.lang === "ko" ? problem.korean_title : problem.title;
}

function matches(problem: Problem, topic: Topic, query: string): boolean {
  const { name, id, title, korean_title, lesson } = problem;
  const text = [name, id, title, korean_title, korean_title.replaceAll(" ", ""), lesson, topic.name]
    .join(" ")
    .toLowerCase();
  return query
    .normalize()
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function Card({ problem, progress }: { problem: Problem; progress?: string }): JSX.Element {
  const words = useWords();
  return (
    <a class={`card tile ${progress === "solved" ? "solved" : ""}`} href={`#/${problem.name}`}>
      <span class="row soft small">
        <span class="grow">
          {problem.id} · {words.level(problem.level)}
        </span>
        {progress && <span class="badge">{progress === "solved" ? `✓ ${words.solved}` : words.tried}</span>}
      </span>
      <strong>{titleOf(problem, words)}</strong>
      <span class="soft">{problem.lesson}</span>
    </a>
  );
}

export function CoursePage({ course }: { course: Topic[] }): JSX.Element {
  const words = useWords();
  const [query, setQuery] = useState("");
  const [progress, problems] = [readAll("progress"), course.flatMap((topic) => topic.problems)];
  const unsolved = problems.filter(({ name }) => progress[name] !== "solved");
  const solved = problems.length - unsolved.length;
  const found = course
    .map((topic) => ({ ...topic, problems: topic.problems.filter((problem) => matches(problem, topic, query)) }))
    .filter((topic) => topic.problems.length);
  return (
    <div class="course">
      <section class="hero">
        <h1>{words.headline}</h1>
        <p>{words.pitch}</p>
        {unsolved[0] && (
          <a class="button primary" href={`#/${unsolved[0].name}`}>
            {solved ? `${words.resume} ${titleOf(unsolved[0], words)}` : words.start}
          </a>
        )}
      </section>
      <div class="row">
        <input
          type="search"
          class="grow"
          aria-label={words.search}
          placeholder={words.search}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <label class="row soft">
          <progress value={solved} max={problems.length} />
          {words.solvedOf(solved, problems.length)}
        </label>
      </div>
      <p aria-live="polite">{found.length ? "" : words.noMatch}</p>
      {found.map((topic) => (
        <section key={topic.name}>
          <h2>{topic.name}</h2>
          <ul class="tiles">
            {topic.problems.map((problem) => (
              <li key={problem.name}>
                <Card problem={problem} progress={progress[problem.name]} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
