// An error's cause is the command line's exit status, if it has one.
const badInput = 2;

/**
 * An error for input that the page itself refuses.
 * @param {string} message
 */
export function refusal(message) {
  return new Error(message, { cause: badInput });
}

/**
 * Whether the input is to blame, so that trying again would not help.
 * @param {unknown} error
 */
export function isRefusal(error) {
  return error instanceof Error && error.cause === badInput;
}
