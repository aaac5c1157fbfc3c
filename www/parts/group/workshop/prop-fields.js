// The controls that only one kind of prop has.

import { make } from "../../../shell/api.js";

/** @import { Child } from "../../../shell/api.js" */
/** @import { Fields, Path } from "./fields.js" */
/** @import { Prop } from "../../../types/group.js" */

const SIGNED = { signed: true };
const WAYS = { left: "Left", right: "Right", up: "Up", down: "Down" };

/** Keeps the next control off a row that has only one. @param {Child} control */
const alone = (control) => [control, make("span")];

/** None, for a thing that is no prop. @param {Fields} form @param {Path} path @returns {Child[]} */
export function propFields(form, path) {
  const prop = /** @type {Prop} */ (form.get(path));
  /** @param {Path} steps */
  const own = (...steps) => [...path, ...steps];
  switch (path.at(-2) === "props" && prop.type) {
    case "spring":
      return alone(form.number("Upward speed", own("speed"), SIGNED));
    case "gate":
      return [
        ...alone(form.number("Units on the plate", own("need"))),
        form.toggle("Stays on once pressed", own("latch")),
        form.toggle("A bridge: solid when pressed", own("bridge")),
      ];
    case "crate":
      return alone(form.number("Weight, in units", own("weight")));
    case "see_saw":
      return [
        form.number("Length", own("length")),
        form.number("Weight, in units", own("weight")),
        form.number("Tilt at rest, °", own("tilt"), SIGNED),
        form.number("Other tilt, °", own("tips_to"), SIGNED),
      ];
    case "conveyor":
      return alone(form.number("Speed to the right", own("speed"), SIGNED));
    case "lift": {
      const plateBeside = () => {
        const [left = 0, bottom = 0, , height = 0] = /** @type {number[]} */ (form.get(own("rect")));
        return [left - 4, bottom + height, 2, 1];
      };
      return [
        form.number("Weight needed", own("need"), { blank: "it shuttles", empty: 0 }),
        form.number("A shuttle waits, s", own("wait"), { blank: "1" }),
        form.toggle("Sent by a plate, not by riders", own("plate"), [undefined, plateBeside]),
        form.number("Goes across", own("travel", 0), SIGNED),
        form.number("Goes up", own("travel", 1), SIGNED),
        ...alone(form.number("Speed", own("speed"))),
      ];
    }
    case "flap":
      return [form.choice("The way through", own("way"), WAYS)];
    default:
      return [];
  }
}
