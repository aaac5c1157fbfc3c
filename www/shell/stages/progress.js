// What a player has done in each stage, under its stable id. Each fact is an item of its own, so devices add up.

import { bankLevel } from "../modes.js";

/** @import { Mode, Stage, StageMedal, StageReport, Stages } from "../../types/core.js" */
/** @import { Items } from "../storage/game-items.js" */
/** @typedef {"earned" | "helped" | "unearned"} MedalState */

/** @param {string} game @param {string} stage @param {number | ""} goal */
export const starKey = (game, stage, goal) => `${game}.star.${stage}.${goal}`;
/** Says that the stage was won unassisted with this figure.
 * @param {string} game @param {string} measure @param {string} stage @param {number | ""} figure */
export const figureKey = (game, measure, stage, figure) => `${game}.${measure}.${stage}.${figure}`;
/** @param {string} game @param {string} stage @param {string} trophy @param {MedalState} state */
const medalKey = (game, stage, trophy, state) => `${game}.medal.${stage}.${trophy}.${state}`;
/** Says that the stage's hints or a solution have been seen. @param {string} game @param {string} stage */
export const hintedKey = (game, stage) => `${game}.hinted.${stage}`;

/** What stands for a stage's id in a game that its seed picks from a bank.
 * @param {Mode} mode @param {import("../types.js").Game} game */
export const bankedId = (mode, game) => `${mode.name}-seed-${bankLevel(mode, game.summary().seed)}`;

/** @param {Items} items @param {string} key */
function noteFact(items, key) {
  if (!items.get(key)) items.put(key, true);
}

/** @param {Items} items @param {string} stage Its id. */
export const noteHinted = (items, stage) => noteFact(items, hintedKey(items.game, stage));

/** One mode's stages, as far as this player has come. */
export class StageProgress {
  #items;
  #stages;
  #fewest;

  /** @param {Items} items @param {Stages} stages @param {boolean} fewest */
  constructor(items, stages, fewest) {
    this.#items = items;
    this.#stages = stages;
    this.#fewest = fewest;
  }

  /** @param {string} prefix */
  #numbersUnder(prefix) {
    return this.#items.under(prefix).flatMap(([rest]) => (/^-?\d+$/.test(rest) ? Number(rest) : []));
  }

  /** The indexes of the goals that have been met. The first is the one that wins. @param {Stage} stage */
  stars({ id }) {
    return this.#numbersUnder(starKey(this.#items.game, id, ""));
  }

  /** The best unassisted figure, if there is one. @param {Stage} stage */
  best({ id }) {
    const figures = this.#numbersUnder(figureKey(this.#items.game, this.#stages.measure, id, ""));
    if (figures.length === 0) return undefined;
    return this.#fewest ? Math.min(...figures) : Math.max(...figures);
  }

  /** @param {Stage} stage @returns {[StageMedal, MedalState][]} */
  medals(stage) {
    const best = this.best(stage);
    const { id, par } = stage;
    // A best from before there were medals counts too.
    const hasPar = best !== undefined && par !== null && (this.#fewest ? best <= par : best >= par);
    return this.#stages.medals.map((medal, index) => {
      /** @param {MedalState} state */
      const is = (state) => this.#items.get(medalKey(this.#items.game, id, medal.trophy, state));
      if (is("earned") || (index === 0 && hasPar)) return [medal, "earned"];
      return [medal, is("helped") ? "helped" : "unearned"];
    });
  }

  /** Each with its stages. Where there are none, all are in one with no name. @returns {[string, Stage[]][]} */
  chapters() {
    const { list } = this.#stages;
    const names = new Set(list.map(({ chapter }) => chapter));
    return [...names].map((name) => [name, list.filter(({ chapter }) => chapter === name)]);
  }

  /** @param {Stage} stage */
  isWon(stage) {
    return this.stars(stage).includes(0);
  }

  /** A link reaches any stage; this only guides the list. @param {Stage} stage */
  isOpen(stage) {
    const key = this.#stages.list.find(({ number }) => number === stage.openedBy);
    return !key || this.isWon(key) || this.isWon(stage);
  }

  /** @param {Stage} stage */
  isHinted({ id }) {
    return !!this.#items.get(hintedKey(this.#items.game, id));
  }

  starCount(list = this.#stages.list) {
    return {
      earned: list.reduce((sum, stage) => sum + this.stars(stage).length, 0),
      all: list.reduce((sum, { goals }) => sum + goals, 0),
    };
  }

  /** Stars earned, and stars there are. */
  tally(list = this.#stages.list) {
    const { earned, all } = this.starCount(list);
    return `${earned} of ${all}`;
  }

  /** Such as "3 of 24 medals", counting those earned with no help. Nothing, if the stages have none. */
  medalTally(list = this.#stages.list) {
    const states = list.flatMap((stage) => this.medals(stage).map(([, state]) => state));
    const earned = states.filter((state) => state === "earned").length;
    return states.length > 0 && `${earned} of ${states.length} medals`;
  }

  /** @param {Stage} stage @param {StageReport} report */
  keep({ id }, { goalsMet, figure, trophies, isUnaided, isHinted }) {
    const items = this.#items;
    for (const goal of goalsMet) noteFact(items, starKey(items.game, id, goal));
    if (figure !== null) noteFact(items, figureKey(items.game, this.#stages.measure, id, figure));
    for (const { trophy } of this.#stages.medals.filter(({ trophy }) => trophies.includes(trophy)))
      noteFact(items, medalKey(items.game, id, trophy, isUnaided ? "earned" : "helped"));
    if (isHinted) noteHinted(items, id);
  }
}
