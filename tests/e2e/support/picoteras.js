// Flies Picotéras as a person does: through keys, by what the page says.

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

/** Makes frames come only when asked for, so that a slow machine flies the same path as a fast one. */
export function holdFrames(page) {
  return page.addInitScript(() => {
    let [waiting, now] = [[], 0];
    window.requestAnimationFrame = (run) => waiting.push(run);
    /** Returns how many frames the page had asked for. */
    window.runFrames = (count, gap) => {
      let drawn = 0;
      for (let frame = 0; frame < count; frame += 1) {
        const due = waiting;
        [waiting, now, drawn] = [[], now + gap, drawn + due.length];
        for (const run of due) run(now);
      }
      return drawn;
    };
  });
}

export const runFrames = (page, count, gap = 1000 / 60) =>
  page.evaluate(([count, gap]) => window.runFrames(count, gap), [count, gap]);

/** Opens a link with frames held. Waiting must poll by time, since no frame comes by itself. */
export async function launch(page, query) {
  await holdFrames(page);
  await page.goto(`#/play/picoteras?${query}`);
  await ready(page);
}

export const ready = (page) => page.waitForFunction(() => window.curio?.game, null, { polling: 50 });

/** Follows First flight's prompts a tenth of a second at a time. Returns the tasks that it was set. */
export async function followLesson(page, onTask = () => {}) {
  const [tasks, held] = [[], new Set()];
  for (;;) {
    const { aim, status, view } = await page.evaluate(() => {
      window.runFrames(1, 100);
      const text = (selector) => document.querySelector(selector).textContent;
      return { aim: text(".aim"), status: text(".panel > .unseen"), view: window.curio.game.view() };
    });
    if (view.outcome) return tasks;
    if (view.year > 300) throw new Error(`stuck at ${aim}`);
    if (aim !== tasks.at(-1)) await onTask(tasks.push(aim));

    const arrived = view.sky.stars[view.well?.star]?.kind === (view.lesson === "build" ? "red" : "blue");
    const guide = arrived ? "" : (status.split("Guide:")[1] ?? "");
    const wanted = Object.keys(ARROWS).flatMap((way) => (guide.includes(way) ? ARROWS[way] : []));
    if (view.lesson === "repel") wanted.push("KeyZ");
    for (const key of held) if (!wanted.includes(key) && held.delete(key)) await page.keyboard.up(key);
    for (const key of wanted) if (!held.has(key) && held.add(key)) await page.keyboard.down(key);
    if (arrived && !view.habitat.assist && view.well.distance > 2) await page.keyboard.press("a");
    const waiting = ["watch", "refuel"].includes(view.lesson);
    if (waiting && (await page.evaluate(() => window.curio.game.speed())) === 1)
      await page.keyboard.press("f");
  }
}

/** Lets the pilot fly to its first victory, and the page catch up. */
export function flyToVictory(page) {
  return page.evaluate(() => {
    const { game } = window.curio;
    for (let input = game.suggest(); !input.decision; input = game.suggest()) game.step(input);
    window.runFrames(12, 100);
  });
}
