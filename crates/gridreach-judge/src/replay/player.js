"use strict";
// Plays the scenes that pack.rs has written. Every step is drawn afresh from the layers, so a jump
// costs no more than a step.

const [BLANK, WAITING, REACHED, FRONTIER, ANSWER, INKS] = [0, 2, 4, 5, 6, 18];
const PLAYING_MS = 20000; // A long replay takes about this long.
const [FASTEST_MS, SLOWEST_MS] = [40, 800];
const MIN_DRAWN_CELL = 5; // Smaller cells are scaled pixels.
const MIN_LABELLED_CELL = 14;
const byId = (id) => document.getElementById(id);

async function unpack(text) {
  const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const scenes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  const number = () => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
  };
  for (const scene of scenes) {
    const items = (scene.items = scene.stages.reduce((sum, stage) => sum + stage.items, 0));
    scene.layers = Array.from({ length: scene.layers }, () => {
      const inks = bytes.subarray(at, (at += items));
      const [steps, labels] = [new Uint32Array(items), new Uint32Array(items)];
      for (let item = 0, step = 0; item < items; item++) {
        if (!inks[item]) continue;
        const change = number();
        steps[item] = step += (change >>> 1) ^ -(change & 1);
      }
      for (let item = 0; item < items; item++) if (inks[item]) labels[item] = number();
      return { inks, steps, labels };
    });
  }
  return scenes;
}

/** Each item's ink at a step, and its label plus 1. */
function looksAt(scene, step) {
  const [inks, labels] = [new Uint8Array(scene.items), new Uint32Array(scene.items)];
  for (const layer of scene.layers) {
    for (let item = 0; item < scene.items; item++) {
      if (!layer.inks[item] || layer.steps[item] > step) continue;
      const ink = layer.inks[item] - 1;
      inks[item] = ink === REACHED && layer.steps[item] === step ? FRONTIER : ink;
      labels[item] = layer.labels[item];
    }
  }
  return { inks, labels };
}

function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const colour = (name) => style.getPropertyValue(`--${name}`).trim();
  const inks = Array.from({ length: INKS }, (_, ink) => colour(`ink${ink}`));
  const rgb = inks.map((hex) => hex.match(hex.length > 4 ? /\w\w/g : /\w/g).map((part) => parseInt(part.padEnd(2, part), 16)));
  const onInk = rgb.map(([r, g, b]) => (0.299 * r + 0.587 * g + 0.114 * b > 140 ? "#111" : "#fff"));
  return { inks, rgb, onInk, wood: colour("wood"), soft: colour("soft") };
}

function write(pen, text, x, y, room, colour) {
  pen.font = `${Math.min(room * 0.48, (room * 1.5) / String(text).length, 20)}px system-ui, sans-serif`;
  Object.assign(pen, { fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, x, y + room * 0.03);
}

function disc(pen, x, y, radius, fill, outline, thickness) {
  Object.assign(pen, { fillStyle: fill, strokeStyle: outline, lineWidth: thickness });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

function stroke(pen, colour, thickness, ...points) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: thickness, lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

/** For each kind of stage: its size within a box, and how it is drawn. */
const KINDS = {
  grid: {
    size({ rows, cols }, width, height) {
      const cell = Math.min(width / cols, height / rows, 56);
      return [Math.max(cell * cols, 32), Math.max(cell * rows, 32)];
    },
    draw(pen, { rows, cols }, [width, height], { inks, labels }, palette) {
      const [wide, high] = [width / cols, height / rows];
      const cell = Math.min(wide, high);
      if (cell < MIN_DRAWN_CELL) {
        const image = new ImageData(cols, rows);
        const colours = new Uint32Array(Uint8Array.from(palette.rgb.flatMap((rgb) => [...rgb, 255])).buffer);
        const pixels = new Uint32Array(image.data.buffer);
        for (let item = 0; item < pixels.length; item++) pixels[item] = colours[inks[item]];
        const bitmap = Object.assign(document.createElement("canvas"), { width: cols, height: rows });
        bitmap.getContext("2d").putImageData(image, 0, 0);
        pen.imageSmoothingEnabled = cell * devicePixelRatio < 1;
        pen.drawImage(bitmap, 0, 0, width, height);
        return;
      }
      const gap = cell < MIN_LABELLED_CELL ? 0 : 1;
      inks.forEach((ink, item) => {
        const [x, y] = [(item % cols) * wide, Math.floor(item / cols) * high];
        const [left, top] = [Math.round(x), Math.round(y)];
        pen.fillStyle = palette.inks[ink];
        pen.fillRect(left, top, Math.round(x + wide) - left - gap, Math.round(y + high) - top - gap);
        if (gap && labels[item]) write(pen, labels[item] - 1, x + wide / 2, y + high / 2, cell, palette.onInk[ink]);
      });
    },
  },
  board: {
    size: (_, width, height) => Array(2).fill(Math.min(width, height)),
    draw(pen, { side }, [width], { inks, labels }, palette) {
      const cell = width / (side + 1.2);
      const at = (index) => (index + 1.5) * cell;
      pen.fillStyle = palette.wood;
      pen.fillRect(0, 0, width, width);
      for (let index = 0; index < side; index++) {
        stroke(pen, "#0006", 1, [at(0), at(index)], [at(side - 1), at(index)]);
        stroke(pen, "#0006", 1, [at(index), at(0)], [at(index), at(side - 1)]);
        write(pen, index + 1, at(index), at(-1), cell, "#111");
        write(pen, index + 1, at(-1), at(index), cell, "#111");
      }
      inks.forEach((ink, item) => {
        if (ink === BLANK) return;
        const [x, y, label] = [at(item % side), at(Math.floor(item / side)), labels[item]];
        disc(pen, x, y, cell * 0.44, palette.inks[ink], label ? palette.inks[ANSWER] : "#0008", label ? cell / 7 : 1);
        if (label) write(pen, label - 1, x, y, cell, palette.onInk[ink]);
      });
    },
  },
  graph: {
    size: ({ places }, width, height) => Array(2).fill(Math.min(width, height, 280 + 16 * places.length)),
    draw(pen, { places, edges, directed }, [width], { inks, labels }, palette) {
      const radius = Math.min(18, width / 20, (0.36 * width) / Math.sqrt(places.length));
      const points = places.map((place) => place.map((at) => radius + 2 + (at / 1000) * (width - 2 * radius - 4)));
      edges.forEach(([from, to], edge) => {
        const ink = inks[places.length + edge];
        const [colour, thickness] = ink === BLANK ? [palette.inks[WAITING], radius / 12] : [palette.inks[ink], radius / 5];
        const [[x0, y0], [x, y]] = [points[from], points[to]];
        stroke(pen, colour, thickness, [x0, y0], [x, y]);
        if (!directed) return;
        const angle = Math.atan2(y0 - y, x0 - x);
        const back = (turn, length) => [x + length * Math.cos(angle + turn), y + length * Math.sin(angle + turn)];
        stroke(pen, palette.soft, 2, back(0.2, radius + 11), back(0, radius + 2), back(-0.2, radius + 11));
      });
      points.forEach(([x, y], vertex) => {
        disc(pen, x, y, radius, palette.inks[inks[vertex]], palette.soft, radius > 8 ? 1 : 0.1);
        if (labels[vertex] && 2 * radius >= MIN_LABELLED_CELL) {
          write(pen, labels[vertex] - 1, x, y, 2 * radius, palette.onInk[inks[vertex]]);
        }
      });
    },
  },
};

function start(scenes) {
  let scene, step, timer;
  const [stages, slider, playButton] = ["stages", "slider", "play"].map(byId);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  function draw() {
    const [looks, palette] = [looksAt(scene, step), readPalette()];
    const across = stages.clientWidth >= 640 ? scene.stages.length : 1;
    const width = (stages.clientWidth - 16 * (across - 1)) / across - 1;
    const height = Math.max(innerHeight * 0.58, 300);
    let first = 0;
    scene.stages.forEach((stage, index) => {
      const canvas = stages.children[index];
      const size = KINDS[stage.kind].size(stage, width, height).map(Math.floor);
      [canvas.width, canvas.height] = size.map((length) => length * devicePixelRatio);
      [canvas.style.width, canvas.style.height] = size.map((length) => `${length}px`);
      const pen = canvas.getContext("2d");
      pen.scale(devicePixelRatio, devicePixelRatio);
      const [inks, labels] = [looks.inks, looks.labels].map((all) => all.subarray(first, first + stage.items));
      KINDS[stage.kind].draw(pen, stage, size, { inks, labels }, palette);
      canvas.ariaLabel = scene.captions[step - 1];
      first += stage.items;
    });
  }

  function show(wanted) {
    step = Math.max(1, Math.min(wanted, scene.captions.length));
    slider.value = step;
    byId("count").textContent = `${step} / ${scene.captions.length}`;
    byId("caption").textContent = scene.captions[step - 1];
    draw();
  }

  function setPlaying(isPlaying) {
    clearInterval(timer);
    timer = undefined;
    playButton.textContent = playButton.dataset[isPlaying ? "pause" : "play"];
    byId("caption").ariaLive = isPlaying ? "off" : "polite";
    if (!isPlaying) return;
    const steps = scene.captions.length;
    const pace = Math.min(PLAYING_MS / steps, SLOWEST_MS);
    if (step === steps) show(1);
    timer = setInterval(() => {
      show(step + Math.max(1, Math.round(FASTEST_MS / pace)));
      if (step === steps) setPlaying(false);
    }, Math.max(pace, FASTEST_MS));
  }

  function go(wanted) {
    setPlaying(false);
    show(wanted);
  }

  function open(index) {
    scene = scenes[index];
    slider.max = scene.captions.length;
    stages.replaceChildren(...scene.stages.map(() => make("canvas", { role: "img" })));
    byId("legend").replaceChildren(
      ...scene.legend.map(([ink, textContent]) => {
        const entry = make("li", { textContent });
        entry.prepend(make("i", { style: `background: var(--ink${ink})` }));
        return entry;
      }),
    );
    go(1);
  }

  const actions = [
    ["first", "Home", () => go(1)],
    ["back", "ArrowLeft", () => go(step - 1)],
    ["play", " ", () => setPlaying(timer === undefined)],
    ["on", "ArrowRight", () => go(step + 1)],
    ["last", "End", () => go(Infinity)],
  ];
  for (const [id, , action] of actions) byId(id).onclick = action;
  document.onkeydown = (event) => {
    const action = actions.find(([, key]) => key === event.key)?.[2];
    const isTaken = event.target.matches(event.key === " " ? "button, select" : "select, pre");
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  slider.oninput = () => go(slider.valueAsNumber);
  window.onresize = matchMedia("(prefers-color-scheme: dark)").onchange = draw;

  const cases = byId("cases").querySelector("select");
  cases.append(...scenes.map((each) => new Option(each.title)));
  cases.selectedIndex = byId("replay").dataset.scene;
  cases.onchange = () => open(cases.selectedIndex);
  byId("cases").hidden = scenes.length < 2;
  open(cases.selectedIndex);
}

unpack(byId("data").textContent).then(start);
