// Turns the screens that bfscope drew. It knows nothing of searches.

/**
 * @typedef {object} Shot
 * @property {number} step
 * @property {boolean[]} ends For each step size, whether such a step ends here.
 * @property {number[][]} screens For each layout: one for going by event, and one for the rest.
 *
 * @typedef {object} Film
 * @property {string[]} elements SVG elements, with all their text escaped.
 * @property {number[][]} rows Each is a list of elements.
 * @property {number[][]} screens Each is a list of rows.
 * @property {number} rowHeight
 * @property {number[][]} extents The width and height of each layout: a laptop's, then a phone's.
 * @property {Shot[]} shots
 * @property {number} opening The shot to begin with.
 * @property {number | null} divergence The shot at which two runs part.
 * @property {number} stride
 * @property {number} speed
 * @property {Record<string, string>} keys The command of each key, by the viewer's name for it.
 */

const STRIDES = ["event", "pop", "level", "milestone"];
const SPEEDS = [1, 2, 4, 8, 15, 30, 60];

/** @type {Record<string, string>} */
const KEY_NAMES = {
  " ": "space",
  ArrowLeft: "←",
  ArrowRight: "→",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Backspace: "backspace",
  Enter: "enter",
};

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function find(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new TypeError(id);
}

/** @type {Film} */
const film = JSON.parse(find("film", HTMLScriptElement).text);
const drawing = find("screen", SVGSVGElement);
const slider = find("slider", HTMLInputElement);
const help = find("help", HTMLDialogElement);
const buttons = document.querySelectorAll("button");
const upright = matchMedia("(max-width: 700px) and (orientation: portrait)");
const last = film.shots.length - 1;

let { opening: position, stride, speed } = film;
/** @type {number | undefined} The timer, while it plays. */
let playing;

function draw() {
  const layout = upright.matches ? film.extents.length - 1 : 0;
  const shot = film.shots[position];
  const rows = film.screens[shot.screens[layout][Math.min(stride, 1)]].map((row, y) => {
    const elements = film.rows[row].map((element) => film.elements[element]);
    return `<g transform="translate(0 ${y * film.rowHeight})">${elements.join("")}</g>`;
  });
  drawing.setAttribute("viewBox", `0 0 ${film.extents[layout].join(" ")}`);
  drawing.innerHTML = rows.join("\n");
  slider.value = String(position);
  slider.ariaValueText = String(shot.step);
  find("speed", HTMLOutputElement).value = String(speed);
  for (const button of buttons) {
    const command = button.dataset.command ?? "";
    if (command === "play") button.ariaPressed = String(playing !== undefined);
    if (STRIDES.includes(command)) button.ariaPressed = String(command === STRIDES[stride]);
    if (command === "first" || command === "back") button.disabled = position === 0;
    if (command === "last" || command === "forward") button.disabled = position === last;
  }
}

/**
 * @param {1 | -1} direction
 * @returns {number} The shot at which one step in that direction ends.
 */
function nextStop(direction) {
  let stop = position + direction;
  while (stop > 0 && stop < last && !film.shots[stop].ends[stride]) stop += direction;
  return Math.max(0, Math.min(stop, last));
}

function pause() {
  clearInterval(playing);
  playing = undefined;
}

function play() {
  pause();
  playing = setInterval(() => {
    position = nextStop(1);
    if (position === last) pause();
    draw();
  }, 1000 / speed);
}

/** @param {number} shot */
function goTo(shot) {
  pause();
  position = shot;
}

/** @param {number | undefined} next */
function setSpeed(next) {
  speed = next ?? speed;
  if (playing !== undefined) play();
}

/** @type {Record<string, () => void>} */
const commands = {
  forward: () => goTo(nextStop(1)),
  back: () => goTo(nextStop(-1)),
  first: () => goTo(0),
  last: () => goTo(last),
  divergence: () => goTo(film.divergence ?? position),
  faster: () => setSpeed(SPEEDS.find((it) => it > speed)),
  slower: () => setSpeed(SPEEDS.filter((it) => it < speed).pop()),
  play() {
    if (playing !== undefined) return pause();
    // The first step comes at once, so that the key is seen to have worked.
    position = position === last ? 0 : nextStop(1);
    if (position < last) play();
  },
  help() {
    pause();
    if (help.open) help.close();
    else help.showModal();
  },
};

/** @param {string} command */
function obey(command) {
  if (STRIDES.includes(command)) stride = STRIDES.indexOf(command);
  else commands[command]();
  draw();
}

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
function commandOf(event) {
  // With a Korean keyboard on, a letter is known only by its place.
  const place = event.code.replace(/^Key/, "").toLowerCase();
  const isKorean = /^([ㄱ-ㅣ]|Process)$/.test(event.key);
  return film.keys[KEY_NAMES[event.key] ?? (isKorean ? place : event.key)];
}

addEventListener("keydown", (event) => {
  const command = commandOf(event);
  if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
  // Whoever has tabbed to a button means to press it.
  const pressesButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
  if (pressesButton || (help.open && command !== "help")) return;
  event.preventDefault();
  obey(command);
});

for (const button of buttons) {
  button.addEventListener("click", () => obey(button.dataset.command ?? ""));
  // A clicked button must not take the focus, or it would take the space bar with it.
  button.addEventListener("mousedown", (event) => event.preventDefault());
}

slider.max = String(last);
slider.addEventListener("input", () => {
  goTo(slider.valueAsNumber);
  draw();
});
upright.addEventListener("change", draw);
draw();
