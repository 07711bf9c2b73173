// The game on the board, and its panel.

const LONG_NEWS = 20; // letters that fit across the head at full size

const currentBoard = () => show.boards[state.board];
const currentDuet = () => (state.duets[state.board] ??= { side: "A", allowed: show.tokens[0] });
const boardSteps = () => thisEvening().filter((step) => step.board === state.board);
const movesMade = () => since("restart", boardSteps());

function position() {
  const board = currentBoard();
  return (board.game === "duet" ? duetPosition : teamPosition)(board, movesMade(), currentDuet().allowed);
}

const gameIsOver = () => Boolean(currentBoard()) && position().isOver;

/** Guess a cell or, without one, end the turn. In Duet the next clue then passes to whoever has it by the rules. */
function move(cell) {
  const duet = currentDuet();
  const before = position();
  if (!(cell === undefined ? before.canStop : before.canGuess(cell, duet.side))) return;
  state.log.push({ board: state.board, kind: "move", cell, side: duet.side });
  if (currentBoard().game !== "duet") return;
  const after = position();
  const turnIsOver = after.used > before.used || (!after.canStop && !after.canGiveClues(duet.side));
  if (turnIsOver && after.canGiveClues(otherSide(duet.side))) duet.side = otherSide(duet.side);
}

/** Handing the clue over after a right guess is stopping by choice, and so takes a token. */
function chooseSide(side) {
  if (side === currentDuet().side) return;
  move();
  currentDuet().side = side;
}

function undoMove() {
  const step = boardSteps().at(-1);
  currentDuet().side = step.side ?? currentDuet().side;
  forget(step);
}

function restart() {
  state.log.push({ board: state.board, kind: "restart" });
  resetTimer();
}

function chooseBoard({ target }) {
  state.board = Number(target.value);
  resetTimer();
}

function renderDuet(now) {
  const { side: giver, allowed } = currentDuet();
  const token = (_, n) => element("i", { className: n < allowed - now.used ? "" : "used" });
  byId("tokens").replaceChildren(...Array.from({ length: allowed }, token));
  byId("tokens").setAttribute("aria-label", `${show.lines.board_turns} ${allowed - now.used} / ${allowed}`);
  byId("allowed").value = allowed;
  for (const option of byId("allowed").options) option.disabled = Number(option.value) < now.used;
  setText(byId("giver"), show.lines[now.used < allowed ? "projector_clue_from" : "projector_whose_key"]);
  byId("end-turn").disabled = !now.canStop;
  for (const side of "AB") {
    byId(`side-${side}`).setAttribute("aria-pressed", side === giver);
    byId(`side-${side}`).disabled = now.isOver || (side !== giver && !now.canGiveClues(side));
  }
}

/** A name on a cover is too small for a room, so the news repeats that of the person just found. */
function withSitter(news, covers) {
  const cell = movesMade().at(-1)?.cell;
  const role = covers[cell];
  const line = role && `sitter ${role} ${coverNumber(covers, cell)}`;
  return show.lines[line] && !news?.role ? { role, lines: [line, ...(news?.lines ?? [])] } : news;
}

/** Say how the game stands. Once it is decided, the news fills the head and its colour the page. */
function renderNews(news) {
  const status = byId("status");
  const lines = (news?.lines ?? []).map((line) => show.lines[line]);
  document.documentElement.className = news?.isFinal ? `decided ${news.role}` : "";
  const role = news?.role ?? "";
  if (status.textContent === lines.join("") && status.className === role) return;
  status.className = role;
  status.style.setProperty("--news-scale", Math.max(LONG_NEWS / Math.max(LONG_NEWS, lettersIn(lines.join(""))), 0.45));
  const text = element("span", {}, ...lines.map((line) => element("span", { className: "line" }, written(line))));
  status.replaceChildren(...(role ? [tile(role)] : []), text);
}

function renderBoard() {
  const board = currentBoard();
  document.body.dataset.game = board?.game ?? "none";
  byId("choice").value = state.board;
  setText(byId("code"), board?.label ?? show.lines.projector_no_board);
  setText(byId("about"), board?.about ?? "");
  if (!board) return renderNews(null);
  const now = position();
  const { side } = currentDuet();
  const count = ([role, left]) =>
    element("p", { className: `count ${role}`, title: show.lines[role] }, tile(role), element("b", {}, left));
  byId("counts").replaceChildren(...Object.entries(now.left).map(count));
  byId("undo").disabled = !boardSteps().length;
  byId("restart").disabled = !movesMade().length;
  if (board.game === "duet") renderDuet(now);
  renderNews(withSitter(now.news(side), now.covers));
  renderCards(board, now, side);
}

function setUpBoard() {
  const choices = show.boards.map((board, n) => new Option(`${board.label} · ${board.about}`, n));
  byId("choice").append(...choices, new Option(show.lines.projector_no_board, -1));
  byId("choice").onchange = action(chooseBoard);
  byId("allowed").append(...show.tokens.map((count) => new Option(count)));
  byId("allowed").onchange = action((event) => (currentDuet().allowed = Number(event.target.value)));
  for (const side of "AB") byId(`side-${side}`).onclick = action(() => chooseSide(side));
  byId("end-turn").onclick = action(() => move());
  byId("undo").onclick = action(undoMove);
  byId("restart").onclick = action(restart);
  new ResizeObserver(fitBoard).observe(byId("stage"));
}
