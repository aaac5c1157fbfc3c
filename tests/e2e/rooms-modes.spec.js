import { expectAccessible } from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { host, join, people, test } from "./support/rooms.js";
import { hasRead, order, setRunning } from "./support/runner.js";
import { button, choose, expect, pauseToRead, press, ready, view } from "./support/test.js";

const SMALL = { viewport: { width: 560, height: 420 } };
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const viewIfAny = (page) => page.evaluate(() => window.curio?.game?.view());

test("two browsers finish a page of a Descent together, and one redraws the other", async ({
  serve,
  person,
}) => {
  test.setTimeout(900_000);
  const [ada, bo] = [await person(SMALL), await person(SMALL)];
  await join(bo, await host(ada, await serve(["--seed", "1"])), "Bo");
  await radio(ada, "Descent").check();
  await expect(bo.getByText("Descent. Eight pages together")).toBeVisible();
  await setRunning(ada, { leaves: false });
  await setRunning(bo, { leaves: true, waits: true });

  // He is as deadly here as anywhere. If he wins, the room is back in its lobby, and they try again.
  const playUntil = (isDone) =>
    expect(async () => {
      if (await button(ada, "Start the hunt").isVisible()) await button(ada, "Start the hunt").click();
      expect(await isDone()).toBe(true);
    }).toPass({ intervals: [500], timeout: 420_000 });

  await playUntil(() => hasRead(bo, "Ada redrew you!"));
  await expect.poll(() => hasRead(ada, "You redrew Bo!")).toBe(true);
  await order(bo, { waits: false });
  await order(ada, { leaves: true });
  await playUntil(async () => (await viewIfAny(ada))?.offer.length === 3);

  const [{ offer: adas }, { offer: bos }] = [await view(ada), await view(bo)];
  await expect(async () => {
    await press(ada, "Digit2");
    await expect(ada.locator(".prompt")).toContainText("Waiting for Bo", { timeout: 1500 });
  }).toPass();
  // Bo never picks, so after twenty seconds the room picks for him.
  await expect.poll(async () => (await view(bo)).floor, { timeout: 60_000 }).toBe(2);
  await expect.poll(async () => (await view(ada)).floor).toBe(2);
  expect([(await view(ada)).chase.pens, (await view(bo)).chase.pens]).toEqual([[adas[1]], [bos[0]]]);
});

test("the host makes a guest the Stickster, and then takes everyone back for Classic", async ({
  serve,
  person,
}) => {
  const [ada, bo] = [await person(), await person(PHONE)];
  await join(bo, await host(ada, await serve()), "<i>Bo</i>");
  await expect(people(ada)).toHaveCount(2);
  await expect(radio(ada, "Nobody")).toBeHidden();
  await radio(ada, "Skirmish").check();
  await radio(ada, "<i>Bo</i>").check();
  await expect(bo.getByText("Who plays the Stickster: <i>Bo</i>.")).toBeVisible();
  await expectAccessible(ada);

  await button(ada, "Start the hunt").click();
  await Promise.all([ada, bo].map(ready));
  await expect(bo.locator(".note")).toContainText("You are the Stickster.");
  await bo.reload();
  await ready(bo);
  await expect.poll(async () => (await view(bo)).chase.monster).toBe(1);
  await button(bo, "Help").click();
  await expect(bo.getByRole("dialog").getByRole("heading", { level: 3 }).nth(1)).toHaveText("The Skirmish");
  await button(bo, "Got it").click();

  await press(bo, "Enter");
  await bo.keyboard.type("good ga");
  await button(ada, "Menu").click();
  await expect(radio(ada, "Classic")).toBeHidden();
  await choose(ada, "End the hunt");
  await expect(ada.getByRole("dialog", { name: "End the hunt?" })).toBeVisible();
  await pauseToRead(ada);
  await button(ada, "End it").click();
  await expect(bo.getByRole("log")).toContainText("The host has taken everyone back to the lobby.");
  await expect(bo.getByLabel("Message")).toHaveValue("good ga");
  await radio(ada, "Classic").check();
  await button(ada, "Start the hunt").click();
  await expect.poll(async () => (await viewIfAny(bo))?.chase).toBe(null);
  await expect(button(bo, "Up")).toBeVisible();
});
