// What the kinds of stage draw with. Lengths are CSS pixels.

import { INK, PIN } from "./scenes.js";

/** @typedef {import("./scenes.js").Point} Point */

/**
 * Where a stage lies on its canvas: its point `[x, y]` is drawn at `left + x * scale`, `top + y * scale`.
 * @typedef {{ left: number, top: number, scale: number, width: number, height: number }} Frame
 */

/**
 * A stage that is ready to be drawn. `size` and `centre` are in its own units, of about one item.
 * `margin` is the room that it wants at the left and the top for numbers.
 * @typedef {{ size: Point, margin: Point, centre(item: number): Point,
 *   draw(pen: Pen, frame: Frame, looks: import("./scenes.js").Looks): void }} Drawing
 */

export class Pen {
  /** @param {HTMLCanvasElement} canvas with its size already set */
  constructor(canvas) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.scale(devicePixelRatio, devicePixelRatio);
    const style = getComputedStyle(canvas);
    const colour = (/** @type {string} */ name) => {
      // The context gives any colour back as #rrggbb.
      this.context.fillStyle = style.getPropertyValue(`--${name}`).trim();
      return this.context.fillStyle;
    };
    this.card = colour("card");
    this.soft = colour("soft");
    this.strong = colour("text");
    this.wood = colour("wood");
    this.inks = Array.from({ length: INK.count }, (_, ink) => colour(`ink${ink}`));
    this.rgb = this.inks.map((hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)));
    this.onInk = this.rgb.map(([r, g, b]) => (0.299 * r + 0.587 * g + 0.114 * b > 140 ? "#111" : "#fff"));
  }

  /**
   * @param {string | number} text
   * @param {Point} at
   * @param {number} size
   * @param {string} colour
   * @param {CanvasTextAlign} textAlign
   */
  write(text, [x, y], size, colour, textAlign = "center") {
    const font = `${size}px system-ui, sans-serif`;
    Object.assign(this.context, { font, fillStyle: colour, textAlign, textBaseline: "middle" });
    this.context.fillText(String(text), x, y + size * 0.06);
  }

  /**
   * Writes a number as large as fits an item that is `room` wide.
   * @param {number} number
   * @param {Point} at
   * @param {number} room
   * @param {string} colour
   */
  fit(number, at, room, colour) {
    const size = Math.min(room * 0.55, (room * 1.5) / String(number).length, 20);
    if (size >= 6) this.write(number, at, size, colour);
  }

  /**
   * @param {Point} at
   * @param {number} radius
   * @param {string} fill
   * @param {string} outline
   * @param {number} thickness
   */
  disc([x, y], radius, fill, outline, thickness) {
    Object.assign(this.context, { fillStyle: fill, strokeStyle: outline, lineWidth: thickness });
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.fill();
    this.context.stroke();
  }

  /**
   * @param {string} colour
   * @param {number} thickness
   * @param {Point[]} points
   */
  line(colour, thickness, ...points) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: thickness, lineCap: "round", lineJoin: "round" });
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
    this.context.stroke();
  }

  /**
   * Rings the sources and the items that the caption names, and boxes the goals. However small the
   * items are, these signs stay large enough to be found.
   * @param {import("./scenes.js").Looks} looks
   * @param {(item: number) => Point} place
   * @param {number} radius of an item
   */
  signs({ pins, named }, place, radius) {
    const size = Math.max(radius, pins.length + named.length > 40 ? 2 : 6);
    const thickness = Math.min(3, size / 2.5);
    /** @type {(item: number, colour: string, size: number, isBox: boolean) => void} */
    const sign = (item, colour, size, isBox) => {
      const [x, y] = place(item);
      this.context.beginPath();
      if (isBox) this.context.rect(x - size, y - size, 2 * size, 2 * size);
      else this.context.arc(x, y, size, 0, 2 * Math.PI);
      Object.assign(this.context, { strokeStyle: this.card, lineWidth: thickness * 1.8 }).stroke();
      Object.assign(this.context, { strokeStyle: colour, lineWidth: thickness }).stroke();
    };
    for (const [item, pin] of pins) {
      sign(item, this.inks[pin === PIN.goal ? INK.answer : INK.source], size, pin === PIN.goal);
    }
    for (const item of named) sign(item, this.strong, size + thickness, false);
  }
}

/**
 * @param {Frame} frame
 * @param {Point} point in a stage's own units
 * @returns {Point}
 */
export function onCanvas({ left, top, scale }, [x, y]) {
  return [left + x * scale, top + y * scale];
}
