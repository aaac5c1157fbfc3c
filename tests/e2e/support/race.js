// Adds the tests' small game to the site. It has two modes and three stages, and no page code of its own.

import { fileURLToPath } from "node:url";
import { inNode } from "./modules.js";
import { CATALOGUE } from "./test.js";

const LISTING = {
  id: "race",
  title: "Race",
  kind: "Test",
  pitch: "Run.",
  length: "1 minute",
  credit: "nobody’s game",
  colors: CATALOGUE[0].colors,
};

/** scripts/build-race builds it. */
const built = (file) => fileURLToPath(new URL(`../../../target/race/${file}`, import.meta.url));

export async function addRace(context) {
  await context.route("**/catalogue.json", (route) => route.fulfill({ json: [...CATALOGUE, LISTING] }));
  for (const file of ["race.js", "race_bg.wasm"])
    await context.route(`**/${file}*`, (route) => route.fulfill({ path: built(file) }));
  const serve = (file, contentType, body) =>
    context.route(`**/${file}`, (route) => route.fulfill({ contentType, body }));
  await serve("parts/race/collection.js", "text/javascript", "export {};");
  await context.route("**/modes.json", async (route) => {
    const [listed, race] = [
      await (await route.fetch()).json(),
      await inNode(built("race.js"), built("race_bg.wasm")),
    ];
    await route.fulfill({ json: { ...listed, race: race.describe().modes } });
  });
  await serve(
    "cards/race*",
    "image/svg+xml",
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 400"/>',
  );
}
