// Keeps the keyboard's place while the page is redrawn.

// A text field would bring up a phone's keyboard, so it never takes the place of another control.
const harmless = "button, a[href], summary, [tabindex='0']";

/** @param {Element} control */
function nameOf(control) {
  return `${control.nodeName} ${control.getAttribute("aria-label") ?? control.textContent}`;
}

/** @param {Element} element The nearest comes first. */
function ancestorsOf(element) {
  const ancestors = [];
  for (let outer = element.parentElement; outer; outer = outer.parentElement) ancestors.push(outer);
  return ancestors;
}

/**
 * Makes a change within `region`. The focus follows a control that it moves, and stays near one that it removes.
 * @param {Element} region
 * @param {() => void} change
 */
export function keepingFocus(region, change) {
  const focused = document.activeElement;
  if (!focused || focused === region || !region.contains(focused)) return change();
  const [name, ancestors] = [nameOf(focused), ancestorsOf(focused)];
  change();
  if (focused.isConnected && nameOf(focused) === name) return;
  /** @type {(selector: string) => Element[]} */
  const nearby = (selector) =>
    ancestors.flatMap((outer) => (outer.isConnected ? [...outer.querySelectorAll(selector)] : []));
  const same = nearby(focused.localName).find((other) => region.contains(other) && nameOf(other) === name);
  const heir = same ?? (focused.isConnected ? focused : nearby(harmless)[0]);
  /** @type {HTMLElement | undefined} */ (heir)?.focus({ preventScroll: true });
}
