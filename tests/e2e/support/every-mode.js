// Every mode of every game, for whatever must be done to each.

import { readFileSync } from "node:fs";

const MODES = JSON.parse(readFileSync(new URL("../../../assets/modes.json", import.meta.url), "utf8"));

/** Options that give a mode more to do than its defaults do. */
const BUSIEST = {
  "garden duel": { foe: 5 },
  "group levels": { level: 16 },
  "picoteras classic": { size: 100 },
  "picoteras trial": { trial: 24 },
  "stickster classic": { bots: 7 },
  "stickster descent": { bots: 3 },
  "stickster skirmish": { bots: 3 },
  "swamp haunt": { rank: 4 },
};

/** Each has the `fixture` that holds a finished game of it, and a `link` for a page such as "play". */
export const modesOf = (id) =>
  MODES[id].map(({ name: mode }, index) => {
    const options = { mode, ...BUSIEST[`${id} ${mode}`] };
    return {
      mode,
      options,
      fixture: new URL(`../../fixtures/${index === 0 ? id : `${id}-${mode}`}.json`, import.meta.url),
      link: (page, more) => `#/${page}/${id}?${new URLSearchParams({ ...options, ...more })}`,
    };
  });
