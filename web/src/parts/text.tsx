import type { JSX, TargetedEvent } from "preact";
import { useWords } from "../words";

/** Laying out megabytes of text would stall the page. */
const MAX_SHOWN = 20_000;

/** Program text under a heading. */
export function Block({ heading, text }: { heading?: string; text: string }): JSX.Element {
  const words = useWords();
  return (
    <div class="block">
      {heading && <h3>{heading}</h3>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <pre tabIndex={0}>{text.length > MAX_SHOWN ? text.slice(0, MAX_SHOWN) + words.cut : text}</pre>
    </div>
  );
}

/** A button that opens the file chooser. */
export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  const choose = ({ currentTarget: chooser }: TargetedEvent<HTMLInputElement>): void => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (file) onFile(file);
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={choose} />
    </label>
  );
}
