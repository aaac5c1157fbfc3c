// Draws the 1200×630 pictures that stand for a link in a chat or a post, into assets/previews.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const asset = (path) => fileURLToPath(new URL(`../../assets/${path}`, import.meta.url));
const svg = (path) => `data:image/svg+xml;base64,${readFileSync(asset(path), "base64")}`;
const brand = () =>
  `<img src="${svg("icon.svg")}" style="width: 1.1em; mix-blend-mode: lighten"> Curio Arcade`;

function ofGame({ id, title, kind, pitch, colors: { ground, accent } }) {
  return `
    <div style="position: fixed; inset: 0; background: ${ground}"></div>
    <img src="${svg(`cards/${id}.svg`)}" style="position: fixed; top: 0; left: 290px; height: 630px">
    <div style="position: fixed; inset: 0; display: flex; flex-direction: column; gap: 14px; padding: 44px 700px 56px 56px;
        background: linear-gradient(90deg, ${ground} 420px, transparent 660px)">
      <h2 style="display: flex; align-items: center; gap: 8px; font-size: 34px">${brand()}</h2>
      <p class="eyebrow" style="margin-top: auto; color: ${accent}; font-size: 22px">${kind}</p>
      <h1 style="font-size: 76px; line-height: 1; letter-spacing: -0.02em">${title}</h1>
      <p style="max-width: 410px; font: 31px / 1.25 var(--serif)">${pitch}</p>
    </div>`;
}

function ofArcade(catalogue) {
  const arches = catalogue.map(
    ({ id, focus, colors }) => `
      <div class="art" style="grid-area: auto; --accent: ${colors.accent}">
        <img src="${svg(`cards/${id}.svg`)}" style="object-position: ${focus}% 50%">
      </div>`,
  );
  return `
    <div class="menu" style="position: fixed; inset: 0; display: grid; grid-template-rows: auto auto 1fr; gap: 4px;
        justify-items: center; padding: 34px 44px 48px">
      <h1 style="display: flex; align-items: center; gap: 12px; font-size: 88px">${brand()}</h1>
      <p style="margin-bottom: 26px; font: 32px var(--serif)">Five odd, deep little games, one tap away</p>
      <div style="display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 20px; width: 100%">${arches.join("")}</div>
    </div>`;
}

/** @param {import("@playwright/test").Page} page At the site's front, whose type and styles it borrows. */
export async function drawPreviews(page, catalogue) {
  await page.setViewportSize({ width: 1200, height: 630 });
  const pictures = [["arcade", ofArcade(catalogue)], ...catalogue.map((game) => [game.id, ofGame(game)])];
  for (const [name, html] of pictures) {
    await page.evaluate((html) => {
      document.body.innerHTML = html;
      return Promise.all([...document.images].map((image) => image.decode()));
    }, html);
    await page.screenshot({ path: asset(`previews/${name}.jpg`), quality: 85 });
  }
}
