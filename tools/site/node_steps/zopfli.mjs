// Gzips with Zopfli: about 4% smaller than zlib's best, and as quick to unpack.
import { readFileSync, writeFileSync } from "node:fs";
import zopfli from "@gfx/zopfli";

const [requestFile, answerFile] = process.argv.slice(2);
writeFileSync(answerFile, await zopfli.gzipAsync(readFileSync(requestFile), { numiterations: 15, blocksplittingmax: 0 }));
