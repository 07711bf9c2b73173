// The evening's score: games won by each team.

const NAME_LETTERS = 8; // how many fit across a team's button at full size

function renderScore() {
  const evening = since("new", state.evening);
  const [red, blue] = TEAMS.map((team) => evening.filter((winner) => winner === team).length);
  for (const tally of [byId("tally"), byId("final")]) {
    setText(tally.querySelector(".red b"), String(red));
    setText(tally.querySelector(".blue b"), String(blue));
  }
  byId("score-undo").disabled = !state.evening.length;
  byId("finish").disabled = !evening.length;
  const verdict = red === blue ? "projector_draw" : `projector_winners ${red > blue ? "red" : "blue"}`;
  setText(byId("winners"), show.lines[verdict]);
  const result = byId("result");
  if (!evening.includes("finish")) result.close();
  else if (!result.open) result.showModal();
}

function setUpScore() {
  const record = (step) => action(() => state.evening.push(step));
  for (const team of TEAMS) {
    byId(`won-${team}`).onclick = record(team);
    for (const plate of document.querySelectorAll(`.tally .${team}`)) plate.prepend(tile(team));
  }
  const words = TEAMS.flatMap((team) => show.lines[team].split(" "));
  setVariable("name-scale", Math.max(NAME_LETTERS / Math.max(NAME_LETTERS, ...words.map((word) => word.length)), 0.6));
  byId("finish").onclick = record("finish");
  byId("new-evening").onclick = record("new");
  byId("score-undo").onclick = byId("play-on").onclick = action(() => state.evening.pop());
  // Escape closes the result without asking the page, and means "play on".
  byId("result").onclose = action(({ target }) => {
    if (!target.open && state.evening.at(-1) === "finish") state.evening.pop();
  });
}
