// The evening's score: games won by each team.

const NAME_LETTERS = 8; // how many fit across a team's button at full size

const wins = () => thisEvening().filter((step) => step.kind === "win");

/** A new evening can be taken back only while nothing has happened in it. */
const lastScoreStep = () => (state.log.at(-1)?.kind === "new" ? state.log.at(-1) : wins().at(-1));

function countWin(team) {
  state.log.push({ kind: "win", team });
  pauseTimer();
}

function finish() {
  state.isFinished = true;
  pauseTimer();
}

function newEvening() {
  state.log.push({ kind: "new" });
  state.isFinished = false;
  resetTimer();
}

function renderScore() {
  const [red, blue] = TEAMS.map((team) => wins().filter((win) => win.team === team).length);
  for (const tally of [byId("tally"), byId("final")]) {
    setText(tally.querySelector(".red b"), String(red));
    setText(tally.querySelector(".blue b"), String(blue));
  }
  const isNew = lastScoreStep()?.kind === "new";
  setText(byId("score-undo"), show.lines[isNew ? "projector_undo_evening" : "projector_undo_win"]);
  byId("score-undo").disabled = !lastScoreStep();
  byId("finish").disabled = !thisEvening().length;
  const verdict = red === blue ? "projector_draw" : `projector_winners ${red > blue ? "red" : "blue"}`;
  setText(byId("winners"), show.lines[verdict]);
  const result = byId("result");
  if (!state.isFinished) result.close();
  else if (!result.open) result.showModal();
}

function setUpScore() {
  for (const team of TEAMS) {
    byId(`won-${team}`).onclick = action(() => countWin(team));
    for (const plate of document.querySelectorAll(`.tally .${team}`)) plate.prepend(tile(team));
  }
  const words = TEAMS.flatMap((team) => show.lines[team].split(" "));
  setVariable("name-scale", Math.max(NAME_LETTERS / Math.max(NAME_LETTERS, ...words.map(lettersIn)), 0.6));
  byId("score-undo").onclick = action(() => forget(lastScoreStep()));
  byId("finish").onclick = action(finish);
  byId("new-evening").onclick = action(newEvening);
  byId("play-on").onclick = action(() => (state.isFinished = false));
  // Escape closes the result without asking the page, and means "play on".
  byId("result").onclose = action(({ target }) => (state.isFinished = target.open));
}
