// Brings the cards to life with their clips of real play, once the menu is on show.

import { display } from "../display.js";
import { make } from "../dom.js";
import { fetchFile } from "../modules.js";

/** A player who is going straight to a game needs the line for that. */
const WAIT_MS = 400;

/** @type {Map<string, string>} Kept for as long as the page is open. */
const addresses = new Map();

/** Fetched whole, since Safari plays a video by ranges, which not every host answers.
 * @param {string} id @param {AbortSignal} signal */
async function addressOf(id, signal) {
  if (addresses.has(id)) return addresses.get(id);
  const response = await fetchFile(`cards/${id}.mp4`, { signal, priority: "low" });
  addresses.set(id, URL.createObjectURL(await response.blob()));
  return addresses.get(id);
}

/** @param {string} id @param {HTMLElement} art @param {AbortSignal} signal */
async function playClip(id, art, signal) {
  const src = await addressOf(id, signal);
  if (signal.aborted) return;
  const video = make("video", { src, loop: true, playsinline: true, disablepictureinpicture: true });
  video.muted = true;
  video.addEventListener("playing", () => video.classList.add("playing"));
  signal.addEventListener("abort", () => {
    video.remove();
    // This frees its decoder at once.
    video.removeAttribute("src");
    video.load();
  });
  art.append(video);
  await video.play();
}

/** @param {Map<string, HTMLElement>} artById @param {AbortSignal} signal */
async function playAll(artById, signal) {
  await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
  // One at a time, in the cards' order. Where a clip cannot be had or played, the poster stays.
  for (const [id, art] of artById) if (!signal.aborted) await playClip(id, art, signal).catch(() => {});
}

/** @param {Map<string, HTMLElement>} artById @param {AbortSignal} signal */
export function showClips(artById, signal) {
  const savesData = !!Object(navigator).connection?.saveData;
  /** @type {AbortController | undefined} */
  let playing;
  const follow = () => {
    if (signal.aborted || savesData || display.reducedMotion || document.hidden) {
      playing?.abort();
      playing = undefined;
    } else if (!playing) {
      playing = new AbortController();
      playAll(artById, playing.signal);
    }
  };
  addEventListener("displaychange", follow, { signal });
  document.addEventListener("visibilitychange", follow, { signal });
  signal.addEventListener("abort", follow);
  follow();
}
