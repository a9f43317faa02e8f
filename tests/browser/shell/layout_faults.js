// Lists what is wrong with the controls on screen: out of reach, covered, cut off or too small.
async (inset) => {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const ending = document.getAnimations().filter((one) => one.effect.getComputedTiming().endTime < Infinity);
  await Promise.allSettled(ending.map((animation) => animation.finished));

  const top = [...document.querySelectorAll(":modal")].pop() ?? document.body;
  const name = (node) => `${node.localName}.${node.className} "${(node.ariaLabel ?? node.textContent).trim().slice(0, 30)}"`;
  const scrolls = (node, axis) => /auto|scroll/.test(getComputedStyle(node)[`overflow${axis}`]);
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest("[inert], .arcade-unseen");
  const faults = [];

  // What the browser skips while it is out of sight is laid out as it would be in sight.
  const lazy = [...top.querySelectorAll("*")].filter((node) => getComputedStyle(node).contentVisibility === "auto");
  for (const node of lazy) Object.assign(node.style, { contentVisibility: "visible", contain: "content" });

  // Only a modal dialog holds the focus, and gives it back on closing.
  for (const dialog of document.querySelectorAll("dialog[open]:not(:modal)")) faults.push(`${name(dialog)} is not modal`);
  if (!top.contains(document.activeElement)) faults.push(`${name(top)} does not have the focus`);

  for (const node of [top, ...top.querySelectorAll("*:not(textarea, [data-scrolls-sideways])")].filter(isShown)) {
    if (scrolls(node, "X") && node.scrollWidth > node.clientWidth + 1) faults.push(`${name(node)} overflows sideways`);
  }

  for (const control of [...top.querySelectorAll("button, a[href], input, select, textarea, summary")].filter(isShown)) {
    if (getComputedStyle(control).pointerEvents === "none") continue; // a mirror of a canvas
    const target = control.matches("[type=radio], [type=checkbox], [type=file]") ? (control.labels[0] ?? control) : control;
    // Only what a player can scroll is scrolled; scrollIntoView() would move clipped boxes too.
    for (let box = target.parentElement; box; box = box.parentElement) {
      const [inner, outer] = [target, box].map((node) => node.getBoundingClientRect());
      const top = scrolls(box, "Y") ? inner.y + inner.height / 2 - outer.y - outer.height / 2 : 0;
      const left = scrolls(box, "X") ? inner.x + inner.width / 2 - outer.x - outer.width / 2 : 0;
      if (top || left) box.scrollBy({ top, left, behavior: "instant" });
    }
    const { left, top: above, right, bottom, width, height } = target.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, above + height / 2);
    const outside = left < inset - 1 || right > innerWidth - inset + 1 || (height < innerHeight / 2 && (above < -1 || bottom > innerHeight + 1));
    if (outside) faults.push(`${name(control)} is out of view`);
    else if (!target.contains(hit) && !control.closest("[data-may-overlap]")) faults.push(`${name(control)} is under ${hit && name(hit)}`);
    if (Math.min(width, height) < 43.5 && !control.closest("[data-small-by-design]")) faults.push(`${name(control)} is ${Math.round(width)}×${Math.round(height)}`);
    if (control.localName === "button" && control.scrollWidth > control.clientWidth + 1) faults.push(`${name(control)} is cut off`);
  }
  for (const box of [top, ...top.querySelectorAll("*")]) if (box.scrollLeft) box.scrollLeft = 0;
  for (const node of lazy) Object.assign(node.style, { contentVisibility: "", contain: "" });
  return faults;
}
