// What a browser's own settings would hide. Each function lists the faults on the screen as it is.
({
  shown: (root = document.querySelector(":modal") ?? document.body) =>
    [...root.querySelectorAll("*")].filter((node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".arcade-unseen")),
  name: (node) => `${node.localName}.${node.getAttribute("class") ?? ""} "${node.textContent.trim().slice(0, 20)}"`,

  // With the font size at 200%, no text is under 22px, which is twice 11. Numerals on a board stay.
  smallText() {
    const hasText = (node) => [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
    return this.shown()
      .filter((node) => hasText(node) && !node.closest("[data-fixed-text], [role=grid], [aria-hidden=true], svg"))
      .filter((node) => parseFloat(getComputedStyle(node).fontSize) < Math.min(22, 2 * (node.usualSize ?? 11)))
      .map((node) => `${this.name(node)} does not follow the font size`);
  },
  noteSizes() {
    for (const node of this.shown()) node.usualSize = parseFloat(getComputedStyle(node).fontSize);
  },

  // In forced colours on a white canvas.
  vanished() {
    const faults = [];
    const isPale = (colour) => colour.match(/[\d.]+/g).slice(0, 3).every((part) => part * (colour.startsWith("color(") ? 255 : 1) > 170);
    const looks = (node) => [null, "::before", "::after"].flatMap((part) => {
      const style = getComputedStyle(node, part);
      return ["color", "backgroundColor", "border", "outlineStyle", "textDecorationLine", "content", "opacity"].map((name) => style[name]);
    }).join();
    for (const node of this.shown()) {
      for (const style of [null, "::before", "::after"].map((part) => getComputedStyle(node, part))) {
        const isIcon = style.maskImage.startsWith("url") && style.content !== "none" && style.backgroundImage === "none";
        const onCanvas = getComputedStyle(node).forcedColorAdjust === "auto";
        if (isIcon && onCanvas && node.closest("a, button") && isPale(style.backgroundColor)) faults.push(`the icon of ${this.name(node)} vanishes`);
      }
      for (const state of ["aria-pressed", "aria-selected", "aria-checked"]) {
        const other = node.getAttribute(state) === "true" && node.role !== "gridcell" && node.parentNode.querySelector(`:scope > [${state}=false]`);
        if (other && looks(node) === looks(other)) faults.push(`${this.name(node)} does not look chosen`);
      }
    }
    return faults;
  },
})
