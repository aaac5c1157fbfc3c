// Players who know only what is announced. `ask(key)` presses a key and gives the words that follow.

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const [STATUS, MOVES, GOALS] = ["Digit1", "Digit3", "Digit4"];
const CARRIERS = { Rum: "Scout", Parrot: "Engineer", Accordion: "Performer" };

/** Heads for each goal in turn by the richest steps, and rides whenever it lies to the right. */
export async function playGarden(ask, opening, maxTurns = 80) {
  for (let [said, turn] = [opening, 0]; turn < maxTurns; turn += 1) {
    const offered = /Step (.*), or stay/.exec(said);
    if (!offered) return;
    const heading = async () => /(?:It is|A ring at [^:]*:) ([^.]*)/.exec(await ask(GOALS))?.[1] ?? "";
    const [wanted, steps] = [await heading(), [...offered[1].matchAll(/(\w+) (\d+)/g)]];
    const worth = ([, way, points]) => Number(points) + (wanted.includes(way) ? 100 : 0);
    const [best] = steps.sort((a, b) => worth(b) - worth(a));
    said = await ask(best ? ARROWS[best[1]] : "Space");
    if (!said.includes("Shift a row")) return;
    said = await ask((await heading()).includes("right") ? "Enter" : "Space");
  }
}

/** Lights harbors, spooks whoever has a treasure when it is cheap, and then follows the course. */
export async function playSwamp(ask, opening, maxTurns = 600) {
  let status = await ask(STATUS);
  let said = opening.includes("Steps:") ? opening : await ask(MOVES);
  for (let turn = 0; turn < maxTurns && /Steps:|Powers:/.test(said); turn += 1) {
    const listed = (heading) => new RegExp(`${heading}: ([^.]*)`).exec(said)?.[1].split(", ") ?? [];
    const [powers, steps] = ["Powers", "Steps"].map((heading) =>
      listed(heading).filter((it) => !it.includes("(")),
    );
    const mana = Number(/Mana (-?\d+)/.exec(said)[1]);
    const wanted = Object.entries(CARRIERS).flatMap(([item, kind]) =>
      status.includes(`${item} held`) ? [] : kind,
    );
    const possessed = status.includes("A ghost is with you");
    const affordable = (kinds) =>
      powers.find(
        (it) =>
          kinds.some((kind) => it.startsWith(`Spook the ${kind}`)) && mana > (/for (\d+)/.exec(it)?.[1] ?? 0),
      );
    const course = /Course: (\w+ \w+)\.(?! It needs)/.exec(said)?.[1];

    let choice =
      course ??
      powers.find((it) => /^(Light|Land)/.test(it)) ??
      affordable(wanted) ??
      (/lit: [123]\b/.test(status) ? steps.find((it) => it.includes("dinghy")) : undefined) ??
      (wanted.length > 0 ? affordable(["Tourist"]) : undefined);
    if (!choice) {
      const places = (await ask(GOALS)).split(". ");
      const sought = possessed ? ["Dark harbor"] : mana > 1 ? [...wanted, "Tourist"] : [];
      const ways = places.flatMap((it) =>
        sought.some((name) => it.startsWith(name)) ? (/starting (\w+)/.exec(it)?.[1] ?? []) : [],
      );
      const walks = steps.filter((it) => !it.includes("into"));
      choice = ways.find((way) => walks.includes(way)) ?? walks[turn % walks.length] ?? powers[0] ?? steps[0];
      choice ??= [...listed("Steps"), ...listed("Powers")].find((it) => !it.includes("loses"));
    }
    if (!choice) return;
    const isPower = /^[A-Z]/.test(choice);
    said = await ask((isPower ? "Shift+" : "") + ARROWS[/\b(up|down|left|right)\b/.exec(choice)[1]]);
    if ((isPower || /dinghy|puts out/.test(said)) && /Steps:|Powers:/.test(said)) status = await ask(STATUS);
  }
}
