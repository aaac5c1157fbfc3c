// Rooms that are hosted in a browser, from a plain static host. Every relay and TURN server is started here, on loopback.

import { mkdirSync } from "node:fs";
import { expectAccessible } from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { pickWay } from "./support/front.js";
import { setHidden } from "./support/own-browser.js";
import { freePort, startTurn } from "./support/peers.js";
import { command, create, heading, host, join, people, test } from "./support/rooms.js";
import { button, choose, expect, link, pauseToRead, press, ready, view } from "./support/test.js";

const SMALL = { viewport: { width: 560, height: 420 } };
const MINUTE_MS = 60_000;
const log = (page) => page.getByRole("log");
const trouble = (page) => page.locator(".connection-trouble");
const now = async (page) => (await view(page)).now;

async function expectPlaying(page) {
  await expect(trouble(page)).toBeEmpty();
  const before = await now(page);
  await expect.poll(() => now(page)).not.toBe(before);
}

async function threeInADescent(place, pages) {
  const [ada, bo, cy] = pages;
  const invitation = await host(ada, place);
  await join(bo, invitation, "Bo");
  await expect(people(bo)).toHaveCount(2);
  await join(cy, invitation, "Cy");
  await cy.getByLabel("Message").fill("hello");
  await expect(people(cy)).toHaveCount(3);
  await button(cy, "Say").click();
  for (const page of pages) await expect(log(page)).toContainText("Cy: hello");
  await ada.getByRole("radio", { name: "Descent" }).check();
  await button(ada, "Start the hunt").click();
  await Promise.all(pages.map(ready));

  const facingSeenByBo = async () => (await view(bo)).figures.find(({ seat }) => seat === 2)?.facing;
  for (const key of ["c", "a"]) await cy.keyboard.down(key);
  await expect.poll(facingSeenByBo).toBe("w");
  for (const key of ["a", "c"]) await cy.keyboard.up(key);
  await bo.reload();
  await ready(bo);
  expect((await view(bo)).me.figure.seat).toBe(1);
  await expectPlaying(bo);
  return invitation;
}

test("three browsers play on through a reload, a hidden host and a frozen one, and the kicked stay out", async ({
  serveStatic,
  person,
  own,
}) => {
  test.setTimeout(600_000);
  const [ada, bo, cy] = [await person(SMALL, own.browser), await person(SMALL), await person(SMALL)];
  await threeInADescent(await serveStatic(), [ada, bo, cy]);
  // He could end a Descent within the minutes that follow, and Classic goes on whatever he does.
  await press(ada, "Escape");
  await choose(ada, "End the hunt");
  await pauseToRead(ada);
  await button(ada, "End it").click();
  await ada.getByRole("radio", { name: "Classic" }).check();
  await button(ada, "Start the hunt").click();
  await expect.poll(async () => (await view(bo)).chase).toBe(null);

  await setHidden(ada, true);
  const hiddenAt = await now(bo);
  await expect.poll(() => now(bo), { timeout: 3 * MINUTE_MS }).toBeGreaterThan(hiddenAt + 3600);
  const whoIsAway = async () => (await view(bo)).roster.filter(({ away }) => away).map(({ name }) => name);
  await expect.poll(whoIsAway).toEqual(["Ada"]);
  await setHidden(ada, false);

  const frozenAt = await own.whileFrozen(async () => {
    await expect(trouble(bo)).toContainText("Waiting for the host", { timeout: MINUTE_MS });
    await bo.waitForTimeout(MINUTE_MS);
    return now(bo);
  });
  for (const [seat, page] of [ada, bo, cy].entries()) {
    await expect(trouble(page)).toBeEmpty({ timeout: 2 * MINUTE_MS });
    await expectPlaying(page);
    expect((await view(page)).me.figure.seat).toBe(seat);
  }
  expect(await now(bo)).toBeGreaterThan(frozenAt);

  await command(ada, "kick cy");
  await button(ada, "Kick out").click();
  await expect(heading(cy, "You were kicked out")).toBeVisible();
  await cy.reload();
  await expect(heading(cy, "You were kicked out")).toBeVisible();
});

test("the same connects when it is forced through a TURN server", async ({ serveStatic, person }, {
  outputDir,
}) => {
  mkdirSync(outputDir, { recursive: true });
  const turn = await startTurn(outputDir);
  try {
    const pages = [await person(SMALL), await person(SMALL), await person(SMALL)];
    await threeInADescent(
      await serveStatic({ iceServers: [turn.iceServer], iceTransportPolicy: "relay" }),
      pages,
    );
    const kinds = await pages[2].evaluate(async () => {
      const reports = await Promise.all(window.peers.map((peer) => peer.getStats()));
      const local = reports
        .flatMap((report) => [...report.values()])
        .filter(({ type }) => type === "local-candidate");
      return [...new Set(local.map(({ candidateType }) => candidateType))];
    });
    expect(kinds).toEqual(["relay"]);
  } finally {
    turn.close();
  }
});

test("nothing of WebRTC is loaded and no relay is called until a room is made or joined", async ({
  serveStatic,
  person,
}) => {
  const [place, ada, bo] = [await serveStatic(), await person(), await person(PHONE)];
  const scripts = [];
  for (const page of [ada, bo])
    page.on(
      "response",
      (response) => response.url().endsWith(".js") && scripts.push(response.text().catch(() => "")),
    );
  const hasTrystero = async () =>
    (await Promise.all(scripts.splice(0))).some((text) => text.includes("Trystero"));
  await ada.goto(place.url);
  await pickWay(ada, "Scream of the Stickster", "Online");
  await expect(ada.getByText("Public relays make the introduction")).toBeVisible();
  await expectAccessible(ada);
  expect([place.relay.calls, await hasTrystero()]).toEqual([0, false]);

  const invitation = await create(ada, "Ada");
  await expect(ada.getByLabel("List among the public rooms")).toBeHidden();
  await expect.poll(() => place.relay.calls).toBe(1);
  expect(await hasTrystero()).toBe(true);
  await bo.goto(invitation);
  await expect(bo.getByText("players learn each other’s network addresses")).toBeVisible();
  expect([place.relay.calls, await hasTrystero()]).toEqual([1, false]);
  await join(bo, invitation, "Bo");
  await expect(people(ada)).toHaveCount(2);

  const [, code, key] = /#\/room\/(\w{8})\?key=([0-9a-f]{32})$/.exec(invitation);
  expect(place.relay.heard.join()).toContain("offer");
  expect(place.relay.heard.join()).not.toMatch(new RegExp(`${code}|${key}|127\\.0\\.0\\.1|fingerprint`));
  await link(ada, "Leave").click();
  await expect(ada.getByRole("dialog")).toContainText("it closes for everyone");
  await pauseToRead(ada);
  await button(ada, "Stay").click();
  await link(bo, "Leave").click();
  await expect(people(ada).filter({ hasText: "Bo" })).toContainText(/away/i);
  await pauseToRead(ada);
  await link(ada, "Leave").click();
  await expect.poll(() => place.relay.callers.size).toBe(0);
  await create(ada, "Ada").then((next) => bo.getByLabel("Or a friend’s link").fill(` Come: ${next}.`));
  await button(bo, "Join").tap();
  await expect(people(ada)).toHaveCount(2);
});

test("a host's reload resumes the hunt, and a host who leaves can open the room again", async ({
  serveStatic,
  person,
}) => {
  const [ada, bo] = [await person(SMALL), await person(SMALL)];
  const invitation = await host(ada, await serveStatic());
  await join(bo, invitation, "Bo");
  await expect(people(ada)).toHaveCount(2);
  await button(ada, "Start the hunt").click();
  await expect.poll(() => now(bo)).toBeGreaterThan(600);

  await ada.reload();
  await ready(ada);
  expect(await now(ada)).toBeGreaterThan(300);
  await expectPlaying(ada);
  await expectPlaying(bo);

  await link(ada, "All games").click();
  await expect(ada.getByRole("dialog")).toContainText("it closes for everyone");
  await pauseToRead(ada);
  await link(ada, "Leave").click();
  await expect(heading(bo, "The host has left")).toBeVisible();
  await button(bo, "Wait for the host").click();
  await expect(trouble(bo)).toContainText("Waiting for the host");
  await ada.getByRole("link", { name: /^Reopen room/ }).click();
  await ready(bo);
  expect(await now(bo)).toBeGreaterThan(300);
  await expectPlaying(bo);
});

test("a room is kept for a day from when its host left, however long it had been open", async ({
  serveStatic,
  person,
}) => {
  const ada = await person();
  const invitation = await host(ada, await serveStatic());
  const hoursOn = (hours) => ada.clock.setSystemTime(Date.now() + hours * 60 * MINUTE_MS);
  await hoursOn(20);
  await link(ada, "Leave").click();
  await button(ada, "Create a room").waitFor();
  await hoursOn(40);
  await ada.goto(invitation);
  await expect(button(ada, "Start the hunt")).toBeVisible();
});

test("a guest waits for a host who has switched apps to send the link", async ({
  serveStatic,
  person,
  own,
}) => {
  const [ada, bo] = [await person(PHONE, own.browser), await person()];
  const invitation = await host(ada, await serveStatic());
  await own.whileFrozen(async () => {
    await join(bo, invitation, "Bo");
    await expect(trouble(bo)).toContainText("Waiting for the host");
  });
  await expect(people(bo)).toHaveCount(2, { timeout: 2 * MINUTE_MS });
});

test("a second tab of the host's is a guest of the first, and takes over when that is closed", async ({
  serveStatic,
  person,
}) => {
  const first = await person();
  const invitation = await host(first, await serveStatic());
  const second = await first.context().newPage();
  await join(second, invitation, "Ada", "Join as another player");
  await expect(people(first).locator("bdi")).toHaveText(["Ada", "Ada 2"]);
  await expect(second.getByText("The room runs in this tab.")).toHaveCount(0);
  await first.close();
  await expect(second.getByText("The room runs in this tab.")).toBeVisible();
  await expect(people(second).last()).toContainText("Ada 2you");
});

test("a room goes on after an unload that is called off, and a reload with full storage", async ({
  serveStatic,
  person,
}) => {
  const [ada, bo] = [await person(), await person()];
  await ada.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...given) {
      if (this === localStorage) throw new DOMException("Full", "QuotaExceededError");
      setItem.apply(this, given);
    };
  });
  await join(bo, await host(ada, await serveStatic()), "Bo");
  await expect(people(bo)).toHaveCount(2);
  await ada.evaluate(() => dispatchEvent(new Event("beforeunload")));
  await expect(log(ada)).toContainText("Bo is back.");
  await ada.reload();
  await expect(log(ada)).toContainText("Bo is back.");
});

test("a guest who has the link cannot pose as the host", async ({ serveStatic, person }) => {
  const [place, ada, impostor, bo] = [await serveStatic(), await person(), await person(), await person()];
  const invitation = await host(ada, place);
  await link(ada, "Leave").click();
  const theirOwn = await host(impostor, place, "Ada");
  const keyOf = (address) => address.split("key=")[1];
  await impostor.evaluate(
    ([theirs, ours]) => {
      for (const [name, value] of Object.entries(localStorage))
        localStorage.setItem(name.replace(ours, theirs), value);
    },
    [keyOf(invitation), keyOf(theirOwn)],
  );
  await impostor.goto(invitation);
  await impostor.getByLabel("Your name").press("Enter");
  await join(bo, invitation, "Bo");
  await bo.waitForFunction(() => window.peers.some((peer) => peer.connectionState === "connected"));
  await expect(trouble(bo)).toContainText("Waiting for the host");
  await ada.goBack();
  await expect(people(bo)).toHaveCount(2);
});

test("networks that cannot connect, and relays that cannot be reached, are each named", async ({
  serveStatic,
  person,
}) => {
  const [ada, bo] = [await person(), await person()];
  const place = await serveStatic({ iceTransportPolicy: "relay" });
  const invitation = await host(ada, place);
  await join(bo, invitation, "Bo");
  await expect(trouble(bo)).toContainText(/your two networks cannot connect.*turn off a VPN/, {
    timeout: MINUTE_MS,
  });
  await expect(ada.locator("#notices")).toContainText("Someone tried to join");

  place.network = { relays: [`ws://127.0.0.1:${await freePort()}`] };
  await ada.reload();
  await bo.reload();
  await button(bo, "Join the hunt").click();
  await expect(ada.locator("#notices")).toContainText("No relay can be reached");
  await expect(trouble(bo)).toContainText("No relay can be reached");
});

test("a damaged link and a faulty network.json each say what is wrong, and the file can name a server", async ({
  serveStatic,
  serve,
  person,
}) => {
  const [place, page] = [await serveStatic(), await person()];
  await page.goto(`${place.url}#/room/7KQ2M9XD?key=0123abc`);
  await expect(page.getByRole("alert")).toContainText("Its key has been cut short");
  await page.goto(`${place.url}#/rooms`);
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Or a friend’s link").fill("7KQ2M9XD");
  await button(page, "Join").click();
  await expect(page.getByRole("alert")).toContainText("Paste the whole link");

  const { relays } = place.network;
  for (const [network, words] of [
    ['{"relays": [],}', "network.json has a fault"],
    [{ relay: relays }, "no field called “relay”"],
    [{ relays: ["relay.example"] }, "begin with wss://"],
  ]) {
    place.network = network;
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(words);
  }
  place.network = { relays, iceServers: [{ urls: "turn:127.0.0.1" }] };
  await page.reload();
  await button(page, "Create a room").click();
  await expect(page.getByRole("alert")).toContainText(/network.json has a fault.*username/);

  const server = await serve(["--allow-origin", place.url], { site: ["--no-site"] });
  place.network = `\uFEFF${JSON.stringify({ relays, server: server.url }, null, 2).replaceAll("\n", "\r\n")}`;
  expect(await host(page, place)).toMatch(new RegExp(`\\?server=.*${server.port}$`));
  expect(place.relay.calls).toBe(0);
});

test("a Skirmish leaves each player its result, and a replay through their own eyes", async ({
  serveStatic,
  person,
}) => {
  test.setTimeout(420_000);
  const [ada, bo] = [await person(SMALL), await person(SMALL)];
  const place = await serveStatic();
  await join(bo, await host(ada, place), "Bo");
  await expect(people(ada)).toHaveCount(2);
  await ada.getByRole("radio", { name: "Skirmish" }).check();
  await button(ada, "Start the hunt").click();
  await ready(bo);
  await expect(log(bo)).toContainText("now in your Records", { timeout: 5 * MINUTE_MS });
  await bo.goto(`${place.url}#/records/stickster`);
  await expect(bo.locator(".recent li")).toContainText("Skirmish · Online");
  await link(bo, "Watch").click();
  await bo.locator(".replay-page").waitFor();
  expect((await view(bo)).me.figure.seat).toBe(1);
});
