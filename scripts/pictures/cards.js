// Films each card's clip and takes the picker's stills, into assets/cards.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { SCENES } from "./scenes.js";

const FPS = 24;
const CLIP_SECONDS = 7;
/** A clip's last moments fade into its first, so that it has no seam. */
const FADE_SECONDS = 0.5;
const CLIP = { width: 416, height: 520, fps: FPS, frames: (CLIP_SECONDS + FADE_SECONDS) * FPS };
const STILL = { width: 560, height: 560, fps: 1, frames: 1 };

const SEAMLESS = [
  `split[first][rest];[first]trim=end=${FADE_SECONDS},fps=${FPS}[opening]`,
  `[rest]trim=start=${FADE_SECONDS},setpts=PTS-STARTPTS,fps=${FPS}[body]`,
  `[body][opening]xfade=duration=${FADE_SECONDS}:offset=${CLIP_SECONDS - FADE_SECONDS},scale=out_color_matrix=bt709`,
].join(";");
/** H.264, which is the one format that every supported browser plays. */
const AS_CLIP = [
  ...[
    "-filter_complex",
    SEAMLESS,
    "-c:v",
    "libx264",
    "-preset",
    "veryslow",
    "-crf",
    "30",
    "-pix_fmt",
    "yuv420p",
  ],
  ...[
    "-colorspace",
    "bt709",
    "-color_primaries",
    "bt709",
    "-color_trc",
    "iec61966-2-1",
    "-movflags",
    "+faststart",
  ],
];
const AS_STILL = ["-c:v", "libwebp", "-quality", "76"];

/** @param {string[]} frames As data addresses. @param {string[]} format @param {string} name */
function encode(frames, format, name) {
  const input = Buffer.concat(frames.map((frame) => Buffer.from(frame.split(",")[1], "base64")));
  const file = fileURLToPath(new URL(`../../assets/cards/${name}`, import.meta.url));
  const source = ["-f", "image2pipe", "-framerate", `${FPS}`, "-i", "-"];
  execFileSync("ffmpeg", ["-loglevel", "error", "-y", ...source, ...format, file], { input });
}

/** @param {import("@playwright/test").Page} page At the site's front. @param {string} id */
export async function takeCardPictures(page, id) {
  await page.route("**/camera.js", (route) =>
    route.fulfill({ path: fileURLToPath(new URL("camera.js", import.meta.url)) }),
  );
  for (const [name, scene] of Object.entries(SCENES[id])) {
    const isClip = name === "clip";
    const frames = await page.evaluate(
      async (given) => (await import(new URL("camera.js", location.href).href)).shoot(...given),
      [id, scene, isClip ? CLIP : STILL],
    );
    encode(frames, isClip ? AS_CLIP : AS_STILL, isClip ? `${id}.mp4` : `${id}-${name}.webp`);
  }
}
