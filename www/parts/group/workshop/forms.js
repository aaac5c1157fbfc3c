// The cards beside the sheet: the level's own, one tab at a time, and the selected thing's.

import { button, make, star, tool } from "../../../shell/api.js";
import { exportLevel } from "./files.js";
import { propFields } from "./prop-fields.js";

/** @import { Child } from "../../../shell/api.js" */
/** @import { Fields, Path } from "./fields.js" */
/** @import { EditorDescription, EditorRequest, EditorStatus, Selected } from "../../../types/group.js" */

const SIGNED = { signed: true };
const LOOKS = {
  "": "Blueprint",
  bodies: "Foundry",
  machines: "Engine room",
  sheets: "Vellum",
  minds: "Night sky",
};

/** @param {Child[]} heading @param {Child[]} entries */
function card(heading, ...entries) {
  return make("section", { class: "card-form" }, make("header", {}, ...heading), ...entries);
}

/** @param {string} text */
const title = (text) => make("h2", {}, text);
/** @param {string} text */
const aside = (text) => make("p", { class: "aside" }, text);

/** @typedef {Pick<EditorStatus, "sheet" | "letters"> & {request: (request: EditorRequest) => void}} Sheets */

/** @param {Fields} form @param {EditorDescription} description @param {Sheets} sheets */
function sheetsCard(form, { maxSheets }, { sheet, letters, request }) {
  const groups = letters
    .slice(1)
    .map((letter, index) =>
      form.number(`Units on sheet ${letter}`, ["sheets", index, "group_size"], { blank: "as on A" }),
    );
  const chores = [
    letters.length < maxSheets && button("Add a sheet", () => request("add_sheet")),
    letters.length > 1 && button(`Remove sheet ${letters[sheet]}`, () => request("remove_sheet"), "danger"),
  ];
  return card(
    [title("Sheets")],
    aside("One program must win every sheet. A new sheet begins as a copy of this one."),
    ...groups,
    make("div", { class: "chores" }, ...chores),
  );
}

/** @param {Fields} form @param {EditorDescription} description @param {Sheets} sheets */
function levelCards(form, description, sheets) {
  const { maxHints } = description;
  const hints = form.level.hints ?? [];
  const hintRows = hints.map((_, index) =>
    make(
      "div",
      { class: "removable" },
      form.text(`Hint ${index + 1}`, ["hints", index], { long: true }),
      tool(`Remove hint ${index + 1}`, "close", () =>
        form.set(["hints"], form.level.hints?.toSpliced(index, 1)),
      ),
    ),
  );
  const addHint = () => form.set(["hints"], [...(form.level.hints ?? []), ""]);
  return [
    card(
      [title("The level")],
      form.text("Name", ["name"]),
      form.text("A line of story", ["brief"], { long: true }),
      form.choice("Look", ["look"], LOOKS),
    ),
    sheetsCard(form, description, sheets),
    card([title("Hints")], ...hintRows, hints.length < maxHints && button("Add a hint", addHint, "wide")),
    card(
      [title("File")],
      form.text("Id", ["id"], { placeholder: "For the campaign" }),
      button("Export the level", () => exportLevel(form.level), "wide"),
    ),
  ];
}

/** @param {Fields} form */
function unitCards(form) {
  const range = form.level.engine.group_range;
  const usualRange = () => [1, Math.max(form.level.engine.group_size, 10)];
  /** @param {string} label @param {string} name @param {Parameters<Fields["number"]>[2]} [options] */
  const engine = (label, name, options) => form.number(label, ["engine", name], options);
  return [
    card(
      [title("The group")],
      engine("Units", "group_size"),
      engine("Most alive at once", "max_alive", { blank: "no cap", empty: 0 }),
      form.toggle("The player picks how many", ["engine", "group_range"], [undefined, usualRange]),
      range && form.number("At least", ["engine", "group_range", 0]),
      range && form.number("At most", ["engine", "group_range", 1]),
      engine("Finishes open with this many left", "finish_pool", { blank: "always open", empty: 0 }),
    ),
    card(
      [title("How they move")],
      engine("Top rolling speed", "max_speed"),
      engine("Spin-up", "spin_accel"),
      engine("Jump speed", "jump_speed"),
      engine("Dash speed", "dash_speed"),
      engine("Dash recharge, s", "dash_timeout"),
      aside("Speeds are in units’ widths a second. A jump of 5 rises 1¼."),
    ),
  ];
}

/** @param {Fields} form @param {EditorDescription} description */
function pieceCards(form, { pieces: { events, conditions, actions } }) {
  const all = [...events, ...conditions, ...actions];
  const usual = all.filter(({ extra }) => !extra).map((piece) => piece.title);
  const groups = Object.entries({ Events: events, Conditions: conditions, Actions: actions }).map(
    ([label, pieces]) =>
      form.pieces(
        label,
        ["palette"],
        pieces.filter(({ extra }) => extra),
        all,
      ),
  );
  const always = aside(`Always on offer: ${usual.join(", ")}. A goal can forbid any condition or action.`);
  return [card([title("Extra pieces on offer")], ...groups, always)];
}

/** @param {Fields} form @param {EditorDescription} description @param {number} index */
function goalCard(form, { pieces }, index) {
  const { goals } = form.level;
  /** @param {string} name @returns {Path} */
  const own = (name) => ["goals", index, name];
  const remove = () => form.set(["goals"], form.level.goals.toSpliced(index, 1));
  const promote = () => {
    const { goals } = form.level;
    form.set(["goals"], goals.toSpliced(index - 1, 2, ...goals.slice(index - 1, index + 1).reverse()));
  };
  /** @param {"conditions" | "actions"} list */
  const limits = (list) => [
    form.toggle(`Allow only some ${list}`, own(`allowed_${list}`), [undefined, []]),
    !!form.get(own(`allowed_${list}`)) &&
      form.pieces(`Allowed ${list}`, own(`allowed_${list}`), pieces[list]),
  ];
  const solved = !!goals[index]?.solution;
  const badge = make("span");
  form.follow(() => badge.replaceChildren(star(index, !!form.won[index])));
  const element = card(
    [
      badge,
      title(index === 0 ? "To win" : `Extra goal ${index}`),
      index > 0 && tool(`Move goal ${index + 1} up`, "up", promote),
      goals.length > 1 && tool(`Remove goal ${index + 1}`, "close", remove),
    ],
    form.text("In words", own("text")),
    form.count("Bring home", own("save")),
    form.count("Lose", own("kill")),
    form.number("Within, s", own("time_limit"), { blank: "no limit" }),
    make("span"),
    form.number("Smallest group", own("group_min"), { blank: "any" }),
    form.number("Largest group", own("group_max"), { blank: "any" }),
    form.toggle("Forbid springs, gates and lifts", own("allowing_props"), [undefined, false]),
    ...limits("conditions"),
    ...limits("actions"),
    solved
      ? button("Forget the solution from my test", () => form.set(own("solution"), undefined), "wide")
      : aside("No solution is kept for this goal. A test that meets it will keep one."),
  );
  element.setAttribute("aria-label", `Goal ${index + 1}`);
  return element;
}

/** @param {Fields} form @param {EditorDescription} description */
function goalCards(form, description) {
  const { goals } = form.level;
  const add = () => form.set(["goals"], [...form.level.goals, { text: "Bring them all home", save: "all" }]);
  const cards = goals.map((_, index) => goalCard(form, description, index));
  return [...cards, goals.length < description.maxGoals && button("Add a goal", add, "add-trigger")];
}

/** Each tab's cards, and the level's fields that are on it. */
export const TABS = {
  Level: { cards: levelCards, fields: /^(name|brief|hints|id|sheets$|sheets.*group_size)/ },
  Units: { cards: unitCards, fields: /^engine/ },
  Pieces: { cards: pieceCards, fields: /^palette/ },
  Goals: { cards: goalCards, fields: /^goals/ },
};

/** What decides which controls the cards hold, as against what is in them. @param {import("../../../types/group.js").Level} level */
export function shapeOf({ hints, engine, goals }) {
  const optional = goals.map((goal) => [!!goal.allowed_conditions, !!goal.allowed_actions, !!goal.solution]);
  return [hints?.length, !!engine.group_range, optional];
}

/** @param {Fields} form @param {Path} path @param {string[]} labels */
function figures(form, path, ...labels) {
  return labels.map((label, index) => form.number(label, [...path, index], SIGNED));
}

/** @param {Fields} form @param {Selected} selected @param {(action: string) => void} press */
export function selectionCard(form, { kind, furtherSheet, list, index, point, takesPoints }, press) {
  const sheet = furtherSheet === null ? [] : ["sheets", furtherSheet];
  const path = index === null ? [...sheet, list] : [...sheet, list, index];
  /** @param {string} name @param {(path: Path) => Child | Child[]} build Called only if the thing has that field. */
  const part = (name, build) =>
    form.get([...path, name]) === undefined ? [] : [build([...path, name])].flat();
  const box = (/** @type {Path} */ rect) => figures(form, rect, "Left", "Bottom", "Width", "Height");
  const chores = [
    takesPoints && button("Add a point", () => press("split")),
    index !== null && button("Duplicate", () => press("duplicate")),
    index !== null && button(point === null ? "Delete" : "Delete point", () => press("delete"), "danger"),
  ];
  return card(
    [title(kind), tool("Put it down", "close", () => press("done"))],
    ...part("text", (at) => form.text("Words", at)),
    ...part("colour", (at) => form.choice("Colour", at, { red: "Red", blue: "Blue" })),
    ...part("period", (at) => [form.number("Seconds between units", at), make("span")]),
    ...propFields(form, path),
    ...(list === "finishes"
      ? [form.number("Room for", [...path, "capacity"], { blank: "everyone" }), make("span")]
      : []),
    ...part("at", (at) => figures(form, at, "Across", "Up")),
    ...part("radius", (at) => form.number("Radius", at)),
    ...part(kind === "Plate" ? "plate" : "rect", box),
    ...(point === null ? [] : figures(form, [...path, "points", point], "Point across", "Point up")),
    ...(list === "view" ? box(path) : []),
    list === "kill_y" && form.number("Height", path, SIGNED),
    list === "terrain" &&
      point === null &&
      aside(
        takesPoints
          ? "Pick a handle to set its point exactly."
          : "Drag its ends, or the handle in its middle.",
      ),
    make("div", { class: "chores" }, ...chores),
  );
}
