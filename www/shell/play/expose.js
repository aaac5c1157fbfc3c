/** @import { Interactive } from "../types.js" */
/** @import { Guard } from "./guard.js" */

/** After a program has called one of these, the page has nothing to redo. */
const READING_CALLS =
  /^(view|status|suggest|hash|save|score|summary|setup|options|panel|mood|reel|speed|verify)$/;

/** Offers a game as `window.curio.game`, for tests and for people who write bots.
 * @param {Interactive} game @param {Guard} guard @param {() => void} onChange */
export function expose(game, guard, onChange) {
  const exposed = new Proxy(game, {
    get: (target, name) => {
      const member = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      return (/** @type {unknown[]} */ ...args) => {
        try {
          return guard.lend(() => member.apply(target, args));
        } finally {
          if (!READING_CALLS.test(String(name))) onChange();
        }
      };
    },
  });
  Object.assign(window, { curio: { game: exposed } });
  guard.signal.addEventListener("abort", () => Object.assign(window, { curio: { game: null } }));
}
