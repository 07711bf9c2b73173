// How a call to the engine ends when it gives no answer.

/** Each error names the setting at fault, if any. `kind` is "old", "memory", "offline" or "down" if none is. */
export class Refusal extends Error {
  constructor(errors, kind) {
    super(errors.map((error) => error.message).join(" "));
    this.errors = errors;
    this.kind = kind;
  }
}

export const refusal = (message, setting = null, kind = undefined) => new Refusal([{ setting, message }], kind);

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
