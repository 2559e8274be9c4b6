// The replay player of the command's pages and of the practice site: picture, caption and controls.

import { boardDrawing } from "./board.js";
import { cellsDrawing } from "./cells.js";
import { graphDrawing } from "./graph.js";
import { looksAt } from "./scenes.js";
import { fittingScale, View } from "./view.js";
import { playerWords } from "./words.js";

/** A long replay plays in about this time. */
const PLAYING_MS = 20000;

/** The least and the most time for which a step is shown. */
const [FASTEST_MS, SLOWEST_MS] = [40, 900];

/** How far a key moves a zoomed picture, in pixels. */
const KEY_SHIFT = 60;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export class Player {
  /**
   * Fills `root`, which has the class `player`.
   * @param {HTMLElement} root
   * @param {import("./scenes.js").Scene[]} scenes at least one
   * @param {{ lang: string, scene?: number, atEnd?: boolean }} options
   */
  constructor(root, scenes, { lang, scene = 0, atEnd = false }) {
    const words = playerWords(lang);
    this.words = words;
    this.scene = scenes[scene];
    this.step = 1;
    this.timer = 0;
    /** @type {View[]} */
    this.views = [];
    /** @type {import("./scenes.js").Looks[]} */
    this.looks = [];
    /** @type {import("./view.js").Camera} */
    this.camera = { zoom: 1, centre: [0.5, 0.5] };
    /** @type {Map<string, () => void>} */
    this.actions = new Map();

    /** @type {(className: string, text: string, name: string, keys: string[], onclick: () => void) => HTMLElement} */
    const button = (className, text, name, keys, onclick) => {
      for (const key of keys) this.actions.set(key, onclick);
      return make("button", { type: "button", className, title: name, ariaLabel: name, onclick }, text);
    };
    this.playButton = button("play", words.play, words.play, [" "], () => this.setPlaying(!this.timer));
    this.slider = make("input", { type: "range", min: "1", ariaLabel: words.step });
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    this.count = make("span", { className: "count" });
    this.stages = make("div", { className: "stages" });
    this.caption = make("p", { className: "caption", tabIndex: 0 });
    this.legend = make("ul", { className: "legend" });
    const parts = make("select", { ariaLabel: words.part, hidden: scenes.length < 2 });
    parts.append(...scenes.map(({ title }, index) => new Option(title || `${words.part} ${index + 1}`)));
    parts.selectedIndex = scene;
    parts.onchange = () => this.open(scenes[parts.selectedIndex], false);
    root.replaceChildren(
      make(
        "div",
        { className: "tools" },
        parts,
        this.legend,
        button("zoom-out", "−", words.zoomOut, ["-"], () => this.views[0].zoomBy(0.5)),
        button("zoom-in", "+", words.zoomIn, ["+", "="], () => this.views[0].zoomBy(2)),
        button("fit", "1×", words.fit, ["0"], () => this.views[0].zoomBy(0)),
      ),
      this.stages,
      this.caption,
      make(
        "div",
        { className: "controls" },
        button("first", "|‹", words.first, ["Home"], () => this.go(1)),
        button("back", "‹", words.back, ["ArrowLeft"], () => this.go(this.step - 1)),
        this.playButton,
        button("on", "›", words.on, ["ArrowRight"], () => this.go(this.step + 1)),
        button("last", "›|", words.last, ["End"], () => this.go(Number.POSITIVE_INFINITY)),
        this.count,
        this.slider,
      ),
      make("p", { className: "keys" }, words.keys),
    );
    root.onkeydown = root.onkeyup = (event) => this.press(event);
    this.sizes = new ResizeObserver(() => this.arrange());
    this.sizes.observe(this.stages);
    this.scheme = matchMedia("(prefers-color-scheme: dark)");
    this.scheme.onchange = () => this.draw();
    this.open(this.scene, atEnd);
  }

  /** Stops playing, and stops following the size and the colour scheme. */
  close() {
    this.setPlaying(false);
    this.sizes.disconnect();
    this.scheme.onchange = null;
  }

  /**
   * @param {import("./scenes.js").Scene} scene
   * @param {boolean} atEnd
   */
  open(scene, atEnd) {
    this.scene = scene;
    this.views = [];
    this.camera.zoom = 1;
    this.slider.max = String(scene.captions.length);
    /** @type {(className: string, colour: string, text: string) => HTMLElement} */
    const entry = (className, colour, text) => {
      const swatch = make("i", { className });
      swatch.style.background = colour;
      return make("li", {}, swatch, text);
    };
    const isListed = (/** @type {number} */ pin) => scene.legend.some(([, text]) => text === this.words.pins[pin]);
    const pins = [...new Set(scene.pins.map(([, pin]) => pin))].filter((pin) => !isListed(pin)).sort();
    this.legend.replaceChildren(
      ...scene.legend.map(([ink, text]) => entry("", `var(--ink${ink})`, text)),
      ...pins.map((pin) => entry(`pin${pin}`, "none", this.words.pins[pin])),
    );
    this.go(atEnd ? Number.POSITIVE_INFINITY : 1);
    this.arrange();
  }

  /** Puts the stages side by side or one above the other, whichever draws them larger. */
  arrange() {
    const { stages, headings } = this.scene;
    const choices = stages.map((_, index) => index + 1).filter((across) => stages.length % across === 0);
    const plans = choices.reverse().map((across) => {
      const width = this.stages.clientWidth / across;
      const height = Math.max(this.stages.clientHeight / (stages.length / across), 1);
      const drawings = stages.map((stage) => {
        if (stage.kind === "graph") return graphDrawing(stage);
        return stage.kind === "board" ? boardDrawing(stage) : cellsDrawing(stage, width / height, this.words.layer);
      });
      return { across, drawings, scale: Math.min(...drawings.map((each) => fittingScale(each, width, height))) };
    });
    const { across, drawings } = plans.reduce((best, plan) => (plan.scale > best.scale ? plan : best));
    this.stages.style.gridTemplateColumns = `repeat(${across}, minmax(0, 1fr))`;
    this.views = drawings.map(
      (each) => new View(make("canvas", { role: "img" }), each, this.camera, () => this.draw()),
    );
    this.stages.replaceChildren(
      ...this.views.map(({ canvas }, index) => {
        return make("figure", {}, ...(headings[index] ? [make("figcaption", {}, headings[index])] : []), canvas);
      }),
    );
    this.draw();
  }

  draw() {
    this.views.forEach((view, index) => {
      view.draw(this.looks[index]);
      view.canvas.ariaLabel = this.scene.captions[this.step - 1];
    });
  }

  /** @param {number} step */
  show(step) {
    const { captions } = this.scene;
    this.step = Math.max(1, Math.min(step, captions.length));
    this.looks = looksAt(this.scene, this.step);
    this.slider.value = String(this.step);
    this.count.textContent = `${this.step} / ${captions.length}`;
    this.caption.textContent = captions[this.step - 1];
    this.views[0]?.follow(this.looks[0]);
    this.draw();
  }

  /** @param {number} step */
  go(step) {
    this.setPlaying(false);
    this.show(step);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    clearInterval(this.timer);
    this.timer = 0;
    const name = isPlaying ? this.words.pause : this.words.play;
    Object.assign(this.playButton, { textContent: name, title: name, ariaLabel: name });
    this.caption.ariaLive = isPlaying ? "off" : "polite";
    if (!isPlaying) return;
    const steps = this.scene.captions.length;
    const pace = Math.min(PLAYING_MS / steps, SLOWEST_MS);
    if (this.step === steps) this.show(1);
    const advance = () => {
      this.show(this.step + Math.max(1, Math.round(FASTEST_MS / pace)));
      if (this.step === steps) this.setPlaying(false);
    };
    this.timer = window.setInterval(advance, Math.max(pace, FASTEST_MS));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, import("./scenes.js").Point>} */
    const shifts = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
    const shift = event.shiftKey ? shifts[event.key] : undefined;
    const move = shift && (() => this.views[0].moveBy([shift[0] * KEY_SHIFT, shift[1] * KEY_SHIFT]));
    const action = move ?? this.actions.get(event.key);
    const isTaken = event.target instanceof Element && event.target.matches("select, pre");
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    // The key's release is cancelled too, or Space would also press the button that was clicked last.
    event.preventDefault();
    if (event.type === "keydown") action();
  }
}
