import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../judge/ask";
import { Board } from "../parts/board";
import { useAnswer } from "../parts/hooks";
import { useWords, type Words } from "../words";

const SIDE = 15;

type Move = [number, number];

export function GamePage(): JSX.Element {
  const words = useWords();
  const [rule, setRule] = useState<keyof Words["rules"]>("omok");
  const [moves, setMoves] = useState<Move[]>([]);
  const [foul, setFoul] = useState("");
  const { value, error } = useAnswer(
    async () => ({ moves, ...(await ask("game", { rule, side: SIDE, moves })) }),
    [rule, moves],
  );
  const isAt = (row: number, col: number) => (point: readonly unknown[]) => point[0] === row && point[1] === col;
  const colourOf = (move: number): "black" | "white" => (move % 2 ? "white" : "black");
  const change = (next: Move[]): void => {
    setFoul("");
    setMoves(next);
  };
  const play = (row: number, col: number): void => {
    // A click is ignored until the referee has judged the last move.
    if (value?.moves !== moves || value.winner || moves.some(isAt(row, col))) return;
    const forbidden = value.forbidden.find(isAt(row, col));
    if (forbidden) setFoul(words.foul(forbidden[2]));
    else change([...moves, [row, col]]);
  };
  const cell = (row: number, col: number): { label: string; class: string; content?: string } => {
    const move = moves.findIndex(isAt(row, col));
    const point = `${String.fromCharCode(65 + col)}${SIDE - row}`;
    if (move >= 0) {
      const marks = [colourOf(move), move === moves.length - 1 && "last", value?.stones.some(isAt(row, col)) && "five"];
      return { label: `${point}, ${words.stones[colourOf(move)]}`, class: marks.filter(Boolean).join(" ") };
    }
    const isForbidden = value?.forbidden.some(isAt(row, col));
    return {
      label: `${point}, ${isForbidden ? words.forbidden : words.empty}`,
      class: "",
      content: isForbidden ? "×" : undefined,
    };
  };
  const open = moves.length === SIDE * SIDE ? words.drawn : words.turn(words.stones[colourOf(moves.length)]);
  return (
    <div class="game">
      <section class="card stack">
        <h1>{words.game}</h1>
        <p>{words.gamePitch}</p>
        <label>
          {words.rule}
          <select
            disabled={moves.length > 0}
            value={rule}
            onChange={(event) => setRule(event.currentTarget.value as typeof rule)}
          >
            {Object.entries(words.rules).map(([name, text]) => (
              <option key={name} value={name}>
                {text}
              </option>
            ))}
          </select>
        </label>
        <div class="row">
          <button type="button" disabled={!moves.length} onClick={() => change(moves.slice(0, -1))}>
            {words.undo}
          </button>
          <button type="button" disabled={!moves.length} onClick={() => change([])}>
            {words.newGame}
          </button>
        </div>
        <p role="status" class="turn">
          {error ?? (value?.winner ? words.wins(words.stones[value.winner]) : `${foul} ${open}`)}
        </p>
      </section>
      <Board class="stones" label={words.board} rows={SIDE} cols={SIDE} cell={cell} onPick={play} />
    </div>
  );
}
