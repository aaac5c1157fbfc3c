// A server that hosts rooms: its sockets, and what it says over plain HTTP.

/** @import { PublicRoom } from "../../types/rooms.js" */
/** @import { Dial, Place, RoomContext } from "./types.js" */

const ANSWER_MS = 5000;
const LOOK_AGAIN_MS = 4000;
const MAX_SERVERS = 32;

/** @param {string} hostname */
export const isLoopback = (hostname) =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** @param {string} text */
function parseUrl(text) {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** @param {string} typed */
function readAddress(typed) {
  const text = typed.trim().replace(/^ws(s?):/i, "http$1:");
  const bare = !/^[a-z]+:\/\//i.test(text);
  const written = bare ? `http://${text}` : text;
  const url = parseUrl(written);
  if (!url || /\s/.test(text) || !/^https?:$/.test(url.protocol) || url.username) {
    throw new Error(
      "That is not a server’s address. One looks like rooms.example.org, or 192.168.1.20:8787.",
    );
  }
  if (bare && location.protocol === "https:" && !isLoopback(url.hostname)) url.protocol = "https:";
  return new URL(`${url.origin}${url.pathname.replace(/\/(ws|index\.html)?$/, "")}/`);
}

/** @param {URL} url */
async function fetchJson(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(ANSWER_MS), cache: "no-store" });
  if (!response.ok) throw new Error(`error ${response.status}`);
  return response.json();
}

/** Waits before a server is asked again, for longer while the page is hidden. Says whether the page is still open.
 * @param {AbortSignal} signal */
export async function waitToAskAgain(signal) {
  do await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  while (document.hidden && !signal.aborted);
  return !signal.aborted;
}

/** For a place that may only be starting. Says whether the page is still open. @param {Place} place @param {AbortSignal} signal */
export async function waitUntilUp(place, signal) {
  while (await waitToAskAgain(signal)) if (!(await place.obstacle())) break;
  return !signal.aborted;
}

/** @implements {Place} */
export class Server {
  isInBrowser = false;
  isHere = false;
  /** Whether it answered when it was last asked, even if only to refuse this site. */
  isThere = false;
  /** @type {string | undefined} Where the server says that other people reach the site. */
  publicUrl;

  /** With no address, it is the one that serves this page. @param {string} [address] */
  constructor(address) {
    const own = new URL(".", location.href);
    this.url = address ? readAddress(address) : own;
    this.isElsewhere = this.url.href !== own.href;
    this.name = this.url.href;
    this.query = this.isElsewhere ? { server: this.url.href.replace(/\/$/, "") } : {};
  }

  /** @param {RoomContext} context @returns {Promise<Dial>} */
  async prepare({ code }) {
    const url = new URL(`ws?room=${code}`, this.url).href.replace(/^http/, "ws");
    return (listener) => {
      const socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
      socket.onopen = listener.open;
      socket.onmessage = ({ data }) => listener.message(new Uint8Array(typeof data === "string" ? [] : data));
      socket.onclose = () => listener.close();
      return socket;
    };
  }

  /** Says what keeps this page from its rooms, if anything does. */
  async obstacle() {
    const { host, protocol, hostname } = this.url;
    if (location.protocol === "https:" && protocol === "http:" && !isLoopback(hostname)) {
      return `This page is secure and ${host} is not, so the browser will not connect them. Open the arcade at that server’s own address.`;
    }
    const asking = new URL(`healthz?origin=${encodeURIComponent(location.origin)}`, this.url);
    const health = await fetchJson(asking).catch(() => null);
    this.isThere = typeof health?.protocol === "number";
    if (!this.isThere) {
      return this.isElsewhere
        ? `No server answers at ${host}.`
        : "Online play needs a server, and none answers at this site.";
    }
    if (!health.admits) {
      return `The server does not accept players from this site. Whoever runs it must add --allow-origin ${location.origin}`;
    }
    if (/^https?:\/\//.test(health.publicUrl) && parseUrl(health.publicUrl))
      this.publicUrl = health.publicUrl;
    return undefined;
  }

  /** A proxy before several servers names their lists under `more`. @returns {Promise<PublicRoom[]>} */
  async publicRooms() {
    const first = await fetchJson(new URL("rooms", this.url));
    /** @type {string[]} */
    const more = Array.isArray(first.more) ? first.more.slice(0, MAX_SERVERS) : [];
    const urls = more.map((path) => new URL(path, this.url)).filter((url) => url.origin === this.url.origin);
    const others = await Promise.all(urls.map((url) => fetchJson(url).catch(() => null)));
    const rooms = [first, ...others].flatMap((list) => list?.rooms ?? []);
    return rooms.filter((room) => /^\w{8}$/.test(room?.code)).sort((a, b) => b.players - a.players);
  }
}
