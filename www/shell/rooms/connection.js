// Keeps one line open to a room, through drops and restarts.

import { reasonFor } from "../messages.js";

/** @import { Client } from "../../types/room-module.js" */
/** @import { Bye, Intent, News, ToServer } from "../../types/rooms.js" */
/** @import { Dial, Line, Ticket } from "./types.js" */

/** @typedef {Extract<Bye, string> | "version" | "unreachable" | "unreadable"} EndReason */

const SILENT_SECONDS = 5;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 8000;
/** How long guests wait for the host to open the room again on a restarted server. */
const REOPENING_MS = 30_000;
/** Someone who has never been in the room is told after this many that it cannot be reached. */
const FIRST_TRIES = 3;
/** The reasons for which a room that lets someone watch may still give them no seat. @type {Bye[]} */
const NO_SEAT = ["locked", "full", "barred"];

/**
 * @typedef {object} Listener
 * @property {(news: News) => void} news
 * @property {() => void} heard Follows each message that may have changed the game, whether or not it was news.
 * @property {(text: string) => void} trouble Blank once it is over.
 * @property {(reason: EndReason, text: string) => void} end No more tries will be made.
 */

/** The core keeps times in 32 bits. */
const clockMs = () => Math.round(performance.now()) % 2 ** 32;

export class Connection {
  /** @type {{line: Line, isOpen: boolean, isAnswered: boolean} | undefined} */
  #call;
  #silentSeconds = 0;
  #failures = 0;
  #takingSeat = false;
  /** @type {number | undefined} When the server first said that it did not know the room. */
  #unknownSince;
  #retry = 0;
  #heartbeat = setInterval(() => this.#beat(), 1000);
  #setup;
  #creating;

  /** `ticket` is read afresh for each try. A room in a browser is waited for, since its host may be in another app.
   * @param {{dial: Dial, isInBrowser: boolean, client: Client, ticket: Ticket, creating: boolean, listener: Listener}} setup */
  constructor(setup) {
    this.#setup = setup;
    this.#creating = setup.creating;
    queueMicrotask(() => this.#open());
  }

  /** Says whether it could be sent. @param {ToServer} request */
  send(request) {
    const sent = this.#setup.client.send(request);
    this.flush();
    return sent;
  }

  flush() {
    if (!this.#call?.isOpen) return;
    for (const message of this.#setup.client.takeOutgoing()) this.#call.line.send(message);
  }

  /** For a spectator, who goes on watching if the room has no seat to give. */
  takeSeat() {
    this.#takingSeat = true;
    this.#reconnectNow();
  }

  #reconnectNow() {
    clearTimeout(this.#retry);
    this.#hangUp();
    this.#open();
  }

  close() {
    clearInterval(this.#heartbeat);
    clearTimeout(this.#retry);
    this.#hangUp();
  }

  #hangUp() {
    this.#call?.line.close();
    this.#call = undefined;
    const reason = "That may not have been sent: the connection was lost.";
    for (const line of this.#setup.client.takeUnconfirmed())
      this.#setup.listener.news({ kind: "not_said", line, reason });
  }

  /** @param {EndReason} reason @param {string} text */
  #end(reason, text) {
    this.close();
    this.#setup.listener.end(reason, text);
  }

  /** @returns {Intent} */
  #intent() {
    const { hosting, lists, watching } = this.#setup.ticket;
    if (this.#creating) return hosting ? { reopen: { settings: hosting, lists } } : "create";
    return watching && !this.#takingSeat ? "watch" : "join";
  }

  #open() {
    const { dial, client, ticket, listener } = this.#setup;
    try {
      client.greet(ticket.name, this.#intent(), ticket.token);
    } catch (error) {
      return this.#end("bad_name", reasonFor(error));
    }
    /** A line that has been hung up on is not listened to. @template Given @param {(given: Given) => void} act */
    const ifCurrent = (act) => (/** @type {Given} */ given) => this.#call === call && act(given);
    const open = () => {
      call.isOpen = true;
      this.flush();
    };
    /** @type {{line: Line, isOpen: boolean, isAnswered: boolean}} */
    const call = {
      isOpen: false,
      isAnswered: false,
      line: dial({
        open: () => this.#call === call && open(),
        message: ifCurrent((message) => {
          call.isAnswered = true;
          this.#receive(message);
        }),
        close: ifCurrent((why) => this.#tryAgain(why ?? "The connection was lost.")),
        waiting: ifCurrent(listener.trouble),
      }),
    };
    this.#call = call;
    this.#silentSeconds = 0;
  }

  #ping() {
    this.send({ ping: clockMs() });
  }

  /** Counts beats rather than time, since a hidden or busy page's timers run late. */
  #beat() {
    const { isInBrowser } = this.#setup;
    if (!this.#call || document.hidden || (isInBrowser && !this.#call.isAnswered)) return;
    this.#ping();
    this.#silentSeconds += 1;
    if (this.#silentSeconds > SILENT_SECONDS)
      this.#tryAgain(`The ${isInBrowser ? "host’s page" : "server"} has gone quiet.`);
  }

  /** @param {string} why */
  #tryAgain(why, wait = Math.min(FIRST_WAIT_MS * 2 ** this.#failures, LONGEST_WAIT_MS)) {
    this.#hangUp();
    this.#setup.client.disconnect();
    this.#failures += 1;
    if (!this.#setup.ticket.token && this.#failures >= FIRST_TRIES) return this.#end("unreachable", why);
    this.#setup.listener.trouble(`${why} Trying again…`);
    // So that a restarted server is not met by everyone at once.
    const jitter = 0.75 + Math.random() / 2;
    this.#retry = setTimeout(() => this.#open(), wait * jitter);
  }

  /** @param {Uint8Array} message */
  #receive(message) {
    const { client, listener } = this.#setup;
    this.#silentSeconds = 0;
    let news;
    try {
      news = client.receive(message, clockMs());
    } catch (error) {
      return this.#end("unreadable", reasonFor(error));
    }
    if (news?.kind === "bye") return this.#followBye(news);
    if (news?.kind === "welcome") this.#followWelcome();
    if (news) listener.news(news);
    if (news?.kind !== "delay") listener.heard();
  }

  #followWelcome() {
    if (this.#creating || this.#takingSeat) this.#setup.ticket.watching = false;
    this.#creating = false;
    this.#takingSeat = false;
    this.#failures = 0;
    this.#unknownSince = undefined;
    this.#setup.listener.trouble("");
    this.#ping();
  }

  /** @param {News & {kind: "bye"}} bye */
  #followBye({ reason, text, retry }) {
    const { hosting, token } = this.#setup.ticket;
    if (this.#takingSeat && NO_SEAT.includes(reason)) {
      this.#takingSeat = false;
      this.#setup.listener.news({ kind: "refused", text: `${text} You can go on watching.` });
      return this.#reconnectNow();
    }
    if ((reason === "unknown" && hosting) || (reason === "taken" && token)) {
      this.#creating = reason === "unknown";
      this.#failures = 0;
      return this.#tryAgain("The room has been lost.", FIRST_WAIT_MS);
    }
    if (reason === "unknown" && token) {
      if (this.#unknownSince === undefined) {
        this.#unknownSince = performance.now();
        this.#failures = 0;
      }
      return performance.now() - this.#unknownSince < REOPENING_MS
        ? this.#tryAgain("The room has been lost, but the host can open it again.")
        : this.#end(reason, "The room and its round were lost, and the host has not opened it again.");
    }
    if (retry) this.#tryAgain(text);
    else this.#end(typeof reason === "string" ? reason : "version", text);
  }
}
