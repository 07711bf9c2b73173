// The buttons in the header: recipes, links, earlier work and starting again.

import * as api from "./api.js";
import { $, button, copy, make, notify, openDialog } from "./dom.js";
import { withForm } from "./downloads.js";
import { allArrived, begin, blank, draft, mention, undoably } from "./draft.js";
import { fields } from "./form/form.js";
import { quoted } from "./form/messages.js";
import { onPress } from "./jobs.js";
import { fragmentOf, recipeIn } from "./links.js";
import { allOf, msg, plural, sentences, someOf } from "./messages.js";
import { keptFile, nameTab, otherDrafts, tidyStorage, uploadsOf } from "./saved.js";
import { lang, textOf } from "./translation.js";

const LONG_LINK = 8000; // characters; some chat and mail programs cut longer ones

async function replaceAll(form, message) {
  await allArrived();
  undoably(message, () => begin(form));
}

export function openRecipe(file, opened = msg("Opened {name}.", { name: file.name })) {
  const open = async ({ signal }) => {
    const form = await api.openRecipe(file);
    // A recipe knows its photos by their content, so those that this browser still has need not be dropped again.
    for (const photo of form.files.images ?? [])
      if (photo.digest && (await keptFile(photo.digest))) photo.id = photo.digest;
    if (!signal.aborted) await replaceAll(form, opened);
  };
  return onPress($("#open-recipe"), msg("Opening the recipe"), open);
}

async function saveRecipe(form, options) {
  const { name } = await api.download("recipe", form, options);
  if (!name.endsWith(".zip")) return;
  notify(
    msg("This zip holds your original files, with any location that a camera recorded. Send a shop the kit instead."),
  );
}

async function copyLink(form, options) {
  const { recipe, without } = await api.ask("link", form, options);
  const link = `${location.href.split("#")[0]}#${await fragmentOf(recipe)}`;
  const isCopied = await copy(link, msg("A link to this kit"));
  const files = allOf(without.map((name) => quoted(fields.get(name).label)));
  const lines = [
    isCopied && msg("Link copied."),
    msg("It holds your settings and words."),
    without.length > 0 && msg("It cannot hold the files under {files}: save the recipe to send those.", { files }),
    api.where !== "site" && msg("Its address is on this computer, so send a colleague the recipe instead."),
    link.length > LONG_LINK && msg("It is very long, and some programs will cut it."),
  ];
  mention(sentences(lines));
}

async function openLink() {
  const recipe = recipeIn(location.hash);
  if (!recipe) return;
  nameTab(); // what was here stays under Earlier work
  try {
    await openRecipe(new File([await recipe], "recipe.toml"), msg("Opened the link."));
  } catch {
    notify(make("span.error", {}, msg("This link is damaged, or was cut short. Ask for it again, or for the recipe.")));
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
  const named =
    files.length > 2 ? plural("{count} file", "{count} files", files.length) : someOf(files.map((file) => file.name));
  const words = textOf(someOf(typed.slice(0, 4))).slice(0, 60);
  return [title, topic, words, textOf(named)].filter(Boolean).join(" · ");
}

const earlierWork = async () => (await otherDrafts(draft)).filter(({ form }) => remembered(form));

async function offerEarlierWork() {
  $("#earlier").hidden = !(await earlierWork()).length;
}

async function showEarlierWork() {
  const rows = (await earlierWork()).map(({ form, time, forget }) => {
    const when =
      time > 0 && new Date(time).toLocaleString(lang === "en" ? [] : lang, { dateStyle: "medium", timeStyle: "short" });
    const open = () => {
      dialog.close();
      nameTab();
      replaceAll(form, msg("Opened your earlier work."));
    };
    const row = make(
      "li.row",
      {},
      make("p", {}, make("bdi", {}, remembered(form)), make("span.help", {}, when)),
      button("", msg("Open"), open),
      button(".plain", msg("Forget"), () =>
        forget()
          .then(() => tidyStorage(draft))
          .then(() => row.remove())
          .then(offerEarlierWork),
      ),
    );
    return row;
  });
  const about = make("p.help", {}, msg("From other tabs and earlier visits. It is kept only in this browser."));
  const dialog = openDialog("", msg("Earlier work"), make("div.body", {}, about, make("ul.earlier", {}, rows)));
}

export function wireWork() {
  $("#save-recipe").onclick = ({ target }) => withForm(target, msg("Saving the recipe"), saveRecipe);
  $("#copy-link").onclick = ({ target }) => withForm(target, msg("Making the link"), copyLink);
  // A second click would make the blank form the one that Undo goes back to.
  $("#start-again").onclick = ({ detail }) => detail < 2 && replaceAll(blank(), msg("Started again."));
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
