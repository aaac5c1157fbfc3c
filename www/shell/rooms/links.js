// The routes of the rooms' pages. Each names its game and its place, unless those are the usual ones.

import { queryOf } from "../routes.js";

/** @import { Listing } from "../types.js" */
/** @import { Place } from "./types.js" */

/** @param {{listing: Listing, place?: Place}} where @param {string} [code] It is entered once a server has been named. */
export function roomsLink({ listing, place }, code = "") {
  const game = listing.hasPlainRoomLinks ? "" : `/${listing.id}`;
  return `#/rooms${game}${queryOf({ server: place?.query.server ?? "", code })}`;
}

/** @param {{listing: Listing, place: Pick<Place, "query">}} where @param {string} code */
export function roomLink({ listing, place }, code) {
  return `#/room/${code}${queryOf({ game: listing.hasPlainRoomLinks ? "" : listing.id, ...place.query })}`;
}
