// What Play leads to: the lesson the first time, then the game that was left unfinished, the next stage, or a new game.

import { newestFirst } from "./calendar.js";
import { gameLink, playLink, resumeLink } from "./routes.js";
import { modeNamed, modeOption } from "./scores.js";
import { StageProgress } from "./stages/progress.js";

/** @import { Mode, Stage, Stages } from "../types/core.js" */
/** @import { Items } from "./storage/game-items.js" */
/** @import { Options, Result, Save } from "./types.js" */

/** @typedef {{id: string, modes: Mode[]}} GameModes */
/** @typedef {{saves: Save[], results: Result[], items: Items}} Past All that is stored of one game. */
/** @typedef {{href: string, words: string, kind: "first" | "resume" | "new"}} NextUp */

/** A game that was only opened is nothing to go back to. @param {Save} save */
export const isUnfinished = ({ status, steps, deleted }) => status === "playing" && steps > 0 && !deleted;

/** @param {Mode} mode @param {Options} options */
export const isLesson = (mode, options) =>
  mode.options.some(({ name, once }) => once && options[name] === true);

/** Those for someone who has never played, which are the lesson if there is one. @param {Mode} mode */
export const firstOptions = (mode) =>
  Object.fromEntries(mode.options.map(({ name, first }) => [name, first]));

/** Where a lesson leads, if the game has a short form. @param {GameModes} game */
export function shortFormLink({ id, modes }) {
  const short = modes.find((mode) => mode.short);
  return short && gameLink("start", id, { mode: short.name });
}

/** The games that were begun, newest first. @param {Past} past */
function gamesPlayed({ saves, results }) {
  const games = [
    ...saves
      .filter(({ steps }) => steps > 0)
      .map((save) => ({ save, options: save.options, time: save.updated })),
    ...results.map((result) => ({ result, options: result.options, time: result.finished })),
  ];
  return /** @type {{save?: Save, result?: Result, options: Options, time: number}[]} */ (
    newestFirst(games, ({ time }) => time)
  );
}

/** @param {Stages} stages @param {Options} options */
const stageOf = (stages, options) => stages.list.find(({ number }) => number === options[stages.option]);

/** The first stage, from the one last played, that is not won; failing that, one with a star to earn.
 * @param {Stages} stages @param {StageProgress} progress @param {Stage} [last] */
function nextStage({ list }, progress, last) {
  const from = last ? list.indexOf(last) : 0;
  const open = [...list.slice(from), ...list.slice(0, from)].filter((stage) => progress.isOpen(stage));
  return (
    open.find((stage) => !progress.isWon(stage)) ??
    open.find((stage) => progress.stars(stage).length < stage.goals)
  );
}

/** @param {GameModes} game @param {Mode} mode @param {Stages} stages @param {Past} past @param {Options} last @returns {NextUp} */
function inStages(game, mode, stages, { items }, last) {
  const stage = nextStage(stages, new StageProgress(items, stages, mode.fewest), stageOf(stages, last));
  if (!stage) return { href: gameLink("daily", game.id, {}), words: "Today’s daily", kind: "new" };
  const href = playLink(game.id, { ...modeOption(game, mode), [stages.option]: stage.number });
  return { href, words: `${stages.label} ${stage.number} · ${stage.name}`, kind: "new" };
}

/** As the last game was set, but a win on a newcomer's setting leads to the usual one.
 * @param {GameModes} game @param {Mode} mode @param {Options} last @param {boolean} isWon @returns {NextUp} */
function newGame(game, mode, last, isWon) {
  const lasting = mode.options.filter(({ once }) => !once);
  const outgrown = lasting.find((it) => isWon && it.first !== it.default && last[it.name] === it.first);
  const kept = lasting.filter((option) => option !== outgrown).map(({ name }) => [name, last[name]]);
  const href = playLink(game.id, { ...modeOption(game, mode), ...Object.fromEntries(kept) });
  const usual = outgrown?.choices.find(({ value }) => value === outgrown.default);
  const words = outgrown && usual ? `${usual.label} ${outgrown.label.toLowerCase()}` : "A new game";
  return { href, words, kind: "new" };
}

/** @param {GameModes} game @param {Past} past @param {Mode} mode */
export function nextInMode(game, past, mode) {
  const inMode = gamesPlayed(past).filter(({ options }) => modeNamed(game, options.mode) === mode);
  // The options of a daily or a challenge were someone else's choice.
  const last = inMode.find(({ save, result }) => !save?.occasion && !result?.daily);
  const options = last?.options ?? {};
  if (mode.stages) return inStages(game, mode, mode.stages, past, options);
  return newGame(game, mode, options, last?.save?.status === "won" || !!last?.result?.won);
}

/** A stage that is won has a save too, in which its other goals may still be tried for.
 * @param {Mode} mode @param {Save} save @param {Items} items */
function isWorthResuming({ stages, fewest }, save, items) {
  const stage = stages && !save.occasion && stageOf(stages, save.options);
  return isUnfinished(save) && !(stage && new StageProgress(items, stages, fewest).isWon(stage));
}

/** @param {GameModes} game @param {Past} past @returns {NextUp} */
export function nextUp(game, past) {
  const played = gamesPlayed(past);
  const [latest] = played;
  const mode = modeNamed(game, latest?.options.mode);
  if (!latest) {
    if (mode.stages) return { ...nextInMode(game, past, mode), kind: "first" };
    return { href: playLink(game.id, firstOptions(mode)), words: "The lesson", kind: "first" };
  }
  // A daily in between does not hide the game that was left for it.
  const save = played.find(({ save }) => save && (!save.occasion || isUnfinished(save)))?.save;
  if (save && isWorthResuming(modeNamed(game, save.options.mode), save, past.items))
    return { href: resumeLink(save), words: save.heading, kind: "resume" };
  const short = isLesson(mode, latest.options) && game.modes.find((it) => it.short);
  return nextInMode(game, past, short || mode);
}
