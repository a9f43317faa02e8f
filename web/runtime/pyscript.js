// PyScript, which runs the page's <script type="py">.
import { hooks } from "@pyscript/core";

/** Settles once that script has run. PyScript alone would only log its failure. */
export const whenRun = new Promise((resolve, reject) => {
  hooks.main.onReady.add(({ io }) => (io.stderr = reject));
  addEventListener("py:done", resolve, { once: true });
});
