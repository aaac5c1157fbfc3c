// The site's type. It comes from the lock file's packages, so only a release build has it.

import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The faces that `preloads` marks are those of every page, which www/shell/fonts.js waits for. */
const FAMILIES = [
  {
    name: "Atkinson Hyperlegible Next",
    id: "atkinson-hyperlegible-next",
    weights: [400, 700],
    preloads: true,
  },
  { name: "Fraunces", id: "fraunces", weights: [400, 600], preloads: true },
  { name: "DM Mono", id: "dm-mono", weights: [400] },
  { name: "Patrick Hand", id: "patrick-hand", weights: [400] },
];
/** A browser fetches `latin-ext` only for a letter that `latin` lacks. Other scripts are left to the device. */
const SUBSETS = ["latin-ext", "latin"];

const inPackage = ({ id }, path) =>
  fileURLToPath(new URL(`../../node_modules/@fontsource/${id}/${path}`, import.meta.url));

const FACES = FAMILIES.flatMap((family) =>
  family.weights.flatMap((weight) =>
    SUBSETS.map((subset) => ({
      family,
      weight,
      subset,
      file: `${family.id}-${subset}-${weight}-normal.woff2`,
    })),
  ),
);

/** @param {string} folder */
export function copyFonts(folder) {
  mkdirSync(folder, { recursive: true });
  for (const { family, file } of FACES) copyFileSync(inPackage(family, `files/${file}`), join(folder, file));
}

/** @param {string} folder Its address, as the style sheet sees it. @param {"swap" | "optional"} display */
export function fontRules(folder, display) {
  const rules = FACES.map(({ family, weight, subset, file }) => {
    const range = JSON.parse(readFileSync(inPackage(family, "unicode.json"), "utf8"))[subset];
    const face = `font-family:"${family.name}";font-weight:${weight};font-display:${display}`;
    return `@font-face{${face};src:url(${folder}/${file});unicode-range:${range}}`;
  });
  return rules.join("");
}

/** @param {string} folder Its address, as the page sees it. */
export function fontPreloads(folder) {
  return FACES.filter(({ family, subset }) => family.preloads && subset === "latin")
    .map(
      ({ file }) => `<link rel="preload" href="${folder}/${file}" as="font" type="font/woff2" crossorigin>`,
    )
    .join("");
}

export const fontLicences = () =>
  FAMILIES.map((family) => ({
    name: family.name,
    text: readFileSync(inPackage(family, "LICENSE"), "utf8").trim(),
  }));
