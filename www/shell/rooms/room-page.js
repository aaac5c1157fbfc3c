// One visit to one room: follows its news, and shows the lobby or the match.

import { wakeSwitch } from "../awake.js";
import { showOver } from "../dialog.js";
import { backLink, button, fill, make } from "../dom.js";
import { reasonFor } from "../messages.js";
import { notify } from "../notices.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { exitLinks, offlineLink, reloadButton } from "./front.js";
import { invitation } from "./invitation.js";
import { leaveDialog } from "./leave-dialog.js";
import { roomsLink } from "./links.js";
import { showMatch } from "./match-page.js";
import { People } from "./people.js";
import { keepTranscript } from "./results.js";

/** @import { News, Roster } from "../../types/rooms.js" */
/** @import { EndReason } from "./connection.js" */
/** @import { Dial, RoomContext, Ticket } from "./types.js" */

const AFRESH = "This room was lost, and has been opened again. The round is lost.";
const KEPT = "That game and its replay are now in your Records.";
const LINE_SHOWN_MS = 8000;

export class RoomPage {
  delay = make("span", { class: "badge delay", title: "The delay to the room and back", hidden: true });
  trouble = make("div", { class: "connection-trouble", role: "status" });
  /** Of chat, during the match. If the game draws that on its canvas, this is only for a screen reader. */
  latestLine = make("p", { "aria-live": "polite" });
  #clearingLine = 0;
  #hasCompany = false;
  chat = new Chat((say) => this.connection.send({ say }));
  #start = make("div", { class: "start" });
  #takeSeat = button("Take a seat and play", () => this.connection.takeSeat(), "primary");
  /** @type {number | undefined} */
  #seat;
  isHost = false;
  /** Among the game's modes. */
  modeIndex = 0;
  /** @type {string | undefined} The id of the last result that was kept from this room. */
  lastResult;
  /** @type {(() => void) | undefined} Brings a turn-based match's page up to date. */
  #refreshMatch;
  #isInLobby = false;
  /** Ends the match's page. */
  #match = new AbortController();
  #isOver = false;
  #stayAwake;
  #people;
  #ticket;

  /** @param {{context: RoomContext, dial: Dial, ticket: Ticket, creating: boolean}} visit
   * @param {(reason: EndReason, text: string) => void} onEnd */
  constructor({ context, dial, ticket, creating }, onEnd) {
    const { route, module, place } = context;
    this.context = context;
    this.client = new module.Client();
    this.#ticket = ticket;
    this.latestLine.className = context.description.drawsChat ? "unseen" : "latest-line";
    this.#people = new People(context, (request) => this.connection.send(request));
    /** @type {Connection} */
    this.connection = new Connection({
      dial,
      isInBrowser: place.isInBrowser,
      client: this.client,
      ticket,
      creating,
      listener: {
        news: (news) => this.#follow(news),
        heard: () => this.#refreshMatch?.(),
        trouble: (text) => this.#showTrouble(text),
        end: (reason, text) => {
          this.#stop();
          onEnd(reason, text);
        },
      },
    });
    this.#showLoading();
    // A phone that sleeps in the lobby drops out of the room.
    this.#stayAwake = wakeSwitch(route.signal);
    this.#stayAwake(true);
    route.signal.addEventListener("abort", () => this.#leave());
  }

  /** The invitation, the people and the chat, for the lobby or for the menu during the match. */
  sections() {
    // A question that was walked away from must not be found still waiting for one click.
    this.#people.cancelKick();
    const sections = [invitation(this.context), this.#people.element, this.chat.element];
    return make("div", { class: "room-sections" }, ...sections);
  }

  #leave() {
    if (this.#isOver) return;
    this.connection.send("leave");
    // A spectator has nothing to come back to, and should be asked again next time.
    if (this.#ticket.watching && !this.#ticket.hosting) this.context.tickets.discard(this.#ticket);
    this.#stop();
  }

  #stop() {
    this.#isOver = true;
    this.#stayAwake(false);
    this.#refreshMatch = undefined;
    this.#match.abort();
    this.connection.close();
    this.context.tickets.release();
  }

  /** @param {News} news */
  #follow(news) {
    const { seatColor } = this.context.module;
    switch (news.kind) {
      case "welcome":
        return this.#welcome(news);
      case "roster":
        return this.#followRoster(news.roster, news.inLobby);
      case "first_view":
        return this.#showMatch();
      case "chat":
        return this.#hear(news.text, news.seat);
      case "transcript":
        return this.#keepGame();
      case "earlier":
        return this.chat.catchUp(news.lines.map(([seat, text]) => ({ text, color: seatColor(seat) })));
      case "refused":
        return notify(news.text);
      case "not_said":
        return this.#giveBack(news.line, news.reason);
      case "access_lists":
        return this.#keepInTicket({ lists: news.lists });
      case "delay":
        this.delay.textContent = `${news.ms} ms`;
        this.delay.hidden = false;
    }
  }

  /** @param {string} text @param {number | null} seat */
  #hear(text, seat) {
    const color = seat === null ? undefined : this.context.module.seatColor(seat);
    this.chat.add(text, color);
    if (this.chat.element.isConnected || !this.latestLine.isConnected) return;
    this.latestLine.textContent = text;
    this.latestLine.style.setProperty("--seat-color", color ?? null);
    clearTimeout(this.#clearingLine);
    this.#clearingLine = setTimeout(() => this.latestLine.replaceChildren(), LINE_SHOWN_MS);
  }

  async #keepGame() {
    try {
      const transcript = this.client.takeTranscript();
      const { id, isNew } = await keepTranscript(this.context.listing.id, transcript, this.#seat ?? 0);
      if (isNew) this.chat.add(KEPT);
      this.lastResult = id;
      this.#refreshMatch?.();
    } catch (error) {
      notify(`That game could not be added to your Records: ${reasonFor(error)}`);
    }
  }

  /** @param {string} line @param {string} reason */
  #giveBack(line, reason) {
    if (this.#isOver) return;
    this.chat.giveBack(line, reason);
    if (!this.chat.element.isConnected) notify(`${reason} “${line}” is waiting in the menu’s chat.`);
  }

  /** @param {Partial<Ticket>} change */
  #keepInTicket(change) {
    this.context.tickets.keep(Object.assign(this.#ticket, change));
  }

  /** @param {News & {kind: "welcome"}} welcome */
  #welcome({ seat, token, afresh }) {
    const { watching, token: former } = this.#ticket;
    this.#seat = seat;
    this.#ticket.token = token;
    this.context.tickets.keep(this.#ticket, former);
    this.chat.setWatching(watching);
    if (watching) this.#people.element.prepend(this.#takeSeat);
    else this.#takeSeat.remove();
    this.#people.forgetPendingSettings();
    if (!afresh) return;
    notify(AFRESH);
    this.chat.add(AFRESH);
    this.#people.cancelKick();
  }

  /** @param {Roster} roster @param {boolean} inLobby */
  #followRoster(roster, inLobby) {
    const isHost = roster.host === this.#seat;
    this.isHost = isHost;
    this.modeIndex = roster.settings.mode;
    const present = roster.players.filter(({ bot, away }) => !bot && !away);
    this.#hasCompany = present.length + roster.spectators.length > 1;
    const hosting = isHost ? roster.settings : undefined;
    if (JSON.stringify(hosting) !== JSON.stringify(this.#ticket.hosting)) this.#keepInTicket({ hosting });
    this.#people.show(roster, this.#seat);
    this.#showStart(roster, isHost);
    if (inLobby && !this.#isInLobby) this.#showLobby();
  }

  /** The host's button, or what the others are waiting for. @param {Roster} roster @param {boolean} isHost */
  #showStart({ started, players, host }, isHost) {
    const { matchNoun, minPlayers } = this.context.description;
    if (started) {
      fill(
        this.#start,
        make("p", { role: "status" }, `The ${matchNoun} is on. Waiting for someone to watch…`),
      );
    } else if (players.length < minPlayers) {
      fill(this.#start, make("p", { role: "status" }, "Waiting for a friend to join…"));
    } else if (!isHost) {
      const name = make(
        "bdi",
        {},
        players.find(({ person }) => person.seat === host)?.person.name ?? "the host",
      );
      fill(this.#start, make("p", { role: "status" }, "Waiting for ", name, ` to start the ${matchNoun}…`));
    } else if (!this.#start.querySelector("button")) {
      const start = button(`Start the ${matchNoun}`, () => this.connection.send("start"), "primary");
      fill(this.#start, start);
    }
  }

  /** @param {string} text Blank once the trouble is over. */
  #showTrouble(text) {
    if (!text) return fill(this.trouble);
    this.delay.hidden = true;
    // A live region would repeat it.
    if (this.trouble.textContent?.startsWith(text)) return;
    fill(this.trouble, make("p", {}, text), offlineLink(this.context.listing));
  }

  #showLoading() {
    const { route, listing, code } = this.context;
    const title = `Room ${code}`;
    const content = [
      make("h1", {}, title),
      make("p", { class: "loading", role: "status" }, "Loading…"),
      this.trouble,
    ];
    route.show(title, make("main", { class: "message", "data-game": listing.id }, ...content));
  }

  #showLobby() {
    const { route, listing, code } = this.context;
    this.#isInLobby = true;
    this.#refreshMatch = undefined;
    this.#match.abort();
    const back = backLink("Leave", roomsLink(this.context));
    back.addEventListener("click", (event) => {
      if (!this.context.place.isHere || !this.#hasCompany) return;
      event.preventDefault();
      showOver(undefined, leaveDialog(this.context));
    });
    const title = make("h1", {}, "Room ", make("span", { class: "code" }, code));
    const content = [back, make("header", {}, title, this.delay, this.#start), this.trouble, this.sections()];
    route.show(`Room ${code}`, make("main", { class: "online lobby", "data-game": listing.id }, ...content));
    this.chat.showNewest();
  }

  #showMatch() {
    const { matchNoun } = this.context.description;
    this.#isInLobby = false;
    this.#match.abort();
    this.#match = new AbortController();
    if (this.chat.unsaid && this.chat.element.isConnected)
      notify(`The ${matchNoun} has begun. “${this.chat.unsaid}” is waiting in the menu’s chat.`);
    this.#refreshMatch = showMatch(this, this.#match.signal, () => {
      this.#stop();
      return {
        assurance: "Your seat and score are kept.",
        ways: [reloadButton(), ...exitLinks(this.context)],
      };
    });
  }
}
