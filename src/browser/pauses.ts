/** How long after the last key the tests run, and how long until a fault is shown. */
export const PAUSE_MS = { check: 350, fault: 2000 };
