// Rooms when things go wrong: slips of the hand, lost connections and restarts.
// Each is tried on a server and in a browser, except those that only a server can have.

import { unreliableLine } from "./support/lines.js";
import { command, heading, host, join, people, TRANSPORTS, test } from "./support/rooms.js";
import { button, expect, link, press, ready } from "./support/test.js";

const AFTER_A_RESTART = { timeout: 60_000 };
const log = (page) => page.getByRole("log");
const connectionStatus = (page) => page.getByRole("status").filter({ has: link(page, "Play offline") });
const names = (page) => people(page).locator("bdi");

async function start(hostPage, ...guests) {
  await button(hostPage, "Start the hunt").click();
  await Promise.all([hostPage, ...guests].map(ready));
}

async function guestOnABadLine(place, person) {
  const [ada, bo] = [await person(), await person()];
  const line = await unreliableLine(bo);
  await join(bo, await host(ada, place), "Bo");
  return { ada, bo, ...line };
}

async function say(page, line) {
  await page.getByLabel("Message").fill(line);
  await button(page, "Say").click();
}

function onEitherTransport() {
  test("in a room, short words are chat, and a typed Kick asks first", async ({ place, person }) => {
    const [ada, phoebe] = [await person(), await person()];
    await join(phoebe, await host(ada, place), "Phoebe");
    await expect(people(ada)).toHaveCount(2);
    await start(ada, phoebe);
    await press(phoebe, "Escape");
    for (const line of ["k phoebe", "k thanks", "help"]) {
      await command(ada, line);
      await expect(log(phoebe).locator("p").last()).toHaveText(`Ada: ${line}`);
    }

    await command(ada, "kick phoebe");
    await expect(ada.getByRole("alert")).toHaveText("Kick Phoebe out of this room?");
    await press(ada, "Enter", "Escape");
    await say(phoebe, "still here");
    await expect(log(phoebe)).toContainText("Phoebe: still here");
    await command(ada, "kick phoebe");
    await button(ada, "Kick out").click();
    await expect(heading(phoebe, "You were kicked out")).toBeVisible();
  });

  test("a Kick that is walked away from is not found waiting when the menu is opened again", async ({
    place,
    person,
  }) => {
    const ada = await person();
    const bo = await person();
    await join(bo, await host(ada, place), "Bo");
    await start(ada);
    await press(ada, "Escape");
    await button(ada, "Kick Bo").click();
    await expect(button(ada, "Kick out")).toBeVisible();
    await press(ada, "Escape");
    await expect(ada.getByRole("dialog")).toHaveCount(0);
    await press(ada, "Escape");
    await expect(button(ada, "Kick Bo")).toBeVisible();
    await expect(button(ada, "Kick out")).toHaveCount(0);
  });

  test("Esc and Enter belong to an input method while it composes a line", async ({ place, person }) => {
    const ada = await person();
    await host(ada, place);
    await start(ada);
    await press(ada, "Enter");
    const field = ada.getByLabel("Command");
    await field.fill("にほん");
    for (const key of ["Escape", "Enter"]) {
      await field.dispatchEvent("keydown", { key, code: key, isComposing: true });
      await expect(field).toBeVisible();
      await expect(field).toHaveValue("にほん");
    }
  });

  test("a line typed with no connection stays in its field, and the others are told of the drop", async ({
    place,
    person,
  }) => {
    const { ada, bo, setNetwork } = await guestOnABadLine(place, person);
    await expect(people(ada)).toHaveCount(2);
    await start(ada, bo);
    await press(ada, "Escape");
    await setNetwork("down");
    await expect(connectionStatus(bo)).toContainText("Trying again…");
    await command(bo, "wait for me");
    await expect(bo.getByRole("alert")).toHaveText("That was not sent: there is no connection.");
    await expect(bo.getByLabel("Command")).toHaveValue("wait for me");

    await expect(log(ada)).toContainText("Bo has lost the connection.");
    await setNetwork("up");
    await expect(log(ada)).toContainText("Bo is back.");
    await expect(connectionStatus(bo)).toHaveCount(0);
    await press(bo, "Enter");
    await expect(log(ada)).toContainText("Bo: wait for me");
  });

  test("a line lost on a silent connection comes back, and so do the lines that were missed", async ({
    place,
    person,
  }) => {
    const { ada, bo, setNetwork } = await guestOnABadLine(place, person);
    await say(ada, "one");
    await expect(log(bo)).toContainText("Ada: one");
    await setNetwork("silent");
    await say(bo, "anyone?");
    await say(ada, "two");
    await setNetwork("down");
    await expect(bo.getByLabel("Message")).toHaveValue("anyone?");
    await setNetwork("up");
    await expect(log(bo).locator("p").filter({ hasText: "Ada: " })).toHaveText(["Ada: one", "Ada: two"]);
  });

  test("a spectator who is refused a seat goes on watching", async ({ place, person }) => {
    const [ada, bo] = [await person(), await person()];
    const invitation = await host(ada, place, "Ada", "rooms/garden");
    await join(await person(), invitation, "Cy", "Join the duel");
    await expect(people(ada)).toHaveCount(2);
    await join(bo, invitation, "Bo", "Just watch");
    await button(bo, "Take a seat and play").click();
    await expect(bo.getByText("Every seat in this room is taken. You can go on watching.")).toBeVisible();
    await ada.getByLabel("Lock").check();
    await expect(bo.getByText(/This room is.* locked\./)).toBeVisible();
    await button(bo, "Take a seat and play").click();
    await expect(bo.getByText("The host has locked this room. You can go on watching.")).toBeVisible();
    await button(ada, "Start the duel").click();
    await expect(bo.getByText("You are watching.")).toBeVisible();
  });

  test("someone who comes back under a new name is called by it", async ({ place, person }) => {
    const [ada, bo] = [await person(), await person()];
    const invitation = await host(ada, place);
    await join(bo, invitation, "Bo");
    await link(bo, "Leave").click();
    await bo.getByLabel("Your name").fill("Robert");
    await bo.goto(invitation);
    await expect(names(ada)).toHaveText(["Ada", "Robert"]);
    await expect(log(ada)).toContainText("Bo is now called Robert.");
  });

  test("a name written from right to left stays before its message", async ({ place, person }) => {
    const ada = await person();
    await host(ada, place, "שרה");
    await say(ada, "3 left");
    const line = log(ada).locator("p").filter({ hasText: "3 left" });
    const lefts = await line.evaluate(({ firstChild: text }) =>
      ["ש", ":", "3", "l"].map((letter) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(letter));
        range.setEnd(text, text.data.indexOf(letter) + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(lefts).toEqual([...lefts].sort((a, b) => a - b));
  });

  test("a line that is being typed when the hunt begins is kept, and its writer is told where", async ({
    place,
    person,
  }) => {
    const [ada, bo] = [await person(), await person()];
    await join(bo, await host(ada, place), "Bo");
    await bo.getByLabel("Message").fill("wait for Cy");
    await start(ada, bo);
    await expect(bo.locator("#notices")).toContainText("“wait for Cy” is waiting in the menu’s chat");
    await press(bo, "Escape");
    await expect(bo.getByLabel("Message")).toHaveValue("wait for Cy");
  });

  test("a bad message costs only its sender's connection", async ({ place, person }) => {
    const { ada, bo, inject } = await guestOnABadLine(place, person);
    await expect(people(bo)).toHaveCount(2);
    for (const [bytes, words] of [
      [Array(2049).fill(2), "larger than the limit of 2 KiB"],
      [Array(2048).fill(255), "could not read a message"],
    ]) {
      await inject(bytes);
      await expect(bo.getByRole("alert")).toContainText(words);
      await button(bo, "Try again").click();
      await expect(people(bo)).toHaveCount(2);
    }
    const EMPTY_INPUT = [1, 0];
    await inject(EMPTY_INPUT, 1000);
    await expect(log(ada).getByText("Bo is back.")).toHaveCount(3);
    await expect(log(ada)).not.toContainText("Ada has lost");
    await say(bo, "sorry");
    await expect(log(ada)).toContainText("Bo: sorry");
  });

  test("a lock and a kick hold through a reload of every page", async ({ place, person }) => {
    const [ada, bo, cy] = [await person(), await person(), await person()];
    const invitation = await host(ada, place);
    await join(bo, invitation, "Bo");
    await expect(people(ada)).toHaveCount(2);
    await join(cy, invitation, "Cy");
    await button(ada, "Kick Cy").click();
    await button(ada, "Kick out").click();
    await ada.getByLabel("Lock").check();
    await expect(bo.getByText(/This room is.* locked\./)).toBeVisible();
    for (const page of [ada, bo, cy]) await page.reload();
    await expect(heading(cy, "You were kicked out")).toBeVisible();
    await expect(names(bo)).toHaveText(["Ada", "Bo"]);
    await expect(ada.getByLabel("Lock")).toBeChecked();
  });

  test("a guest's second tab joins as another player, or takes the seat from the first", async ({
    place,
    person,
  }) => {
    const [ada, first] = [await person(), await person()];
    const invitation = await host(ada, place);
    await join(first, invitation, "Bo");
    await expect(people(first)).toHaveCount(2);
    const [second, third] = [await first.context().newPage(), await first.context().newPage()];
    await join(second, invitation, "Bo", "Join as another player");
    await expect(names(ada)).toHaveText(["Ada", "Bo", "Bo 2"]);
    await third.goto(invitation);
    await button(third, "Play in this tab instead").click();
    await expect(heading(first, "Opened elsewhere")).toBeVisible();
    await expect(people(third).nth(1)).toContainText("you");
  });
}

for (const transport of TRANSPORTS) {
  test.describe(`hosted in a ${transport}`, () => {
    test.use({ transport });
    onEitherTransport();
  });
}

test("a Kick that waits for its answer does not pass to the next holder of the seat", async ({
  serve,
  person,
}) => {
  const [ada, bo, cy] = [await person(), await person(), await person()];
  const invitation = await host(ada, await serve(["--kept-scores", "0"]));
  await join(bo, invitation, "Bo");
  await button(ada, "Kick Bo").click();
  await link(bo, "Leave").click();
  await expect(people(ada)).toHaveCount(1);
  await join(cy, invitation, "Cy");
  await expect(button(ada, "Kick Cy")).toBeVisible();
  await expect(button(ada, "Kick out")).toHaveCount(0);
});

test("after a restart the lock and the bans hold, also for people who reload meanwhile", async ({
  site,
  serve,
  person,
}) => {
  const flags = ["--allow-origin", site.url];
  const server = await serve(flags);
  const [ada, bo, cy, di] = [await person(), await person(), await person(), await person()];
  await ada.goto(`${site.url}#/rooms?server=${server.url}`);
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Create a room").click();
  const invitation = await ada.locator(".address").textContent();
  await join(bo, invitation, "Bo");
  await join(cy, invitation, "Cy");
  await button(ada, "Kick Cy").click();
  await button(ada, "Kick out").click();
  await ada.getByLabel("Lock").check();
  await expect(bo.getByText("This room is unlisted, and locked.")).toBeVisible();

  await server.stop();
  for (const page of [bo, ada]) {
    await page.reload();
    await expect(heading(page, "No server")).toBeVisible();
  }
  await serve(flags, { port: server.port });
  await expect(names(ada)).toHaveText(["Ada", "Bo"], AFTER_A_RESTART);
  await expect(bo.getByText("This room is unlisted, and locked.")).toBeVisible();
  await cy.reload();
  await expect(heading(cy, "You were kicked out")).toBeVisible();
  await join(di, invitation, "Di");
  await expect(heading(di, "You cannot join yet")).toBeVisible();
});

test("a locked room is still locked after a restart", async ({ serve, person }) => {
  const server = await serve();
  const [ada, bo] = [await person(), await person()];
  const invitation = await host(ada, server);
  await ada.getByLabel("Lock").check();
  // The page keeps a setting once the room has confirmed it, which shows nowhere.
  await ada.waitForFunction(() => Object.values(sessionStorage).join().includes('"locked":true'));
  await server.stop();
  await serve([], { port: server.port });
  await expect(log(ada)).toContainText("The round is lost", AFTER_A_RESTART);
  await join(bo, invitation, "Bo");
  await expect(heading(bo, "The room is locked")).toBeVisible();
});

test("a spectator waits in the lobby while every player is away", async ({ serve, person }) => {
  const [ada, bo] = [await person(), await person()];
  const invitation = await host(ada, await serve());
  await start(ada);
  await ada.goto("about:blank");
  await join(bo, invitation, "Bo", "Just watch");
  await expect(bo.getByText("Waiting for someone to watch…")).toBeVisible();
  await ada.goto(invitation);
  await expect(bo.getByText("You are watching Ada.")).toBeVisible();
  await ada.goto("about:blank");
  await expect(bo.getByText("Waiting for someone to watch…")).toBeVisible();
});

test("rooms work without what Safari 16.4 lacks", async ({ serve, person }) => {
  const [server, ada] = [await serve(), await person()];
  await ada.addInitScript(() => {
    delete AbortSignal.any;
    delete URL.canParse;
    delete Promise.withResolvers;
    delete Element.prototype.checkVisibility;
  });
  await ada.goto(`${server.url}#/rooms?server=127.0.0.1:${server.port}`);
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Create a room").click();
  await start(ada);
});
