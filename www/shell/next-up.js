// What Play leads to: the lesson the first time, then the game that was left unfinished, the next stage, or a new game.

import { isInTime, newestFirst } from "./calendar.js";
import { firstOptions, isLesson, modeNamed, modeOption } from "./modes.js";
import { gameLink, playLink, resumeLink } from "./routes.js";
import { StageProgress } from "./stages/progress.js";

/** @import { Mode, Stage, Stages } from "../types/core.js" */
/** @import { Items } from "./storage/game-items.js" */
/** @import { Options, Result, Save } from "./types.js" */

/** @typedef {{id: string, modes: Mode[]}} GameModes */
/** @typedef {{saves: Save[], results: Result[], items: Items}} Past All that is stored of one game. */
/** @typedef {{href: string, words: string, kind: "first" | "resume" | "new"}} NextUp */

/** A game that was only opened is nothing to go back to. @param {Save} save */
export const isUnfinished = ({ status, steps, deleted }) => status === "playing" && steps > 0 && !deleted;

/** Where a lesson leads, if the game has a short form. @param {GameModes} game */
export function shortFormLink({ id, modes }) {
  const short = modes.find((mode) => mode.short);
  return short && gameLink("start", id, { mode: short.name });
}

/** @param {Items} items */
const learntKey = ({ game }) => `${game}.learnt.lesson`;

/** For a lesson that has no ending, once it has no more to teach. @param {Items} items */
export function noteLessonLearnt(items) {
  if (!items.get(learntKey(items))) items.put(learntKey(items), true);
}

/** The games that the player began, newest first. A daily, a challenge or a room's game was someone else's choice.
 * @param {Past} past */
function ownGames({ saves, results }) {
  const challenges = new Set(saves.filter(({ occasion }) => occasion).map(({ seed }) => seed));
  const games = [
    ...saves
      .filter(({ steps, occasion }) => steps > 0 && !occasion)
      .map(({ options, updated, status }) => ({ options, time: updated, isWon: status === "won" })),
    ...results
      .filter(({ daily, seed, options }) => !daily && !options.online && !challenges.has(seed))
      .map(({ options, finished, won }) => ({ options, time: finished, isWon: won })),
  ];
  return newestFirst(games, ({ time }) => time);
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

/** Whether these options ask by name for a stage from the bank. @param {Mode} mode @param {Options} options */
const namesBank = ({ stages }, options) =>
  !!stages?.bankChoice && options[stages.option] === stages.bankChoice.value;

/** Until then, Play leads through the list, whatever else has been tried. @param {StageProgress} progress */
const isFirstChapterWon = (progress) => !!progress.chapters()[0]?.[1].every((stage) => progress.isWon(stage));

/** @param {GameModes} game @param {Mode} mode @param {Stages} stages @param {Past} past @param {Options} last @returns {NextUp} */
function inStages(game, mode, stages, { items }, last) {
  const progress = new StageProgress(items, stages, mode.fewest);
  if (namesBank(mode, last) && isFirstChapterWon(progress)) {
    const href = playLink(game.id, { ...modeOption(game, mode), [stages.option]: last[stages.option] });
    return { href, words: `another ${stages.bankChoice?.label} ${stages.label}`.toLowerCase(), kind: "new" };
  }
  const stage = nextStage(stages, progress, stageOf(stages, last));
  if (!stage) return { href: gameLink("daily", game.id, {}), words: "today’s daily", kind: "new" };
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
  const words = outgrown && usual ? `${usual.label} ${outgrown.label.toLowerCase()}` : "a new game";
  return { href, words, kind: "new" };
}

/** @param {GameModes} game @param {Past} past @param {Mode} mode */
export function nextInMode(game, past, mode) {
  const last = ownGames(past).find(({ options }) => modeNamed(game, options.mode) === mode);
  const { options = {}, isWon = false } = last ?? {};
  return mode.stages ? inStages(game, mode, mode.stages, past, options) : newGame(game, mode, options, isWon);
}

/** A daily or a challenge that can still count. Play may have gone on after its first ending.
 * @param {Save} save @param {Result[]} results */
function isOpenContest(save, results) {
  const { daily: date, isLate, challenge } = save.occasion ?? {};
  const hasResult = results.some(({ seed, finished }) => seed === save.seed && finished <= save.updated);
  return (
    isUnfinished(save) && !hasResult && (!date || !!challenge || (!isLate && isInTime(date, Date.now())))
  );
}

/** The latest game, if it has more to give. @param {GameModes} game @param {Past} past @returns {NextUp | undefined} */
function gameLeft(game, { saves, results, items }) {
  const begun = saves.filter((save) => (save.occasion ? isOpenContest(save, results) : save.steps > 0));
  const newest = newestFirst(begun, ({ updated }) => updated);
  // A game that came in a backup is the latest of the device that it was left on.
  const save = newest.find((it, age) => isUnfinished(it) && (age === 0 || it.merged));
  if (!save) return undefined;
  /** @param {string} words @returns {NextUp} */
  const resume = (words) => ({ href: resumeLink(save), words, kind: "resume" });
  if (save.occasion) return resume(save.occasion.challenge ? "a challenge" : "the daily");
  const mode = modeNamed(game, save.options.mode);
  if (isLesson(mode, save.options)) return items.get(learntKey(items)) ? undefined : resume("the lesson");
  const namesItself = mode === game.modes[0] || (!!mode.stages && save.heading.startsWith(mode.stages.label));
  const place = namesItself ? save.heading : `${mode.label}, ${save.heading}`;
  if (!mode.stages || mode.stages.variesBySeed) return resume(place);
  const progress = new StageProgress(items, mode.stages, mode.fewest);
  if (namesBank(mode, save.options) && !isFirstChapterWon(progress)) return undefined;
  // A stage that is won keeps its save, in which its other goals may still be tried for.
  const stage = stageOf(mode.stages, save.options);
  const hasResult = results.some(({ seed }) => seed === save.seed);
  const isWon = stage ? progress.isWon(stage) : namesBank(mode, save.options) && hasResult;
  return isWon ? undefined : resume(place);
}

/** @param {GameModes} game @param {Past} past @returns {NextUp} */
export function nextUp(game, past) {
  const left = gameLeft(game, past);
  if (left) return left;
  const [latest] = ownGames(past);
  const mode = modeNamed(game, latest?.options.mode);
  if (!latest) {
    if (mode.stages) return { ...nextInMode(game, past, mode), kind: "first" };
    return { href: playLink(game.id, firstOptions(mode)), words: "the lesson", kind: "first" };
  }
  const short = isLesson(mode, latest.options) && game.modes.find((it) => it.short);
  return nextInMode(game, past, short || mode);
}
