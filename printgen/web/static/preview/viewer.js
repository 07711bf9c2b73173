// Leaf through one of the kit's files.

import * as api from "../api.js";
import { $, button, fill, make, openDialog } from "../dom.js";
import { withForm } from "../downloads.js";
import { msg } from "../messages.js";
import { dir } from "../translation.js";
import { point } from "./images.js";

function view({ label, pages }) {
  const image = make("img");
  const viewer = openDialog(".viewer", label, image);
  const title = $("h2", viewer);
  let page = 0;

  function turn(by) {
    page = (page + by + pages.length) % pages.length;
    fill(title, msg("{part}: page {page} of {pages}", { part: label, page: page + 1, pages: pages.length }));
    point(image, pages[page], Math.max(innerHeight, 1000), title.textContent, { atOnce: true });
  }

  const on = button("", "›", () => turn(1), { "aria-label": msg("Next page") });
  title.after(
    button("", "‹", () => turn(-1), { "aria-label": msg("Previous page") }),
    on,
  );
  title.id = "viewer-title";
  title.setAttribute("aria-live", "polite");
  viewer.addEventListener(
    "keydown",
    ({ key }) => /^Arrow(Left|Right)$/.test(key) && turn((key === "ArrowLeft") === (dir === "ltr") ? -1 : 1),
  );
  turn(0);
  on.focus();
}

export const leafThrough = (name, pressed) =>
  withForm(
    pressed,
    msg("Drawing the sheets"),
    async (form, options) => {
      const { documents } = await api.ask("sheets", form, options);
      const part = documents.find((each) => each.files[0] === name);
      if (part) view(part);
    },
    { printsWords: false },
  );
