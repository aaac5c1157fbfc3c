// All that browsers need to meet, on loopback: a real Nostr relay, a real TURN server, and a static site that names them.

import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { EventRepository } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { Validator } from "@nostr-relay/validator";
import { WebSocketServer } from "ws";
import { serveSite } from "./server.js";

/** Trystero's events are of the kinds that a relay passes on and never stores. */
class NoEvents extends EventRepository {
  isSearchSupported = () => false;
  upsert = () => ({ isDuplicate: false });
  find = () => [];
  destroy = async () => {};
}

/** `heard` is every message that it has been sent, and `calls` counts its connections. */
export async function startRelay() {
  const [relay, validator] = [new NostrRelay(new NoEvents()), new Validator()];
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const close = () => {
    for (const socket of server.clients) socket.terminate();
    server.close();
    return relay.destroy();
  };
  const started = {
    url: `ws://127.0.0.1:${server.address().port}`,
    heard: [],
    calls: 0,
    callers: server.clients,
    close,
  };
  server.on("connection", (socket) => {
    started.calls += 1;
    relay.handleConnection(socket);
    socket.on("close", () => relay.handleDisconnect(socket));
    socket.on("message", async (data) => {
      started.heard.push(`${data}`);
      await relay.handleMessage(socket, await validator.validateIncomingMessage(data));
    });
  });
  return started;
}

export async function freePort() {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  await once(socket, "listening");
  const { port } = socket.address();
  socket.close();
  return port;
}

/** Until something takes TCP connections there. */
export async function listening(port) {
  for (;;) {
    const socket = connect(port, "127.0.0.1");
    const isUp = await once(socket, "connect").catch(() => false);
    socket.destroy();
    if (isUp) return;
    await sleep(50);
  }
}

/** coturn, which scripts/test installs. Gives its entry for `iceServers`. */
export async function startTurn(folder) {
  const port = await freePort();
  const flags = [
    ...[
      "-n",
      "--no-cli",
      "--no-tls",
      "--no-dtls",
      "--lt-cred-mech",
      "--realm=arcade.test",
      "--user=curio:secret",
    ],
    ...[
      `--listening-port=${port}`,
      "--listening-ip=127.0.0.1",
      "--relay-ip=127.0.0.1",
      "--allow-loopback-peers",
    ],
    ...[`--pidfile=${folder}/pid`, `--userdb=${folder}/users`, "--log-file=stdout"],
  ];
  const turn = spawn("turnserver", flags, { stdio: "ignore" });
  await once(turn, "spawn");
  await listening(port);
  const iceServer = { urls: `turn:127.0.0.1:${port}`, username: "curio", credential: "secret" };
  return { iceServer, close: () => turn.kill("SIGKILL") };
}

/** A plain static host. Its `network` may be changed at any time, to an object or to the file's text. */
export async function servePeerSite(more = {}) {
  const relay = await startRelay();
  const text = () => (typeof place.network === "string" ? place.network : JSON.stringify(place.network));
  const site = await serveSite(undefined, text);
  const close = () => Promise.all([site.close(), relay.close()]);
  const place = { url: site.url, relay, network: { relays: [relay.url], ...more }, close };
  return place;
}

/** Lets a profile's peer connections use loopback, and nothing else. Its pages list them in `window.peers`. */
export async function keepToLoopback(context) {
  // Chromium offers its other interfaces only to a page that may record.
  await context.grantPermissions(["microphone"]);
  await context.addInitScript(() => {
    const { prototype } = RTCPeerConnection;
    const { addIceCandidate, setRemoteDescription } = prototype;
    window.peers = [];
    prototype.addIceCandidate = async function (candidate) {
      if (candidate.candidate.split(" ")[4] === "127.0.0.1") await addIceCandidate.call(this, candidate);
    };
    prototype.setRemoteDescription = function ({ type, sdp }) {
      window.peers.push(this);
      const local = sdp.replace(/^a=candidate:(?!.* 127\.0\.0\.1 \d+ typ).*\r\n/gm, "");
      return setRemoteDescription.call(this, { type, sdp: local });
    };
  });
}
