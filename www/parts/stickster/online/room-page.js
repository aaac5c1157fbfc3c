// One stay in one room: follows its news, and shows the lobby or the hunt.

import { wakeSwitch } from "../../../shell/awake.js";
import { button, fill, icon, link, make } from "../../../shell/dom.js";
import { notify } from "../../../shell/notices.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { showHunt } from "./hunt.js";
import { invitation } from "./invitation.js";
import { People } from "./people.js";

/** @import { Listing, RouteContext } from "../../../shell/types.js" */
/** @import { Server } from "./server.js" */
/** @import { Tickets } from "./tickets.js" */
/** @import { News, OnlineModule, Roster, Ticket } from "./types.js" */

/** @typedef {{route: RouteContext, listing: Listing, module: OnlineModule, server: Server, code: string, tickets: Tickets}} Place */

const AFRESH = "The server lost this room, and it has been opened afresh. The round is lost.";

export class RoomPage {
  delay = make("span", { class: "badge delay", title: "The delay to the server and back", hidden: true });
  trouble = make("div", { class: "trouble", role: "status" });
  /** Chat is drawn on the canvas during the hunt, where a screen reader cannot find it. */
  spoken = make("p", { class: "unseen", "aria-live": "polite" });
  chat = new Chat((say) => this.connection.send({ say }));
  #start = make("div", { class: "start" });
  #takeSeat = button("Take a seat and play", () => this.connection.takeSeat(), "primary");
  #seat = -1;
  /** @type {"lobby" | "hunt" | undefined} */
  #showing;
  /** Ends whatever is showing. */
  #scene = new AbortController();
  #over = false;
  #people;
  #place;
  #ticket;
  #onEnd;

  /** @param {Place} place @param {Ticket} ticket @param {boolean} creating @param {(reason: string, text: string) => void} onEnd */
  constructor(place, ticket, creating, onEnd) {
    const { route, listing, module, server, code } = place;
    this.#place = place;
    this.#ticket = ticket;
    this.#onEnd = onEnd;
    this.listing = listing;
    this.module = module;
    this.server = server;
    this.code = code;
    this.client = new module.Client();
    this.#people = new People((request) => this.connection.send(request), module.pen);
    /** @type {Connection} */
    this.connection = new Connection({
      url: server.socketUrl(code),
      client: this.client,
      ticket,
      creating,
      listener: {
        news: (news) => this.#follow(news),
        trouble: (text) => this.#showTrouble(text),
        end: (reason, text) => this.#end(reason, text),
      },
    });
    const loading = make("p", { class: "loading", role: "status" }, "Loading…");
    const title = `Room ${code}`;
    const waiting = [make("h1", {}, title), loading, this.trouble];
    route.show(title, make("main", { class: "message", "data-game": listing.id }, ...waiting));
    // A phone that sleeps in the lobby drops out of the room.
    wakeSwitch(route.signal)(true);
    route.signal.addEventListener("abort", () => {
      if (this.#over) return;
      this.connection.send("leave");
      // A spectator has nothing to come back to, and should be asked again next time.
      if (ticket.watching && !ticket.hosting) place.tickets.discard(ticket);
      this.#stop();
    });
  }

  #stop() {
    this.#over = true;
    this.#scene.abort();
    this.connection.close();
    this.#place.tickets.putDown();
  }

  /** @param {string} reason @param {string} text */
  #end(reason, text) {
    this.#stop();
    this.#onEnd(reason, text);
  }

  /** @param {News} news */
  #follow(news) {
    if (news.kind === "welcome") this.#welcome(news);
    else if (news.kind === "roster") this.#showRoster(news);
    else if (news.kind === "maze") this.#show("hunt");
    else if (news.kind === "delay")
      Object.assign(this.delay, { textContent: `${news.ms} ms`, hidden: false });
    else if (news.kind === "refused") notify(news.text);
    else if (news.kind === "not_said") this.#giveBack(news);
    else if (news.kind === "door_lists") this.#keepInTicket({ lists: news.lists });
    else if (news.kind === "chat") {
      this.chat.add(news.text, news.seat === null ? undefined : this.module.pen(news.seat));
      this.spoken.textContent = news.text;
    } else if (news.kind === "earlier") {
      this.chat.catchUp(news.lines.map(([seat, text]) => ({ text, pen: this.module.pen(seat) })));
    }
  }

  /** @param {News & {kind: "not_said"}} news */
  #giveBack({ line, reason }) {
    if (this.#over) return;
    this.chat.giveBack(line, reason);
    if (!this.chat.element.isConnected) notify(`${reason} “${line}” is waiting in the menu’s chat.`);
  }

  /** @param {Partial<Ticket>} change */
  #keepInTicket(change) {
    this.#place.tickets.keep(Object.assign(this.#ticket, change));
  }

  /** @param {News & {kind: "welcome"}} welcome */
  #welcome({ seat, token, afresh }) {
    const { watching, token: former } = this.#ticket;
    this.#seat = seat;
    this.#ticket.token = token;
    this.#place.tickets.keep(this.#ticket, former);
    this.chat.setWatching(watching);
    if (watching) this.#people.element.prepend(this.#takeSeat);
    else this.#takeSeat.remove();
    this.#people.distrustForm();
    if (!afresh) return;
    notify(AFRESH);
    this.chat.add(AFRESH);
    this.#people.cancelKick();
  }

  /** @param {Roster} roster */
  #showRoster(roster) {
    const isHost = roster.host === this.#seat;
    const hosting = isHost ? roster.settings : undefined;
    if (JSON.stringify(hosting) !== JSON.stringify(this.#ticket.hosting)) this.#keepInTicket({ hosting });
    this.#people.show(roster, this.#seat);
    const host = roster.players.find((row) => row.seat === roster.host)?.name ?? "the host";
    const waiting = roster.started
      ? ["The hunt is on. Waiting for someone to watch…"]
      : ["Waiting for ", make("bdi", {}, host), " to start the hunt…"];
    if (!isHost || roster.started) fill(this.#start, make("p", { role: "status" }, ...waiting));
    else if (!this.#start.querySelector("button")) {
      fill(
        this.#start,
        button("Start the hunt", () => this.connection.send("start"), "primary"),
      );
    }
    const nobodyToWatch = this.#ticket.watching && roster.players.every((row) => row.away);
    if (!roster.started || nobodyToWatch) this.#show("lobby");
  }

  /** @param {string} text */
  #showTrouble(text) {
    if (text) this.delay.hidden = true;
    const offline = link("Play offline", `#/new/${this.listing.id}`);
    if (!this.trouble.textContent?.startsWith(text) || !text) {
      fill(this.trouble, text && make("p", {}, `${text} Trying again…`), text && offline);
    }
  }

  /** The invitation, the people and the chat: the lobby, and a dialog during the hunt. */
  lounge() {
    return make(
      "div",
      { class: "lounge" },
      invitation(this.server, this.code),
      this.#people.element,
      this.chat.element,
    );
  }

  /** @param {"lobby" | "hunt"} scene */
  #show(scene) {
    if (scene === "lobby" && this.#showing === scene) return;
    this.#showing = scene;
    this.#scene.abort();
    this.#scene = new AbortController();
    const { route } = this.#place;
    if (scene === "hunt") {
      if (this.chat.unsaid && this.chat.element.isConnected)
        notify(`The hunt has begun. “${this.chat.unsaid}” is waiting in the menu’s chat.`);
      return showHunt(this, { ...route, signal: this.#scene.signal }, () => {
        this.#stop();
        const again = button("Reload", () => location.reload(), "primary");
        return { assurance: "Your seat and score are kept.", ways: [again] };
      });
    }
    const back = make("a", { class: "tool", href: this.server.route("rooms") }, icon("back"), "Leave");
    const title = make("h1", {}, "Room ", make("span", { class: "code" }, this.code));
    const heading = make("header", {}, title, this.delay, this.#start);
    route.show(
      `Room ${this.code}`,
      make(
        "main",
        { class: "online lobby", "data-game": this.listing.id },
        back,
        heading,
        this.trouble,
        this.lounge(),
      ),
    );
    this.chat.showNewest();
  }
}
