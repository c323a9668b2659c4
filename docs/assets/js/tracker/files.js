// A file's text. Python makes it from the bytes.

import { base64 } from "../files.js";
import { send } from "./session.js";

/** @param {HTMLInputElement} picker @param {File} file @returns {Promise<{text?: string, error?: string}>} */
export async function textOf(picker, file) {
  const mostBytes = Number(picker.dataset.mostBytes);
  if (file.size > mostBytes) return { error: `The file is over the limit of ${mostBytes / 1e6} MB.` };
  try {
    const { answer, error } = await send({ query: "file", inputs: { bytes: await base64(file) } });
    return { text: answer?.text, error };
  } catch {
    return { error: "The browser could not read that file. Choose it again." };
  }
}
