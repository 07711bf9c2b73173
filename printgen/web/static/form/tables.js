// Read and edit a setting that is a table. It is kept as typed, one "name" = value a line.

import { draft } from "../draft.js";

const LINE = /^\s*("(?:[^"\\]|\\.)*"|[\w-]+)\s*=\s*(.*?)\s*$/;

function entryOf(line) {
  try {
    const [, key, value] = line.match(LINE);
    return [key.startsWith('"') ? JSON.parse(key) : key, JSON.parse(value)];
  } catch {
    return []; // the engine reads it, or says what is wrong with it
  }
}

const linesOf = (name) => (draft.values[name] ?? "").split("\n").filter((line) => line.trim());

export const tableOf = (name) =>
  new Map(
    linesOf(name)
      .map(entryOf)
      .filter((entry) => entry.length),
  );

/** Give the table with some entries changed. An undefined value removes its entry. */
export function tableWith(name, entries) {
  const changes = new Map(entries);
  const kept = linesOf(name).filter((line) => !changes.has(entryOf(line)[0]));
  const added = [...changes].filter(([, value]) => value !== undefined);
  return [...kept, ...added.map((entry) => entry.map((side) => JSON.stringify(side)).join(" = "))].join("\n");
}
