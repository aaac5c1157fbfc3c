// The nginx configuration in docs/hosting.md, run as it is written, with a certificate that is made here.

import { execFileSync, spawn } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { launchOptions } from "./support/browser.js";
import { freePort, listening } from "./support/peers.js";
import { host, join, people, test } from "./support/rooms.js";
import { button, expect, ready } from "./support/test.js";

const NAME = "games.example";
const HOSTING = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");

/** Gives the hash by which a browser is told to trust it, and no other. */
function makeCertificate(folder) {
  const [key, certificate] = ["privkey.pem", "fullchain.pem"].map((name) => joinPath(folder, name));
  const request = ["req", "-x509", "-nodes", "-newkey", "rsa:2048", "-days", "1", "-subj", `/CN=${NAME}`];
  const files = ["-addext", `subjectAltName=DNS:${NAME}`, "-keyout", key, "-out", certificate];
  execFileSync("openssl", [...request, ...files], { stdio: "ignore" });
  const { publicKey } = new X509Certificate(readFileSync(certificate));
  return createHash("sha256")
    .update(publicKey.export({ type: "spki", format: "der" }))
    .digest("base64");
}

async function startNginx(folder, port, upstream) {
  const site = /```nginx\n([^`]*)```/
    .exec(HOSTING)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll(`/etc/ssl/${NAME}`, folder)
    .replaceAll(":8787", `:${upstream}`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (it) => `${it}_temp_path ${it};`,
  );
  const whole = `daemon off; master_process off; pid pid; error_log log; events {} http { access_log log; ${temporary.join("")} ${site} }`;
  writeFileSync(joinPath(folder, "nginx.conf"), whole);
  const nginx = spawn("nginx", ["-e", "stderr", "-c", "nginx.conf", "-p", folder], { stdio: "inherit" });
  await listening(port);
  return nginx;
}

test("two browsers play through the documented TLS proxy, which logs no code", async ({
  playwright,
  serve,
  person,
}, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const port = await freePort();
  const url = `https://${NAME}:${port}/`;
  const trust = [
    `--ignore-certificate-errors-spki-list=${makeCertificate(outputDir)}`,
    `--host-resolver-rules=MAP ${NAME} 127.0.0.1`,
    "--no-proxy-server",
  ];
  const server = await serve(["--public-url", url, "--proxy", "127.0.0.1"]);
  const nginx = await startNginx(outputDir, port, server.port);
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, ...trust],
  });
  try {
    const [ada, bo] = [await person(undefined, browser), await person(undefined, browser)];
    const socket = ada.waitForEvent("websocket");
    const invitation = await host(ada, { url });
    const code = /room\/(\w{8})$/.exec(invitation)[1];
    expect((await socket).url()).toBe(`wss://${NAME}:${port}/ws?room=${code}`);
    await join(bo, invitation, "Bo");
    await expect(people(ada)).toHaveCount(2);
    await button(ada, "Start the hunt").click();
    await ready(bo);
    await browser.close();
    const log = readFileSync(joinPath(outputDir, "log"), "utf8");
    expect([log.includes("/healthz"), log.includes(code)]).toEqual([true, false]);
  } finally {
    nginx.kill("SIGKILL");
    await browser.close();
  }
});
