import { readText } from "../../shell/api.js";

/** The text of a level's or a program's file. Throws, before reading any of it, if it is too large.
 * @param {File} file @param {{fileLimit: () => number}} core */
export async function readLimited(file, core) {
  if (file.size > core.fileLimit())
    throw new Error(`larger than the limit of ${core.fileLimit() / 2 ** 20} MB`);
  return readText(file);
}
