// A plain static host on loopback that serves a built site from a sub-path, as project pages do.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = process.env.CURIO_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));
const PREFIX = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".jpg": "image/jpeg",
  ".mp4": "video/mp4",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** `read` gives the bytes of a file, or may take over the response and give nothing.
 * The built network.json names public relays, so it is never served. `network` gives what stands in for it. */
export async function serveSite(read = (file) => readFile(join(DIST, file)), network = () => null) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = normalize(`/${pathname.slice(PREFIX.length)}`.replace(/\/$/, "/index.html"));
    const find = async () => (file === "/network.json" ? network() : read(file, response));
    const body = pathname.startsWith(PREFIX) && (await find().catch(() => null));
    if (response.headersSent) return;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
    response.end(body || "not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    close: () => server.close().closeAllConnections(),
  };
}
