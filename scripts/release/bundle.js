// Replaces the copies of www/shell and www/parts, in the site that is the current folder, with bundles.
// It also minifies each game's script.
// Whatever the page asks for by its path keeps that path, so the same code also runs unbundled.

import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { filesIn } from "./files.js";
import { copyFonts, fontPreloads, fontRules } from "./fonts.js";

const WWW = fileURLToPath(new URL("../../www", import.meta.url));
const OUT = resolve("release");
const MAIN = "shell/main.js";
/** What parts.js imports by a path that it computes. esbuild finds every literal `import()` by itself. */
const PART_ENTRY = /^parts\/[^/]+\/(index|collection|pages\/[^/]+)\.js$/;
/** Scripts that run apart from the shell. */
const STANDALONE = /^shell\/(forward|head-start|too-old)\.js$|-worker\.js$/;

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: WWW,
  outbase: ".",
  outdir: OUT,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["safari16.4", "chrome111", "firefox115"],
  logLevel: "warning",
};

/**
 * esbuild makes one chunk for each set of pages that share code, which would cut the shell into dozens.
 * With every page importing main.js, all that main.js imports is shared by all, and so stays in one chunk.
 * @type {import("esbuild").Plugin}
 */
const keepMainWhole = {
  name: "keep-main-whole",
  setup(builder) {
    builder.onResolve({ filter: /\.js$/ }, ({ kind, path, resolveDir }) => {
      const isPage = kind === "dynamic-import" || (kind === "entry-point" && !path.endsWith(MAIN));
      return isPage ? { namespace: "page", path: resolve(resolveDir, path) } : undefined;
    });
    builder.onLoad({ namespace: "page", filter: /./ }, ({ path }) => ({
      contents: `import "./${MAIN}"; export * from ${JSON.stringify(path)};`,
      resolveDir: WWW,
    }));
  },
};

/** A part gets only the modules whose names it takes from api.js. @type {import("esbuild").Plugin} */
const seeThroughApi = {
  name: "see-through-api",
  setup(builder) {
    builder.onResolve({ filter: /\/shell\/api\.js$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path),
      sideEffects: false,
    }));
  },
};

/** Gives the chunks that main.js needs. @param {string[]} parts */
async function bundlePages(parts) {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: [MAIN, ...parts].map((path) => ({ in: `./${path}`, out: path.replace(/\.js$/, "") })),
    format: "esm",
    splitting: true,
    // modules.js finds the release's folder one level above its own chunk.
    chunkNames: "shell/[name]-[hash]",
    plugins: [seeThroughApi, keepMainWhole],
    metafile: true,
  });
  const main = Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint === MAIN);
  return main.imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => posix.basename(path));
}

/** The style sheets that no other sheet imports. @param {string[]} sheets */
function topSheets(sheets) {
  const imported = sheets.flatMap((sheet) => {
    const imports = readFileSync(resolve(WWW, sheet), "utf8").matchAll(/^@import "(.+?)"/gm);
    return Array.from(imports, ([, path]) => posix.join(dirname(sheet), path));
  });
  return sheets.filter((sheet) => !imported.includes(sheet));
}

/** Saves the round trip in which the browser would learn of them, and of the fonts. @param {string[]} chunks */
function preload(chunks) {
  const links = chunks.map((chunk) => `<link rel="modulepreload" href="release/shell/${chunk}">`);
  const page = readFileSync("index.html", "utf8");
  writeFileSync(
    "index.html",
    page.replace("</head>", `${links.join("")}${fontPreloads("release/fonts")}</head>`),
  );
}

for (const folder of ["shell", "parts"]) rmSync(resolve(OUT, folder), { recursive: true });

const sources = filesIn(WWW);
preload(await bundlePages(sources.filter((path) => PART_ENTRY.test(path))));
await build({ ...COMMON, entryPoints: sources.filter((path) => STANDALONE.test(path)), format: "esm" });
await build({
  ...COMMON,
  entryPoints: topSheets(sources.filter((path) => path.endsWith(".css"))),
  loader: { ".svg": "dataurl" },
});
// Each game's script, which is at the root until scripts/release/finish copies it into the release.
await build({
  entryPoints: ["*.js"],
  outdir: ".",
  allowOverwrite: true,
  minify: true,
  target: COMMON.target,
  logLevel: COMMON.logLevel,
});
copyFonts(resolve(OUT, "fonts"));
appendFileSync(resolve(OUT, "shell/style/shell.css"), fontRules("../../fonts", "swap"));
