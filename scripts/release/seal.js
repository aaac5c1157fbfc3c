// Tells the service worker, in the site that is the current folder, which files make up the named release.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { filesIn } from "./files.js";

const [release] = process.argv.slice(2);
/** The menu does without its clips when it is offline, and many people never want them. */
const isStored = (path) =>
  (path.startsWith(`${release}/`) && !path.endsWith(".mp4")) ||
  path.startsWith("icons/") ||
  path === "manifest.webmanifest";
const sha256 = (path) => createHash("sha256").update(readFileSync(path)).digest("hex");

const stored = filesIn(".").filter(isStored);
const hashes = Object.fromEntries(stored.map((path) => [path, sha256(path)]));
const pages = filesIn(".").flatMap((path) => /^(.*\/|)index\.html$/.exec(path)?.[1] ?? []);
const worker = readFileSync("sw.js", "utf8")
  .replace(/^const RELEASE = .*/m, `const RELEASE = "${release}";`)
  .replace(/^const PAGES = .*/m, `const PAGES = ${JSON.stringify(pages)};`)
  .replace(/^const FILES = .*/m, `const FILES = ${JSON.stringify(hashes)};`);
writeFileSync("sw.js", worker);
