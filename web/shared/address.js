// The address is the page's whole memory: #VIEW?field=value&…

/** @typedef {Record<string, string | number | boolean | null | undefined>} Fields Empty ones are left out. */

export function readAddress(address = location.hash) {
  const [name, ...query] = address.slice(1).split("?");
  return { name, params: new URLSearchParams(query.join("?")) };
}

/**
 * @param {string} view
 * @param {Fields} fields
 */
export function addressOf(view, fields) {
  const given = Object.entries(fields).filter(([, value]) => value || value === 0);
  const query = new URLSearchParams(given.map(([name, value]) => [name, value === true ? "1" : String(value)]));
  // Commas, colons, slashes and brackets are safe in a fragment, and far easier to read.
  return `#${view}?${query.toString().replace(/%(2C|3A|2F|28|29)/g, decodeURIComponent)}`;
}

/**
 * Notes the state of the view that is showing.
 * @param {string} address
 * @param {boolean} [newEntry] Whether Back should lead to the state before.
 */
export function record(address, newEntry) {
  if (address === location.hash) return;
  if (newEntry) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
}

/**
 * Goes to an address, as a link would, even if it is the present one.
 * @param {string} address
 */
export function visit(address) {
  record(address, true);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** @param {() => void} listener */
export function onAddressChange(listener) {
  addEventListener("popstate", listener);
}

/**
 * The field's value if it is one of the choices, else the first of them.
 * @param {URLSearchParams} params
 * @param {string} name
 * @param {import("./widgets.js").Choices} choices
 */
export function choiceIn(params, name, choices) {
  const [value] = choices.find(([choice]) => choice === params.get(name)) ?? choices[0];
  return value;
}

/**
 * @param {URLSearchParams} params
 * @param {string} name
 */
export function countIn(params, name) {
  const text = params.get(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}
