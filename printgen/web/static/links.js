// A recipe, packed into the part of an address after the #, which a browser sends to no server.

const PREFIX = "kit=";
const MOST_BYTES = 20_000_000; // unpacked; no recipe is larger

export async function fragmentOf(recipe) {
  const packed = new Blob([recipe]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export const isLink = (hash) => hash.startsWith(`#${PREFIX}`);

export async function recipeIn(hash) {
  const text = hash.slice(PREFIX.length + 1);
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_BYTES) throw new RangeError("too large");
    chunks.push(next.value);
  }
  return new Blob(chunks);
}
