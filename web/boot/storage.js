// Pyodide copies a string one character at a time, which would be most of the cost of a long save.
const CHUNK = 8192; // of arguments to one call

/** Stores text that comes as UTF-16 bytes. The function returned says if it is still there. */
export function storeText(key, bytes) {
  const units = new Uint16Array(bytes.buffer);
  let text = "";
  // Not by a TextDecoder, which would alter half of an emoji in a draft or a damaged save.
  for (let start = 0; start < units.length; start += CHUNK) {
    text += String.fromCharCode.apply(null, units.subarray(start, start + CHUNK));
  }
  localStorage.setItem(key, text);
  return () => localStorage.getItem(key) === text;
}
