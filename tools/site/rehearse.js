// Run Python in Node, as the build's only way to the browser's version of it.
// In FOLDER, before.json and after.json list Python's files as they are before and after the snapshot.
//   node rehearse.js compile TREE OPTIMISE     turns every module under TREE into bytecode
//   node rehearse.js compress FILE             replaces a file with its Zstandard
//   node rehearse.js snapshot FOLDER           warms Python up, and keeps its memory
//   node rehearse.js run FOLDER                starts the engine from that, as a page would, and prints what it saw
//   node rehearse.js languages FOLDER CODE...  does so afresh for each language, and prints which files each read

import crypto from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { emptyZip, FILE, startEngine } from "./worker/engine.js";
import { addShipped } from "./worker/files.js";
import { takeSnapshot } from "./worker/python.js";

const FORM = { command: "kit", values: { seed: "printgen", paper: "a4" }, pasted: {}, files: {} };
// As the page first sends it. What the first preview needs beyond this would hold it up for a whole pack.
const READER = { lang: "en", locale: "en-US", zone: "UTC" };
const OPENING = { ...FORM, size: "starter", reader: READER, values: { seed: "printgen" } };
const CARD_PIXELS = 320;
const LONG_WORD = 30; // letters, which no card takes without a hyphen

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const changed = (form, values, more) => ({ ...form, values: { ...form.values, ...values }, ...more });

/** Run a script that lies beside this one, and return a function that calls one of its own. */
function script(pyodide, name) {
  pyodide.runPython(readFileSync(join(import.meta.dirname, name), "utf8"));
  return (name, ...values) => pyodide.runPython(`${name}(*${JSON.stringify(values)})`);
}

/** Stand in for the packs. `onRead` is told of each file that Python reads. */
function shipped(folder, list, onRead) {
  const { files, compiled } = readJson(folder, list); // [where it is on this disk, size], by path in the browser
  const contents = {};
  const contentOf = (path) => (contents[path] ??= readFileSync(files[path][0]));
  const index = { all: Object.entries(files).map(([path, [, size]]) => [path, size]) };
  function read(_pack, _start, _size, path) {
    onRead(path);
    return contentOf(path);
  }
  const libraries = Object.fromEntries(
    Object.entries(compiled).map(([path, source]) => [path, () => readFileSync(source)]),
  );
  const stdLibURL = join(folder, `empty-${process.pid}.zip`);
  writeFileSync(stdLibURL, emptyZip());
  return { packs: { index, read, has: () => true }, libraries, stdLibURL };
}

async function compile(tree, optimise) {
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // columns in tracebacks are a fifth of it
  pyodide.mountNodeFS("/tree", tree);
  script(pyodide, "compiling.py")("compile_tree", "/tree", Number(optimise));
}

async function compress(file) {
  const pyodide = await loadPyodide();
  pyodide.FS.writeFile("/pack", readFileSync(file));
  script(pyodide, "compressing.py")("compress", "/pack");
  writeFileSync(file, pyodide.FS.readFile("/pack"));
}

/** Give Python nothing of this machine or this moment, so that a snapshot is the same wherever it is taken. */
function hideTheMachine() {
  process.env.TZ = "UTC";
  Date.now = performance.now = () => 0;
  let count = 0;
  crypto.randomFillSync = globalThis.crypto.getRandomValues = (bytes) => bytes.fill(++count);
}

async function snapshot(folder) {
  hideTheMachine();
  const read = new Set();
  const { packs, ...options } = shipped(folder, "before.json", (path) => read.add(path));
  const addFiles = (FS) => addShipped(FS, packs.index, packs.read);
  let imported;
  const { bytes, layout } = await takeSnapshot({ ...options, addFiles }, (pyodide) => {
    imported = JSON.parse(script(pyodide, "warming.py")("warm_up", JSON.stringify(OPENING)));
  });
  writeFileSync(join(folder, "snapshot.bin"), bytes);
  writeFileSync(join(folder, "layout.json"), JSON.stringify(layout));
  return { layout, imported, read: [...read] };
}

/** Start the engine, and return the steps of a visit. */
async function visit(folder, onRead) {
  const bytesOf = () => new Uint8Array(readFileSync(join(folder, "snapshot.bin")));
  const engine = await startEngine({
    ...shipped(folder, "after.json", onRead),
    snapshot: { layout: readJson(folder, "layout.json"), bytesOf },
    helpers: { webp: async () => new Uint8Array(1) }, // Node has no canvas, and what is made here is thrown away
    locale: "en",
  });

  // Node cannot read a blob without waiting, so a file comes as bytes.
  async function call(name, values, bytes) {
    if (bytes) engine.pyodide.FS.writeFile(FILE, bytes);
    const reply = await engine.call({ name, values }, { report: () => false });
    if (!("answer" in reply)) throw new Error(`${name} ${JSON.stringify(values)} gave ${JSON.stringify(reply)}`);
    return { answer: reply.answer, bytes: reply.file && new Uint8Array(await reply.file.arrayBuffer()) };
  }

  async function preview(form) {
    await call("ask", ["words", form]);
    const { cards, words } = (await call("ask", ["samples", form])).answer;
    const images = [];
    for (const { url } of cards) {
      const [key, ...place] = url.split("/").slice(-3);
      images.push((await call("image", [key, ...place.map(Number), CARD_PIXELS])).bytes);
    }
    await call("ask", ["outline", form]);
    await call("ask", ["languages", form]);
    return { cards, images, words };
  }

  /** Paste some of a form's own words, with a long one among them. Return the form that has them. */
  async function paste(form) {
    const words = (await preview(form)).words.slice(0, 30);
    const long = words.join("").replace(/\P{L}/gu, "").toLowerCase().slice(0, LONG_WORD);
    const own = changed(form, { as_read: true }, { pasted: { words: [...words, long].join("\n") } });
    await preview(own);
    return own;
  }

  const make = (form) => call("make", ["kit", "", form]);
  return { pyodide: engine.pyodide, call, preview, paste, make };
}

async function run(folder) {
  const firstRead = {};
  let stage = "start";
  const { pyodide, call, preview, paste, make } = await visit(folder, (path) => (firstRead[path] ??= stage));
  const { cards, images } = await preview(OPENING);
  for (const [number, bytes] of images.entries()) writeFileSync(join(folder, `${number}.bmp`), bytes);

  stage = "usual";
  const own = await paste(OPENING);
  await preview({ ...own, pasted: { words: `café\n${own.pasted.words}` } });
  await call("ask", ["instructions", { ...own, asking: { what: "zip" } }]);
  await call("make", ["zip", "", own]);
  const { answer: name, bytes } = await make(own);
  await preview((await call("recipe", [name], bytes)).answer);
  const python = script(pyodide, "rehearsal.py");
  const facts = JSON.parse(python("facts"));

  stage = "box";
  await make(FORM);
  stage = "boards";
  await make(changed(FORM, { projector: true }, { command: "boards" }));
  stage = "themes";
  for (const theme of facts.themes) await call("ask", ["outline", changed(OPENING, { theme })]);

  stage = "imported";
  return { ...facts, cards, firstRead, unknown: JSON.parse(python("import_everything")) };
}

async function languages(folder, ...codes) {
  const read = {};
  for (const lang of codes) {
    read[lang] = [];
    const { paste, make } = await visit(folder, (path) => read[lang].push(path));
    await make(await paste(changed(OPENING, { lang })));
    read[lang] = [...new Set(read[lang])];
  }
  return read;
}

const [command, ...values] = process.argv.slice(2);
await { compile, compress, snapshot, run, languages }[command](...values).then(
  (result) => result && console.log(JSON.stringify(result)),
  (error) => {
    console.error(error.message ?? error);
    process.exit(1);
  },
);
