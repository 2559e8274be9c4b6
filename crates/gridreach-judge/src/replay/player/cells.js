// Stages made of square cells: a grid, the layers of a stack side by side, and a wrapped number line.

import { onCanvas } from "./pen.js";
import { INK } from "./scenes.js";

/**
 * @typedef {import("./pen.js").Pen} Pen
 * @typedef {import("./pen.js").Frame} Frame
 * @typedef {import("./scenes.js").Point} Point
 */

/**
 * One rectangle of cells. `number` gives the ruler's number for a row or a column.
 * @typedef {{ rows: number, cols: number, at: Point, first: number, title?: string,
 *   rowNumber(row: number): number, colNumber(col: number): number, colPrefix?: string }} Panel
 * @typedef {{ top: number, bottom: number, left: number, right: number }} Visible
 */

/** Smaller cells have no room for a gap or a number, and are drawn as pixels. */
const MIN_DRAWN_CELL = 12;
const RULER_FONT = 11;
const RULER_HEIGHT = 16;

/**
 * @param {import("./scenes.js").GridStage | import("./scenes.js").LayersStage | import("./scenes.js").LineStage} stage
 * @param {number} aspect the width of the room over its height
 * @param {(layer: number) => string} layerTitle
 * @returns {import("./pen.js").Drawing}
 */
export function cellsDrawing(stage, aspect, layerTitle) {
  const panels = panelsOf(stage, aspect, layerTitle);
  const { rows, cols, rowNumber } = panels[0];
  const digits = String(Math.max(rowNumber(0), rowNumber(rows - 1))).length;
  const extent = (/** @type {number} */ axis) => Math.max(...panels.map((panel) => panel.at[axis]));
  /** @type {Point} */
  const margin = [8 + 7 * digits, RULER_HEIGHT * (panels[0].title ? 2 : 1)];
  /** @type {(item: number) => Point} */
  const centre = (item) => {
    const { at, first } = panels[Math.floor(item / (rows * cols))];
    return [at[0] + ((item - first) % cols) + 0.5, at[1] + Math.floor((item - first) / cols) + 0.5];
  };
  return {
    size: [extent(0) + cols, extent(1) + rows],
    margin,
    centre,
    draw(pen, frame, looks) {
      const shown = panels.flatMap((panel) => {
        const [left, top] = onCanvas(frame, panel.at);
        const own = { ...frame, left, top };
        const visible = visiblePart(panel, own);
        return visible.top < visible.bottom && visible.left < visible.right ? [{ panel, own, visible }] : [];
      });
      const paint = frame.scale < MIN_DRAWN_CELL ? paintPixels : paintCells;
      for (const { panel, own, visible } of shown) paint(pen, own, panel, visible, looks);
      pen.signs(looks, (item) => onCanvas(frame, centre(item)), frame.scale * 0.43);
      const gap = panels.length > 1 ? Math.max(...panels[1].at.map((at, i) => at - [cols, rows][i])) * frame.scale : 0;
      for (const { panel, own, visible } of shown) drawRulers(pen, own, panel, visible, margin, gap);
    },
  };
}

/** @type {(...given: Parameters<typeof cellsDrawing>) => Panel[]} */
function panelsOf(stage, aspect, layerTitle) {
  if (stage.kind === "grid") {
    const { rows, cols, first, upwards } = stage;
    const rowNumber = (/** @type {number} */ row) => first + (upwards ? rows - 1 - row : row);
    return [{ rows, cols, at: [0, 0], first: 0, rowNumber, colNumber: (col) => first + col }];
  }
  if (stage.kind === "line") {
    const cols = Math.min(stage.items, Math.max(10, roundUp(0.7 * Math.sqrt(stage.items * aspect))));
    const [rows, isWrapped] = [Math.ceil(stage.items / cols), stage.items > cols];
    const rowNumber = (/** @type {number} */ row) => stage.first + row * cols;
    const colNumber = (/** @type {number} */ col) => (isWrapped ? col : stage.first + col);
    return [{ rows, cols, at: [0, 0], first: 0, rowNumber, colNumber, colPrefix: isWrapped ? "+" : "" }];
  }
  const { layers, rows, cols } = stage;
  const gap = Math.max(1.3, 0.25 * Math.max(rows, cols));
  const across = Math.min(layers, Math.max(1, Math.round(Math.sqrt((layers * aspect * (rows + gap)) / (cols + gap)))));
  return Array.from({ length: layers }, (_, layer) => ({
    rows,
    cols,
    at: [(layer % across) * (cols + gap), Math.floor(layer / across) * (rows + gap)],
    first: layer * rows * cols,
    title: layerTitle(layer + 1),
    rowNumber: (row) => row + 1,
    colNumber: (col) => col + 1,
  }));
}

/** The first of 1, 2, 5, 10, 20, 50, … that is at least `least`. */
function roundUp(/** @type {number} */ least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** @type {(panel: Panel, frame: Frame) => Visible} */
function visiblePart({ rows, cols }, { left, top, scale, width, height }) {
  return {
    top: Math.max(0, Math.floor(-top / scale)),
    bottom: Math.min(rows, Math.ceil((height - top) / scale)),
    left: Math.max(0, Math.floor(-left / scale)),
    right: Math.min(cols, Math.ceil((width - left) / scale)),
  };
}

/** @typedef {(pen: Pen, frame: Frame, panel: Panel, visible: Visible, looks: import("./scenes.js").Looks) => void} Paint */

/** @type {Paint} */
function paintCells(pen, frame, { cols, first }, visible, { inks, labels }) {
  for (let row = visible.top; row < visible.bottom; row++) {
    for (let col = visible.left; col < visible.right; col++) {
      const item = first + row * cols + col;
      if (item >= inks.length) return;
      const [left, top] = onCanvas(frame, [col, row]).map(Math.round);
      const [right, bottom] = onCanvas(frame, [col + 1, row + 1]).map(Math.round);
      pen.context.fillStyle = pen.inks[inks[item]];
      pen.context.fillRect(left, top, right - left - 1, bottom - top - 1);
      const middle = /** @type {Point} */ ([(left + right - 1) / 2, (top + bottom - 1) / 2]);
      if (labels[item]) pen.fit(labels[item] - 1, middle, frame.scale, pen.onInk[inks[item]]);
    }
  }
}

/**
 * Tiny cells are drawn in blocks of about two pixels. A block shows the mean colour of its cells, which
 * keeps scattered walls from turning into speckle, unless it holds the frontier, the answer or a source.
 * @type {Paint}
 */
function paintPixels(pen, frame, { cols, first }, visible, { inks }) {
  const block = Math.ceil(2 / frame.scale);
  const [top, left] = [visible.top - (visible.top % block), visible.left - (visible.left % block)];
  const [width, height] = [Math.ceil((visible.right - left) / block), Math.ceil((visible.bottom - top) / block)];
  const [sums, ranks] = [new Uint32Array(4 * width * height), new Uint8Array(width * height)];
  const ranked = [INK.blank, INK.source, INK.answer, INK.frontier];
  const rankOfInk = Uint8Array.from(pen.rgb, (_, ink) => Math.max(0, ranked.indexOf(ink)));
  let sources = 0;
  for (let row = top; row < visible.bottom; row++) {
    const [start, line] = [first + row * cols, Math.floor((row - top) / block) * width];
    for (let col = left; col < visible.right && start + col < inks.length; col++) {
      const ink = inks[start + col];
      const pixel = line + Math.floor((col - left) / block);
      for (let channel = 0; channel < 3; channel++) sums[4 * pixel + channel] += pen.rgb[ink][channel];
      sums[4 * pixel + 3]++;
      ranks[pixel] = Math.max(ranks[pixel], rankOfInk[ink]);
      if (ink === INK.source) sources++;
    }
  }
  // If many blocks hold a source, sources are averaged like other cells, or they would hide the rest.
  const leastShown = sources > ranks.length / 8 ? 2 : 1;
  const image = new ImageData(width, height);
  ranks.forEach((level, pixel) => {
    const count = sums[4 * pixel + 3];
    for (let channel = 0; channel < 3; channel++) {
      const mean = sums[4 * pixel + channel] / count;
      image.data[4 * pixel + channel] = level >= leastShown ? pen.rgb[ranked[level]][channel] : mean;
    }
    image.data[4 * pixel + 3] = count ? 255 : 0;
  });
  const bitmap = Object.assign(document.createElement("canvas"), { width, height });
  bitmap.getContext("2d")?.putImageData(image, 0, 0);
  const size = [visible.right - left, visible.bottom - top].map((cells) => Math.max(cells * frame.scale, 3));
  pen.context.imageSmoothingEnabled = false;
  pen.context.drawImage(bitmap, ...onCanvas(frame, [left, top]), size[0], size[1]);
}

/**
 * Numbers the rows and columns. The rulers stay at the canvas's edge when the panel is moved past it.
 * @type {(pen: Pen, frame: Frame, panel: Panel, visible: Visible, margin: Point, gap: number) => void}
 */
function drawRulers(pen, frame, panel, visible, margin, gap) {
  const [x, y] = [Math.max(frame.left, margin[0]), Math.max(frame.top, margin[1])];
  const [right, bottom] = onCanvas(frame, [visible.right, visible.bottom]);
  const roomAbove = panel.at[1] === 0 ? margin[1] : gap;
  const titleHeight = panel.title && roomAbove >= RULER_HEIGHT - 4 ? RULER_HEIGHT : 0;
  const hasColumns = roomAbove >= titleHeight + RULER_HEIGHT - 4;
  pen.context.fillStyle = pen.card;
  if (frame.left < x) pen.context.fillRect(0, y - margin[1], x, bottom - y + margin[1]);
  if (frame.top < y) pen.context.fillRect(x - margin[0], 0, right - x + margin[0], y);
  if (panel.title && titleHeight) {
    pen.write(panel.title, [x, y - RULER_HEIGHT * (hasColumns ? 1.45 : 0.45)], RULER_FONT, pen.strong, "left");
  }
  const colLabel = (/** @type {number} */ col) => (panel.colPrefix ?? "") + panel.colNumber(col);
  const colStep = roundUp((8 + 7 * colLabel(panel.cols - 1).length) / frame.scale);
  for (let col = visible.left; col < visible.right && hasColumns; col++) {
    const [middle] = onCanvas(frame, [col + 0.5, 0]);
    if (panel.colNumber(col) % colStep || middle < x || middle > frame.width - 14) continue;
    pen.write(colLabel(col), [middle, y - RULER_HEIGHT / 2], RULER_FONT, pen.soft);
  }
  const rowStep = roundUp(RULER_HEIGHT / frame.scale);
  for (let row = visible.top; row < visible.bottom && (panel.at[0] === 0 || gap >= margin[0]); row++) {
    const [, middle] = onCanvas(frame, [0, row + 0.5]);
    if ((panel.colPrefix ? row : panel.rowNumber(row)) % rowStep || middle < y || panel.colPrefix === "") continue;
    pen.write(panel.rowNumber(row), [x - 4, middle], RULER_FONT, pen.soft, "right");
  }
}
