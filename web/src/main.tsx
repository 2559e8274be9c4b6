import "#replay/player/colours.css";
import "#replay/player/player.css";
import "#replay/findings.css";
import "./styles/site.css";
import "./styles/pages.css";

import { type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "./judge/ask";
import type { Topic } from "./judge/calls";
import { CoursePage } from "./pages/course";
import { GamePage } from "./pages/game";
import { LotteryPage } from "./pages/lottery";
import { ProblemPage } from "./pages/problem";
import { WorkPage } from "./pages/work";
import { useAnswer } from "./parts/hooks";
import { useWords, WordsContext, wordsIn } from "./words";
import { isLosingWork, read, useStore, write } from "./work/store";

function Page({ path, query, course }: { path: string; query: string; course: Topic[] }): JSX.Element {
  const words = useWords();
  const problems = course.flatMap((topic) => topic.problems);
  const index = problems.findIndex(({ name, id }) => [name, id, id.split("-").at(-1)].includes(path));
  if (index >= 0) {
    const share = new URLSearchParams(query).get("share");
    return <ProblemPage key={`${path}?${share}`} problem={problems[index]} next={problems[index + 1]} share={share} />;
  }
  if (path === "") return <CoursePage course={course} />;
  if (path === "play/ladder") return <LotteryPage />;
  if (path === "play/omok") return <GamePage />;
  if (path === "my/work") return <WorkPage problems={problems} />;
  return (
    <section class="card narrow stack">
      <h1>{words.notFound}</h1>
      <a href="#/">{words.course}</a>
    </section>
  );
}

function Site(): JSX.Element {
  useStore();
  const words = wordsIn(read("setting", "lang") ?? navigator.language);
  const [hash, setHash] = useState(location.hash);
  const [path, query = ""] = hash.replace(/^#\/?/, "").split("?");
  const course = useAnswer(() => ask("course", { lang: words.lang }), [words.lang]);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    window.onhashchange = () => {
      setHash(location.hash);
      scrollTo(0, 0);
      main.current?.focus({ preventScroll: true });
    };
  }, []);
  useEffect(() => {
    document.documentElement.lang = words.lang;
    document.title = [main.current?.querySelector("h1")?.textContent, "gridreach"].filter(Boolean).join(" · ");
  });
  const links = { "": words.course, "play/ladder": words.lottery, "play/omok": words.game, "my/work": words.work };
  return (
    <WordsContext.Provider value={words}>
      <header class="top">
        <button type="button" class="skip" onClick={() => main.current?.focus()}>
          {words.skip}
        </button>
        <a class="brand" href="#/">
          <img src="./icon.svg" alt="" width="26" height="26" />
          gridreach
        </a>
        <nav>
          {Object.entries(links).map(([to, name]) => (
            <a key={to} href={`#/${to}`} aria-current={to === path ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <button type="button" lang={words.other.lang} onClick={() => write("setting", "lang", words.other.lang)}>
          {words.other.name}
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        {isLosingWork() && (
          <p class="notice bad sticky" role="alert">
            {words.notSaved}
          </p>
        )}
        {course.value ? (
          <Page path={path} query={query} course={course.value} />
        ) : (
          <p>{course.error ?? words.loading}</p>
        )}
      </main>
      <footer>
        {words.footer} <a href="./licences.md">{words.licences}</a>
      </footer>
    </WordsContext.Provider>
  );
}

render(<Site />, document.getElementById("app") as HTMLElement);
