import type { Runnable } from "./sandbox/programs";

/** The first extension is the usual one. Java stands for every language that needs the command. */
const EXTENSIONS = {
  Python: ["py"],
  JavaScript: ["js", "mjs", "cjs"],
  "C++": ["cpp", "cc", "cxx"],
  C: ["c"],
  Java: ["java", "kt", "go", "rs", "cs", "swift"],
};

export type Language = keyof typeof EXTENSIONS;

export const LANGUAGES = Object.keys(EXTENSIONS) as Language[];

export function asLanguage(name: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === name);
}

export function languageOfFile(name: string): Language | undefined {
  const extension = name.split(".").at(-1)?.toLowerCase() ?? "";
  return LANGUAGES.find((language) => EXTENSIONS[language].includes(extension));
}

export function isRunnable(language: Language): language is Runnable {
  return language !== "Java";
}

export function commandFor(problem: string, language: Language): string {
  return `gridreach check ${problem} solution.${EXTENSIONS[language][0]}`;
}

/** The line of the solution that a compiler's message or a trace points at, and what it says. */
export function blamedLine(message: string, lines: number): { line: number; text: string } | undefined {
  const said = message.trim().split("\n");
  const places = (pattern: RegExp): number[] => [...message.matchAll(pattern)].map((match) => Number(match[1]));
  // Python lists the innermost call last, and the others first. Lines past the end belong to a driver.
  const python = places(/File "solution\.py", line (\d+)/g).reverse();
  const line = [...python, ...places(/solution\.(?:js|cpp|c):(\d+)/g)].find((line) => line <= lines);
  const text = python.length ? said.at(-1) : (said.find((each) => /error/i.test(each)) ?? said[0]);
  return line ? { line, text: text ?? "" } : undefined;
}
