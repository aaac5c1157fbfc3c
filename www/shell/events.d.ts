// The page's own events. No page loads this file.

interface GlobalEventHandlersEventMap {
  padpress: CustomEvent<import("./gamepad/pad.js").PadPress>;
  padrelease: CustomEvent<string>;
}
