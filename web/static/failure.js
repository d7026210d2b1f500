/** @typedef {"input" | "usage" | "load" | "absent" | "crash"} Code As in app/wire. */

/**
 * Makes an error whose message is fit to show.
 * @param {Code} code
 * @param {string} message
 */
export const failure = (code, message) => Object.assign(new Error(message), { name: "PithError", code });

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
