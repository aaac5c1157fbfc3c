import { readFileSync } from "node:fs";

/** A game's module, as a program loads it. */
export async function inNode(script, wasm) {
  const module = await import(`data:text/javascript;base64,${readFileSync(script, "base64")}`);
  await module.default({ module_or_path: readFileSync(wasm) });
  return module;
}
