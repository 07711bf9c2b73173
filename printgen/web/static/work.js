// The buttons in the header: recipes, links, earlier work and starting again.

import * as api from "./api.js";
import { $, button, copy, counted, make, notify, openDialog } from "./dom.js";
import { withForm } from "./downloads.js";
import { blank, keptFile, nameTab, otherDrafts, uploadsOf } from "./draft.js";
import { allArrived, begin, mention, undoably } from "./edits.js";
import { fields } from "./form/form.js";
import { worded } from "./form/messages.js";
import { onPress } from "./jobs.js";
import { fragmentOf, recipeIn } from "./links.js";

const LONG_LINK = 8000; // characters; some chat and mail programs cut longer ones

async function replaceAll(form, message) {
  await allArrived();
  undoably(message, () => begin(form));
}

export function openRecipe(file, name = file.name) {
  const open = async ({ signal }) => {
    const form = await api.openRecipe(file);
    // A recipe knows its photos by their content, so those that this browser still has need not be dropped again.
    for (const photo of form.files.images ?? [])
      if (photo.digest && (await keptFile(photo.digest))) photo.id = photo.digest;
    if (!signal.aborted) await replaceAll(form, ["Opened ", make("bdi", {}, name), "."]);
  };
  const failed = ([error]) => notify(make("span.error", {}, worded(error)));
  return onPress($("#open-recipe"), "Opening the recipe", open, failed);
}

async function saveRecipe(form, options) {
  const { name } = await api.download("recipe", form, options);
  if (!name.endsWith(".zip")) return;
  notify("This zip holds your original files, with any location that a camera recorded. Send a shop the kit instead.");
}

async function copyLink(form, options) {
  const { recipe, without } = await api.ask("link", form, options);
  const link = `${location.href.split("#")[0]}#${await fragmentOf(recipe)}`;
  const isCopied = await copy(link, "A link to this kit");
  const files = without.map((name) => fields.get(name).label.toLowerCase()).join(" and ");
  const lines = [
    isCopied && "Link copied.",
    "It holds your settings and words.",
    files && `It cannot hold the ${files}: save the recipe to send those.`,
    api.where !== "site" && "Its address is on this computer, so send a colleague the recipe instead.",
    link.length > LONG_LINK && "It is very long, and some programs will cut it.",
  ];
  mention(lines.filter(Boolean).join(" "));
}

async function openLink() {
  const recipe = recipeIn(location.hash);
  if (!recipe) return;
  nameTab(); // what was here stays under Earlier work
  try {
    await openRecipe(new File([await recipe], "recipe.toml"), "the link");
  } catch {
    notify(make("span.error", {}, "This link is damaged, or was cut short. Ask for it again, or for the recipe."));
  }
  offerEarlierWork();
  history.replaceState(null, "", location.href.split("#")[0]); // or a reload would undo later changes
}

/** Name a draft by what its owner would remember, or give nothing if it holds nothing of theirs. */
function remembered(form) {
  const typed = `${form.pasted?.words ?? ""}\n${form.values?.word_list ?? ""}`
    .split("\n")
    .filter((line) => line.trim());
  const files = uploadsOf(form);
  const { title, topic } = form.values ?? {};
  const named = files.length > 2 ? counted(files.length, "file") : files.map((file) => file.name).join(", ");
  return [title, topic, typed.slice(0, 4).join(", ").slice(0, 60), named].filter(Boolean).join(" · ");
}

const earlierWork = async () => (await otherDrafts()).filter(({ form }) => remembered(form));

async function offerEarlierWork() {
  $("#earlier").hidden = !(await earlierWork()).length;
}

async function showEarlierWork() {
  const rows = (await earlierWork()).map(({ form, time, forget }) => {
    const when = time > 0 && new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const open = () => {
      dialog.close();
      nameTab();
      replaceAll(form, "Opened your earlier work.");
    };
    const row = make(
      "li.row",
      {},
      make("p", {}, make("bdi", {}, remembered(form)), make("span.help", {}, when)),
      button("", "Open", open),
      button(".plain", "Forget", () =>
        forget()
          .then(() => row.remove())
          .then(offerEarlierWork),
      ),
    );
    return row;
  });
  const about = make("p.help", {}, "From other tabs and earlier visits. It is kept only in this browser.");
  const dialog = openDialog("", "Earlier work", make("div.body", {}, about, make("ul.earlier", {}, rows)));
}

export function wireWork() {
  $("#save-recipe").onclick = ({ target }) => withForm(target, "Saving the recipe", saveRecipe);
  $("#copy-link").onclick = ({ target }) => withForm(target, "Making the link", copyLink);
  // A second click would make the blank form the one that Undo goes back to.
  $("#start-again").onclick = ({ detail }) => detail < 2 && replaceAll(blank(), "Started again.");
  $("#earlier").onclick = showEarlierWork;
  $("#open-recipe").onclick = () => $("#recipe-file").click();
  $("#recipe-file").onchange = ({ target }) => {
    if (target.files[0]) openRecipe(target.files[0]);
    target.value = "";
  };
  addEventListener("hashchange", openLink);
  addEventListener("focus", offerEarlierWork);
  offerEarlierWork();
  openLink();
}
