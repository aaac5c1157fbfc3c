// A level or a solution as a link: its JSON, deflated, in URL-safe Base64.

import { isPanic, sharedLink } from "../../shell/api.js";

/** @import { GroupModule } from "./core.js" */
/** @import { Opened, SharedLevel } from "../../types/group.js" */

const VERSION = 1;
/** Deflated data grows at most a thousandfold, so a slice cannot overshoot the limit by much. */
const SLICE_BYTES = 512;
const DAMAGED =
  "It has been cut off or altered, as some chat programs do to long links. Ask for it again, or for the level’s file.";

/** The version comes last, since chat programs trim a dash or an underscore from a link's end.
 * @param {string} data @param {string} [page] */
export function levelRoute(data, page = "") {
  return `#/level${page && `/${page}`}?d=${data}&v=${VERSION}`;
}

/** @param {SharedLevel} shared */
export async function linkTo(shared) {
  const deflated = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return sharedLink("group", levelRoute(data));
}

/** Stops once it has passed `limit`. @param {string} data @param {number} limit */
async function inflate(data, limit) {
  const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (it) =>
    it.charCodeAt(0),
  );
  let given = 0;
  const slices = new ReadableStream({
    pull(controller) {
      if (given >= packed.length) return controller.close();
      controller.enqueue(packed.subarray(given, given + SLICE_BYTES));
      given += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let length = 0; length <= limit; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  await reader.cancel();
  return new Blob(chunks).text();
}

/** Throws, in words for the person who followed the link.
 * @param {GroupModule} core @param {Record<string, string>} query @returns {Promise<Opened>} */
export async function openLink(core, { d: data = "", v: version }) {
  if (Number(version) > VERSION)
    throw new Error(
      `It was made by a newer release (link version ${version}; this release reads ${VERSION}).`,
    );
  const text = await inflate(data, core.fileLimit()).catch(() => null);
  if (!text) throw new Error(DAMAGED);
  try {
    return core.readSharedLevel(text);
  } catch (error) {
    if (isPanic(error) || !(error instanceof Error)) throw error;
    throw new Error(`What it unpacks to was refused: ${error.message}`);
  }
}
