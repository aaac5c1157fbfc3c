// The workshop's icons, in the shell's manner.

import { draw } from "../../../shell/api.js";

/** @type {Record<string, string>} */
const PATHS = {
  select: "M6 3l13 9-6 1.3 3 6-2.6 1.2-3-6L6 19z",
  line: "M3 18l6-9 5 6 7-10",
  block: "M3 19V9l7-4 11 6v8zM6 19l8-11M12 19l6-9",
  arc: "M3 6a9 12 0 0 0 18 0",
  spawner: "M5 3h14v6l-3 3H8L5 9zM9 18a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  finish: "M6 21V9a6 6 0 0 1 12 0v12zM14 14v.2",
  zone: "M4 4h16v16H4zM4 9.3h16M4 14.7h16",
  spikes: "M2 19l3.3-11 3.4 11L12 8l3.3 11 3.4-11L22 19z",
  spring: "M4 5h16M7 8.5l10 2.5-10 3 10 3-10 3h10",
  gate: "M18 3v18M3 21h8M4 18h6M7 15c0-8 6-10 11-10",
  crate: "M4 4h16v16H4zM4 4l16 16M20 4L4 20",
  see_saw: "M2 16l20-7M12 13l-4 8h8z",
  conveyor: "M6 12h12a4 4 0 0 1 0 8H6a4 4 0 0 1 0-8M6 16v.2M18 16v.2M7 6h10M14 3l3 3-3 3",
  lift: "M4 15h16v3H4zM12 18v4M12 11V3M8.5 6.5L12 3l3.5 3.5",
  flap: "M9 4v.2M9 4l9 11M9 9v2M9 20v1M2 16h11M10 13l3 3-3 3",
  label: "M5 7V5h14v2M12 5v14M9 19h6",
  gear: "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M12 3v3M12 18v3M3 12h3M18 12h3M5.6 5.6l2 2M16.4 16.4l2 2M5.6 18.4l2-2M16.4 7.6l2-2M12 12v.2",
  snap: "M9 3v18M15 3v18M3 9h18M3 15h18",
};

/** @param {string} name */
export function picture(name) {
  return draw(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    draw("path", { d: PATHS[name] ?? "" }),
  );
}
