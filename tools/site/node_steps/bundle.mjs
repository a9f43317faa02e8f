// Bundles one script or style sheet with esbuild. The request holds esbuild options.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const [requestFile, answerFile] = process.argv.slice(2);
const { replace = {}, ...options } = JSON.parse(readFileSync(requestFile, "utf8"));

// `replace` maps the end of a file's path to the source that stands in for it.
const standIns = {
  name: "stand-ins",
  setup(bundler) {
    const unused = new Set(Object.keys(replace));
    bundler.onLoad({ filter: /\.m?js$/ }, ({ path }) => {
      const ending = Object.keys(replace).find((end) => path.replaceAll("\\", "/").endsWith(end));
      unused.delete(ending);
      return ending && { contents: replace[ending] };
    });
    bundler.onEnd(() => ({
      errors: [...unused].map((ending) => ({ text: `nothing to replace at ${ending}` })),
    }));
  },
};

try {
  const { outputFiles } = await build({
    bundle: true,
    minify: true,
    write: false,
    legalComments: "none",
    logLevel: "error",
    target: ["chrome111", "firefox115", "safari16.4"],
    plugins: [standIns],
    ...options,
  });
  writeFileSync(answerFile, outputFiles[0].contents);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
