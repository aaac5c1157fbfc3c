// A file that a person has picked or dropped, as text.

/** What a decoder puts in place of bytes that it cannot read. */
const REPLACEMENT = "\ufffd";

/** Reads UTF-8, or whatever its byte-order mark says. Throws rather than garble a word. @param {Blob} file */
export async function readText(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (typeof reader.result !== "string") throw reader.error;
  if (reader.result.includes("\0"))
    throw new Error("this is not text, or is UTF-16 with no byte-order mark; save the file as UTF-8");
  const lost = reader.result.indexOf(REPLACEMENT);
  // A sound file may hold that very sign, in a name that someone pasted.
  if (lost < 0 || (await isUtf8(file))) return reader.result;
  const line = reader.result.slice(0, lost).split("\n").length;
  throw new Error(`line ${line} is not UTF-8 text; save the file as UTF-8`);
}

/** @param {Blob} file */
async function isUtf8(file) {
  const bytes = await file.arrayBuffer();
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
