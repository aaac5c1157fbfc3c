// Crystal Garden's duels in a room, on each transport.

import { execFileSync } from "node:child_process";
import { expectAccessible } from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { pickWay } from "./support/front.js";
import { keysFor } from "./support/garden.js";
import { create, heading, host, join, PROGRAM, people, TRANSPORTS, test } from "./support/rooms.js";
import { button, choose, expect, link, pauseToRead, press, ready, view } from "./support/test.js";

const ending = (page) => page.locator("dialog.ending");
const moment = ({ turn, mover, phase, outcome }) => JSON.stringify([turn, mover, phase, outcome]);

async function duel(place, ada, bo) {
  const invitation = await host(ada, place, "Ada", "rooms/garden");
  await join(bo, invitation, "Bo", "Join the duel");
  await button(ada, "Start the duel").click();
  await Promise.all([ada, bo].map(ready));
  return invitation;
}

/** Heads for the nearest square where its portal may be, by keys and from its own view alone. */
function choice(seen) {
  const here = seen[seen.mover].at;
  const barred = seen.mover === "keeper" ? 0 : 11;
  const way = ({ x, y }) =>
    Math.min(...seen.targets.map((goal) => Math.abs(goal.x - x) + Math.abs(goal.y - y)));
  const steps = Object.entries({ right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] })
    .map(([step, [east, south]]) => ({ step, x: here.x + east, y: here.y + south }))
    .filter(({ x, y }) => ![undefined, barred].includes(seen.board[y]?.[x]));
  const [best] = steps.sort((one, other) => way(one) - way(other));
  return seen.phase === "step" && best ? { step: best.step } : {};
}

async function playUntil(pages, enough = () => false) {
  for (;;) {
    const views = await Promise.all(pages.map(view));
    if (moment(views[0]) !== moment(views[1])) continue;
    if (views[0].outcome || enough(views[0])) return;
    const mover = views.findIndex(({ side, mover }) => side === mover);
    const [page, seen] = [pages[mover], views[mover]];
    expect(seen.third_portal).toBe(null);
    await press(page, ...keysFor(choice(seen), seen));
    // A move that loses at once must be asked for twice.
    await expect(async () => {
      if (/ask again/.test(await page.locator(".note").textContent())) {
        await pauseToRead(page);
        await press(page, ...keysFor(choice(seen), seen));
      }
      expect(moment(await view(page))).not.toBe(moment(seen));
    }).toPass({ intervals: [20, 50, 200], timeout: 20_000 });
  }
}

for (const transport of TRANSPORTS) {
  test.describe(`hosted in a ${transport}`, () => {
    test.use({ transport });

    test("two browsers finish a duel before a spectator, keep its record, and swap sides", async ({
      place,
      person,
    }) => {
      const [ada, bo, cy] = [await person(), await person(PHONE), await person()];
      await ada.goto(place.url);
      await pickWay(ada, "Crystal Garden", "Online");
      const invitation = await create(ada, "Ada");
      await expect(ada.getByText("Waiting for a friend to join…")).toBeVisible();
      await join(bo, invitation, "Bo", "Join the duel");
      await expect(people(ada)).toHaveCount(2);
      await join(cy, invitation, "Cy", "Join the duel");
      await button(cy, "Watch instead").click();
      await expect(people(ada)).toHaveCount(3);
      await expectAccessible(ada);
      await button(ada, "Start the duel").click();
      await Promise.all([ada, bo, cy].map(ready));
      await expect(bo.locator(".note")).toContainText("You are the green Foe");
      await expectAccessible(bo);

      await button(bo, "Chat").tap();
      await bo.getByLabel("Message").fill("good luck");
      await button(bo, "Say").tap();
      await button(bo, "Close").tap();
      await expect(ada.locator(".latest-line")).toContainText("Bo: good luck");
      await expect(button(ada, "Chat")).toHaveClass(/unread/);

      await playUntil([ada, bo], ({ turn }) => turn === 3);
      const before = await view(ada);
      await ada.reload();
      await ready(ada);
      await expect(bo.locator(".delay")).toBeVisible();
      await expect(ada.locator(".note")).not.toContainText("away");
      expect(await view(ada)).toEqual(before);
      await playUntil([ada, bo]);

      await expect(ending(cy).getByRole("heading")).toHaveText(/^(Ada|Bo) wins$/);
      await expect(button(cy, "Rematch")).toHaveCount(0);
      const winner = (await ending(cy).getByRole("heading").textContent()).startsWith("Ada") ? ada : bo;
      await expect(ending(winner).getByRole("heading")).toContainText("You beat");
      await expectAccessible(winner);

      for (const page of [ada, bo]) {
        const opened = page.context().waitForEvent("page");
        await link(page, "Watch it in a new tab").click();
        const tab = await opened;
        await tab.locator(".replay-page").waitFor();
        await tab.goto(`${place.url}#/records/garden`);
        await expect(tab.locator(".recent li")).toContainText(
          page === winner ? /Won.*Beat a friendDuel · Online/ : /Lost.*Lost to a friendDuel · Online/,
        );
        const downloaded = tab.waitForEvent("download");
        await button(tab.locator(".recent"), "Download record").click();
        execFileSync(PROGRAM, ["verify", await (await downloaded).path()]);
        await tab.close();
      }

      await button(ending(ada), "Rematch").click();
      await expect(ending(bo)).toContainText("Ada wants a rematch.");
      await button(ending(bo), "Accept the rematch").tap();
      await expect(bo.locator(".note")).toContainText("You are the blue Keeper");
      await expect(ending(cy)).toHaveCount(0);
      await button(bo, "Menu").tap();
      await choose(bo, "Resign");
      await pauseToRead(bo);
      await button(bo, "Resign").tap();
      await expect(ending(ada)).toContainText("Bo resigned");
    });

    test("a duel that is left alone draws no frames", async ({ place, person }) => {
      const [ada, bo] = [await person(), await person()];
      await duel(place, ada, bo);
      const framesInTwoPings = () =>
        bo.evaluate(async () => {
          const { requestAnimationFrame } = window;
          let frames = 0;
          window.requestAnimationFrame = (run) => ++frames && requestAnimationFrame(run);
          await new Promise((resolve) => setTimeout(resolve, 2500));
          window.requestAnimationFrame = requestAnimationFrame;
          return frames;
        });
      await expect.poll(framesInTwoPings, { timeout: 60_000 }).toBe(0);
    });
  });
}

test("a duel's code, typed among the other game's rooms, still leads to it", async ({ serve, person }) => {
  const [server, ada, bo] = [await serve(), await person(), await person()];
  const invitation = await host(ada, server, "Ada", "rooms/garden");
  await ada.getByLabel("List among the public rooms").check();
  await bo.goto(`${server.url}#/rooms/garden`);
  await expect(link(bo, "Join Ada’s room")).toBeVisible();
  await bo.goto(`${server.url}#/rooms`);
  await expect(heading(bo, "Hunt together")).toBeVisible();
  await expect(bo.getByText("None just now.")).toBeVisible();
  await bo.getByLabel("Your name").fill("Bo");
  await bo.getByLabel("Or a friend’s code").fill(/room\/(\w+)/.exec(invitation)[1]);
  await button(bo, "Join").click();
  await expect(bo.getByText("to start the duel…")).toBeVisible();
});

test("a key resigns a duel, and a reload does not announce its result again", async ({ serve, person }) => {
  const [server, ada, bo] = [await serve(), await person(), await person()];
  await ada.addInitScript(() => localStorage.setItem("curio.keys.garden.resign", '["KeyG"]'));
  await duel(server, ada, bo);
  await press(ada, "g");
  await pauseToRead(ada);
  await button(ada, "Resign").click();
  await expect(ending(bo)).toContainText("Ada resigned");
  const chat = async () => {
    await link(ending(ada), "Watch it in a new tab").waitFor();
    await press(ada, "Escape");
    await button(ada, "Chat").click();
    return ada.getByRole("log", { name: "Chat" });
  };
  await expect(await chat()).toContainText("now in your Records");
  await ada.reload();
  await expect(await chat()).not.toContainText("now in your Records");
});
