// Tell long texts apart without storing them again.

export function fingerprint(text) {
  let [one, other] = [1, 1];
  for (let n = 0; n < text.length; n++) {
    one = Math.imul(one ^ text.charCodeAt(n), 16777619);
    other = (Math.imul(other, 65599) + text.charCodeAt(n)) | 0;
  }
  return `${text.length} ${one} ${other}`;
}
