// The scenes that pack.rs has written. Every step is drawn afresh from the layers, so a jump costs no
// more than a step.

/**
 * @typedef {{ kind: "grid", items: number, rows: number, cols: number, first: number, upwards: boolean }} GridStage
 * @typedef {{ kind: "layers", items: number, layers: number, rows: number, cols: number }} LayersStage
 * @typedef {{ kind: "line", items: number, first: number }} LineStage
 * @typedef {{ kind: "board", items: number, side: number }} BoardStage
 * @typedef {[number, number]} Point
 * @typedef {{ kind: "graph", items: number, size: Point, places: Point[], radius: number, first: number,
 *   edges: Point[], directed: boolean }} GraphStage
 * @typedef {GridStage | LayersStage | LineStage | BoardStage | GraphStage} Stage
 * @typedef {{ inks: Uint8Array, steps: Uint32Array, labels: Uint32Array }} Layer
 * @typedef {{ title: string, stages: Stage[], headings: string[], legend: [number, string][],
 *   pins: [number, number][], captions: string[], named: number[][], layers: Layer[], items: number }} Scene
 */

/**
 * How one stage looks at a step. A label is its number plus 1, or 0 for none.
 * @typedef {{ inks: Uint8Array, labels: Uint32Array, named: number[], pins: [number, number][] }} Looks
 */

/** The codes of `Ink` and `Pin` in scene.rs. */
export const INK = { blank: 0, waiting: 2, source: 3, reached: 4, frontier: 5, answer: 6, count: 18 };
export const PIN = { source: 0, goal: 1 };

/**
 * @param {string} text
 * @returns {Promise<Scene[]>}
 */
export async function unpack(text) {
  const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {(Omit<Scene, "layers" | "items"> & { layers: number })[]} */
  const outlines = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  const number = () => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
  };
  const layer = (/** @type {number} */ items) => {
    const inks = bytes.subarray(at, at + items);
    at += items;
    const [steps, labels] = [new Uint32Array(items), new Uint32Array(items)];
    for (let item = 0, step = 0; item < items; item++) {
      if (!inks[item]) continue;
      const change = number();
      step += (change >>> 1) ^ -(change & 1);
      steps[item] = step;
    }
    for (let item = 0; item < items; item++) if (inks[item]) labels[item] = number();
    return { inks, steps, labels };
  };
  return outlines.map((outline) => {
    const items = outline.stages.reduce((sum, stage) => sum + stage.items, 0);
    return { ...outline, items, layers: Array.from({ length: outline.layers }, () => layer(items)) };
  });
}

/**
 * @param {Scene} scene
 * @param {number} step counted from 1
 * @returns {Looks[]} one for each stage
 */
export function looksAt(scene, step) {
  const [inks, labels] = [new Uint8Array(scene.items), new Uint32Array(scene.items)];
  for (const layer of scene.layers) {
    for (let item = 0; item < inks.length; item++) {
      if (!layer.inks[item] || layer.steps[item] > step) continue;
      const ink = layer.inks[item] - 1;
      inks[item] = ink === INK.reached && layer.steps[item] === step ? INK.frontier : ink;
      labels[item] = layer.labels[item];
    }
  }
  let end = 0;
  return scene.stages.map((stage) => {
    const start = end;
    end += stage.items;
    const isOwn = (/** @type {number} */ item) => item >= start && item < end;
    return {
      inks: inks.subarray(start, end),
      labels: labels.subarray(start, end),
      named: scene.named[step - 1].filter(isOwn).map((item) => item - start),
      pins: scene.pins.filter(([item]) => isOwn(item)).map(([item, pin]) => [item - start, pin]),
    };
  });
}
