// Plays a level that is not the campaign's. It makes no save and sets no star: only its program is kept.

import {
  Items,
  link,
  loadPart,
  make,
  noteHinted,
  notify,
  openRecord,
  orTellUnread,
  PlayPage,
  reasonFor,
  setText,
} from "../../shell/api.js";
import { loadCore } from "./core.js";
import { mount } from "./index.js";
import { Programs } from "./programs.js";

/** @import { KeyedAction, Listing, MenuItem, Part, RouteContext } from "../../shell/api.js" */
/** @import { Level, Solution } from "../../types/group.js" */

/**
 * @typedef {object} CustomLevel
 * @property {Level} level
 * @property {string} [keptUnder] What its programs are kept under, if they are.
 * @property {Solution} [solution] To begin with, where they are not.
 * @property {{label: string, href: string}} exit The way back.
 * @property {KeyedAction} [exitAction] A key that takes it.
 * @property {(page: PlayPage) => {refresh: () => void, shareLevel: MenuItem<never>}} [forItsMaker]
 */

/** @param {PlayPage} page @param {CustomLevel} custom @returns {Part} */
function mountCustom(page, { level, keptUnder, exit, exitAction, forItsMaker }) {
  const maker = forItsMaker?.(page);
  const watch = () =>
    openRecord(page.game.save(), page.listing.id, location.hash).catch((error) => notify(reasonFor(error)));
  const usual = mount(page, {
    programs: keptUnder ? new Programs(page.items, keptUnder) : undefined,
    exit,
    exitAction: exitAction?.name,
    watch: { label: "Watch replay", run: watch },
    shareLevel: maker?.shareLevel,
  });
  const leave = () => location.replace(exit.href);
  const key = make("kbd", { "aria-hidden": "true" });
  const build = make("button", { class: "button primary switch-mode", onclick: leave }, "Build", key);
  return {
    ...usual,
    back: exit,
    slots: { ...usual.slots, title: [page.game.panel().heading], barEnd: [exitAction && build] },
    classes: (panel) => ({ ...usual.classes?.(panel), custom: true }),
    commands: { ...usual.commands, ...(exitAction && { [exitAction.name]: leave }) },
    refresh(panel) {
      if (exitAction) setText(key, page.keymap.nameOf(exitAction.name) ?? "");
      // A copy of a campaign level has that level's hints and solutions.
      if (level.id && page.game.stageReport().isHinted) noteHinted(page.items, level.id);
      usual.refresh?.(panel);
      maker?.refresh();
    },
  };
}

/** @param {RouteContext} route @param {Listing} listing @param {CustomLevel} custom */
export async function showCustomLevel(route, listing, custom) {
  const items = new Items(listing.id);
  const [module] = await Promise.all([loadCore(), orTellUnread(items.load()), loadPart(listing)]);
  if (route.signal.aborted) return undefined;
  // Stars are kept under an id, and a copy of a campaign level has its original's.
  const game = module.start({ level: { ...custom.level, id: "" } });
  if (custom.solution) module.edit(game, custom.solution.program);
  if (custom.solution?.group_size) game.request({ group_size: custom.solution.group_size });
  const page = new PlayPage({
    route,
    listing,
    can: { pause: true, save: false, hint: true },
    module,
    game,
    items,
    extraActions: custom.exitAction && [custom.exitAction],
    recover: () => ({
      assurance: "The level and your program are safe.",
      ways: [link(custom.exit.label, custom.exit.href, "primary")],
    }),
  });
  page.begin(mountCustom(page, custom));
  return page;
}
