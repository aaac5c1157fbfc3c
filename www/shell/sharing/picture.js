// A picture of an ending: the last board, and how it came out.

import { dayInWords } from "../calendar.js";
import { STAR } from "../play/rating.js";
import { assistsInWords } from "../scores.js";
import { fileDialog } from "./file-dialog.js";
import { Postcard } from "./postcard.js";

/** @import { Ending } from "../../types/core.js" */
/** @import { PlayPage } from "../play/play-page.js" */

const SHARPNESS = 1.5;

/** @param {PlayPage} page @param {Ending} ending */
function draw({ listing, game, mode, setup, switches, results }, { title, story, rating }) {
  const { figure, unit, meter, verdict } = rating;
  const { assisted } = game.summary();
  const date = results?.occasion?.daily;
  const card = new Postcard(listing, SHARPNESS);
  card.begin(game, { switches, reducedMotion: true });
  card.write(date ? `Daily · ${dayInWords(date)}` : setup.listName || mode.label, {
    size: 19,
    color: Postcard.MUTED,
  });
  card.skip(34);
  card.write(title, { size: 40, isSerif: true, isBold: true });
  card.skip(22);
  card.write(figure, { size: 92, color: Postcard.BRASS, isSerif: true, isBold: true });
  card.skip(-16);
  card.write(unit, { size: 22, color: Postcard.MUTED });
  card.skip(18);
  if (meter && "stars" in meter) card.stamp(STAR, meter.stars);
  card.skip(8);
  card.write(verdict, { size: 24, isBold: true });
  if (assisted.length > 0) card.write(assistsInWords(assisted), { size: 18, color: Postcard.MUTED });
  card.skip(18);
  card.write(story, { size: 19, color: Postcard.MUTED, isSerif: true });
  return card.canvas;
}

/** @param {PlayPage} page @param {Ending} ending */
export async function offerPicture(page, ending) {
  const canvas = page.guarded(() => draw(page, ending));
  if (!canvas) return;
  // The game reads the pointer against the frame that it last drew.
  page.update();
  const { id, title } = page.listing;
  const about = `${title}: ${ending.title}, ${ending.rating.figure} ${ending.rating.unit}`;
  const name = `${id}-${page.game.summary().seed}.png`;
  const { offer } = await fileDialog(page, "Share a picture", canvas, about);
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("the browser would not make the picture");
  offer(new File([picture], name, { type: picture.type }));
}
