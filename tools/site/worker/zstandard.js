// Browsers unpack only gzip, which would make the start 2 MB larger. So borrow Python's decoder, before Python starts.

const aligned = (address) => Math.ceil(address / 16) * 16;

/** `module` is Emscripten's, which cannot allocate yet. So this uses the memory from `start`, and clears it again. */
export function unpack(module, packed, start) {
  function reach(end) {
    if (end > module.HEAP8.length && !module.growMemory(end)) throw new Error("Out of memory");
  }
  const [context, contextBytes] = [aligned(start), module._ZSTD_estimateDCtxSize()];
  const source = context + contextBytes;
  const target = aligned(source + packed.length);
  reach(target);
  module.HEAPU8.set(packed, source);
  const size = Number(module._ZSTD_findDecompressedSize(source, packed.length));
  if (!(size > 0 && size < 2 ** 31)) throw new Error("A pack is damaged.");
  reach(target + size);
  const decoder = module._ZSTD_initStaticDCtx(context, contextBytes);
  if (module._ZSTD_decompressDCtx(decoder, target, size, source, packed.length) !== size) {
    throw new Error("A pack is damaged.");
  }
  const bytes = module.HEAPU8.slice(target, target + size);
  module.HEAPU8.fill(0, start, target + size);
  return bytes;
}
