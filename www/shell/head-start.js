// On a link to a game or the menu, asks for its files at once, rather than after the shell and the catalogue have come.
// It imports nothing, so that it runs first. Whatever fails here is reported when the page asks again.

const id = /^#\/(?:play|daily)\/([a-z]+)/.exec(location.hash)?.[1];
if (id) {
  for (const hint of [
    {
      rel: "preload",
      as: "fetch",
      crossOrigin: "anonymous",
      href: new URL(`../${id}_bg.wasm`, import.meta.url).href,
    },
    { rel: "modulepreload", href: new URL(`../${id}.js`, import.meta.url).href },
  ]) {
    document.head.append(Object.assign(document.createElement("link"), hint));
  }
  import("./play/open.js").catch(() => {});
} else if (/^#?\/?$/.test(location.hash)) {
  import("./menu.js").catch(() => {});
}

export {};
