// A seat's token, kept for each room of each place, so that no link can coax out another's.

import { localKeys, readLocal, writeLocal } from "../storage/local.js";
import { KEPT_MS, keepRenewed } from "./renewal.js";
import { readForTab, writeForTab } from "./tab-storage.js";

/** @import { Place, Ticket } from "./types.js" */

const PREFIX = "room.seat.";
const OTHER_TABS_ANSWER_MS = 200;

/** A name that has just been given, and so replaces a ticket's. It is stored, since an invitation loads the page anew. */
export const newName = {
  /** @param {string} name */
  set: (name) => writeLocal("room.newName", name),
  take() {
    const name = readLocal("room.newName");
    writeLocal("room.newName", null);
    return typeof name === "string" ? name : "";
  },
};

/** @param {unknown} stored @returns {stored is Ticket & {kept: number}} */
function isTicket(stored) {
  const { name, kept } = Object(stored);
  return typeof name === "string" && Date.now() - kept < KEPT_MS;
}

/** The browser keeps one ticket to a room, and each tab its own, in case two tabs are two players. */
export class Tickets {
  #key;
  #tabs;
  /** @type {Ticket | undefined} The one that this tab is using. */
  #inUse;

  /** @param {Place} place @param {string} code @param {AbortSignal} signal */
  constructor(place, code, signal) {
    this.#key = `${PREFIX}${place.name}${code}`;
    for (const key of localKeys(PREFIX)) if (!isTicket(readLocal(key))) writeLocal(key, null);
    this.#tabs = new BroadcastChannel(this.#key);
    this.#tabs.addEventListener("message", ({ data }) => {
      if (this.#inUse && data === String(this.#inUse.token)) this.#tabs.postMessage("in use");
    });
    signal.addEventListener("abort", () => this.#tabs.close());
    keepRenewed(signal, () => this.#inUse && this.keep(this.#inUse));
  }

  /** @returns {Ticket | undefined} */
  find() {
    return [readForTab(this.#key), readLocal(this.#key)].find(isTicket);
  }

  /** @param {Ticket} ticket @returns {Promise<boolean>} */
  isOpenInAnotherTab({ token }) {
    return new Promise((resolve) => {
      this.#tabs.addEventListener("message", ({ data }) => data === "in use" && resolve(true));
      this.#tabs.postMessage(String(token));
      setTimeout(() => resolve(false), OTHER_TABS_ANSWER_MS);
    });
  }

  /** @param {Ticket} ticket @param {unknown} [former] The token that it had, if the room has given it another. */
  keep(ticket, former = ticket.token) {
    this.#store({ ...ticket, kept: Date.now() }, former);
    this.#inUse = ticket;
  }

  /** @param {Ticket} ticket */
  discard(ticket) {
    this.#store(null, ticket.token);
  }

  /** @param {object | null} stored @param {unknown} former */
  #store(stored, former) {
    const shared = [readLocal(this.#key)].find(isTicket);
    if (!shared || String(shared.token) === String(former)) writeLocal(this.#key, stored);
    writeForTab(this.#key, stored);
  }

  /** This tab is no longer using its ticket. */
  release() {
    this.#inUse = undefined;
  }
}
