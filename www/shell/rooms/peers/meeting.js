// Finds the other browsers that have a room's link, through Trystero and Nostr relays, and says why if it cannot.

import {
  getRelaySockets,
  joinRoom,
  pauseRelayReconnection,
  resumeRelayReconnection,
} from "@trystero-p2p/nostr";
import { networkFault } from "../network.js";

/** @import { Proof } from "../host-identity.js" */
/** @import { PeerSetup } from "./index.js" */

/**
 * @typedef {object} Greeter
 * @property {(peer: string, connection: RTCPeerConnection) => void} [joined] Only the host has it.
 * @property {(peer: string) => void} left
 * @property {(peer: string, connection: RTCPeerConnection, proof: unknown) => void} [claimed] That peer says it is the host.
 */

const APP = "curio-arcade";
/** Only a proof comes by Trystero's own channel. */
const MAX_RECEIVE_BYTES = 65_536;
const RELAYS_WITHIN_MS = 6000;
/** From the swap of descriptions. A way that exists is found in two or three seconds. */
const CONNECT_WITHIN_MS = 8000;
/** Trystero tries again each minute, so an older failure is no longer news. */
const FAILURE_KEPT_MS = 75_000;

/** Added to the host's descriptions, so that a guest does not take a failure to reach another guest for its own. */
const HOST_MARK = "a=x-room-host\r\n";
const AFTER_UNLOAD_MS = 1000;

let meetings = 0;

/** Trystero keeps its sockets for good, and would go on calling the relays from every other page. */
function hangUpOnRelays() {
  pauseRelayReconnection();
  for (const socket of Object.values(getRelaySockets())) socket.close();
}

export class Meeting {
  /** @type {Map<RTCPeerConnection, number>} Those that have been described to each other but never connected, and since when. */
  #unconnected = new Map();
  #relaySeenAt = performance.now();
  /** @type {Set<string>} */
  #peers = new Set();
  #joined;

  /** @param {PeerSetup} setup @param {Greeter} greeter */
  constructor({ network: { relays, rtcConfig }, code, key, signal }, greeter) {
    try {
      new RTCPeerConnection(rtcConfig).close();
    } catch (error) {
      throw networkFault(Object(error).message);
    }
    meetings += 1;
    resumeRelayReconnection();
    const config = {
      appId: APP,
      password: key,
      relayConfig: { urls: relays, warnOnRelayFailure: false },
      rtcConfig,
      rtcPolyfill: watchedConnection(this.#unconnected, !!greeter.joined),
      maxReceiveBytes: MAX_RECEIVE_BYTES,
    };
    // A relay sees only a hash of the room's name, and with the key in that it cannot be guessed.
    const join = () => this.#greet(joinRoom(config, `${code}-${key}`), greeter);
    this.#joined = join();
    // Trystero leaves as the page begins to unload, which may then be called off.
    const rejoin = () => {
      if (signal.aborted) return;
      for (const peer of this.#peers) greeter.left(peer);
      this.#peers.clear();
      this.#joined = join();
    };
    addEventListener("beforeunload", () => setTimeout(rejoin, AFTER_UNLOAD_MS), { signal });
  }

  /** @param {ReturnType<typeof joinRoom>} room @param {Greeter} greeter */
  #greet(room, greeter) {
    const proofs = room.makeAction("proof");
    proofs.onMessage = (proof, { peerId }) => {
      const connection = room.getPeers()[peerId];
      if (connection) greeter.claimed?.(peerId, connection, proof);
    };
    room.onPeerJoin = (peer) => {
      const connection = room.getPeers()[peer];
      this.#peers.add(peer);
      if (connection) greeter.joined?.(peer, connection);
    };
    room.onPeerLeave = (peer) => {
      this.#peers.delete(peer);
      greeter.left(peer);
    };
    return { room, proofs };
  }

  /** @param {string} peer @param {Proof} proof */
  sendProof(peer, proof) {
    // If the peer has gone, `left` says so.
    this.#joined.proofs.send(proof, { target: peer }).catch(() => {});
  }

  /** Ask about once a second. @returns {"relays" | "networks" | undefined} */
  obstacle() {
    const now = performance.now();
    const isOpen = (/** @type {WebSocket} */ socket) => socket.readyState === WebSocket.OPEN;
    if (Object.values(getRelaySockets()).some(isOpen) || document.hidden) this.#relaySeenAt = now;
    for (const [connection, since] of this.#unconnected)
      if (now - since > FAILURE_KEPT_MS) this.#unconnected.delete(connection);
    if ([...this.#unconnected.values()].some((since) => now - since > CONNECT_WITHIN_MS)) return "networks";
    return now - this.#relaySeenAt > RELAYS_WITHIN_MS ? "relays" : undefined;
  }

  forgetFailures() {
    this.#unconnected.clear();
  }

  async leave() {
    await this.#joined.room.leave();
    meetings -= 1;
    if (meetings === 0) hangUpOnRelays();
  }
}

/** Trystero reports a failed connection only after 23 s, so its connections are watched from the start.
 * @param {Map<RTCPeerConnection, number>} unconnected @param {boolean} isHost */
function watchedConnection(unconnected, isHost) {
  return class extends RTCPeerConnection {
    /** @param {RTCConfiguration} [config] */
    constructor(config) {
      super(config);
      this.addEventListener("connectionstatechange", () => {
        if (this.connectionState === "connected") unconnected.delete(this);
      });
    }

    /** @override */
    get localDescription() {
      const own = super.localDescription;
      return own && isHost ? new RTCSessionDescription({ type: own.type, sdp: own.sdp + HOST_MARK }) : own;
    }

    /** @override @param {RTCSessionDescriptionInit} description */
    setRemoteDescription({ type, sdp = "" }) {
      const isWithHost = isHost || sdp.includes(HOST_MARK);
      if (isWithHost && this.connectionState === "new") unconnected.set(this, performance.now());
      return super.setRemoteDescription({ type, sdp: sdp.replace(HOST_MARK, "") });
    }
  };
}
