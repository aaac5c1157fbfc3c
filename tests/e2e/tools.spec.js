// The set-up script on systems other than this one, which stand-ins for their commands play.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs one step on a system that has only the commands that `standIns` defines. */
function run(step, system, standIns = "") {
  const script = `set -euo pipefail; . scripts/tools.sh; PATH=; uname() { echo ${system}; }; ${standIns} ${step}`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], { cwd: ROOT, encoding: "utf8" });
  return { status, said: stdout + stderr };
}

test("a system with no Node.js is told that a release build needs it", () => {
  const found = "need_build_tools() { true; }; need_wasm_opt() { true; };";
  expect(run("need_release_tools", "Darwin", found)).toEqual({
    status: 1,
    said: expect.stringContaining("need Node.js 20"),
  });
});

test("only a system that has build-essential is sent for it", () => {
  const rust = "rust_is_ready() { true; };";
  expect(run("need_rust", "MINGW64_NT-10.0", rust)).toEqual({ status: 0, said: "" });
  expect(run("need_rust", "Darwin", rust).said).toContain("xcode-select --install");
  expect(run("need_rust", "Linux", rust).said).toContain("a C compiler");
});

test("Trunk is compiled without the code that GCC 16 refuses", () => {
  const { said } = run("need_trunk", "Linux", 'cargo() { echo "$CFLAGS"; };');
  expect(said).toMatch(/NOT_SUPPORT_AVX512VNNI.*NOT_SUPPORT_VPCLMULQDQ/);
});
