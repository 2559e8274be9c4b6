import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";

interface Props {
  class: string;
  label: string;
  rows: number;
  cols: number;
  cell(row: number, col: number): { label: string; class: string; content?: ComponentChildren };
  onPick(row: number, col: number): void;
}

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A grid of cells to click. Tab stops on it once, and the arrow keys move between its cells. */
export function Board({ class: kind, label, rows, cols, cell, onPick }: Props): JSX.Element {
  const [focused, setFocused] = useState(0);
  const move = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const [row, col] = [Math.floor(focused / cols) + step[0], (focused % cols) + step[1]];
    if (col >= 0 && col < cols) (event.currentTarget.children[row * cols + col] as HTMLElement | undefined)?.focus();
  };
  return (
    <fieldset class={`board ${kind}`} aria-label={label} style={{ "--cols": cols }} onKeyDown={move}>
      {Array.from({ length: rows * cols }, (_, index) => {
        const [row, col] = [Math.floor(index / cols), index % cols];
        const shown = cell(row, col);
        return (
          <button
            key={index}
            type="button"
            class={shown.class}
            aria-label={shown.label}
            tabIndex={index === Math.min(focused, rows * cols - 1) ? 0 : -1}
            onFocus={() => setFocused(index)}
            onClick={() => onPick(row, col)}
          >
            {shown.content}
          </button>
        );
      })}
    </fieldset>
  );
}
