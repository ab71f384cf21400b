/**
 * Handlers for something in a panel that shows on the board while the mouse or the keyboard is on it.
 * @param {(on: boolean) => void} point
 */
export function pointing(point) {
  return {
    onpointerenter: () => point(true),
    onpointerleave: (/** @type {PointerEvent} */ event) => void (event.pointerType !== "touch" && point(false)),
    onfocus: (/** @type {{target: Element}} */ { target }) => void (target.matches(":focus-visible") && point(true)),
    onblur: () => point(false),
  };
}
