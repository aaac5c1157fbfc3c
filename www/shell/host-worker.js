// Runs a room for the page that hosts it. A hidden page's timers are slowed, and a worker's are not.
// Its first message names the game and the room's key, and each later one is a call.

import { loadModule } from "./modules.js";
import { SavedRoom } from "./rooms/saved-room.js";

/** @import { Host } from "../types/host-module.js" */
/** @typedef {["open", number, boolean] | ["receive", number, Uint8Array] | ["disconnect" | "closeAsBehind", number] | ["closeAll"]} HostCall */
/** @typedef {{outgoing: ReturnType<Host["takeOutgoing"]>} | {isClosed: true} | {fault: string}} HostNews */

/** A reload loses at most this much of a real-time game. */
const SAVE_EVERY_MS = 1000;

/** @param {HostNews} news */
const tell = (news) => postMessage(news);

class RunningRoom {
  #timer = 0;
  #saved = { at: 0, broadcasts: 0 };
  #isOver = false;
  #host;
  #store;

  /** @param {Host} host @param {SavedRoom} store */
  constructor(host, store) {
    this.#host = host;
    this.#store = store;
  }

  /** @param {HostCall} [call] */
  async run(call) {
    if (this.#isOver) return;
    try {
      if (call) Reflect.apply(this.#host[call[0]], this.#host, call.slice(1));
      this.#isOver = call?.[0] === "closeAll";
      this.#advance();
      const saving = this.#saveIfDue();
      if (call?.[0] === "closeAll") await saving.then(() => tell({ isClosed: true }));
    } catch (error) {
      this.#isOver = true;
      await giveUp(this.#store, error);
    }
  }

  #advance() {
    const wait = this.#host.advance();
    const outgoing = this.#host.takeOutgoing();
    if (outgoing.length > 0) tell({ outgoing });
    clearTimeout(this.#timer);
    if (wait !== undefined) this.#timer = setTimeout(() => this.run(), Math.ceil(wait));
  }

  #saveIfDue() {
    const now = { at: performance.now(), broadcasts: this.#host.broadcasts() };
    const isRecent = now.at - this.#saved.at < SAVE_EVERY_MS && now.broadcasts === this.#saved.broadcasts;
    if (isRecent && this.#host.isRealTime() && !this.#isOver) return Promise.resolve();
    this.#saved = now;
    return this.#store.write(this.#host.save());
  }
}

/** What was saved may be the cause, and must not break the room again. @param {SavedRoom} store @param {unknown} error */
async function giveUp(store, error) {
  if (error instanceof WebAssembly.RuntimeError) await store.write(new Uint8Array());
  tell({ fault: Object(error).message });
}

/** @param {{game: string, key: string}} room */
async function start({ game, key }) {
  const store = new SavedRoom(key);
  try {
    const [module, saved] = await Promise.all([loadModule("host"), store.read()]);
    const { Host } = /** @type {typeof import("../types/host-module.js")} */ (module);
    const host = new Host(game, saved);
    // For the benchmark.
    Object.assign(self, { tickCount: () => [...host.tickCount()] });
    return new RunningRoom(host, store);
  } catch (error) {
    return void (await giveUp(store, error));
  }
}

/** @type {Promise<RunningRoom | undefined> | undefined} */
let room;
addEventListener("message", ({ data }) => {
  if (room) room.then((running) => running?.run(data));
  else room = start(data);
});
