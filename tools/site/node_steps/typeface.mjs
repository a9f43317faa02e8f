// Subsets a font with HarfBuzz. The request holds the characters, and subset-font's options.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const [requestFile, answerFile, fontFile] = process.argv.slice(2);
const { characters, ...options } = JSON.parse(readFileSync(requestFile, "utf8"));
writeFileSync(answerFile, await subsetFont(readFileSync(fontFile), characters, options));
