// What every part of the page shares: the show, the saved state and a few ways to make elements.

const byId = (id) => document.getElementById(id);
const setVariable = (name, value) => document.documentElement.style.setProperty(`--${name}`, value);

// The show holds the keys, so it leaves the document as soon as it is read.
const show = JSON.parse(byId("show").textContent);
byId("show").remove();

const TEAMS = ["red", "blue"];
const STORE = `printgen ${show.id} ${location.pathname}`;

const state = {
  board: 0, // -1 for none
  duets: {}, // for each board: whose key decides, and how many tokens are allowed
  timer: { length: 60000, left: 60000, endsAt: null }, // ms
  isFinished: false, // the final result is showing
  // Steps, in order. On a board: { board, kind: "move", cell, side } and { board, kind: "restart" }.
  // For the whole evening: { kind: "win", team } and { kind: "new" }.
  log: [],
};

function load() {
  try {
    Object.assign(state, JSON.parse(localStorage.getItem(STORE)));
  } catch {
    // Storage is blocked or damaged: start afresh.
  }
}

function save() {
  try {
    localStorage.setItem(STORE, JSON.stringify(state));
  } catch {
    // Storage is blocked or full: play goes on, and only a reload forgets it.
  }
}

/** Make an event listener that changes the state, then saves and shows it. The timer stops when a game ends. */
function action(change) {
  return (event) => {
    const wasOver = gameIsOver();
    change(event);
    if (gameIsOver() && !wasOver) pauseTimer();
    save();
    render();
  };
}

/** Undo takes back a fresh start like any other step, so the log keeps what came before it. */
const since = (kind, steps) => steps.slice(steps.findLastIndex((step) => step.kind === kind) + 1);
const thisEvening = () => since("new", state.log);
const forget = (step) => state.log.splice(state.log.indexOf(step), 1);

/** Measure a text in Latin letters. A Chinese, Japanese or Korean character is as wide as two. */
const lettersIn = (text) => text.replace(/[\u2e80-\ud7a3\uff01-\uff60]/g, "..").length;

/** Make an element. Strings among the children become text, never markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Leave unchanged text alone, or screen readers would announce it again. */
function setText(target, text) {
  if (target.textContent !== text) target.replaceChildren(written(text));
}

/** Make a role's tile, as on the printed keys. */
function tile(role) {
  const { path, stroke } = show.symbols[role];
  const symbol = svgElement("path", { d: path, "stroke-width": stroke });
  return element("span", { className: `tile ${role}` }, svgElement("svg", { viewBox: "-1.6 -1.6 3.2 3.2" }, symbol));
}
