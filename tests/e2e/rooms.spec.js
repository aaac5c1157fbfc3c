import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { expectAccessible } from "./support/arcade.js";
import { launchOptions, PHONE } from "./support/browser.js";
import { pickWay } from "./support/front.js";
import { command, create, heading, host, join, PROGRAM, people, test } from "./support/rooms.js";
import { DIST } from "./support/server.js";
import { button, CATALOGUE, expect, link, press, ready, view } from "./support/test.js";

// A name that is not loopback's, so not a secure context, as on a home network. It still leads to loopback.
const resolveLocally = "--host-resolver-rules=MAP arcade.test 127.0.0.1";
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, resolveLocally] } });

/** The first three players start in one room of the maze, the second facing the third, far from him. */
const TOGETHER = ["--seed", "3951"];
const MARKUP = '<img src=x onerror="alert(1)"> <b>run</b> &amp;';

const scores = async (page) =>
  Object.fromEntries((await view(page)).roster.map((row) => [row.name, row.score]));

test("three people join by link, see each other and chat; one reloads, and one is kicked for good", async ({
  serve,
  person,
}) => {
  const server = await serve(TOGETHER);
  const [ada, bo, cy] = [await person(), await person(), await person()];
  await ada.goto(server.url);
  await pickWay(ada, "Scream of the Stickster", "Online");
  const invitation = await create(ada, "Ada");
  await expect(ada.getByText("This link works only on this computer")).toBeVisible();
  await join(bo, `${invitation.toLowerCase()}.`, "<i>Bo</i>");
  await expect(people(bo)).toHaveCount(2);
  await join(cy, invitation, "Cy");
  await expect(people(cy).locator("bdi")).toHaveText(["Ada", "<i>Bo</i>", "Cy"]);
  await expect(button(cy, "Start the hunt")).toHaveCount(0);

  await button(ada, "Start the hunt").click();
  await Promise.all([ada, bo, cy].map(ready));
  const seen = async (page) => (await view(page)).figures.map((figure) => figure.seat);
  expect(await Promise.all([ada, bo, cy].map(seen))).toEqual([
    [1, 2],
    [0, 2],
    [0, 1],
  ]);
  await bo.keyboard.down("Space");
  await expect.poll(() => scores(ada)).toMatchObject({ "<i>Bo</i>": -1 });
  await bo.keyboard.up("Space");
  await expect(bo.locator(".delay")).toHaveText(/^\d+ ms$/);

  await command(cy, "Who");
  await command(cy, `Say ${MARKUP}`);
  await button(ada, "Menu").click();
  await expect(ada.getByRole("log").locator("p").last()).toHaveText(`Cy: ${MARKUP}`);
  await expect(ada.locator("dialog :is(img, b, i)")).toHaveCount(0);
  await button(ada, "Back to the hunt").click();

  const before = await scores(bo);
  await bo.reload();
  await ready(bo);
  expect([await scores(bo), (await view(bo)).me.figure.seat]).toEqual([before, 1]);

  await command(bo, "Kick Cy");
  await expect(bo.getByRole("alert")).toHaveText("Only the host can kick someone out.");
  await command(ada, "Kick");
  await button(ada, "Cancel").click();
  await command(ada, "Kick");
  await button(ada, "Kick Cy").click();
  await button(ada, "Kick out").click();
  await expect(heading(cy, "You were kicked out")).toBeVisible();
  await cy.reload();
  await expect(heading(cy, "You were kicked out")).toBeVisible();
  await cy.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await cy.reload();
  await cy.getByLabel("Your name").fill("Not Cy");
  await press(cy, "Enter");
  await expect(heading(cy, "You cannot join yet")).toBeVisible();
  expect(Object.keys(await scores(ada)).sort()).toEqual(["<i>Bo</i>", "Ada"]);
});

test("a listed room takes bots and a spectator, locks, and passes to the next host", async ({
  serve,
  person,
}) => {
  const server = await serve();
  const [ada, bo, cy] = [await person(), await person(PHONE), await person()];
  const invitation = await host(ada, server);
  await ada.getByRole("radio", { name: "2" }).check();
  await ada.getByLabel("List among the public rooms").check();
  await expect(people(ada)).toHaveCount(3);
  await expectAccessible(ada);

  await bo.goto(`${server.url}#/rooms`);
  await expect(bo.getByText("1 of 12 seats · in the lobby")).toBeVisible();
  await expectAccessible(bo);
  await link(bo, "Join Ada’s room").tap();
  await bo.getByLabel("Your name").fill("Bo");
  await expectAccessible(bo);
  await button(bo, "Join the hunt").tap();
  await join(cy, invitation, "Cy", "Just watch");
  await expect(cy.getByLabel("Message")).toBeDisabled();
  await bo.getByLabel("Message").fill(MARKUP);
  await button(bo, "Say").tap();
  await expect(cy.getByRole("log")).toContainText(`Bo: ${MARKUP}`);

  await button(ada, "Kick Biro").click();
  await button(ada, "Cancel").click();
  await button(ada, "Kick Quill").click();
  await button(ada, "Kick out").click();
  await expect(people(bo).locator("bdi")).toHaveText(["Ada", "Bo", "Biro", "Cy"]);
  await ada.getByLabel("Lock").check();
  await expect(bo.getByText("This room is public, and locked.")).toBeVisible();
  const late = await person();
  await join(late, invitation, "Di");
  await expect(heading(late, "The room is locked")).toBeVisible();

  await link(ada, "Leave").click();
  await button(bo, "Start the hunt").tap();
  await expect(cy.getByText("You are watching Bo.")).toBeVisible();
  await cy.getByRole("button", { name: "Next" }).click();
  await expect(cy.getByText("You are watching Biro.")).toBeVisible();
  await button(bo, "Chat").tap();
  await bo.keyboard.type("hello");
  await button(bo, "Send").tap();
  await press(cy, "Escape");
  await expect(cy.getByRole("log")).toContainText("Bo: hello");
  await button(bo, "Menu").tap();
  await bo.getByLabel("Lock").uncheck();
  await expect(cy.getByText("This room is public.")).toBeVisible();
  await button(cy, "Take a seat and play").click();
  await expect(people(cy).filter({ hasText: "Cy" })).toHaveText("Cyyou0");
  await expect(people(bo).first()).toBeVisible();
  await expectAccessible(bo);
});

test("a figure answers before the server does, and a line gone quiet is replaced", async ({
  serve,
  person,
}) => {
  const [server, ada] = [await serve(TOGETHER), await person()];
  const lines = [];
  await ada.routeWebSocket(/\/ws/, (page) => {
    const [line, real] = [{ cut: false }, page.connectToServer()];
    lines.push(line);
    page.onMessage((message) => line.cut || real.send(message));
    real.onMessage((message) => line.cut || page.send(message));
  });
  await host(ada, server);
  await button(ada, "Start the hunt").click();
  await ready(ada);
  const { x } = (await view(ada)).me;

  lines[0].cut = true;
  await press(ada, "a");
  await expect.poll(async () => (await view(ada)).me.x).toBe(x - 1);
  await expect.poll(() => lines.length).toBe(2);
  await expect(ada.locator(".delay")).toBeVisible();
  await expect(ada.locator(".connection-trouble")).toBeEmpty();
  expect([Object.keys(await scores(ada)), (await view(ada)).me.figure.seat]).toEqual([["Ada"], 0]);
});

test("after a restart the host's page opens the room again, and all are told that the round is lost", async ({
  serve,
  person,
}) => {
  const server = await serve();
  const [ada, bo] = [await person(), await person()];
  await join(bo, await host(ada, server), "Bo");
  await ada.getByRole("radio", { name: "1" }).check();
  await button(ada, "Start the hunt").click();
  await Promise.all([ada, bo].map(ready));

  await server.stop();
  await expect(link(bo, "Play offline")).toBeVisible();
  await serve([], { port: server.port });
  for (const page of [ada, bo]) {
    await expect(page.getByRole("log")).toContainText("The round is lost", { timeout: 60_000 });
    await expect(people(page)).toHaveCount(3, { timeout: 60_000 });
  }
  await button(ada, "Start the hunt").click();
  await ready(bo);
});

test("a latecomer reads the earlier chat, and a phone on its side shows the whole lobby", async ({
  serve,
  person,
}) => {
  const [ada, bo] = [await person({ ...PHONE, viewport: { width: 844, height: 390 } }), await person()];
  const invitation = await host(ada, await serve());
  await ada.getByLabel("Message").fill("Back in five");
  await button(ada, "Say").tap();
  await expect(ada.getByRole("log")).toContainText("Back in five");
  await join(bo, invitation, "Bo");
  await expect(bo.getByRole("log").locator("p")).toHaveText(["Ada: Back in five", "Bo has joined."]);
  for (const control of [button(ada, "Start the hunt"), button(ada, "Say"), ada.getByLabel("Lock")])
    await expect(control).toBeInViewport({ ratio: 1 });
});

test("a second tab joins as another player, or takes the seat from the first", async ({ serve, person }) => {
  const first = await person();
  const invitation = await host(first, await serve());
  const [second, third] = [await first.context().newPage(), await first.context().newPage()];
  await join(second, invitation, "Ada", "Join as another player");
  await expect(people(first).locator("bdi")).toHaveText(["Ada", "Ada 2"]);
  await second.reload();
  await expect(people(second).last()).toContainText("you");

  await third.goto(invitation);
  await button(third, "Play in this tab instead").click();
  await expect(heading(first, "Opened elsewhere")).toBeVisible();
  await expect(people(third).first()).toContainText("you, host");
});

test("a static host with no relays asks for a server, which must admit it, and its links then name that server", async ({
  site,
  serve,
  person,
}) => {
  const closed = await serve();
  const open = await serve(["--allow-origin", site.url], { site: ["--no-site"] });
  const [ada, bo] = [await person(), await person()];
  await ada.goto(`${site.url}#/rooms`);
  await expect(ada.getByText("Online play needs a server")).toBeVisible();
  await expectAccessible(ada);
  for (const [typed, answer] of [
    ["javascript://x", "not a server’s address"],
    [closed.url, `--allow-origin ${new URL(site.url).origin}`],
  ]) {
    await ada.getByLabel("A server’s address").fill(typed);
    await press(ada, "Enter");
    await expect(ada.getByRole("alert")).toContainText(answer);
  }
  await ada.getByLabel("A server’s address").fill(` 127.0.0.1:${open.port} `);
  await press(ada, "Enter");
  const invitation = await create(ada, "Ada");
  expect(invitation).toMatch(new RegExp(`^${site.url}stickster/#/room/\\w{8}\\?server=.*${open.port}$`));
  await join(bo, invitation, "Bo");
  await expect(people(ada)).toHaveCount(2);
});

test("a host on localhost hands out the network's address, where a friend plays without a secure context", async ({
  serve,
  person,
}) => {
  const free = await serve();
  await free.stop();
  const address = `http://arcade.test:${free.port}/`;
  const server = await serve(["--public-url", address], { port: free.port });
  const [ada, bo] = [await person(), await person(PHONE)];
  const invitation = await host(ada, server);
  expect(invitation).toMatch(new RegExp(`^${address}stickster/#/room/\\w{8}$`));
  await expect(ada.getByText("only on this computer")).toHaveCount(0);

  await join(bo, invitation, "Bo");
  expect(await bo.evaluate(() => isSecureContext)).toBe(false);
  await button(bo, "Copy link").tap();
  expect(await bo.evaluate(() => `${getSelection()}`.trim())).toBe(invitation);
  await button(ada, "Start the hunt").click();
  await ready(bo);
});

test("the page merges the lists of several servers", async ({ serve, person }) => {
  const servers = [await serve(), await serve()];
  for (const [index, server] of servers.entries()) {
    const page = await person();
    await host(page, server, `Host ${index}`);
    await page.getByLabel("List among the public rooms").check();
  }
  const page = await person();
  await page.route("**/rooms", (route) =>
    route.fulfill({ json: { rooms: [], more: ["rooms/0", "rooms/1", "rooms/2"] } }),
  );
  await page.route(/\/rooms\/\d$/, async (route) => {
    const server = servers[route.request().url().at(-1)];
    await (server
      ? route.fulfill({ response: await route.fetch({ url: `${server.url}rooms` }) })
      : route.abort());
  });
  await page.goto(`${servers[0].url}#/rooms`);
  await expect(page.locator(".saved bdi")).toHaveText(["Host 0", "Host 1"]);
});

test("a bad link, an unknown room and another version each say so, and nothing is retried", async ({
  serve,
  person,
}) => {
  const [server, page] = [await serve(), await person()];
  await page.goto(`${server.url}#/room/7KQ2M`);
  await expect(page.getByRole("alert")).toContainText("8 letters and digits");
  await join(page, `${server.url}#/room/7KQ2M9XD`, "Ada");
  await expect(heading(page, "No such room")).toBeVisible();

  let tries = 0;
  await page.routeWebSocket(/\/ws/, (line) => {
    const real = line.connectToServer();
    tries += 1;
    line.onMessage((hello) => real.send(Buffer.from(hello).fill(99, 1, 2)));
  });
  await page.reload();
  await button(page, "Join the hunt").click();
  await expect(page.getByRole("alert")).toHaveText("This page uses version 99, but the room uses version 4.");
  await expect(button(page, "Reload")).toBeVisible();
  await page.waitForTimeout(1500);
  expect(tries).toBe(1);
});

test("beside its site in any folder, the program serves every game under its security policy", async ({
  serve,
  person,
}) => {
  const folder = mkdtempSync(joinPath(tmpdir(), "curio-"));
  try {
    cpSync(PROGRAM, joinPath(folder, "curio"));
    cpSync(DIST, joinPath(folder, "dist"), { recursive: true });
    const server = await serve([], { program: joinPath(folder, "curio"), site: [], cwd: tmpdir() });
    const page = await person();
    const front = await page.goto(server.url);
    expect(front.headers()).toMatchObject({ "content-encoding": expect.stringMatching(/br|gzip/) });
    expect(front.headers()["content-security-policy"]).toContain("default-src 'self'");
    for (const { id } of CATALOGUE) {
      await page.goto(`${server.url}#/new/${id}`);
      await expect(link(page, "All games")).toBeVisible();
      await page.goto(`${server.url}#/play/${id}`);
      await page.waitForURL(/save=/);
      await press(page, "F1");
      await expect(page.getByRole("dialog")).toBeVisible();
    }
    await page.goto(server.url);
    for (const href of await page
      .locator("a")
      .evaluateAll((links) => [...new Set(links.map((it) => it.href))])) {
      await page.goto(href);
      await expect(page.locator(".loading")).toHaveCount(0);
      await expect(heading(page, "This did not load")).toHaveCount(0);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});
