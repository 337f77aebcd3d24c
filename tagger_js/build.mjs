// Each bundle is one function expression, so that it needs no global name and any driver can evaluate it.
// Most return their exports. That of acting takes the exports of reading, and adds its own to them.
import { readdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const ENTRIES = "tagger_js/src/entry";
const BUNDLES = "tarsier_py/_bundle";
const NOTICE = "// Built from tagger_js/src by `npm run build`. Do not edit.";

// A module that both import must exist once, since it may hold state. esbuild puts those modules in one chunk.
const { outputFiles } = await build({
  entryPoints: [`${ENTRIES}/reading.ts`, `${ENTRIES}/acting.ts`],
  outdir: "split",
  write: false,
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  chunkNames: "shared",
  minify: true,
});
const split = Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.text]));

rmSync(BUNDLES, { recursive: true, force: true });
await bundle("reading", {
  stdin: { contents: `export * from "./reading.js"; export * as shared from "./shared.js";` },
  plugins: [inMemory(split)],
});
await bundle("acting", {
  stdin: { contents: `export * from "./acting.js";` },
  plugins: [inMemory({ ...split, "shared.js": "module.exports = reading.shared;" })],
  // Two calls at once may both install it.
  banner: { js: `((reading) => { ${NOTICE}\n"use strict"; if (reading.canAct) return;` },
  footer: { js: "Object.assign(reading, exported, { canAct: true });\n})" },
});
for (const name of readdirSync(ENTRIES).map((file) => basename(file, ".ts"))) {
  if (!(`${name}.js` in split)) await bundle(name, { entryPoints: [`${ENTRIES}/${name}.ts`] });
}

function bundle(name, options) {
  return build({
    outfile: `${BUNDLES}/${name}.js`,
    bundle: true,
    format: "iife",
    globalName: "exported",
    target: "es2022",
    // Each new document is sent its bundles, at about 0.25 ms a kilobyte.
    minify: true,
    lineLimit: 160,
    banner: { js: `(() => { ${NOTICE}\n"use strict";` },
    footer: { js: "return exported;\n})" },
    ...options,
  });
}

function inMemory(files) {
  return {
    name: "in-memory",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path }) => ({ path: basename(path), namespace: "memory" }));
      build.onLoad({ filter: /./ }, ({ path }) => ({ contents: files[path] }));
    },
  };
}
