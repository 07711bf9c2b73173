// Start Python and printgen. The worker runs this, and so does the build, in Node.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { addBlob, addShipped, blobOf, link, nodeAt } from "./files.js";

const FILE = "/tmp/file"; // as in printgen/web/worker.py
const EMPTY_ZIP = `PK\x05\x06${"\0".repeat(18)}`; // the standard library is in the packs

/**
 * `packs` has `index`, `read` (see addShipped), `has`, `fetch` and `keep`, a promise that Python's own pack is there
 * (`forPython`), and promises of the names and bytes of the packs to start printgen with (`forPrintgen`).
 */
export async function startEngine({ packs, helpers, locale, indexURL, stdLibURL, onPython = () => {} }) {
  const pyodide = await loadPyodide({
    indexURL,
    stdLibURL,
    createPyodideModule,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { LC_PAPER: locale, PYTHONPATH: "/lib/python3.14", PYTHONUTF8: "1" },
    async fsInit(FS) {
      addShipped(FS, await packs.index, packs.read);
      await packs.forPython;
    },
  });
  const zstd = pyodide.pyimport("compression.zstd");
  onPython();
  const { FS } = pyodide;
  const host = {
    ...helpers,
    link: (source, target) => link(FS, source, target),
    blobOf: (path) => nodeAt(FS, path)?.blob,
    digestOf: (path) => nodeAt(FS, path)?.digest,
    lacks: (path) => Boolean(nodeAt(FS, path)?.pack) && !packs.has(nodeAt(FS, path).pack),
    fetch: (path) => packs.fetch(nodeAt(FS, path).pack),
    keep: (path, bytes) => packs.keep(nodeAt(FS, path).pack, bytes.toJs()),
  };
  for (const [pack, bytes] of await Promise.all(packs.forPrintgen)) {
    const unpacked = zstd.decompress(pyodide.toPy(bytes));
    packs.keep(pack, unpacked.toJs());
    unpacked.destroy();
  }
  const worker = pyodide.pyimport("printgen.web.worker").Worker(host);

  /** Run a method of Python's Worker, perhaps with a file. The reply has the file that it wrote, if it did. */
  async function call({ name, values, file, digest, type }, job) {
    if (file) addBlob(FS, FILE, file, digest);
    try {
      const reply = JSON.parse(await worker.call(name, JSON.stringify(values), job));
      const written = !file && "answer" in reply && nodeAt(FS, FILE);
      return written ? { ...reply, file: blobOf(written, type) } : reply;
    } finally {
      if (nodeAt(FS, FILE)) FS.unlink(FILE);
    }
  }
  return { pyodide, call };
}

export const emptyZip = () => new TextEncoder().encode(EMPTY_ZIP);
