// One stage on its canvas, which the mouse and fingers can zoom and move.

import { onCanvas, Pen } from "./pen.js";
import { INK } from "./scenes.js";

/** @typedef {import("./scenes.js").Point} Point */

/** Items are not enlarged beyond this many pixels, neither to fit nor by zooming. */
const MAX_SCALE = 64;

/** This many pixels at the right and the bottom keep the rings of outer items from being cut off. */
const PADDING = 8;

/**
 * What part of the stages is shown. All views of a scene share one, so that they move together.
 * `centre` is a share of the width and of the height.
 * @typedef {{ zoom: number, centre: Point }} Camera
 */

export class View {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./pen.js").Drawing} drawing
   * @param {Camera} camera
   * @param {() => void} moved called when the user has moved the camera
   */
  constructor(canvas, drawing, camera, moved) {
    this.canvas = canvas;
    this.drawing = drawing;
    this.camera = camera;
    this.moved = moved;
    /** @type {Map<number, Point>} */
    this.pointers = new Map();
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => this.pointers.delete(event.pointerId);
    canvas.onpointermove = (event) => this.drag(event);
    canvas.ondblclick = (event) => this.zoomBy(2, [event.offsetX, event.offsetY]);
    canvas.onwheel = (event) => {
      // The wheel scrolls the page, unless Ctrl is held, the picture is zoomed, or it turns up at the page's top.
      if (!event.ctrlKey && camera.zoom === 1 && (event.deltaY > 0 || scrollY > 0)) return;
      event.preventDefault();
      this.zoomBy(2 ** (-Math.max(-100, Math.min(event.deltaY, 100)) / 200), [event.offsetX, event.offsetY]);
    };
  }

  /** @returns {import("./pen.js").Frame} */
  frame() {
    const { size, margin } = this.drawing;
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    const room = [width - margin[0] - PADDING, height - margin[1] - PADDING];
    const scale = fittingScale(this.drawing, width, height) * this.camera.zoom;
    const [left, top] = [0, 1].map((axis) => {
      const spare = room[axis] - size[axis] * scale;
      const wanted = room[axis] / 2 - this.camera.centre[axis] * size[axis] * scale;
      return margin[axis] + (spare >= 0 ? spare / 2 : Math.max(spare, Math.min(wanted, 0)));
    });
    return { left, top, scale, width, height };
  }

  /** @param {import("./scenes.js").Looks} looks */
  draw(looks) {
    const frame = this.frame();
    this.canvas.width = frame.width * devicePixelRatio;
    this.canvas.height = frame.height * devicePixelRatio;
    this.canvas.classList.toggle("zoomed", this.camera.zoom > 1);
    if (frame.scale > 0) this.drawing.draw(new Pen(this.canvas), frame, looks);
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] the point of the canvas that stays where it is; by default the middle
   */
  zoomBy(factor, fixed = this.middle()) {
    const before = this.frame();
    const most = Math.max(2, (MAX_SCALE * this.camera.zoom) / before.scale);
    const zoom = Math.max(1, Math.min(this.camera.zoom * factor, most));
    const kept = this.camera.zoom / zoom;
    const middle = this.middle();
    this.camera.zoom = zoom;
    this.lookAt(before, [fixed[0] + (middle[0] - fixed[0]) * kept, fixed[1] + (middle[1] - fixed[1]) * kept]);
  }

  /** @param {Point} shift in pixels */
  moveBy([right, down]) {
    const [x, y] = this.middle();
    this.lookAt(this.frame(), [x - right, y - down]);
  }

  /**
   * Moves to what this step is about, if zooming has put all of that out of sight.
   * @param {import("./scenes.js").Looks} looks
   */
  follow({ named, inks }) {
    if (this.camera.zoom === 1) return;
    const [frame, items] = [this.frame(), [...named]];
    for (let item = inks.indexOf(INK.frontier); item >= 0; item = inks.indexOf(INK.frontier, item + 1))
      items.push(item);
    const points = items.map((item) => onCanvas(frame, this.drawing.centre(item)));
    if (points.every(([x, y]) => x < 0 || y < 0 || x > frame.width || y > frame.height) && points.length) {
      const middle = this.middle();
      this.lookAt(
        frame,
        points.reduce((a, b) => (distance(a, middle) <= distance(b, middle) ? a : b)),
      );
    }
  }

  /** @param {PointerEvent} event */
  drag({ pointerId, offsetX, offsetY }) {
    const before = this.pointers.get(pointerId);
    if (!before) return;
    /** @type {Point} */
    const now = [offsetX, offsetY];
    const other = [...this.pointers].find(([id]) => id !== pointerId)?.[1];
    this.pointers.set(pointerId, now);
    if (other) this.zoomBy(distance(now, other) / Math.max(distance(before, other), 1), other);
    else this.moveBy([now[0] - before[0], now[1] - before[1]]);
  }

  /** @returns {Point} */
  middle() {
    const [left, top] = this.drawing.margin;
    return [(this.canvas.clientWidth + left - PADDING) / 2, (this.canvas.clientHeight + top - PADDING) / 2];
  }

  /**
   * @param {import("./pen.js").Frame} frame
   * @param {Point} point of the canvas in that frame
   */
  lookAt({ left, top, scale }, [x, y]) {
    const { size } = this.drawing;
    this.camera.centre = [(x - left) / scale / size[0], (y - top) / scale / size[1]];
    this.moved();
  }
}

/** @type {(drawing: import("./pen.js").Drawing, width: number, height: number) => number} */
export function fittingScale({ size, margin }, width, height) {
  return Math.min((width - margin[0] - PADDING) / size[0], (height - margin[1] - PADDING) / size[1], MAX_SCALE);
}

/** @type {(a: Point, b: Point) => number} */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
