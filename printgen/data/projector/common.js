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
  games: {}, // for each board: its moves and, in Duet, who gives the clue and how many tokens are allowed
  timer: { length: 60000, left: 60000, endsAt: null }, // ms
  evening: [], // "red", "blue", "finish" and "new", in the order they happened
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

/** Make an event listener that changes the state, then saves and shows it. */
function action(change) {
  return (event) => {
    change(event);
    save();
    render();
  };
}

/** Undo takes back a fresh start like any other step, so a log keeps what came before it. */
const since = (marker, log) => log.slice(log.lastIndexOf(marker) + 1);

/** Make an element. Strings among the children become text, never markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leave unchanged text alone, or screen readers would announce it again. */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Make a role's tile, as on the printed keys. */
function tile(role) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "-1.6 -1.6 3.2 3.2");
  path.setAttribute("d", show.symbols[role].path);
  path.setAttribute("stroke-width", show.symbols[role].stroke);
  svg.append(path);
  return element("span", { className: `tile ${role}` }, svg);
}
