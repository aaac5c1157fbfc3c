// The route map, and the chronicle's icon.

import { draw } from "../../shell/api.js";

/** @import { Answer } from "../../types/picoteras.js" */

/** The map is this wide whatever the universe's size, so that its marks keep theirs. */
const WIDTH = 400;
/** In squares: a region, which lies in the middle of its sky, and a margin round it. */
const REGION_SIDE = 70;

export function bookIcon() {
  const d = "M12 7c-2-1.6-5-2-8-1.5v12.5c3-.5 6-.1 8 1.5 2-1.6 5-2 8-1.5V5.5c-3-.5-6-.1-8 1.5v12";
  return draw("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, draw("path", { d }));
}

/** The short way from one place to another. @param {number} gap */
const short = (gap) => gap - WIDTH * Math.round(gap / WIDTH);

/** A leg over the seam is drawn twice: out of one edge, and in at the other. @param {[number, number][]} points */
function routePath(points) {
  return points
    .map(([x, y], index) => {
      const [fromX, fromY] = points[index - 1] ?? [x, y];
      const [across, down] = [short(x - fromX), short(y - fromY)];
      if (index === 0) return `M${x} ${y}`;
      const wraps = Math.max(Math.abs(x - fromX), Math.abs(y - fromY)) > WIDTH / 2;
      return wraps ? `l${across} ${down}M${x - across} ${y - down}L${x} ${y}` : `L${x} ${y}`;
    })
    .join("");
}

/** The whole universe with home in the middle, or an odyssey's present region. @param {Answer} told */
export function routeMap({ sky, chronicle, holdings }) {
  const [midX, midY] = holdings ? [sky.side / 2, sky.side / 2] : (sky.stars[0]?.at ?? [0, 0]);
  const scale = WIDTH / (holdings ? REGION_SIDE : sky.side);
  const inside = holdings
    ? (/** @type {number} */ it) => Math.min(WIDTH / 2, Math.max(-WIDTH / 2, it))
    : short;
  /** @param {number} x @param {number} y @returns {[number, number]} */
  const place = (x, y) => [inside((x - midX) * scale), inside((y - midY) * scale)];
  const route = chronicle.route.map(([x, y]) => place(x / 10, y / 10));
  const stars = sky.stars.flatMap(({ at, kind, mass, visited }, index) => {
    const [cx, cy] = place(...at);
    if (!visited) return draw("path", { d: `M${cx - 4} ${cy}h8m-4-4v8` });
    const anchor = Math.abs(cx) < WIDTH / 2 - 26 ? "middle" : cx < 0 ? "start" : "end";
    const label = { x: cx, y: cy + (cy > WIDTH / 2 - 24 ? -12 : 19), "text-anchor": anchor };
    return [
      draw("circle", { class: kind, cx, cy, r: 2.5 + mass }),
      draw("text", label, chronicle.star_names[index] ?? ""),
    ];
  });
  const [cx, cy] = route.at(-1) ?? [0, 0];
  const visited = sky.stars.filter((star) => star.visited).length;
  return draw(
    "svg",
    {
      class: "route",
      viewBox: `${-WIDTH / 2} ${-WIDTH / 2} ${WIDTH} ${WIDTH}`,
      role: "img",
      "aria-label": `The route so far, by ${visited} of ${sky.stars.length} stars`,
    },
    draw("path", { class: "trail", d: routePath(route) }),
    ...stars,
    draw("circle", { class: "habitat", cx, cy, r: 5 }),
  );
}
