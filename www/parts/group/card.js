// One trigger as a card that reads as a sentence. Every choice comes from the core's catalogue.

import { icon, make, reasonFor } from "../../shell/api.js";
import { numberField, readNumber } from "./typed-number.js";

/** @import { Condition, Piece, Program, Setting, Trigger, UnitAction, When } from "../../types/group.js" */

/**
 * @typedef {object} Context
 * @property {Setting} setting
 * @property {string | null} tray The key of the "+" button whose pieces are on show.
 * @property {(key: string | null) => void} openTray
 * @property {(edit: (program: Program) => unknown, focus: string) => void} change Edits a copy of the program.
 * @property {(text: string) => void} complain
 */

/** @typedef {Condition | UnitAction} Clause */
/** @typedef {"conditions" | "actions"} List */

const LISTS = {
  conditions: { lead: "if", more: "and", noun: "condition" },
  actions: { lead: "do", more: "then", noun: "action" },
};

/** A piece's fields at their first values. @param {Piece} piece */
export function defaults(piece) {
  return Object.fromEntries(
    piece.fields.map((field) => [field.name, "choices" in field ? field.choices[0]?.[0] : field.first]),
  );
}

/** `key` names a control, so that it can have the focus again once the form is rebuilt.
 * @param {string} key @param {string} label @param {Parameters<typeof icon>[0]} picture @param {() => void} onclick */
function tool(key, label, picture, onclick, disabled = false) {
  return make(
    "button",
    { type: "button", class: "tool", "data-key": key, "aria-label": label, title: label, onclick, disabled },
    icon(picture),
  );
}

/**
 * Earlier, later and remove, for one item of a list.
 * @template Item
 * @param {Context} context @param {string} prefix @param {string} name
 * @param {(program: Program) => Item[]} listIn @param {number} index @param {number} count @param {string} afterRemoval
 */
function arrangers({ change }, prefix, name, listIn, index, count, afterRemoval) {
  /** @param {"up" | "down"} way @param {number} to */
  const mover = (way, to) => {
    const move = (/** @type {Program} */ program) =>
      listIn(program).splice(to, 0, ...listIn(program).splice(index, 1));
    const stuck = to < 0 || to >= count;
    const next = to === 0 ? "down" : to === count - 1 ? "up" : way;
    return tool(
      `${prefix}.${index}.${way}`,
      `Move ${name} ${way}`,
      way,
      () => change(move, `${prefix}.${to}.${next}`),
      stuck,
    );
  };
  const remove = () => change((program) => listIn(program).splice(index, 1), afterRemoval);
  return [
    ...(count > 1 ? [mover("up", index - 1), mover("down", index + 1)] : []),
    tool(`${prefix}.${index}.remove`, `Remove ${name}`, "close", remove),
  ];
}

/** What cannot be taken stays in the field, marked invalid, and the program keeps the number that it had.
 * @param {Record<string, string>} named @param {{min: number, max: number, step: number}} field
 * @param {number} value @param {(value: number) => void} set @param {Context["complain"]} complain */
function amountField(named, { min, max, step }, value, set, complain) {
  const input = numberField({ ...named, value }, { step });
  let entered = value;
  let current = value;
  input.addEventListener("input", () => {
    // The 4 that was typed on the way to 45 was never meant.
    let meant = entered;
    let objection = "";
    try {
      const typed = readNumber(input.value);
      if (typed < min || typed > max) throw new Error(`must be from ${min} to ${max}`);
      meant = typed;
    } catch (error) {
      objection = `${named["aria-label"]}: “${input.value}” ${reasonFor(error)}.`;
    }
    if (meant !== current) set(meant);
    current = meant;
    input.setCustomValidity(objection);
    input.setAttribute("aria-invalid", `${!!objection}`);
    if (!objection) complain("");
  });
  // A number out of range may be on its way to a good one, so nothing is said until it is entered.
  input.addEventListener("change", () => {
    entered = current;
    complain(input.validationMessage);
  });
  return input;
}

/** @param {Context} context @param {string} prefix @param {Piece} piece @param {Record<string, unknown>} values @param {(program: Program) => object} ownerIn */
function fields({ change, complain }, prefix, piece, values, ownerIn) {
  return piece.fields.map((field) => {
    const key = `${prefix}.${field.name}`;
    const named = { "data-key": key, "aria-label": `${piece.title} ${field.name}` };
    /** @param {unknown} value */
    const set = (value) => change((program) => Object.assign(ownerIn(program), { [field.name]: value }), key);
    if ("choices" in field) {
      const options = field.choices.map(([value, words]) =>
        make("option", { value: `${value}`, selected: value === values[field.name] }, words),
      );
      const select = make("select", named, ...options);
      select.addEventListener("change", () => set(field.choices[select.selectedIndex]?.[0]));
      return select;
    }
    const input = amountField(named, field, Number(values[field.name]), set, complain);
    return make("span", { class: "amount" }, input, field.unit);
  });
}

/** @param {Context} context @param {Trigger} trigger @param {number} index @param {(program: Program) => Trigger} triggerIn */
function eventRow(context, trigger, index, triggerIn) {
  const { events, actions } = context.setting;
  const used = actions.filter((piece) => trigger.actions.some(({ type }) => type === piece.name));
  const options = events.map(({ name, words, title }) => {
    const bar = used.find(({ ban }) => ban?.event === name);
    return make(
      "option",
      { value: name, selected: name === trigger.event, disabled: !!bar, title: bar?.ban?.reason },
      `${words} (${title}${bar ? `: not with ${bar.title}` : ""})`,
    );
  });
  const key = `trigger.${index}.event`;
  const select = make("select", { "data-key": key, "aria-label": "Event" }, ...options);
  select.addEventListener("change", () => {
    const piece = /** @type {Piece} */ (events[select.selectedIndex]);
    const { conditions, actions } = trigger;
    const event = /** @type {When} */ (piece.name);
    context.change(
      (program) => program.triggers.splice(index, 1, { event, ...defaults(piece), conditions, actions }),
      key,
    );
  });
  const piece = /** @type {Piece} */ (events.find(({ name }) => name === trigger.event));
  const about = make("span", { class: "meaning" }, piece.about);
  const sentence = make(
    "span",
    { class: "sentence" },
    select,
    ...fields(context, `trigger.${index}`, piece, trigger, triggerIn),
    about,
  );
  return make("div", { class: "clause when" }, make("b", {}, "When"), sentence);
}

/** Why a piece cannot be added to a trigger, if it cannot. @param {Setting} setting @param {Trigger} trigger @param {List} list @param {Piece} piece */
function obstacle(setting, trigger, list, piece) {
  if (piece.ban?.event === trigger.event) return piece.ban.reason;
  if (list === "actions")
    return trigger.actions.some(({ type }) => type === piece.name) && "Already in this trigger.";
  return (
    trigger.conditions.length >= setting.maxConditions &&
    `A trigger holds at most ${setting.maxConditions} conditions.`
  );
}

/** A list's rows, its "+" button, and its tray of pieces if that is open.
 * @param {Context} context @param {Trigger} trigger @param {number} index @param {List} list @param {(program: Program) => Trigger} triggerIn */
function clauses(context, trigger, index, list, triggerIn) {
  const { lead, more, noun } = LISTS[list];
  const prefix = `trigger.${index}.${list}`;
  const pieces = context.setting[list];
  const count = trigger[list].length;
  /** @type {(program: Program) => Clause[]} */
  const listIn = (program) => triggerIn(program)[list];
  const rows = trigger[list].map((clause, at) => {
    const piece = /** @type {Piece} */ (pieces.find(({ name }) => name === clause.type));
    const controls = fields(
      context,
      `${prefix}.${at}`,
      piece,
      clause,
      (program) => listIn(program)[at] ?? {},
    );
    const tools = arrangers(context, prefix, `${noun} ${piece.title}`, listIn, at, count, prefix);
    const sentence = make("span", { class: "sentence", title: piece.about }, piece.words, ...controls);
    return make(
      "div",
      { class: `clause ${list}` },
      make("b", {}, at === 0 ? lead : more),
      sentence,
      make("span", { class: "tools" }, ...tools),
    );
  });

  const open = context.tray === prefix;
  const attributes = { type: "button", class: `add ${list}`, "data-key": prefix, "aria-expanded": `${open}` };
  const add = make(
    "button",
    { ...attributes, onclick: () => context.openTray(open ? null : prefix) },
    `+ ${lead}`,
  );
  const offers = pieces.map((piece) => {
    const why = obstacle(context.setting, trigger, list, piece);
    const clause = /** @type {Clause} */ ({ type: piece.name, ...defaults(piece) });
    const focus = `${prefix}.${count}.${piece.fields[0]?.name ?? "remove"}`;
    const onclick = () => context.change((program) => listIn(program).push(clause), focus);
    return make(
      "button",
      { type: "button", disabled: !!why, onclick },
      make("b", {}, piece.title),
      make("span", {}, why || piece.about),
    );
  });
  return {
    rows,
    add,
    tray:
      open && make("div", { class: `tray ${list}`, role: "group", "aria-label": `New ${noun}` }, ...offers),
  };
}

/** @param {Context} context @param {Trigger[]} triggers @param {number} index */
export function card(context, triggers, index) {
  const trigger = /** @type {Trigger} */ (triggers[index]);
  const triggerIn = (/** @type {Program} */ program) => /** @type {Trigger} */ (program.triggers[index]);
  const duplicate = () =>
    context.change(
      (program) => program.triggers.splice(index + 1, 0, structuredClone(triggerIn(program))),
      `trigger.${index + 1}.event`,
    );
  const name = `trigger ${index + 1}`;
  const tools = [
    tool(
      `trigger.${index}.copy`,
      `Duplicate ${name}`,
      "copy",
      duplicate,
      triggers.length >= context.setting.maxTriggers,
    ),
    ...arrangers(context, "trigger", name, (program) => program.triggers, index, triggers.length, "add"),
  ];
  const conditions = clauses(context, trigger, index, "conditions", triggerIn);
  const actions = clauses(context, trigger, index, "actions", triggerIn);
  return make(
    "div",
    { class: "trigger", role: "group", "aria-label": `Trigger ${index + 1}` },
    make("span", { class: "order" }, `${index + 1}`),
    make("span", { class: "firings" }),
    eventRow(context, trigger, index, triggerIn),
    ...conditions.rows,
    ...actions.rows,
    make("p", { class: "warning" }),
    make("div", { class: "foot" }, conditions.add, actions.add, make("span", { class: "tools" }, ...tools)),
    conditions.tray,
    actions.tray,
  );
}
