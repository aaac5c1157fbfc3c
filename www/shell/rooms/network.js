// network.json, in which whoever publishes the site says how its players find each other. docs/hosting.md describes it.

/**
 * @typedef {object} Network
 * @property {string} [server] The address of a server for the site's rooms.
 * @property {string[]} relays
 * @property {RTCConfiguration} rtcConfig
 */

const ANSWER_MS = 10_000;

/** Said before anything reaches a relay. */
export const RELAY_NOTICE =
  "The room lives in its host’s browser. Public relays make the introduction, and players learn each other’s network addresses.";

/** @param {string} reason */
export const networkFault = (reason) => new Error(`This site’s network.json has a fault: ${reason}`);

/** A site that lacks the file, or cannot be reached, has no relays. @returns {Promise<Network>} */
export async function loadNetwork() {
  const manner = { cache: /** @type {const} */ ("no-cache"), signal: AbortSignal.timeout(ANSWER_MS) };
  const response = await fetch("network.json", manner).catch(() => undefined);
  // Some hosts answer for a missing file with the front page.
  const isThere = response?.ok && !response.headers.get("content-type")?.includes("html");
  const file = isThere
    ? await response.json().catch((error) => Promise.reject(networkFault(error.message)))
    : {};
  const { server, relays = [], iceServers = [], iceTransportPolicy = "all", ...others } = Object(file);
  const [unknown] = Object.keys(others);
  if (unknown) throw networkFault(`it has no field called “${unknown}”.`);
  if (server !== undefined && typeof server !== "string") throw networkFault("server must be an address.");
  if (!Array.isArray(relays) || !relays.every((url) => /^wss?:\/\/[^\s/#]+[^\s#]*$/i.test(url)))
    throw networkFault("relays must be a list of addresses that begin with wss://.");
  return { server, relays, rtcConfig: { iceServers, iceTransportPolicy } };
}

/** Says what keeps this page from rooms that are hosted in a browser, if anything does. @param {Network} network */
export function peerObstacle({ relays }) {
  if (relays.length === 0)
    return "This site names no relays through which browsers could meet, or it cannot be reached.";
  if (!isSecureContext) return "Browsers can play together only on a site that is served over HTTPS.";
  if (!window.RTCPeerConnection)
    return "WebRTC is switched off in this browser, so it cannot reach other browsers.";
  return undefined;
}
