// Files in and out. Python turns a file's bytes into text.

import { make } from "../dom.js";
import { send } from "./session.js";

/** @param {string} text */
export function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: `mettle-${new Date().toISOString().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file @returns {Promise<string>} */
const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file]));
  });

/** @param {File} file @param {number} mostBytes @returns {Promise<{text?: string, error?: string}>} */
export async function textOf(file, mostBytes) {
  if (file.size > mostBytes) return { error: `The file is over the limit of ${mostBytes / 1e6} MB.` };
  try {
    const { answer, error } = await send({ query: "file", inputs: { bytes: await base64(file) } });
    return { text: answer?.text, error };
  } catch {
    return { error: "The browser could not read that file. Choose it again." };
  }
}
