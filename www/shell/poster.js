import { make } from "./dom.js";
import { releaseUrl } from "./modules.js";

/** A game's picture. Where it is cropped, its `focus` stays in view. @param {import("./types.js").Listing} listing */
export function posterOf({ id, focus = 50 }) {
  const poster = make("img", { src: releaseUrl(`cards/${id}.svg`), alt: "", width: 640, height: 400 });
  poster.style.objectPosition = `${focus}% 50%`;
  return poster;
}
