// Pyodide copies a string one character at a time, which would be most of the cost of a long save.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true }); // which keeps a BOM as text

/** Stores text that may come as UTF-8. The function returned says if it is still there. */
export function storeText(key, sent) {
  const text = typeof sent === "string" ? sent : decoder.decode(sent);
  localStorage.setItem(key, text);
  return () => localStorage.getItem(key) === text;
}
