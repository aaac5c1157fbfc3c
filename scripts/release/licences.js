// Prints our licence, then those of the crates that are compiled in for the named target, and of the fonts.
// The site's has those of the npm packages that are bundled into its pages too.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fontLicences } from "./fonts.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const RULE = `\n\n${"-".repeat(100)}\n`;

const cargo = (...given) =>
  execFileSync("cargo", [...given, "--locked"], { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });

/** Macros and build scripts run only while compiling, so they are left out. @param {string} target */
function shippedCrates(target) {
  const tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const shipped = tree.split("\n").map((line) => line.split(" ", 2).join(" "));
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  return packages.filter(({ name, version, source }) => source && shipped.includes(`${name} v${version}`));
}

function licenceTexts(crate) {
  const folder = dirname(crate.manifest_path);
  return readdirSync(folder)
    .filter((name) => LICENCE_FILE.test(name))
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, "utf8").trim());
}

function credit({ name, version, license, authors, repository }) {
  const by = authors.length > 0 ? `, by ${authors.join(", ")}` : "";
  return `${name} ${version} (${license})${by}: ${repository}`;
}

/** Those that package.json lists under `dependencies`, and theirs. */
function bundledPackages() {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  const paths = Object.keys(packages).filter((path) => path && !packages[path].dev);
  return paths.map((path) => {
    const manifest_path = join(ROOT, path, "package.json");
    const { name, version, license } = JSON.parse(readFileSync(manifest_path, "utf8"));
    const repository = `https://www.npmjs.com/package/${name}`;
    return { name, version, license, authors: [], repository, manifest_path };
  });
}

const [target] = process.argv.slice(2);
const crates = [...shippedCrates(target), ...(target.startsWith("wasm") ? bundledPackages() : [])];
/** Many crates share a text. @type {Map<string, string[]>} */
const cratesByText = new Map();
for (const crate of crates) {
  for (const text of licenceTexts(crate))
    cratesByText.set(text, [...(cratesByText.get(text) ?? []), crate.name]);
}

const fonts = fontLicences();
const credits = [
  "It includes this work by others. The licences' texts follow.\n",
  "Rust's standard library (MIT OR Apache-2.0): https://github.com/rust-lang/rust",
  ...crates.map(credit),
  ...fonts.map(({ name }) => `The font ${name} (OFL-1.1)`),
];
const sections = [
  `Curio Arcade\n\n${readFileSync(join(ROOT, "LICENSE"), "utf8").trim()}`,
  credits.join("\n"),
  ...Array.from(cratesByText, ([text, names]) => `From ${names.join(", ")}:\n\n${text}`),
  ...fonts.map(({ name, text }) => `From the font ${name}:\n\n${text}`),
];
console.log(sections.join(RULE));
