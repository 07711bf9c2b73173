// Run Python in Node, as the build's only way to the browser's version of it.
//   node rehearse.js compile FOLDER OPTIMISE   turns every module under FOLDER into bytecode
//   node rehearse.js compress FILE             replaces a file with its Zstandard
//   node rehearse.js run INDEX.json FOLDER     starts the engine as a page would, and writes what it saw into FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { emptyZip, startEngine } from "./worker/engine.js";

const here = import.meta.dirname;
const script = readFileSync(join(here, "rehearsal.py"), "utf8");
const FORM = { command: "kit", values: { seed: "printgen", paper: "a4" }, pasted: {}, files: {} };
const CARD_PIXELS = 320;

async function compile(folder, optimise) {
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // columns in tracebacks are a fifth of it
  pyodide.mountNodeFS("/tree", folder);
  pyodide.runPython(script);
  pyodide.globals.get("compile_tree")("/tree", Number(optimise));
}

async function compress(file) {
  const pyodide = await loadPyodide();
  pyodide.FS.writeFile("/pack", readFileSync(file));
  pyodide.runPython(script);
  writeFileSync(file, pyodide.globals.get("compressed")("/pack").toJs());
}

async function run(list, folder) {
  const sources = JSON.parse(readFileSync(list, "utf8")); // [where it is on this disk, size], by path in the browser
  const [firstRead, contents] = [{}, {}];
  let stage = "python";
  const packs = {
    index: { all: Object.entries(sources).map(([path, [, size]]) => [path, size]) },
    has: () => true,
    forPrintgen: [],
    read(_pack, _start, _size, path) {
      firstRead[path] ??= stage;
      contents[path] ??= readFileSync(sources[path][0]);
      return contents[path];
    },
  };
  const stdLibURL = join(folder, "empty.zip");
  writeFileSync(stdLibURL, emptyZip());
  const onPython = () => {
    stage = "start";
  };
  // Node has no canvas, and what is made here is thrown away.
  const engine = await startEngine({
    packs,
    helpers: { webp: async () => new Uint8Array(1) },
    locale: "en",
    stdLibURL,
    onPython,
  });
  async function call(name, ...values) {
    const reply = await engine.call({ name, values }, { report: () => false });
    if (!("answer" in reply)) throw new Error(`${name} ${JSON.stringify(values)} gave ${JSON.stringify(reply)}`);
    return reply;
  }

  const opening = { ...FORM, size: "starter" };
  await call("ask", "words", opening);
  const { cards } = (await call("ask", "samples", opening)).answer;
  for (const [number, { url }] of cards.entries()) {
    const [key, ...place] = url.split("/").slice(-3);
    const { file } = await call("image", key, ...place.map(Number), CARD_PIXELS);
    writeFileSync(join(folder, `${number}.bmp`), new Uint8Array(await file.arrayBuffer()));
  }
  await call("ask", "outline", opening);

  stage = "usual";
  await call("make", "kit", "", FORM);
  await call("make", "kit", "", { ...FORM, command: "boards", values: { ...FORM.values, projector: true } });
  engine.pyodide.runPython(script);
  const python = (name) => JSON.parse(engine.pyodide.globals.get(name)());
  const facts = python("facts");
  stage = "themes";
  for (const theme of facts.themes) await call("ask", "outline", { ...FORM, values: { ...FORM.values, theme } });

  stage = "imported";
  const unknown = python("import_everything");
  writeFileSync(join(folder, "seen.json"), JSON.stringify({ ...facts, cards, firstRead, unknown }));
}

const [command, ...values] = process.argv.slice(2);
await { compile, compress, run }[command](...values).catch((error) => {
  console.error(error.message ?? error);
  process.exit(1);
});
