import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../judge/ask";
import type { Lottery } from "../judge/calls";
import { messageOf } from "../parts/hooks";
import { useWords } from "../words";

/** The distance between poles and the length of a pole, in the picture's units. */
const [SPACING, LENGTH] = [100, 320];

/** colours.css has eight colours for groups, from `--ink10` on. */
const [FIRST_INK, INKS] = [10, 8];

const colourOf = (player: number): string => `var(--ink${FIRST_INK + (player % INKS)})`;

function Ladder({
  lottery,
  revealed,
  onReveal,
}: {
  lottery: Lottery;
  revealed: number[];
  onReveal(player: number): void;
}): JSX.Element {
  const words = useWords();
  const { players, prizes, rows, rungs, walks, ends } = lottery;
  const x = (pole: number): number => (pole + 0.5) * SPACING;
  const y = (row: number): number => ((row + 1) * LENGTH) / (rows + 1);
  const poles = players.map((_, pole) => `M${x(pole)} 0V${LENGTH}`);
  const steps = rungs.map(([row, pole]) => `M${x(pole)} ${y(row)}h${SPACING}`);
  // Two walkers cross each rung, so each keeps to its own side of it.
  const walk = (player: number): string =>
    walks[player]
      .map(
        ([row, pole], index) =>
          `V${y(row) + 2 * Math.sign(pole - (walks[player][index - 1]?.[1] ?? player))}H${x(pole)}`,
      )
      .join("");
  return (
    <div class="scroller">
      <div class="ladder" style={{ "--poles": players.length }}>
        {players.map((name, player) => (
          <button
            key={name}
            type="button"
            aria-pressed={revealed.includes(player)}
            style={{ borderBottomColor: colourOf(player) }}
            onClick={() => onReveal(player)}
          >
            {name}
          </button>
        ))}
        <svg viewBox={`0 0 ${players.length * SPACING} ${LENGTH}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="rails" d={[...poles, ...steps].join("")} />
          {revealed.map((player) => (
            <path
              key={player}
              class="walk"
              pathLength={1}
              stroke={colourOf(player)}
              d={`M${x(player)} 0${walk(player)}V${LENGTH}`}
            />
          ))}
        </svg>
        {players.map((name, pole) => (
          <span key={name} class={revealed.includes(ends.indexOf(pole)) ? "won" : ""}>
            {prizes[pole] ?? words.nothing}
          </span>
        ))}
      </div>
    </div>
  );
}

export function LotteryPage(): JSX.Element {
  const words = useWords();
  const [players, setPlayers] = useState(words.somePlayers);
  const [prizes, setPrizes] = useState(words.somePrizes);
  const [drawn, setDrawn] = useState<{ lottery: Lottery; seed: number }>();
  const [revealed, setRevealed] = useState<number[]>([]);
  const [error, setError] = useState("");
  const result = useRef<HTMLElement>(null);
  useEffect(() => void result.current?.scrollIntoView(), [drawn]);
  const draw = async (): Promise<void> => {
    // The seed has 53 bits, like the command's, so that JSON holds it exactly.
    const seed = Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
    try {
      const lottery = await ask("lottery", { players, prizes, seed, lang: words.lang });
      setDrawn({ lottery, seed });
      setRevealed([]);
      setError("");
    } catch (error) {
      setError(messageOf(error));
    }
  };
  return (
    <div class="narrow stack">
      <section class="card stack">
        <h1>{words.lottery}</h1>
        <p>{words.lotteryPitch}</p>
        <div class="pair">
          <label>
            {words.players}
            <textarea rows={4} value={players} onInput={(event) => setPlayers(event.currentTarget.value)} />
          </label>
          <label>
            {words.prizes}
            <textarea rows={4} value={prizes} onInput={(event) => setPrizes(event.currentTarget.value)} />
          </label>
        </div>
        <button type="button" class="primary" onClick={draw}>
          {words.draw}
        </button>
        {error && (
          <p class="notice bad" role="alert">
            {error}
          </p>
        )}
      </section>
      {drawn && (
        <section class="card stack drawn" ref={result}>
          <div class="row">
            <p class="grow">{words.revealHelp}</p>
            <button type="button" onClick={() => setRevealed(drawn.lottery.players.map((_, player) => player))}>
              {words.revealAll}
            </button>
          </div>
          <Ladder
            lottery={drawn.lottery}
            revealed={revealed}
            onReveal={(player) => setRevealed(revealed.includes(player) ? revealed : [...revealed, player])}
          />
          <div role="status">
            {revealed.map((player) => (
              <p key={player}>
                <strong>{drawn.lottery.players[player]}</strong> →{" "}
                {drawn.lottery.prizes[drawn.lottery.ends[player]] ?? words.nothing}
              </p>
            ))}
          </div>
          <p class="soft small">{words.seed(drawn.seed)}</p>
        </section>
      )}
    </div>
  );
}
