import type { JSX } from "preact";
import { ask } from "../judge/ask";
import type { Explained, Problem } from "../judge/calls";
import { useWords } from "../words";
import { Board } from "./board";
import type { Answer } from "./hooks";
import { Block } from "./text";

interface Props {
  problem: Problem;
  input: string;
  explained: Answer<Explained>;
  onInput(input: string): void;
}

/** An input of one's own, as text and as cells, with its right answer. */
export function Experiment({ problem, input, explained: { value, error }, onInput }: Props): JSX.Element {
  const words = useWords();
  const grid = value?.grid;
  const edit = (row: number, col: number): void => {
    // This fails only if the text has changed since the cells were drawn, and then the click is ignored.
    ask("edit_cell", { problem: problem.name, input, row, col }).then(onInput, () => {});
  };
  return (
    <section class="card experiment">
      <div class="row">
        <h2 class="grow">
          <label for="own-input">{words.ownInput}</label>
        </h2>
        <button type="button" disabled={input === problem.example} onClick={() => onInput(problem.example)}>
          {words.reset}
        </button>
      </div>
      <div class="pair">
        <textarea
          id="own-input"
          rows={7}
          wrap="off"
          spellcheck={false}
          value={input}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        {grid && (
          <div>
            <h3>{words.cells}</h3>
            <Board
              class="cells"
              label={words.cells}
              rows={grid.rows.length}
              cols={grid.rows[0].length}
              onPick={edit}
              cell={(row, col) => {
                const symbol = grid.rows[row][col];
                const shade = grid.symbols.length <= 4 ? grid.symbols.indexOf(symbol) : 0;
                return { label: words.cell(row + 1, col + 1, symbol), class: `shade${shade}`, content: symbol };
              }}
            />
          </div>
        )}
      </div>
      <div aria-live="polite">
        {error && <p class="notice bad">{error}</p>}
        {value?.breach && (
          <p class="notice">
            {words.breach} {value.breach}
          </p>
        )}
        {value && <Block heading={words.answer} text={value.answer} />}
      </div>
    </section>
  );
}
