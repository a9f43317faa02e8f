// Runs one job from ../in_pyodide/ on the pinned Pyodide.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [requestFile, answerFile, job] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("/request", readFileSync(requestFile));
try {
  pyodide.runPython(readFileSync(job, "utf8"));
  pyodide.runPython(`
    with open("/request", "rb") as request, open("/answer", "wb") as answer:
        answer.write(main(request.read()))
  `);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
writeFileSync(answerFile, pyodide.FS.readFile("/answer"));
