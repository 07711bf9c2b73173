// Talk to the server. A refusal is thrown with its errors, each naming the setting at fault, if any.

import { keepFile, keptFile, uploadsOf } from "./draft.js";

export class Refusal extends Error {
  constructor(errors) {
    super(errors.map((error) => error.message).join(" "));
    this.errors = errors;
  }
}

export const refusal = (message, setting = null) => new Refusal([{ setting, message }]);

/** Return the response. 409, which asks for uploads again, is left to the caller. */
async function call(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw refusal("printgen is not answering. Run printgen serve again: your work is kept in this browser.");
  });
  if (response.ok || response.status === 409) return response;
  const answer = await response.json().catch(() => null);
  throw answer?.errors ? new Refusal(answer.errors) : refusal(`printgen refused that: ${response.statusText}.`);
}

export const get = async (url) => (await call(url)).json();

const put = async (url, body) => (await call(url, { method: "PUT", body })).json();

export async function upload(blob) {
  const { id } = await put("/api/uploads", blob);
  await keepFile(id, blob);
  return id;
}

/** Send the form, and with it any files that the server no longer has. */
export async function post(url, form) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(form) };
  let response = await call(url, options);
  if (response.status !== 409) return response;
  for (const id of (await response.json()).missing) {
    const blob = await keptFile(id);
    if (!blob) throw lost(form, id);
    await put("/api/uploads", blob);
  }
  response = await call(url, options);
  if (response.status === 409) throw refusal("The files are too large together. Remove some, or use printgen kit.");
  return response;
}

function lost(form, id) {
  const [setting, files] = Object.entries(form.files).find(([, files]) => files.some((file) => file.id === id));
  return refusal(`This browser no longer has ${files.find((file) => file.id === id).name}. Drop it again.`, setting);
}

/** Return the form that a recipe fills in, having kept the files that came with it. */
export async function openRecipe(file) {
  const form = await put(`/api/recipe?name=${encodeURIComponent(file.name)}`, file);
  for (const { id } of uploadsOf(form)) {
    const response = await call(`/api/uploads/${id}`);
    if (response.ok) await keepFile(id, await response.blob());
  }
  return form;
}

export async function download(url, form) {
  const response = await post(url, form);
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
