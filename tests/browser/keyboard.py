"""Gets about with the Tab key alone, as someone without a pointer does."""

_MOST_STOPS = 120
# A radio button's or a file chooser's ring is drawn on its label.
_DESCRIBE_FOCUS = """(selector) => {
  const node = document.activeElement;
  const isRinged = (one) => {
    const { outlineStyle, outlineWidth } = getComputedStyle(one);
    return outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
  };
  const { top, bottom, left, right } = node.getBoundingClientRect();
  const inView = bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
  const shows = node === document.body || (inView && [node, ...(node.labels ?? [])].some(isRinged));
  return { shows, arrived: node.matches(selector), name: node.outerHTML.slice(0, 120) };
}"""


def tab_to(tab, selector):
    """Press Tab until the focus is on a match. It must show at every stop on the way."""
    for _ in range(_MOST_STOPS):
        tab.page.keyboard.press("Tab")
        focus = tab.page.evaluate(_DESCRIBE_FOCUS, selector)
        assert focus["shows"], f"the focus does not show on {focus['name']}"
        if focus["arrived"]:
            return
    raise AssertionError(f"Tab never reaches {selector}")


def press(tab, selector, times=1):
    tab_to(tab, selector)
    for _ in range(times):
        tab.page.keyboard.press("Enter")
