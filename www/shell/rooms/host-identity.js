// The key in a browser-hosted room's link is the hash of its host's public key. So a guest, who knows the link,
// cannot pose as the host and be handed the others' tokens.

import { localKeys, readLocal, writeLocal } from "../storage/local.js";
import { KEPT_MS } from "./renewal.js";
import { readForTab, writeForTab } from "./tab-storage.js";

/** @typedef {{privateKey: JsonWebKey, publicKey: number[]}} Identity */
/** @typedef {{publicKey: number[], signature: number[]}} Proof */

const PREFIX = "room.host.";
const KEY_BYTES = 16;
const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

/** @param {string} text */
export const isKey = (text) => new RegExp(`^[0-9a-f]{${2 * KEY_BYTES}}$`).test(text);

/** @param {ArrayBuffer} buffer */
const bytesOf = (buffer) => [...new Uint8Array(buffer)];

/** @param {number[]} publicKey */
async function keyOf(publicKey) {
  const hash = bytesOf(await crypto.subtle.digest("SHA-256", Uint8Array.from(publicKey)));
  return hash
    .slice(0, KEY_BYTES)
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

/** Says whether it will outlast a reload. The tab's own storage may have room where the browser's is full.
 * @param {string} key @param {Identity} identity */
export function keepIdentity(key, identity) {
  return (
    writeLocal(`${PREFIX}${key}`, { ...identity, kept: Date.now() }) ||
    writeForTab(`${PREFIX}${key}`, identity)
  );
}

/** Gives the key of a new room, which this browser can then host. */
export async function createIdentity() {
  const pair = await crypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
  const publicKey = bytesOf(await crypto.subtle.exportKey("raw", pair.publicKey));
  const key = await keyOf(publicKey);
  keepIdentity(key, { publicKey, privateKey: await crypto.subtle.exportKey("jwk", pair.privateKey) });
  return key;
}

/** Set only in the browser that made the room. @param {string} key */
export function findIdentity(key) {
  const isFresh = (/** @type {string} */ name) => Date.now() - Object(readLocal(name)).kept < KEPT_MS;
  for (const name of localKeys(PREFIX)) if (!isFresh(name)) writeLocal(name, null);
  return /** @type {Identity | null} */ (readLocal(`${PREFIX}${key}`) ?? readForTab(`${PREFIX}${key}`));
}

/** They name the certificate of one end of one connection, so a proof of them is of no use on any other.
 * @param {RTCSessionDescription | null} description */
function fingerprintsIn(description) {
  const lines = description?.sdp.toLowerCase().match(/^a=fingerprint:.*\S/gm);
  return new TextEncoder().encode([...new Set(lines)].sort().join());
}

/** @param {Identity} identity @param {RTCPeerConnection} connection @returns {Promise<Proof>} */
export async function prove({ privateKey, publicKey }, connection) {
  const signer = await crypto.subtle.importKey("jwk", privateKey, ALGORITHM, false, ["sign"]);
  const signature = await crypto.subtle.sign(ALGORITHM, signer, fingerprintsIn(connection.localDescription));
  return { publicKey, signature: bytesOf(signature) };
}

/** Whether the far end of this connection is the host of the room with that key.
 * @param {string} key @param {unknown} proof @param {RTCPeerConnection} connection */
export async function isHost(key, proof, connection) {
  const { publicKey, signature } = Object(proof);
  if (![publicKey, signature].every(Array.isArray) || (await keyOf(publicKey)) !== key) return false;
  const checker = await crypto.subtle.importKey("raw", Uint8Array.from(publicKey), ALGORITHM, false, [
    "verify",
  ]);
  const signed = fingerprintsIn(connection.remoteDescription);
  return crypto.subtle.verify(ALGORITHM, checker, Uint8Array.from(signature), signed);
}
