// Someone who plays a Descent in a room, in real time: they read their own view and press keys, inside their page,
// so that a slow machine delays them by no more than it delays the page.

/** Runs in the page. `window.runner.orders` may be changed at any time. */
function run(orders) {
  const WAYS = [
    { key: "KeyW", east: 0, north: 1, bit: 1 },
    { key: "KeyD", east: 1, north: 0, bit: 4 },
    { key: "KeyS", east: 0, north: -1, bit: 16 },
    { key: "KeyA", east: -1, north: 0, bit: 64 },
  ];
  const nameOf = ({ x, y }) => `${x},${y}`;
  const beyond = ({ x, y }, { east, north }) => ({ x: x + east, y: y + north });
  const stepsBetween = (one, other) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
  const walls = new Set();
  let round;
  let held = [];

  function remember(view) {
    if (view.round !== round) walls.clear();
    round = view.round;
    for (const tile of view.tiles) {
      walls.delete(nameOf(tile));
      for (const way of WAYS) if (!(tile.border & way.bit)) walls.add(nameOf(beyond(tile, way)));
    }
  }

  /** The first step to the nearest goal, taking what has not been seen for floor, and keeping clear of him. */
  function wayTo(goals, { me, chase, stickster }) {
    const ladders = orders.leaves ? [] : chase.things.filter(({ kind }) => kind === "ladder");
    const barred = [...ladders, ...(stickster && me.dots === 0 ? [stickster.body] : [])];
    const reached = new Set([me, ...barred.map(({ at }) => at)].map(nameOf));
    const queue = [{ at: me }];
    for (const { at, first } of queue) {
      if (goals.some((goal) => stepsBetween(goal, at) === 0)) return first;
      for (const way of WAYS) {
        const next = beyond(at, way);
        const isOnPage = [next.x, next.y].every((along) => along > 1 && along < chase.side);
        if (!isOnPage || walls.has(nameOf(next)) || reached.has(nameOf(next))) continue;
        reached.add(nameOf(next));
        queue.push({ at: next, first: first ?? way });
      }
    }
    return undefined;
  }

  function goalsOf({ me, chase }) {
    const placesOf = (wanted) => chase.things.filter(({ kind }) => kind === wanted).map(({ at }) => at);
    const errands = [
      chase.fallen.map(({ at }) => at),
      orders.leaves ? placesOf("ladder") : [],
      me.dots < 3 ? placesOf("inkwell") : [],
      placesOf("blot"),
      placesOf("inkwell").filter((at) => stepsBetween(at, me) > 0),
    ];
    return errands.find((goals) => goals.length > 0) ?? [];
  }

  function keysFor(view) {
    const { me, stickster } = view;
    if (orders.waits || view.chase.picking || me.life !== "alive") return [];
    const him = stickster && stickster.stance !== "rising" && stickster.body.at;
    const isToward = (way) => Math.sign(him.x - me.x) === way.east && Math.sign(him.y - me.y) === way.north;
    const aim = him && me.dots > 0 && WAYS.find(isToward);
    if (aim) return ["KeyC", aim.key, "Space"];
    return [wayTo(goalsOf(view), view)?.key].filter(Boolean);
  }

  function hold(keys) {
    const send = (type, code) =>
      document.querySelector("canvas")?.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    for (const key of held) if (!keys.includes(key)) send("keyup", key);
    for (const key of keys) if (!held.includes(key)) send("keydown", key);
    held = keys;
  }

  setInterval(() => {
    const view = window.curio?.game?.view();
    if (view) remember(view);
    hold(view ? keysFor(view) : []);
  }, 40);

  const { prototype } = CanvasRenderingContext2D;
  const { fillText } = prototype;
  window.runner = { orders, read: new Set() };
  prototype.fillText = function (text, ...rest) {
    window.runner.read.add(text);
    fillText.call(this, text, ...rest);
  };
}

/** With `waits` they stand still and unarmed. Only with `leaves` do they take the ladder. */
export const setRunning = (page, orders) => page.evaluate(run, orders);

export const order = (page, orders) =>
  page.evaluate((orders) => Object.assign(window.runner.orders, orders), orders);

/** Whether these words have ever been written on their canvas. */
export const hasRead = (page, words) => page.evaluate((words) => window.runner.read.has(words), words);
