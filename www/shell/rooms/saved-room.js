// Where a hosting browser keeps its room for a day. It holds tokens, so it is apart from all that a backup reads.
// If this storage fails, a reload opens the room afresh from the host's ticket.

import { KEPT_MS, RENEW_MS } from "./renewal.js";

const CACHE = "curio-rooms";

export class SavedRoom {
  /** @type {Uint8Array<ArrayBuffer>} */
  #latest = new Uint8Array();
  #writtenAt = 0;
  #writing = Promise.resolve();
  #url;

  /** @param {string} key The room's. */
  constructor(key) {
    this.#url = `/room/${key}`;
  }

  /** Empty if there is none. It deletes every room that is too old. */
  async read() {
    try {
      const cache = await caches.open(CACHE);
      for (const request of await cache.keys()) {
        const kept = Number((await cache.match(request))?.headers.get("kept"));
        if (!(Date.now() - kept < KEPT_MS + RENEW_MS)) await cache.delete(request);
      }
      const saved = (await cache.match(this.#url)) ?? new Response();
      return new Uint8Array(await saved.arrayBuffer());
    } catch {
      return new Uint8Array();
    }
  }

  /** Of those that wait for an earlier write, only the last is written. A room that stands still is written again
   * now and then, since it is kept from when it was last open.
   * @param {Uint8Array<ArrayBuffer>} bytes */
  write(bytes) {
    const latest = this.#latest;
    const isUnchanged = bytes.length === latest.length && bytes.every((byte, at) => byte === latest[at]);
    if (isUnchanged && Date.now() - this.#writtenAt < RENEW_MS) return this.#writing;
    this.#writtenAt = Date.now();
    this.#latest = bytes;
    const put = async () => {
      const response = new Response(bytes, { headers: { kept: `${Date.now()}` } });
      await (await caches.open(CACHE)).put(this.#url, response);
    };
    this.#writing = this.#writing.then(() => (this.#latest === bytes ? put() : undefined)).catch(() => {});
    return this.#writing;
  }
}
