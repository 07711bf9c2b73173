// How a call to the engine ends when it gives no answer.

/**
 * Each error is { setting, cause, remedy }, and names the setting at fault, if any.
 * `kind` is "old", "memory", "offline", "down" or "bug" if the fault is not in the form.
 */
export class Refusal extends Error {
  constructor(errors, kind) {
    super(JSON.stringify(errors)); // for the console
    this.errors = errors;
    this.kind = kind;
  }
}

export const refusal = (cause, setting = null, kind = undefined) => new Refusal([{ setting, cause }], kind);

/** The engine needs these uploads again: it was restarted, or had to make room. */
export class Missing extends Error {
  constructor(ids) {
    super("missing uploads");
    this.ids = ids;
  }
}

/** Turn what Python's `answers.refusal` gives into an error. */
export const refused = ({ missing, errors, kind }) => (missing ? new Missing(missing) : new Refusal(errors, kind));

export const isCancelled = (error) => error?.name === "AbortError";
