// Start Python from a snapshot of its memory, or afresh for the build to take one.
// This and zstandard.js use Pyodide's and Emscripten's private parts, which is why package.json pins their version.
//
// A snapshot is memory alone. So the compiled libraries that it uses are loaded before Python starts, and thus get the
// same addresses and the same places in the table of functions each time. It is stored as its difference (XOR) from
// the memory of that moment. That leaves out what the WebAssembly files hold anyway, and keeps the one word that
// Python has by then set to suit the browser.

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";

// All that would otherwise be taken from the machine. The visitor's locale is set in printgen/web/worker.py.
const ENVIRONMENT = {
  LANG: "C.UTF-8",
  PYTHONHASHSEED: "0",
  PYTHONPATH: "/lib/python3.14",
  PYTHONUTF8: "1",
  XDG_DATA_DIRS: "/usr/printgen", // for the fonts of staging.py
};
const SMALLEST_BLOCK = 8;

const wordsOf = (bytes, start, length) => new Int32Array(bytes.buffer, bytes.byteOffset + start, length / 4);
const inUse = (module) => wordsOf(module.HEAP8, 0, module._sbrk(0));

/** Turn a snapshot into its difference from `untouched`, or back. Its second word says where its memory starts. */
function toggle(snapshot, untouched) {
  const words = wordsOf(snapshot, wordsOf(snapshot, 0, 8)[1], untouched.byteLength);
  for (let at = 0; at < untouched.length; at++) words[at] ^= untouched[at];
}

/**
 * Emscripten gives each exported function a new slot, unless it finds the very same object in the table. WebKit has
 * two objects for such a function, which would move all later slots. A function's name is its number in its module.
 */
function putExportsInTable({ exports }, table, firstSlot) {
  const byNumber = new Map(Object.values(exports).map((each) => [typeof each === "function" && each.name, each]));
  for (let slot = firstSlot; slot < table.length; slot++) {
    const entry = table.get(slot);
    const same = byNumber.get(entry?.name);
    if (same && same !== entry) table.set(slot, same);
  }
}

/**
 * As it starts, Pyodide asks JavaScript one question: whether WebAssembly can pause. Node's "no" would take `run_sync`
 * out of the snapshot. worker.py asks the browser before each use, with `can_run_sync`.
 */
function claimPausing(imports) {
  const ask = imports.emscripten_asm_const_int;
  imports.emscripten_asm_const_int = Object.assign((...values) => ask(...values) || 1, { sig: ask.sig });
}

async function loadLibrary(module, path, bytes) {
  const [{ instantiate }, firstSlot] = [WebAssembly, module.wasmTable.length];
  WebAssembly.instantiate = async (...values) => {
    WebAssembly.instantiate = instantiate;
    const made = await instantiate(...values);
    putExportsInTable(made.instance, module.wasmTable, firstSlot);
    return made;
  };
  const exports = await module.loadWebAssemblyModule(bytes, { loadAsync: true }, path, {});
  Object.assign(module.newDSO(path, undefined, exports), { global: false });
}

/**
 * `libraries` has, by their paths, functions that are given Emscripten's module and return their bytes.
 * `addFiles` fills the file system. `beforePython` is given the module too.
 */
function load({ libraries, addFiles, ...options }, beforePython) {
  let module, firstSlot;

  function createPyodideModule(settings) {
    const { instantiateWasm } = (module = settings);
    settings.instantiateWasm = (imports, receive) => {
      claimPausing(imports.env);
      return instantiateWasm(imports, (instance, compiled) => {
        putExportsInTable(instance, instance.exports.__indirect_function_table, 0);
        receive(instance, compiled);
        firstSlot = module.wasmTable.length + 1; // Python takes one slot, but only where WebAssembly has GC
        imports.env.open64 = imports.env.open; // for libraries in Rust. Pyodide does this only when it starts afresh.
      });
    };
    return createModule(settings);
  }

  async function prepare(FS) {
    await addFiles(FS);
    module.wasmTable.grow(firstSlot - module.wasmTable.length);
    for (const [path, bytesOf] of Object.entries(libraries)) await loadLibrary(module, path, await bytesOf(module));
    await beforePython(module);
  }

  // Pyodide would go on after an error in `fsInit`, so then it is left waiting.
  return new Promise((resolve, reject) =>
    loadPyodide({
      ...options,
      createPyodideModule,
      fsInit: (FS) => prepare(FS).catch((error) => new Promise(() => reject(error))),
      env: { ...ENVIRONMENT },
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      _sysExecutable: "/python",
    }).then(resolve, reject),
  );
}

/** Blank the stack and the memory that has been freed, which would not compress. */
function blankUnusedMemory(module) {
  const [end, taken] = [module._sbrk(0), []];
  for (let size = 2 ** 22; size >= SMALLEST_BLOCK; size = Math.floor(size * 0.8)) {
    for (let block; (block = module._malloc(size)); ) {
      if (block + size > end) {
        module._free(block);
        break;
      }
      module.HEAP8.fill(0, block, block + size);
      taken.push(block);
    }
  }
  for (const block of taken) module._free(block);
  const guardBytes = 16; // by which Emscripten would notice an overflow
  module.HEAP8.fill(0, module._emscripten_stack_get_end() + guardBytes, module._emscripten_stack_get_current());
}

/** Stop at what lives outside the memory, and so would be gone when Python came to use it. */
function checkAllIsInMemory({ FS, LDSO, wasmTable }, libraries, slots) {
  const others = Object.keys(LDSO.loadedLibsByName).filter((name) => name !== "__main__" && !(name in libraries));
  if (others.length) throw new Error(`Add ${others.join(", ")} to COMPILED in rehearsing.py.`);
  for (let slot = slots; slot < wasmTable.length; slot++) {
    if (wasmTable.get(slot)) throw new Error("A snapshot cannot keep a callback made by ctypes.");
  }
  if (FS.streams.slice(3).some(Boolean)) throw new Error("A snapshot cannot keep an open file.");
}

/** Return the memory as `warmUp(pyodide)` leaves it, and the `layout` that `restore` needs with it. */
export async function takeSnapshot(options, warmUp) {
  let untouched, slots;
  const pyodide = await load({ ...options, _makeSnapshot: true }, (module) => {
    [untouched, slots] = [inUse(module).slice(), module.wasmTable.length];
  });
  warmUp(pyodide);
  const module = pyodide._module;
  checkAllIsInMemory(module, options.libraries, slots);
  blankUnusedMemory(module);
  const whole = pyodide.makeMemorySnapshot();
  const bytes = whole.subarray(0, whole.length - module.HEAP8.length + module._sbrk(0));
  toggle(bytes, untouched);
  const opened = Object.entries(module.LDSO.loadedLibsByHandle).map(([handle, { name }]) => [handle, name]);
  return { bytes, layout: { start: untouched.byteLength, slots, opened } };
}

/** `bytesOf` is given Emscripten's module, and returns the snapshot. */
export async function restore({ layout: { start, slots, opened }, bytesOf }, options) {
  // Pyodide would wait for a snapshot before it loaded the module that unpacks it, so it first gets an empty one.
  const pyodide = await load({ ...options, _loadSnapshot: new Uint8Array() }, async (module) => {
    if (module.wasmTable.length !== slots || module._sbrk(0) !== start) {
      throw new Error("Python is not laid out as it was for the snapshot.");
    }
    const bytes = await bytesOf(module);
    toggle(bytes, inUse(module));
    if (bytes.length > module.HEAP8.length && !module.growMemory(bytes.length)) throw new Error("Out of memory");
    const { API } = module;
    const { restoreSnapshot } = API;
    API.restoreSnapshot = () => (API.restoreSnapshot = restoreSnapshot)(bytes);
    for (const [handle, name] of opened) module.LDSO.loadedLibsByHandle[handle] = module.LDSO.loadedLibsByName[name];
  });
  const module = pyodide._module;
  // The C library asks for the time zone only once, and that was in the build.
  module.__tzset_js(module._timezone, module._daylight, ...wordsOf(module.HEAP8, module._tzname, 8));
  return pyodide;
}
