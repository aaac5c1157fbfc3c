// The two data channels between a guest and the host. They outlast any one of the guest's connections to the room,
// so each frame begins with the number of its connection.

/** @typedef {(connection: number, message: Uint8Array<ArrayBuffer>, isView: boolean) => void} Receiver An empty message hangs up. */

/** Agreed beforehand, since Trystero takes any announced channel for its own. */
const MESSAGES = { negotiated: true, id: 76 };
const VIEWS = { negotiated: true, id: 77, ordered: false, maxRetransmits: 0 };
/** A view that would wait behind this much is dropped, since a newer one is coming. */
const MAX_WAITING_VIEW_BYTES = 16 << 10;
/** Twice the largest transcript. */
const MAX_WAITING_BYTES = 4 << 20;
/** The connection's number, and for a view its own. */
const MESSAGE_HEADER = 1;
const VIEW_HEADER = 5;

export const CONNECTION_NUMBERS = 256;
export const HANG_UP = new Uint8Array();

/** Trystero reuses a peer connection if its room is entered again, and a channel can be made only once.
 * @type {WeakMap<RTCPeerConnection, Channels>} */
const made = new WeakMap();

export class Channels {
  /** @type {Receiver | undefined} */
  receiver;
  #viewsSent = 0;
  #latestView = 0;
  #messages;
  #views;

  /** @param {RTCPeerConnection} peer */
  static of(peer) {
    const channels = made.get(peer) ?? new Channels(peer);
    made.set(peer, channels);
    return channels;
  }

  /** @param {RTCPeerConnection} peer */
  constructor(peer) {
    this.#messages = Object.assign(peer.createDataChannel("messages", MESSAGES), {
      binaryType: "arraybuffer",
    });
    this.#views = Object.assign(peer.createDataChannel("views", VIEWS), { binaryType: "arraybuffer" });
    this.#messages.addEventListener("message", ({ data }) => this.#receive(data, false));
    this.#views.addEventListener("message", ({ data }) => this.#receive(data, true));
    /** @type {Promise<unknown>} */
    this.opened = new Promise((resolve) => {
      if (this.#messages.readyState === "open") resolve(undefined);
      this.#messages.addEventListener("open", resolve);
    });
  }

  /** @param {unknown} data @param {boolean} isView */
  #receive(data, isView) {
    const header = isView ? VIEW_HEADER : MESSAGE_HEADER;
    if (!(data instanceof ArrayBuffer) || data.byteLength < header) return;
    const frame = new DataView(data);
    if (isView) {
      // One that has been overtaken would put the clock back.
      if (frame.getUint32(MESSAGE_HEADER) <= this.#latestView) return;
      this.#latestView = frame.getUint32(MESSAGE_HEADER);
    }
    this.receiver?.(frame.getUint8(0), new Uint8Array(data, header), isView);
  }

  get isBehind() {
    return this.#messages.bufferedAmount > MAX_WAITING_BYTES;
  }

  /** Says whether it went. @param {number} connection @param {Uint8Array} message */
  send(connection, message) {
    return sendOn(this.#messages, framed(connection, MESSAGE_HEADER, message));
  }

  /** @param {number} connection @param {Uint8Array} view */
  sendView(connection, view) {
    if (this.#views.bufferedAmount > MAX_WAITING_VIEW_BYTES) return;
    const frame = framed(connection, VIEW_HEADER, view);
    this.#viewsSent += 1;
    new DataView(frame.buffer).setUint32(MESSAGE_HEADER, this.#viewsSent);
    sendOn(this.#views, frame);
  }
}

/** @param {number} connection @param {number} header @param {Uint8Array} message */
function framed(connection, header, message) {
  const frame = new Uint8Array(header + message.length);
  frame[0] = connection;
  frame.set(message, header);
  return frame;
}

/** A channel throws if it is closed or full, or if the frame is larger than its far end says it takes.
 * @param {RTCDataChannel} channel @param {Uint8Array<ArrayBuffer>} frame */
function sendOn(channel, frame) {
  try {
    channel.send(frame);
    return true;
  } catch {
    return false;
  }
}
