// How long a hosting browser keeps its room. That runs in a worker, whose clock no page test can set.

import { mock } from "node:test";
import { expect, test } from "@playwright/test";
import { SavedRoom } from "../../www/shell/rooms/saved-room.js";

const HOUR_MS = 3_600_000;

test.beforeEach(() => {
  const held = new Map();
  const cache = {
    keys: async () => [...held.keys()],
    match: async (url) => held.get(url)?.clone(),
    put: async (url, response) => held.set(url, response),
    delete: async (url) => held.delete(url),
  };
  globalThis.caches = { open: async () => cache };
  mock.timers.enable({ apis: ["Date"], now: Date.now() });
});

test.afterEach(() => {
  mock.timers.reset();
  delete globalThis.caches;
});

test("a room in which nothing has happened for hours is kept for a day from when it was last open", async () => {
  const room = new SavedRoom("key");
  await room.write(Uint8Array.of(1, 2));
  mock.timers.tick(15 * HOUR_MS);
  await room.write(Uint8Array.of(1, 2));
  mock.timers.tick(24 * HOUR_MS);
  expect([...(await new SavedRoom("key").read())]).toEqual([1, 2]);
  mock.timers.tick(HOUR_MS);
  expect([...(await new SavedRoom("key").read())]).toEqual([]);
});
