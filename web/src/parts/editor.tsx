import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../languages";
import { useWords } from "../words";
import type { CodeEditor, EditorEvents } from "./codemirror";
import { useAnswer } from "./hooks";

interface Props extends EditorEvents {
  language: Language;
  text: string;
  fault?: { line: number; text: string };
}

export function Editor(props: Props): JSX.Element {
  const { language, text, fault } = props;
  const [words, parent, latest] = [useWords(), useRef<HTMLDivElement>(null), useRef(props)];
  const library = useAnswer(() => import("./codemirror"), []);
  const [editor, setEditor] = useState<CodeEditor>();
  latest.current = props;
  useEffect(() => {
    if (!library.value || !parent.current) return;
    const made = new library.value.CodeEditor(
      parent.current,
      language,
      { label: words.editor, placeholder: words.emptyEditor },
      latest.current.text,
      () => latest.current,
    );
    setEditor(made);
    return () => made.close();
  }, [library.value, language, words]);
  // A plain effect would run later, and could overwrite a key that was pressed in between.
  useLayoutEffect(() => editor?.setText(text), [editor, text]);
  useEffect(() => editor?.blame(fault), [editor, fault]);
  return (
    <>
      <div class="editor" ref={parent}>
        {library.error}
      </div>
      {fault && (
        <button type="button" class="fault" onClick={() => editor?.goTo(fault.line)}>
          {words.goToLine(fault.line)}: {fault.text.slice(0, 200)}
        </button>
      )}
    </>
  );
}
