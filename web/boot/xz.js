// Unpacks the runtime as it arrives. Static hosts offer only gzip, which is a third larger.
// It is a file of its own on the site, because only a first visit and the single file need it.
import { XzReadableStream } from "xz-decompress";

export function unpackXz(response) {
  // Browsers compile a stream only of this type. The library's reader ignores it.
  const headers = { "Content-Type": "application/wasm", "X-Unpacked": "" };
  return new Response(new XzReadableStream(response.body), { headers });
}
