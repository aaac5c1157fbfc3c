import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** Every file under a folder, sorted, each as a path from that folder with forward slashes. @param {string} folder */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}
