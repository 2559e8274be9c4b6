// Stones on the crossings of a square board.

import { onCanvas } from "./pen.js";
import { INK } from "./scenes.js";

/**
 * @param {import("./scenes.js").BoardStage} stage
 * @returns {import("./pen.js").Drawing}
 */
export function boardDrawing({ side }) {
  // The first line lies this far in, which leaves room for the numbers.
  const rim = 1.5;
  const length = side + rim - 0.3;
  /** @type {(item: number) => import("./scenes.js").Point} */
  const centre = (item) => [rim + (item % side), rim + Math.floor(item / side)];
  return {
    size: [length, length],
    margin: [0, 0],
    centre,
    draw(pen, frame, looks) {
      const cell = frame.scale;
      const at = (/** @type {number} */ col, /** @type {number} */ row) => onCanvas(frame, [rim + col, rim + row]);
      pen.context.fillStyle = pen.wood;
      pen.context.fillRect(frame.left, frame.top, length * cell, length * cell);
      for (let index = 0; index < side; index++) {
        pen.line("#0006", 1, at(0, index), at(side - 1, index));
        pen.line("#0006", 1, at(index, 0), at(index, side - 1));
        pen.fit(index + 1, at(index, -1), cell, "#111");
        pen.fit(index + 1, at(-1, index), cell, "#111");
      }
      const place = (/** @type {number} */ item) => onCanvas(frame, centre(item));
      looks.inks.forEach((ink, item) => {
        if (ink === INK.blank) return;
        const label = looks.labels[item];
        pen.disc(place(item), cell * 0.44, pen.inks[ink], label ? pen.inks[INK.answer] : "#0008", label ? cell / 7 : 1);
        if (label) pen.fit(label - 1, place(item), cell, pen.onInk[ink]);
      });
      pen.signs(looks, place, cell * 0.5);
    },
  };
}
