// Where a shared link leads: a level or a solution on show, and then played or watched.

import {
  backLink,
  button,
  discardAfterPanic,
  Items,
  link,
  loadPart,
  loadStyles,
  make,
  noteHinted,
  playLink,
  portrait,
  reasonFor,
  setAttributes,
  showProblem,
  star,
} from "../../../shell/api.js";
import { loadCore } from "../core.js";
import { showCustomLevel } from "../custom-level.js";
import { levelRoute, openLink } from "../links.js";
import { feat, prove, UNCHECKED, withSolutions } from "../proof.js";
import { Draft, draftRoute } from "../workshop/drafts.js";

/** @import { Listing, RouteContext } from "../../../shell/api.js" */
/** @import { GroupModule } from "../core.js" */
/** @import { Finding, Level, Opened } from "../../../types/group.js" */

const PICTURE = { width: 720, height: 420 };

/** @param {GroupModule} core @param {Level} level */
function picture(core, level) {
  const game = core.start({ level });
  const canvas = portrait(PICTURE, (context, frame) => game.render(context, frame));
  game.free();
  setAttributes(canvas, { role: "img", "aria-label": "The level" });
  return canvas;
}

/** The level, with the solution that the link is about as its green goal's. @param {Opened} opened */
function claimed({ level, solution }) {
  return solution ? withSolutions(level, (goal) => (goal === 0 ? solution : undefined)) : level;
}

/** @param {Finding | null} finding @param {boolean} isMakers */
function verdictOn(finding, isMakers) {
  if (!finding) return "Not proved: nobody has shown that it can be won.";
  if (finding === UNCHECKED) return "Not checked. Reload to run its solution again.";
  if (!finding.wins) return "Not proved: the program in this link does not win.";
  return `Solved${isMakers ? " by its maker" : ""}: ${feat(finding)}`;
}

/** @param {RouteContext} route @param {Listing} listing @param {GroupModule} core @param {Opened} opened @param {string} data */
async function showCover(route, listing, core, opened, data) {
  const { level, number, solution } = opened;
  const seal = make("p", { class: "seal", role: "status" }, "Checking its solution…");
  const goals = level.goals.map(({ text }, goal) =>
    make("li", {}, star(goal, false), make("span", {}, text)),
  );
  const play = link(
    solution ? "Try it yourself" : "Play",
    number ? playLink(listing.id, { level: number }) : levelRoute(data, "play"),
    "primary",
  );
  const remix = () => {
    location.hash = draftRoute(Draft.create(level).id);
  };
  const about = make(
    "div",
    {},
    make("p", { class: "eyebrow" }, `${listing.title} · a shared ${solution ? "solution" : "level"}`),
    make("h1", {}, number ? `${number} · ${level.name}` : level.name),
    level.brief && make("p", { class: "brief" }, level.brief),
    make("ul", { class: "verdicts", "aria-label": "Goals" }, ...goals),
    seal,
    make("div", { class: "row" }, play, button("Open in the workshop", remix)),
  );
  const back = backLink();
  const cover = make("article", {}, picture(core, level), about);
  route.show(level.name, make("main", { class: "level-cover", "data-game": listing.id }, back, cover));
  play.focus({ preventScroll: true });

  // Below the buttons, so that Play does not move into the place of Cancel.
  const page = {
    signal: route.signal,
    show: (/** @type {HTMLElement} */ progress) => about.append(progress),
  };
  const finding = await prove(core, claimed(opened), 0, page);
  seal.textContent = verdictOn(finding, !solution);
  seal.classList.toggle("solved", !!finding?.wins);
  if (!finding?.wins) return;
  goals[0]?.firstChild?.replaceWith(star(0, true));
  play.after(link("Show the solution", levelRoute(data, "watch")));
  for (const [goal, item] of [...goals.entries()].slice(1)) {
    const extra = await prove(core, claimed(opened), goal, page);
    if (extra === UNCHECKED) return;
    if (extra?.wins) item.firstChild?.replaceWith(star(goal, true));
  }
}

/** @param {RouteContext} route @param {Listing} listing @param {string} page @param {Record<string, string>} query */
export async function showPage(route, listing, page, query) {
  const [core] = await Promise.all([
    loadCore(),
    loadPart(listing),
    loadStyles("parts/group/workshop/draft-list.css"),
  ]);
  // Mail wraps a long link in spaces and line breaks.
  const data = query.d?.replace(/\s/g, "") ?? "";
  let opened;
  try {
    opened = await openLink(core, { ...query, d: data });
  } catch (error) {
    discardAfterPanic(listing.id, error);
    return showProblem(
      route,
      "This link cannot be opened",
      reasonFor(error),
      link("My levels", draftRoute("")),
    );
  }
  const exit = { label: "About this level", href: levelRoute(data) };
  const solution = claimed(opened).goals[0]?.solution;
  if (page === "play") {
    await showCustomLevel(route, listing, {
      level: opened.level,
      keptUnder: `link-${opened.fingerprint}`,
      exit,
    });
  } else if (page === "watch" && solution) {
    // A friend's solution to one of our levels is as much help as our own.
    if (opened.isShipped) noteHinted(new Items(listing.id), `${opened.level.id}`);
    const shown = await showCustomLevel(route, listing, { level: opened.level, solution, exit });
    shown?.input.tap("run");
  } else {
    await showCover(route, listing, core, opened, data);
  }
}
