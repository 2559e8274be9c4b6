// Vertices at the places that layout.rs has found, and the edges between them.

import { onCanvas } from "./pen.js";
import { INK } from "./scenes.js";

/** @typedef {import("./scenes.js").Point} Point */

/** A smaller vertex has no room for its number. */
const MIN_NUMBERED_RADIUS = 6;

/** More tags than this would cover the graph. */
const MAX_TAGS = 12;

/** The pixels above the graph that the tag of its highest vertex needs. */
const TAG_ROOM = 14;

/**
 * @param {import("./scenes.js").GraphStage} stage
 * @returns {import("./pen.js").Drawing}
 */
export function graphDrawing({ size, places, radius: ownRadius, first, edges, directed }) {
  /** @type {(item: number) => Point} */
  const centre = (item) => {
    if (item < places.length) return places[item];
    const [from, to] = edges[item - places.length].map((vertex) => places[vertex]);
    return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  };
  return {
    size,
    margin: [0, TAG_ROOM],
    centre,
    draw(pen, frame, looks) {
      const { inks, labels } = looks;
      const radius = Math.max(ownRadius * frame.scale, 1.5);
      const points = places.map((place) => onCanvas(frame, place));
      const namedEdges = new Set(looks.named.filter((item) => item >= places.length));
      // Painted edges go on top of the others.
      for (const isPainted of [false, true]) {
        edges.forEach(([from, to], edge) => {
          const item = places.length + edge;
          if ((inks[item] !== INK.blank || namedEdges.has(item)) !== isPainted) return;
          const colour = namedEdges.has(item) ? pen.strong : pen.inks[isPainted ? inks[item] : INK.waiting];
          const thickness = isPainted ? Math.min(Math.max(radius / 4, 1.5), 4) : Math.min(radius / 6, 1.3);
          pen.line(colour, thickness, points[from], points[to]);
          if (directed) arrowhead(pen, points[from], points[to], radius, isPainted ? colour : pen.soft);
        });
      }
      const isNumbered = radius >= MIN_NUMBERED_RADIUS;
      points.forEach((point, vertex) => {
        pen.disc(point, radius, pen.inks[inks[vertex]], pen.soft, isNumbered ? 1 : 0.4);
        if (isNumbered) pen.fit(first + vertex, point, 2 * radius, pen.onInk[inks[vertex]]);
      });
      const named = looks.named.filter((item) => item < places.length);
      pen.signs({ ...looks, named }, (vertex) => points[vertex], radius + 2);
      if (isNumbered) {
        points.forEach((point, vertex) => {
          if (labels[vertex]) tag(pen, labels[vertex] - 1, point, radius * 0.9, pen.soft);
        });
      } else {
        for (const vertex of named.slice(0, MAX_TAGS)) tag(pen, first + vertex, points[vertex], 10, pen.strong);
      }
    },
  };
}

/** @type {(pen: import("./pen.js").Pen, from: Point, to: Point, radius: number, colour: string) => void} */
function arrowhead(pen, from, [x, y], radius, colour) {
  const angle = Math.atan2(from[1] - y, from[0] - x);
  /** @type {(point: Point, turn: number, length: number) => Point} */
  const back = ([x, y], turn, length) => [x + length * Math.cos(angle + turn), y + length * Math.sin(angle + turn)];
  const [tip, length] = [back([x, y], 0, radius + 1), Math.min(radius * 0.7, 9)];
  pen.line(colour, Math.min(radius / 6, 2), back(tip, 0.45, length), tip, back(tip, -0.45, length));
}

/**
 * Writes a number on a small plate, up and to the right of a vertex.
 * @type {(pen: import("./pen.js").Pen, number: number, at: Point, away: number, colour: string) => void}
 */
function tag(pen, number, [x, y], away, colour) {
  const width = 5 + 6.5 * String(number).length;
  pen.context.fillStyle = colour;
  pen.context.beginPath();
  pen.context.roundRect(x + away - 4, y - away - 9, width, 14, 4);
  pen.context.fill();
  pen.write(number, [x + away - 4 + width / 2, y - away - 2], 11, pen.card);
}
