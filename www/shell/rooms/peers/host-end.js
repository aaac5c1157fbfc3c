// The page that hosts a room. The room runs in a worker, and this carries messages between it and the players.

import { releaseUrl } from "../../modules.js";
import { notify, warn } from "../../notices.js";
import { prove } from "../host-identity.js";
import { Channels, HANG_UP } from "./channels.js";
import { Meeting } from "./meeting.js";

/** @import { HostCall, HostNews } from "../../host-worker.js" */
/** @import { Identity } from "../host-identity.js" */
/** @import { Line, LineListener } from "../types.js" */
/** @import { PeerSetup } from "./index.js" */

/**
 * @typedef {object} Outlet The far end of one connection to the room.
 * @property {(message: Uint8Array<ArrayBuffer>, kind: "view" | "message" | "last") => void} deliver
 * @property {(why: string) => void} cut
 */

/** Each connection has a budget of messages, which a guest could otherwise renew at no cost. */
const DIALS_PER_WINDOW = 10;
const DIAL_WINDOW_MS = 10_000;
/** More than the room takes, so no more of a message need be copied to it. */
const ENOUGH_TO_REFUSE_BYTES = 4096;

const NO_RELAYS = "No relay can be reached, so nobody new can find this room. Check your connection.";
const UNREACHABLE =
  "Someone tried to join, but could not connect. If they are still trying, it may help to turn off a VPN, or to switch between Wi-Fi and mobile data.";

export class HostEnd {
  /** @type {Worker | undefined} Unset until this page's own player connects, and after it has broken down. */
  #worker;
  /** @type {Map<number, Outlet>} By the room's id for each connection. */
  #outlets = new Map();
  /** @type {Map<string, () => void>} By peer, what lets go of them. */
  #farewells = new Map();
  #lastId = 0;
  #setup;
  #meeting;
  #release;

  /** @param {PeerSetup} setup @param {Identity} identity @param {() => void} release Lets another tab host the room. */
  constructor(setup, identity, release) {
    this.#setup = setup;
    this.#release = release;
    this.#meeting = new Meeting(setup, {
      joined: async (peer, connection) => {
        this.#serve(peer, Channels.of(connection));
        this.#meeting.sendProof(peer, await prove(identity, connection));
      },
      left: (peer) => this.#farewells.get(peer)?.(),
    });
    const watching = setInterval(() => this.#tellOfObstacles(), 1000);
    setup.signal.addEventListener("abort", () => {
      clearInterval(watching);
      warn("relays", undefined);
      if (this.#worker) this.#call(["closeAll"]);
      else this.#finish();
    });
  }

  /** This page's own player connects. @param {LineListener} listener @returns {Line} */
  dial(listener) {
    this.#worker ??= this.#startWorker();
    const id = this.#open({ deliver: (message) => listener.message(message), cut: listener.close }, true);
    queueMicrotask(listener.open);
    return { send: (message) => this.#receive(id, message), close: () => this.#disconnect(id) };
  }

  #startWorker() {
    const worker = new Worker(releaseUrl("shell/host-worker.js"), { type: "module" });
    const { game, key } = this.#setup;
    worker.postMessage({ game, key });
    worker.addEventListener("message", ({ data }) => this.#follow(data));
    worker.addEventListener("error", () => this.#follow({ fault: "its code did not load" }));
    return worker;
  }

  /** @param {HostCall} call */
  #call(call) {
    this.#worker?.postMessage(call);
  }

  /** @param {Outlet} outlet @param {boolean} isOwn */
  #open(outlet, isOwn) {
    this.#lastId += 1;
    this.#outlets.set(this.#lastId, outlet);
    this.#call(["open", this.#lastId, isOwn]);
    return this.#lastId;
  }

  /** @param {number} id @param {Uint8Array} message */
  #receive(id, message) {
    if (this.#outlets.has(id)) this.#call(["receive", id, message]);
  }

  /** @param {number} id */
  #disconnect(id) {
    if (this.#outlets.delete(id)) this.#call(["disconnect", id]);
  }

  /** A guest has one connection at a time, and a frame with a new number begins the next.
   * @param {string} peer @param {Channels} channels */
  #serve(peer, channels) {
    this.#farewells.get(peer)?.();
    let current = { number: -1, id: 0 };
    /** @type {number[]} */
    let dialledAt = [];
    channels.receiver = (number, message, isView) => {
      if (isView) return;
      if (!this.#worker) return channels.send(number, HANG_UP);
      if (number !== current.number) {
        dialledAt = dialledAt.filter((then) => performance.now() - then < DIAL_WINDOW_MS);
        if (dialledAt.length >= DIALS_PER_WINDOW) return channels.send(number, HANG_UP);
        dialledAt.push(performance.now());
        this.#disconnect(current.id);
        current = {
          number,
          id: this.#open(
            this.#outletTo(channels, number, () => current.id),
            false,
          ),
        };
      }
      if (message.length > 0) this.#receive(current.id, message.slice(0, ENOUGH_TO_REFUSE_BYTES));
      else this.#disconnect(current.id);
    };
    this.#farewells.set(peer, () => {
      channels.receiver = undefined;
      this.#disconnect(current.id);
      this.#farewells.delete(peer);
    });
  }

  /** @param {Channels} channels @param {number} number @param {() => number} id @returns {Outlet} */
  #outletTo(channels, number, id) {
    return {
      deliver: (message, kind) => {
        if (kind === "view") return channels.sendView(number, message);
        const isSent = (kind === "last" || !channels.isBehind) && channels.send(number, message);
        if (!isSent && kind === "message") this.#call(["closeAsBehind", id()]);
      },
      cut: () => channels.send(number, HANG_UP),
    };
  }

  /** @param {HostNews} news */
  #follow(news) {
    if ("fault" in news) return this.#breakDown(news.fault);
    if ("isClosed" in news) return this.#finish();
    for (const [id, kind, message] of news.outgoing) {
      const outlet = this.#outlets.get(id);
      if (kind === "last") this.#outlets.delete(id);
      outlet?.deliver(message, kind);
    }
  }

  /** This page's player will connect again, and open the room afresh. @param {string} fault */
  #breakDown(fault) {
    if (this.#setup.signal.aborted) return this.#finish();
    this.#worker?.terminate();
    this.#worker = undefined;
    const outlets = [...this.#outlets.values()];
    this.#outlets.clear();
    for (const { cut } of outlets) cut(`The room has broken down: ${fault}.`);
  }

  #finish() {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const farewell of this.#farewells.values()) farewell();
    this.#meeting.leave().finally(this.#release);
  }

  #tellOfObstacles() {
    const obstacle = this.#meeting.obstacle();
    warn("relays", obstacle === "relays" ? NO_RELAYS : undefined);
    if (obstacle !== "networks") return;
    notify(UNREACHABLE, { signal: this.#setup.signal });
    this.#meeting.forgetFailures();
  }
}
