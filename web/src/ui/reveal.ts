/** A ref that scrolls its element into the middle of its own panel, and leaves the page where it is. */
export function revealInPanel(element: HTMLElement | null): void {
  const panel = element?.closest('.scrolls');
  if (!element || !panel) return;
  const [inner, outer] = [element.getBoundingClientRect(), panel.getBoundingClientRect()];
  const room = Math.min(outer.height * 0.7, 320);
  if (inner.top < outer.top || inner.top + room > outer.bottom)
    panel.scrollTop += inner.top - outer.top - outer.height / 5;
}
