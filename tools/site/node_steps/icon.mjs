// Draws an SVG as a PNG, because iOS and some launchers take no vector icons.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [requestFile, answerFile, width] = process.argv.slice(2);
const require = createRequire(import.meta.url);
await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
const picture = new Resvg(readFileSync(requestFile), {
  fitTo: { mode: "width", value: Number(width) },
});
writeFileSync(answerFile, picture.render().asPng());
