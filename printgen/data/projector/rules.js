// The rules. Only moves are saved; all that the page shows is worked out from them and the key.
// A move is { cell, side }. `side` is the key that decides the guess; a move without a cell ends a Duet turn.
// News is { role, lines, isFinal }: a colour, what is said, and whether it ends the game.

const otherSide = (side) => (side === "A" ? "B" : "A");
const roleAt = (board, side, cell) => show.roles[board.key[side][cell]];
const ending = (role, line) => ({ role, lines: [line], isFinal: true });

/** Count the cards that have a role on any of the given sides and are not found yet. */
function stillHidden(board, covers, role, sides = ["A"]) {
  const wanted = (cell) => sides.some((side) => roleAt(board, side, cell) === role);
  return covers.filter((cover, cell) => cover !== role && wanted(cell)).length;
}

/** Cards can still be turned over once a team game is decided, which leaves its outcome as it was. */
function teamPosition(board, moves) {
  const covers = board.cards.map(() => null);
  let outcome = null;
  for (const { cell } of moves) {
    const role = (covers[cell] = roleAt(board, "A", cell));
    if (outcome) continue;
    if (role === "assassin") outcome = ending(role, "rules_guess_assassin");
    const hasWon = TEAMS.includes(role) && !stillHidden(board, covers, role);
    if (hasWon) outcome = ending(role, `projector_winners ${role}`);
  }
  return {
    covers,
    misses: covers.map(() => []),
    left: Object.fromEntries(TEAMS.map((team) => [team, stillHidden(board, covers, team)])),
    news: () => outcome ?? (moves.length ? null : { role: board.starts, lines: [`board_starts ${board.starts}`] }),
    isOver: Boolean(outcome),
    canGuess: (cell) => !covers[cell],
  };
}

function duetPosition(board, moves, allowed) {
  const covers = board.cards.map(() => null);
  const misses = covers.map(() => []); // the players who took each word for a wanted one
  let used = 0;
  let streak = 0; // right guesses in this turn
  let outcome = null;
  for (const { cell, side } of moves) {
    const role = cell === undefined ? null : roleAt(board, side, cell);
    if (role === "agent" || role === "assassin") covers[cell] = role;
    if (role === "bystander" && misses[cell].push(otherSide(side)) === 2) covers[cell] = role;
    streak = role === "agent" ? streak + 1 : 0;
    if (role === "assassin") outcome = ending(role, "rules_duet_assassin");
    else if (role !== "agent" && used < allowed) used += 1;
    else if (role === "bystander") outcome = ending("assassin", "mission_lost");
  }
  // Only the total is shown: a count for each side would tell whether a found word was on both.
  const left = stillHidden(board, covers, "agent", ["A", "B"]);
  if (!left) outcome ??= ending("agent", "mission_won");
  const turn = used < allowed ? { lines: [] } : { role: "bystander", lines: ["projector_last_guesses"] };
  return {
    covers,
    misses,
    used,
    left: { agent: left },
    news: (side) => outcome ?? { ...turn, lines: [...turn.lines, `projector_decides ${side}`] },
    isOver: Boolean(outcome),
    canStop: !outcome && streak > 0 && used < allowed,
    canGiveClues: (side) => !outcome && stillHidden(board, covers, "agent", [side]) > 0,
    canGuess: (cell, side) => !outcome && !covers[cell] && !misses[cell].includes(otherSide(side)),
  };
}
