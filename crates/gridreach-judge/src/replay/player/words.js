// The player's own words. Captions and legends come with the scenes.

const ENGLISH = {
  part: "Part",
  first: "First step",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  on: "Step on",
  last: "Last step",
  step: "Step",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "1×: show all",
  pins: ["start", "goal"],
  layer: (/** @type {number} */ number) => `layer ${number}`,
  keys: "Space plays and pauses, ← and → step, Home and End jump, + and − zoom, Shift with an arrow moves.",
};

/** @type {typeof ENGLISH} */
const KOREAN = {
  part: "부분",
  first: "처음으로",
  back: "이전 단계",
  play: "재생",
  pause: "멈춤",
  on: "다음 단계",
  last: "끝으로",
  step: "단계",
  zoomIn: "확대",
  zoomOut: "축소",
  fit: "1×: 전체 보기",
  pins: ["출발", "목표"],
  layer: (number) => `${number}층`,
  keys: "Space 재생·멈춤, ← → 한 단계씩, Home·End 처음·끝, + − 확대·축소, Shift+화살표 화면 이동",
};

/** @param {string} lang */
export function playerWords(lang) {
  return lang === "ko" ? KOREAN : ENGLISH;
}
