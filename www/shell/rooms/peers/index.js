// Makes this page one end of a browser-hosted room: its host, if the room was made here, or else a guest.

import { notify } from "../../notices.js";
import { findIdentity, keepIdentity } from "../host-identity.js";
import { keepRenewed } from "../renewal.js";
import { GuestEnd } from "./guest-end.js";
import { HostEnd } from "./host-end.js";

/** @import { Network } from "../network.js" */
/** @import { Dial } from "../types.js" */
/** @typedef {{network: Network, code: string, key: string, game: string, signal: AbortSignal}} PeerSetup */

const UNKEPT = "This browser will not store the room, so a reload would end it.";
/** A page that has just been reloaded may not have let go yet. */
const OTHER_TAB_WAIT_MS = 1500;

/** @param {string} key */
const lockOf = (key) => `room.host.${key}`;

/** One tab hosts a room, and any other is a guest of it. Gives the way to let go.
 * @param {string} key @returns {Promise<(() => void) | undefined>} */
function claim(key) {
  return new Promise((resolve) => {
    const hold = () => new Promise((release) => resolve(() => release(undefined)));
    const manner = { signal: AbortSignal.timeout(OTHER_TAB_WAIT_MS) };
    // Where locks are denied, so is storage, and no other tab can know the identity.
    navigator.locks
      .request(lockOf(key), manner, hold)
      .catch(() => resolve(manner.signal.aborted ? undefined : () => {}));
  });
}

/** When the tab that hosts the room is closed, this one begins again and takes it over. @param {PeerSetup} setup */
function takeOverLater({ key, signal }) {
  navigator.locks
    .request(lockOf(key), { signal }, () => {})
    .then(
      () => location.reload(),
      () => {},
    );
}

/** @param {PeerSetup} setup @returns {Promise<{dial: Dial, isHost: boolean}>} */
export async function openPeers(setup) {
  const { key, signal } = setup;
  const identity = findIdentity(key);
  const release = identity && (await claim(key));
  try {
    signal.throwIfAborted();
    const end = identity && release ? new HostEnd(setup, identity, release) : new GuestEnd(setup);
    if (identity && !release) takeOverLater(setup);
    if (identity && !keepIdentity(key, identity)) notify(UNKEPT, { signal });
    if (identity) keepRenewed(signal, () => keepIdentity(key, identity));
    // A page that the browser brings back from its history has lost its connections.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload(), { signal });
    return { dial: (listener) => end.dial(listener), isHost: !!release };
  } catch (error) {
    release?.();
    throw error;
  }
}
