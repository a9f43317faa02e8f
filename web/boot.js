// The boot loader: all that must work before Python does. It paints the hub, follows the
// address, downloads what a game needs, and hands over to web/shell/app.py.
import { catalogue } from "./boot/catalogue.js";
import { keepOffline } from "./boot/offline.js";
import { followAddress } from "./boot/router.js";

if (location.protocol === "file:" && !catalogue.single) {
  // Browsers let a page on disk load no modules, so the one-file edition stands in.
  location.replace(`pocket-arcade.html${location.hash}`);
} else {
  // The offline copy waits for the first screen, so the two never share a slow connection.
  keepOffline(followAddress());
}
