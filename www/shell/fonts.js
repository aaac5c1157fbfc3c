// A page is shown once its type has come, so that nothing shifts. A debug build has no fonts, and does not wait.

/** On a line so slow, a page in the device's own type is better than none. */
const PATIENCE_MS = 3000;

/** Those of every page, which index.html preloads. */
export const SITE_FONTS = [
  "400 1em 'Atkinson Hyperlegible Next'",
  "700 1em 'Atkinson Hyperlegible Next'",
  "400 1em Fraunces",
  "600 1em Fraunces",
];

/** Never fails. @param {string[]} [fonts] Each as the CSS `font` shorthand. */
export function loadFonts(fonts = []) {
  return Promise.race([
    Promise.allSettled(fonts.map((font) => document.fonts.load(font))),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
}
