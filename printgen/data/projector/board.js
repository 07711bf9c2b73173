// The board and its panel. Nothing of a card's role enters the document before that card is guessed.

// A card's width over its height: the least and the most. Word cards grow taller to fill a squarish screen.
const WORD_SHAPES = [1.25, 1.5];
const PICTURE_SHAPES = [1, 1];

const currentBoard = () => show.boards[state.board];
const currentGame = () => (state.games[state.board] ??= { moves: [], side: "A", allowed: show.tokens[0] });
const movesMade = () => since("restart", currentGame().moves);
let laidOut; // the board whose cards are in the document

function position() {
  const board = currentBoard();
  return (board.game === "duet" ? duetPosition : teamPosition)(board, movesMade(), currentGame().allowed);
}

/** Guess a cell or, without one, end the turn. In Duet the next clue then passes to whoever has it by the rules. */
function move(cell) {
  const game = currentGame();
  const before = position();
  if (!(cell === undefined ? before.canStop : before.canGuess(cell, game.side))) return;
  game.moves.push({ cell, side: game.side });
  if (currentBoard().game !== "duet") return;
  const after = position();
  const turnIsOver = after.used > before.used || (!after.canStop && !after.canGiveClues(game.side));
  if (turnIsOver && after.canGiveClues(otherSide(game.side))) game.side = otherSide(game.side);
}

/** Handing the clue over after a right guess is stopping by choice, and so takes a token. */
function chooseSide(side) {
  if (side === currentGame().side) return;
  move();
  currentGame().side = side;
}

function undoMove() {
  const game = currentGame();
  game.side = game.moves.pop().side ?? game.side;
}

function layOut(board) {
  const cards = board.cards.map((card, cell) => {
    const face = card.picture
      ? element("img", { className: "picture", src: show.images[card.picture], alt: "", draggable: false })
      : element("span", { className: "room" }, element("span", { className: "word", dir: "auto" }, card.word));
    const parts = [element("span", { className: "cover" }), face, element("span", { className: "misses" })];
    return element("button", { onclick: action(() => move(cell)), tabIndex: cell ? -1 : 0 }, ...parts);
  });
  byId("board").replaceChildren(...cards);
  byId("board").style.setProperty("--columns", board.columns);
  laidOut = board;
}

function renderCard(button, cell, { covers, misses, canGuess }) {
  const board = currentBoard();
  const role = covers[cell];
  const [cover, , marks] = button.children;
  const className = role ? `card covered ${role}` : "card";
  if (button.className !== className) {
    const portraits = board.covers[role];
    const src = role && show.images[portraits[cell % portraits.length]];
    cover.replaceChildren(...(role ? [element("img", { src, alt: "", draggable: false, onload: fitBoard })] : []));
    button.className = className;
  }
  const missed = role ? [] : misses[cell].map((side) => show.lines[`projector_missed ${side}`]);
  marks.replaceChildren(...missed);
  button.setAttribute("aria-label", [board.cards[cell].name, ...(role ? [show.lines[role]] : missed)].join(", "));
  button.setAttribute("aria-disabled", !canGuess(cell, currentGame().side));
}

/** Make the cards as large as the stage allows, then shrink each word that is too large for its card. */
function fitBoard() {
  const board = currentBoard();
  if (!board) return;
  const [least, most] = board.game === "pictures" ? PICTURE_SHAPES : WORD_SHAPES;
  const rows = board.cards.length / board.columns;
  const stage = byId("stage");
  stage.style.setProperty("--shape", board.columns * least / rows);
  const across = stage.clientWidth / board.columns;
  const height = Math.min(stage.clientHeight / rows, across / least);
  byId("board").style.setProperty("--width", `${Math.min(across, height * most)}px`);
  byId("board").style.setProperty("--height", `${height}px`);
  const words = [...document.querySelectorAll(".word")];
  for (const word of words) word.style.transform = "";
  const scales = words.map(({ parentNode: room, offsetWidth, offsetHeight }) =>
    Math.min(1, room.clientWidth / offsetWidth, room.clientHeight / offsetHeight));
  words.forEach((word, n) => (word.style.transform = `scale(${scales[n]})`));
}

function renderDuet(now) {
  const { side: giver, allowed } = currentGame();
  const token = (_, n) => element("i", { className: n < allowed - now.used ? "" : "used" });
  byId("tokens").replaceChildren(...Array.from({ length: allowed }, token));
  byId("tokens").setAttribute("aria-label", `${show.lines.board_turns} ${allowed - now.used} / ${allowed}`);
  byId("allowed").value = allowed;
  for (const option of byId("allowed").options) option.disabled = Number(option.value) < now.used;
  byId("end-turn").disabled = !now.canStop;
  for (const side of "AB") {
    byId(`side-${side}`).setAttribute("aria-pressed", side === giver);
    byId(`side-${side}`).disabled = now.isOver || (side !== giver && !now.canGiveClues(side));
  }
}

function renderNews(news) {
  const status = byId("status");
  const text = news ? show.lines[news.line] : "";
  if (status.textContent === text) return;
  status.className = news?.role ?? "";
  status.replaceChildren(...(news ? [tile(news.role), text] : []));
}

function renderBoard() {
  const board = currentBoard();
  document.body.dataset.game = board?.game ?? "none";
  byId("choice").value = state.board;
  setText(byId("code"), board?.label ?? show.lines.projector_no_board);
  setText(byId("about"), board?.about ?? "");
  if (!board) return renderNews(null);
  if (laidOut !== board) layOut(board);
  const now = position();
  [...byId("board").children].forEach((button, cell) => renderCard(button, cell, now));
  const count = ([role, left]) =>
    element("p", { className: `count ${role}`, title: show.lines[role] }, tile(role), element("b", {}, left));
  byId("counts").replaceChildren(...Object.entries(now.left).map(count));
  byId("undo").disabled = !currentGame().moves.length;
  byId("restart").disabled = !movesMade().length;
  if (board.game === "duet") renderDuet(now);
  renderNews(now.news);
  fitBoard();
}

function walkBoard(event) {
  const { columns } = currentBoard();
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const cards = [...byId("board").children];
  cards[cards.indexOf(event.target) + step]?.focus();
}

function setUpBoard() {
  const choices = show.boards.map((board, n) => new Option(`${board.label} · ${board.about}`, n));
  byId("choice").append(...choices, new Option(show.lines.projector_no_board, -1));
  byId("choice").onchange = action((event) => (state.board = Number(event.target.value)));
  byId("allowed").append(...show.tokens.map((count) => new Option(count)));
  byId("allowed").onchange = action((event) => (currentGame().allowed = Number(event.target.value)));
  for (const side of "AB") byId(`side-${side}`).onclick = action(() => chooseSide(side));
  byId("end-turn").onclick = action(() => move());
  byId("undo").onclick = action(undoMove);
  byId("restart").onclick = action(() => currentGame().moves.push("restart"));
  byId("board").lang = show.wordLang;
  byId("board").onkeydown = walkBoard;
  // The grid is one stop for the Tab key, at the card that was last in focus.
  byId("board").addEventListener("focusin", ({ target }) => {
    for (const card of byId("board").children) card.tabIndex = card === target ? 0 : -1;
  });
  new ResizeObserver(fitBoard).observe(byId("stage"));
}
