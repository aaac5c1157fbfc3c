// Plays a room's finished game through, away from the page, to make one player's result and record.

import { loadModule } from "./modules.js";

addEventListener("message", async ({ data: { game, transcript, seat } }) => {
  try {
    const module = /** @type {typeof import("../types/host-module.js")} */ (await loadModule("host"));
    postMessage(module.transcribe(game, transcript, seat));
  } catch (error) {
    postMessage({ fault: Object(error).message });
  }
});
