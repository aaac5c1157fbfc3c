// A guest's way to a room in another browser. It waits for the host for as long as that takes, and says why.

import { isHost } from "../host-identity.js";
import { Channels, CONNECTION_NUMBERS, HANG_UP } from "./channels.js";
import { Meeting } from "./meeting.js";

/** @import { Line, LineListener } from "../types.js" */
/** @import { PeerSetup } from "./index.js" */

const EXPLAIN_AFTER_SECONDS = 4;
const REASONS = {
  host: "Waiting for the host. The room is in their browser, so they must have its page open. If they have switched to another app, it goes on when they are back.",
  relays: "No relay can be reached to find the host. Check your connection, or try another network.",
  networks:
    "The host was found, but your two networks cannot connect. It may help to turn off a VPN, to switch between Wi-Fi and mobile data, or to join the same Wi-Fi. Whoever runs this site can add a TURN server, which gets round this.",
};

/** Kept from one visit to the next, since the channels may be. */
let lastNumber = 0;

export class GuestEnd {
  /** @type {{peer: string, channels: Channels} | undefined} */
  #host;
  /** @type {{number: number, listener: LineListener, isAnswered: boolean} | undefined} */
  #line;
  #waitedSeconds = 0;
  #meeting;

  /** @param {PeerSetup} setup */
  constructor(setup) {
    this.#meeting = new Meeting(setup, {
      claimed: async (peer, connection, proof) => {
        if (!(await isHost(setup.key, proof, connection)) || connection.connectionState === "closed") return;
        const channels = Channels.of(connection);
        await channels.opened;
        if (!setup.signal.aborted) this.#takeHost(peer, channels);
      },
      left: (peer) => peer === this.#host?.peer && this.#loseHost(),
    });
    const explaining = setInterval(() => this.#explain(), 1000);
    setup.signal.addEventListener("abort", () => {
      clearInterval(explaining);
      this.#meeting.leave();
    });
  }

  /** @param {LineListener} listener @returns {Line} */
  dial(listener) {
    lastNumber = (lastNumber + 1) % CONNECTION_NUMBERS;
    const line = { number: lastNumber, listener, isAnswered: false };
    this.#line = line;
    this.#waitedSeconds = 0;
    if (this.#host) queueMicrotask(listener.open);
    return {
      send: (message) => this.#host?.channels.send(line.number, message),
      close: () => {
        if (this.#line !== line) return;
        this.#line = undefined;
        this.#host?.channels.send(line.number, HANG_UP);
      },
    };
  }

  /** @param {string} peer @param {Channels} channels */
  #takeHost(peer, channels) {
    // After a reload, the new page can be found before the old one is missed.
    if (this.#host) this.#loseHost();
    this.#host = { peer, channels };
    this.#meeting.forgetFailures();
    channels.receiver = (number, message, isView) => {
      const line = this.#line;
      // A view can overtake the welcome.
      if (number !== line?.number || (isView && !line.isAnswered)) return;
      line.isAnswered = true;
      if (message.length > 0) line.listener.message(message);
      else line.listener.close();
    };
    this.#line?.listener.open();
  }

  #loseHost() {
    if (this.#host) this.#host.channels.receiver = undefined;
    this.#host = undefined;
    this.#line?.listener.close();
  }

  #explain() {
    const obstacle = this.#meeting.obstacle();
    if (!this.#line || this.#line.isAnswered) return;
    this.#waitedSeconds += 1;
    if (this.#waitedSeconds < EXPLAIN_AFTER_SECONDS) return;
    this.#line.listener.waiting(REASONS[(!this.#host && obstacle) || "host"]);
  }
}
