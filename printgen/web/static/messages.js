// Messages as values, in the shape in which printgen/web/messages.py sends the engine's: a template and its arguments.
// A template is a whole sentence or label, written out in the call, where tools/extract_messages.py finds it.

/** Arguments are users' text, numbers, elements, lists or other messages. */
export const msg = (template, values = {}) => ({ template, arguments: values });

/** Make a message whose form depends on `count`, which its templates may show as {count}. */
export const plural = (one, several, count, values = {}) => ({
  template: one,
  plural: several,
  arguments: { count, ...values },
});

/** Mark a template without arguments that travels as plain text, as the engine's labels and tasks do. */
export const translatable = (template) => template;

/** Turn such a text into a message. */
export const fromTemplate = (template) => ({ template, arguments: {} });

export const isMessage = (value) => typeof value?.template === "string";

/** List the first few items and count the rest. */
export const someOf = (items, most = items.length) => ({
  names: items.slice(0, most),
  more: Math.max(items.length - most, 0),
});

/** List items with the language's "and". */
export const allOf = (items) => ({ names: items, style: "long" });

/** Put whole sentences in a row, leaving out those that are false or empty. */
export function sentences(...all) {
  const said = all.flat().filter((each) => each && each.template !== "");
  // Translators: two sentences in a row.
  return said.length ? said.reduce((first, second) => msg("{first} {second}", { first, second })) : fromTemplate("");
}

/** List the arguments of an error or a notice, with those of the messages and lists among them. */
export function argumentsOf({ cause, remedy }) {
  const within = (value) =>
    isMessage(value) ? Object.values(value.arguments).flatMap(within) : (value?.names?.flatMap(within) ?? [value]);
  return [cause, remedy].filter(Boolean).flatMap(within);
}
