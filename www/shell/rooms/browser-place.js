// A room that is hosted in its creator's browser, and reached over WebRTC.

import { isKey } from "./host-identity.js";
import { loadNetwork, peerObstacle } from "./network.js";

/** @import { Dial, Place, RoomContext } from "./types.js" */

/** @implements {Place} */
export class BrowserPlace {
  isInBrowser = true;
  /** Whether this very page runs the room. It is known once `prepare` is done. */
  isHere = false;
  /** @type {Promise<Dial> | undefined} */
  #dial;
  #key;

  /** @param {string} key The invitation's secret. */
  constructor(key) {
    this.#key = key.toLowerCase();
    if (!isKey(this.#key)) throw new Error("Its key has been cut short or altered. Ask for the link again.");
    this.name = `browser:${this.#key}`;
    this.query = { key: this.#key };
  }

  async obstacle() {
    return peerObstacle(await loadNetwork());
  }

  /** Nothing reaches a relay before this. @param {RoomContext} context */
  prepare({ route, listing, code }) {
    const meet = async () => {
      const [{ openPeers }, network] = await Promise.all([import("./peers/index.js"), loadNetwork()]);
      const end = await openPeers({ network, code, key: this.#key, game: listing.id, signal: route.signal });
      this.isHere = end.isHost;
      return end.dial;
    };
    this.#dial ??= meet();
    return this.#dial;
  }
}
