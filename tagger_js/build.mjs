// Each bundle is one function expression that returns its exports, so that it needs no global name
// and any driver can evaluate it.
import { build } from "esbuild";

await build({
  entryPoints: ["tagger_js/src/entry/*.ts"],
  outdir: "tarsier_py/_bundle",
  bundle: true,
  format: "iife",
  globalName: "exported",
  target: "es2022",
  // Each new document is sent the tagger, at about 0.25 ms a kilobyte.
  minify: true,
  lineLimit: 160,
  banner: { js: "(() => { // Built from tagger_js/src by `npm run build`. Do not edit." },
  footer: { js: "return exported;\n})" },
});
