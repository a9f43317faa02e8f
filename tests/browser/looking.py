"""Reads colours off the screen, which is the only way to see what a canvas shows."""

from base64 import b64encode

_PIXELS = """async ([image, points]) => {
  const bytes = Uint8Array.from(atob(image), (letter) => letter.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  pen.drawImage(bitmap, 0, 0);
  return points.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)]);
}"""


def pixels_at(tab, points):
    """The red, green and blue at each point of the viewport."""
    return tab.page.evaluate(_PIXELS, [b64encode(tab.page.screenshot()).decode(), points])
