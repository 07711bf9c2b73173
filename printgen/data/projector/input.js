// Taps and keys as people make them: twice by accident, after using the mouse, and on any keyboard.

const DOUBLE_PRESS = 500; // ms
const SAME_CARD = 1200; // ms; in Duet a new clue comes between two guesses at one word
const SAME_SPOT = 24; // px
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const WORKS_A_CONTROL = /^(.|Enter|Home|End|PageUp|PageDown)$/u;

let lastPress = { spot: [], time: -Infinity };

// A tap leaves the focus on a control, unseen. Until Tab or an arrow moves it, keys do not work that control.
const isPointing = () => document.body.classList.contains("pointing");
const setPointing = (is) => document.body.classList.toggle("pointing", is);

/** Note a press, and tell whether it only echoes the last. */
function isEcho(control, { timeStamp: time, detail: clicks, clientX, clientY }) {
  const before = lastPress;
  const spot = clicks ? [clientX, clientY] : [NaN, NaN];
  const isSame = control === before.control;
  const isNear = Math.hypot(spot[0] - before.spot[0], spot[1] - before.spot[1]) < SAME_SPOT;
  const isSoon = time - before.time < (isSame && control.matches(".card") ? SAME_CARD : DOUBLE_PRESS);
  const echoes = (isSame || isNear) && (isSoon || clicks === 2);
  if (!echoes) lastPress = { control, spot, time };
  return echoes;
}

/** The spot counts too, as the first tap may have closed a dialog or moved the cards. */
function dropEchoes(event) {
  const control = event.target.closest("button");
  if (event.isTrusted && control && isEcho(control, event)) event.stopPropagation();
}

/** Go by a key's letter where it has a Latin one, and otherwise by its place. AZERTY's digits need no Shift. */
function shortcutOf({ key, code }) {
  if (code.startsWith("Digit")) return code.at(-1);
  const isOtherScript = /[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  return isOtherScript ? code.replace("Key", "") : key.toUpperCase();
}

/** U takes back the latest step that is in view, be it on the board or in the score. */
function latestUndo() {
  const scored = byId("score").offsetParent ? state.log.indexOf(lastScoreStep()) : -1;
  return byId(scored > state.log.indexOf(boardSteps().at(-1)) ? "score-undo" : "undo");
}

/** A shortcut presses its button, and so does nothing while that is hidden or disabled. */
function pressShortcut(event) {
  const key = shortcutOf(event);
  const buttons = [...document.querySelectorAll("[aria-keyshortcuts]")];
  const button = key === "U" ? latestUndo() : buttons.find((each) => each.getAttribute("aria-keyshortcuts") === key);
  if (!button) return;
  event.preventDefault(); // a list in focus would jump to the entry that starts with this key
  // Nobody presses a letter twice by habit, as they click, so U can take back moves as fast as one likes.
  if (button.offsetParent && !event.repeat && (!isEcho(button, event) || key === "U")) button.click();
}

/** The first arrow only shows where the board's focus is. */
function walkBoard([down, right]) {
  const { columns } = currentBoard();
  const cards = [...byId("board").children];
  const cell = cards.findIndex((card) => card.tabIndex === 0);
  const onward = document.dir === "rtl" ? -right : right;
  const next = cards[cell] === document.activeElement && cards[cell + down * columns + onward];
  (next || cards[cell]).focus();
  setPointing(false);
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Tab") setPointing(false);
  const isHeldDown = event.repeat && event.key === "Enter";
  if (isHeldDown || (isPointing() && WORKS_A_CONTROL.test(event.key))) event.preventDefault();
  if (byId("result").open) return;
  if (!ARROWS[event.key]) return pressShortcut(event);
  if (event.target.matches("select") && !isPointing()) return;
  event.preventDefault();
  if (currentBoard()) walkBoard(ARROWS[event.key]);
}

function setUpInput() {
  addEventListener("click", dropEchoes, { capture: true });
  addEventListener("keydown", onKey);
  addEventListener("pointerdown", () => setPointing(true));
  // The grid is one stop for the Tab key, at the card that was last in focus.
  byId("board").addEventListener("focusin", ({ target }) => {
    for (const card of byId("board").children) card.tabIndex = card === target ? 0 : -1;
  });
}
