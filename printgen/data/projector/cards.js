// The cards. Nothing of a card's role enters the document before that card is guessed.

// A card's width over its height: the least and the most. Cards grow taller to fill a squarish screen.
const SHAPES = { words: [1.25, 1.5], illustrated: [0.9, 1.45], pictures: [1, 1] };
const SMALL_SHAPES = { words: [1, 1.9], illustrated: [0.68, 1.9], pictures: [0.85, 1.2] };
const SMALL_CARD = [104, 72]; // px; a narrower or lower card has no room for a cover, and shows the role's symbol

let laidOut; // the board whose cards are in the document

const image = (className, name) => element("img", { className, src: show.images[name], alt: "", draggable: false });

function layOut(board) {
  const cards = board.cards.map(({ picture, word }, cell) =>
    element(
      "button",
      { onclick: action(() => move(cell)), tabIndex: cell ? -1 : 0 },
      element("span", { className: "cover" }),
      ...(picture ? [image("picture", picture)] : []),
      ...(word === undefined ? [] : [element("span", { className: "room" }, element("span", { className: "word" }))]),
      element("span", { className: "misses", lang: show.lang }),
    ),
  );
  byId("board").replaceChildren(...cards);
  byId("board").lang = board.faces === "pictures" ? show.lang : show.wordLang;
  byId("board").dataset.faces = board.faces;
  byId("board").style.setProperty("--columns", board.columns);
  laidOut = board;
}

/** A role's covers are laid in order, so each portrait comes up once. */
function coverNumber(covers, cell) {
  const latestFirst = new Set(movesMade().map((step) => step.cell).reverse());
  return [...latestFirst].filter((each) => covers[each] === covers[cell]).reverse().indexOf(cell);
}

function renderCards(board, { covers, misses, canGuess }, side) {
  if (laidOut !== board) layOut(board);
  [...byId("board").children].forEach((button, cell) => {
    const role = covers[cell];
    const className = role ? `card covered ${role}` : "card";
    if (button.className !== className) {
      const cover = role ? [image("", board.covers[role][coverNumber(covers, cell)]), tile(role)] : [];
      button.firstChild.replaceChildren(...cover);
      button.className = className;
    }
    const missed = role ? [] : misses[cell].map((who) => show.lines[`projector_missed ${who}`]);
    button.lastChild.replaceChildren(...missed.map((line) => element("span", {}, written(line))));
    button.setAttribute("aria-label", [board.cards[cell].name, ...(role ? [show.lines[role]] : missed)].join(", "));
    button.setAttribute("aria-disabled", !canGuess(cell, side));
  });
  fitBoard();
}

/** Make the cards as large as the stage allows, and each word as large as its card does. */
function fitBoard() {
  const board = currentBoard();
  if (!board) return;
  const [stage, grid] = [byId("stage"), byId("board")];
  const rows = board.cards.length / board.columns;
  const across = stage.clientWidth / board.columns;
  const shapes = (isSmall) => (isSmall ? SMALL_SHAPES : SHAPES)[board.faces];
  stage.style.setProperty("--shape", (board.columns * shapes(across < SMALL_CARD[0])[0]) / rows);
  const down = stage.clientHeight / rows;
  const isSmall = across < SMALL_CARD[0] || down < SMALL_CARD[1];
  const [least, most] = shapes(isSmall);
  const height = Math.min(down, across / least);
  const width = Math.min(across, height * most);
  grid.className = isSmall ? "small" : "large";
  grid.classList.toggle("low", isSmall && width > 1.15 * height);
  grid.classList.toggle("has-readings", board.cards.some((card) => show.words[card.word]?.read));
  grid.style.setProperty("--width", `${width}px`);
  grid.style.setProperty("--height", `${height}px`);
  if (board.faces !== "pictures") fitWords(board);
  fitMisses();
}

/** Condense a line that is wider than its card. A second line would take the word's room. */
function fitMisses() {
  for (const line of document.querySelectorAll(".misses > span")) {
    line.style.scale = `${Math.min(1, (line.parentNode.clientWidth - 4) / line.offsetWidth)} 1`;
  }
}

function fitWords(board) {
  const words = [...document.querySelectorAll(".word")];
  const fits = words.map(({ parentNode: room }, cell) => {
    const { alone, read = alone } = show.words[board.cards[cell].word];
    const { width, height } = room.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(room).fontSize);
    return bestFit(room.closest(".covered") ? alone : read, { width, height, size });
  });
  fits.forEach(({ layout, size, rise }, cell) => {
    const word = words[cell];
    if (word.layout !== layout) word.replaceChildren(drawn((word.layout = layout), board.cards[cell].name));
    Object.assign(word.style, { fontSize: `${size}px`, translate: `0 ${-rise}px` });
  });
}
