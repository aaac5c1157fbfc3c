// Writes a .br and a .gz copy of each file of the named release, for servers that send one when it is there.

import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { filesIn } from "./files.js";

/** The largest block that Brotli allows, as a power of two. It packs a wasm module a little smaller. */
const BLOCK_BITS = 24;

const COMPRESSORS = {
  br: (bytes) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_LGBLOCK]: BLOCK_BITS } }),
  gz: (bytes) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }),
};

const ALREADY_SMALL = /\.(woff2|mp4|webp|jpg)$/;

const [release] = process.argv.slice(2);
const inRelease = filesIn(release).filter((path) => !ALREADY_SMALL.test(path));
const alsoAtRoot = (await readdir(".")).filter((name) => inRelease.includes(name));
const pages = filesIn(".").filter((path) => path.endsWith("index.html"));
const files = [...pages, "sw.js", ...inRelease.map((path) => `${release}/${path}`)];

for (const [suffix, compress] of Object.entries(COMPRESSORS)) {
  const writeCopy = async (file) => writeFile(`${file}.${suffix}`, await compress(await readFile(file)));
  await Promise.all(files.map(writeCopy));
  for (const name of alsoAtRoot) await copyFile(`${release}/${name}.${suffix}`, `${name}.${suffix}`);
}
