// Writes each game's own page into the site that is the current folder, and gives every page its link preview.

import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fontPreloads, fontRules } from "./fonts.js";

const SITE = "Curio Arcade";
const SITE_PITCH =
  "Five odd, deep little games, rescued from machines that few people can run. Free, in your browser.";

/** @param {string} path */
const readAsset = (path) =>
  JSON.parse(readFileSync(new URL(`../../assets/${path}`, import.meta.url), "utf8"));
const CATALOGUE = readAsset("catalogue.json");

/** Trunk's `--public-url`, if that is a whole address. Otherwise previews are relative, as all else is. */
const given = process.env.TRUNK_PUBLIC_URL ?? "";
const ADDRESS = /^https?:\/\//i.test(given) && new URL(given.replace(/\/*$/, "/")).href;

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
/** @param {string} tag @param {string[]} texts */
const each = (tag, texts) => texts.map((text) => `<${tag}>${escaped(text)}</${tag}>`).join("\n");

/** `curio serve --public-url` finds the site's address in `og:url`, and replaces it.
 * @param {{folder: string, title: string, words: string, picture: string}} page */
function previewTags({ folder, title, words, picture }) {
  const root = ADDRESS || (folder ? "../" : "./");
  const properties = {
    url: `${root}${folder}`,
    type: "website",
    site_name: SITE,
    title,
    description: words,
    image: `${root}previews/${picture}.jpg`,
    "image:width": "1200",
    "image:height": "630",
    "image:alt": `${title}, in play`,
  };
  const tags = Object.entries(properties).map(
    ([name, content]) => `<meta property="og:${name}" content="${escaped(content)}">`,
  );
  return [...tags, '<meta name="twitter:card" content="summary_large_image">'].join("\n");
}

/** @param {string} root @param {{id: string, title: string}[]} games */
const gameLinks = (root, games) =>
  `<ul>${games.map(({ id, title }) => `<li><a href="${root}${id}/">${escaped(title)}</a></li>`).join("")}</ul>`;

function gamePage({ id, title, kind, length, pitch, credit, colors }) {
  const { howToPlay, original, source, added } = readAsset(`about/${id}.json`);
  const others = CATALOGUE.filter((game) => game.id !== id);
  const sourceLink = source
    ? `<p>The original is at <a href="${escaped(source)}">${new URL(source).hostname.replace("www.", "")}</a>.</p>`
    : "";
  return `<!doctype html>
<html lang="en" data-game="${id}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<script src="../release/shell/forward.js"></script>
<title>${escaped(title)} · ${SITE}</title>
<meta name="description" content="${escaped(pitch)}">
<meta name="color-scheme" content="dark">
<meta name="theme-color" content="${colors.ground}">
${previewTags({ folder: `${id}/`, title, words: pitch, picture: id })}
<link rel="icon" href="../release/icon.svg">
${fontPreloads("../release/fonts")}
<link rel="stylesheet" href="../release/shell/style/about.css">
</head>
<body class="about">
<nav aria-label="Arcade"><a class="tool" href="../"><img src="../release/icon.svg" alt="" width="30" height="30">${SITE}</a></nav>
<main>
<header>
<img src="../release/cards/${id}.svg" alt="" width="640" height="400">
<div>
<p class="eyebrow">${escaped(`${kind} · ${length}`)}</p>
<h1>${escaped(title)}</h1>
<p class="pitch">${escaped(pitch)}</p>
<p class="row"><a class="button primary" href="../#/start/${id}">Play</a><a class="button" href="../#/new/${id}">More ways to play</a></p>
<p class="small">It plays in your browser, by keys, touch or gamepad, with no account.</p>
</div>
</header>
<div>
<section><h2>How to play</h2><ol>${each("li", howToPlay)}</ol></section>
<img class="scene" src="../release/cards/${id}-scene.webp" alt="${escaped(title)}, in play" width="560" height="560" loading="lazy">
</div>
<div>
<section><h2>The original</h2>${each("p", original)}${sourceLink}</section>
<section><h2>What we added</h2><ul>${each("li", added)}</ul></section>
</div>
</main>
<footer class="small">
<p>This is an independent remake of ${escaped(credit)}. The code, art, sound and words are our own.</p>
${gameLinks("../", others)}
</footer>
</body>
</html>
`;
}

const colorRules = CATALOGUE.map(({ id, colors: { ground, panel, accent } }) => {
  return `html[data-game="${id}"]{--ground:${ground};--panel:${panel};--accent:${accent}}`;
});
// With no script to wait for them, fonts that come late are left for the next page.
appendFileSync("release/shell/style/about.css", colorRules.join("") + fontRules("../../fonts", "optional"));

for (const game of CATALOGUE) {
  mkdirSync(`install/${game.id}`);
  writeFileSync(`install/${game.id}/index.html`, gamePage(game));
}

const frontTags = previewTags({ folder: "", title: SITE, words: SITE_PITCH, picture: "arcade" });
const front = readFileSync("index.html", "utf8")
  .replace("</head>", () => `${frontTags}</head>`)
  .replace("</main>", () => `<noscript>${gameLinks("", CATALOGUE)}</noscript></main>`);
writeFileSync("index.html", front);
