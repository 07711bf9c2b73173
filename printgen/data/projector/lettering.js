// Words arrive as outlines, each in a few layouts, measured by their ink in thousandths of an em with y running up.

const EM = 1000;
const LEGIBLE = 11; // px
const NEARLY = 0.85; // a better layout may be this much smaller than the largest

/** Draw a layout at the size of the surrounding text. */
function drawn({ box: [left, bottom, right, top], rows }, text) {
  const glyph = ([number, x, y]) => svgElement("path", { d: show.glyphs[number], transform: `translate(${x} ${y})` });
  const row = ({ matrix, glyphs }) =>
    svgElement("g", { transform: `scale(1 -1) matrix(${matrix})` }, ...glyphs.map(glyph));
  const [width, height] = [right - left, top - bottom];
  const viewBox = [left, -top, width, height].join(" ");
  const frame = { viewBox, width: `${width / EM}em`, height: `${height / EM}em` };
  const label = { class: "drawn", role: "img", "aria-label": text };
  return svgElement("svg", { ...frame, ...label }, svgElement("desc", {}, text), ...rows.map(row));
}

/** A line stays text, unless the page's fonts lack its script. */
const written = (text) => (Object.hasOwn(show.drawnLines, text) ? drawn(show.drawnLines[text], text) : text);

/** Choose a layout and a size in px for a room. Of those that are legible there, take the first that is large. */
function bestFit(layouts, { width, height, size: usual }) {
  const fits = layouts.map((layout) => {
    const [left, bottom, right, top] = layout.box;
    const most = Math.max(usual / Math.sqrt(layout.least), LEGIBLE / layout.least); // a reading enlarges its word
    const size = Math.min(most, (EM * width) / (right - left), (EM * height) / (top - bottom));
    return { layout, size, smallest: size * layout.least };
  });
  const largest = Math.max(...fits.map((fit) => fit.smallest));
  const enough = Math.min(largest, Math.max(NEARLY * largest, LEGIBLE));
  const fit = fits.find(({ smallest }) => smallest >= enough);
  // Neighbouring words share a baseline, unless their dots and accents need the room.
  const [, bottom, , top] = fit.layout.box.map((side) => (side * fit.size) / EM);
  const slack = (height - top + bottom) / 2;
  return { ...fit, rise: Math.max(-slack, Math.min(slack, (top + bottom) / 2)) };
}
