import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Player } from "#replay/player/player.js";
import { unpack } from "#replay/player/scenes.js";
import type { Replay } from "../judge/calls";
import { useWords } from "../words";

interface Props {
  replay: Replay;
  /** It opens on the answer, as suits an input that is being edited. */
  atEnd?: boolean;
  /** The user has just asked for it, so it comes into view and takes the keys. */
  isAskedFor?: boolean;
}

export function ReplayView({ replay, atEnd, isAskedFor }: Props): JSX.Element {
  const [root, { lang }] = [useRef<HTMLDivElement>(null), useWords()];
  useEffect(() => {
    let [player, isWanted]: [Player | undefined, boolean] = [undefined, true];
    void unpack(replay.scenes).then((scenes) => {
      const options = { lang, scene: replay.scene, atEnd: atEnd || replay.at_end };
      if (isWanted && root.current) player = new Player(root.current, scenes, options);
    });
    return () => {
      isWanted = false;
      player?.close();
    };
  }, [replay.scenes, replay.scene, lang]);
  useEffect(() => {
    if (!isAskedFor) return;
    root.current?.scrollIntoView({ block: "end" });
    root.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section class="card replay">
      <h2>{replay.heading}</h2>
      <p class="soft">{replay.remark}</p>
      <div class="player" ref={root} tabIndex={-1} />
    </section>
  );
}
