// The card from which a maker looks for cheap solutions to a draft.

import {
  button,
  fill,
  Items,
  make,
  noteHinted,
  reasonFor,
  runSearch,
  setText,
  star,
} from "../../../shell/api.js";
import { sentence } from "../sentences.js";
import { draftRoute } from "./drafts.js";

/** @import { EditorDescription, GoalNews, Level, SearchNews } from "../../../types/group.js" */
/** @import { Project } from "./core.js" */

const ABOUT =
  "It tries every program of up to four pieces, and then some larger ones. You can build on meanwhile.";
const OUTDATED = "The level’s rules have changed, so the last search no longer holds.";
const COUNT = new Intl.NumberFormat("en");

export class SolverCard {
  #progress = make("progress", { class: "wide", "aria-label": "Programs tried" });
  #remark = make("p", { class: "aside" });
  #findings = make("ol", { class: "findings wide" });
  /** Says only how a search ends, since its count changes too often to be read out. */
  #outcome = make("p", { class: "outcome wide", role: "status" });
  #button = button("", () => (this.#running ? this.#running.abort() : this.#search()), "wide");
  element = make(
    "section",
    { class: "card-form solver", "aria-label": "Cheap solutions" },
    make("header", {}, make("h2", {}, "Cheap solutions")),
    this.#remark,
    this.#progress,
    this.#button,
    this.#outcome,
    this.#findings,
  );
  /** @type {AbortController | undefined} */
  #running;
  /** @type {string[]} */
  #goalTexts = [];
  #listed = "";
  #project;
  #pieces;
  #isReady;

  /** @param {Project} project @param {EditorDescription} description @param {AbortSignal} signal
   * @param {() => boolean} isReady Says whether the draft can be run, and tells the maker if it cannot. */
  constructor(project, { pieces }, signal, isReady) {
    this.#project = project;
    this.#pieces = pieces;
    this.#isReady = isReady;
    signal.addEventListener("abort", () => this.#running?.abort());
    this.#render();
  }

  /** Call it whenever the draft may have changed. @param {Level} level @param {string} rules Their fingerprint. */
  show(level, rules) {
    const { search } = this.#project;
    if (search && search.rules !== rules) {
      this.#running?.abort();
      this.#project.search = undefined;
      setText(this.#outcome, OUTDATED);
    }
    this.#goalTexts = level.goals.map(({ text }) => text);
    this.#render();
  }

  async #search() {
    if (!this.#isReady()) return;
    const { editor } = this.#project;
    /** @type {NonNullable<Project["search"]>} */
    const search = { rules: editor.status().rules };
    const running = new AbortController();
    this.#project.search = search;
    this.#running = running;
    setText(this.#outcome, "");
    this.#render();
    try {
      await runSearch("group", editor.level(), running.signal, (/** @type {SearchNews} */ news) => {
        if (news.solved && news.solved !== search.news?.solved) noteHinted(new Items("group"), news.solved);
        search.news = news;
        this.#render();
      });
      const isCheap = search.news?.goals.some(({ warning }) => warning);
      if (!running.signal.aborted)
        setText(this.#outcome, isCheap ? "There is a cheap solution." : "No cheap solution was found.");
    } catch (error) {
      setText(this.#outcome, `The search failed: ${reasonFor(error)}.`);
    }
    this.#running = undefined;
    this.#render();
  }

  #render() {
    const news = this.#project.search?.news;
    const count = news && `Tried ${COUNT.format(news.tried)} of ${COUNT.format(news.total)} programs.`;
    setText(this.#remark, count ?? (this.#running ? "Getting ready…" : ABOUT));
    setText(this.#button, this.#running ? "Cancel" : "Look for cheap solutions");
    this.#progress.hidden = !this.#running;
    Object.assign(this.#progress, { max: news?.total ?? 1, value: news?.tried ?? 0 });

    const listed = JSON.stringify([news?.goals, this.#goalTexts]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    const focused = [...this.#findings.children].findIndex((item) => item.matches(":focus-within"));
    fill(this.#findings, ...(news?.goals ?? []).map((goal, index) => this.#finding(goal, index)));
    this.#findings.children[focused]?.querySelector("button")?.focus();
  }

  /** @param {GoalNews} news @param {number} goal */
  #finding({ finding, warning, solution }, goal) {
    const sentences = (solution?.program.triggers ?? []).map((trigger) =>
      make("li", {}, ...sentence(this.#pieces, trigger)),
    );
    const tryIt = () => location.replace(`${draftRoute(this.#project.draft.id, true)}&found=${goal}`);
    return make(
      "li",
      {},
      make("h3", {}, star(goal, !!solution), this.#goalTexts[goal]),
      make("p", {}, finding),
      warning && make("p", { class: "cheap" }, warning),
      sentences.length > 0 && make("ol", {}, ...sentences),
      solution && button("Try it", tryIt),
    );
  }
}
