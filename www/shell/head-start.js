// Asks at once for a linked game's module, or for what the menu needs, rather than after the shell and the catalogue have come.
// It imports nothing, so that it runs first. Whatever fails here is reported when the page asks again.

/** @param {string} file @param {Partial<HTMLLinkElement>} properties */
function preload(file, properties) {
  const href = new URL(`../${file}`, import.meta.url).href;
  document.head.append(Object.assign(document.createElement("link"), { href, ...properties }));
}

const id = /^#\/(?:play|daily|start|new|challenge|demo|watch)\/([a-z]+)/.exec(location.hash)?.[1];
if (location.hash.length <= "#/".length)
  preload("modes.json", { rel: "preload", as: "fetch", crossOrigin: "anonymous" });
if (id) {
  preload(`${id}_bg.wasm`, { rel: "preload", as: "fetch", crossOrigin: "anonymous" });
  preload(`${id}.js`, { rel: "modulepreload" });
}

export {};
