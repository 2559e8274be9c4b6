// Starts the players of a page that the command wrote.

import { Player } from "./player.js";
import { unpack } from "./scenes.js";

const roots = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".player"))];
/** @type {Player[]} */
const players = [];
for (const root of roots) {
  const { scenes = "", scene, atEnd } = root.dataset;
  const options = { lang: document.documentElement.lang, scene: Number(scene), atEnd: atEnd === "true" };
  players.push(new Player(root, await unpack(scenes), options));
}

// A key that no player has taken goes to the one that is most in view.
document.onkeydown = document.onkeyup = (event) => {
  const boxes = roots.map((root) => root.getBoundingClientRect());
  const shown = boxes.map(({ top, bottom }) => Math.min(bottom, innerHeight) - Math.max(top, 0));
  if (!event.defaultPrevented) players[shown.indexOf(Math.max(...shown))]?.press(event);
};
