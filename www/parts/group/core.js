// Typed ways to ask Group Puzzle's core things.

import { loadGame } from "../../shell/api.js";

/** @import { PlayPage } from "../../shell/api.js" */
/** @import { ParLine, Program, Progress, Request, Review, Setting } from "../../types/group.js" */
/** @typedef {typeof import("../../types/group-module.js")} GroupModule */
/** @typedef {{setting: Setting, progress: Progress, draft: Program, review: Review, par: ParLine[] | null}} Answers */

export const loadCore = async () => /** @type {GroupModule} */ (await loadGame("group"));

/** @template {keyof Answers & Request} Question
 * @param {Pick<PlayPage, "request">} core A page, a game or a replay. @param {Question} question */
export const ask = (core, question) => /** @type {Answers[Question]} */ (core.request(question));

/** Throws if the core refuses it. @param {PlayPage} page @param {Request} request */
export const change = (page, request) => page.change(request);
