// The start of every Worker: it unpacks the Worker's real script, and runs it. That is done here,
// and not by the page, so that the page never waits for it. server/pages.ts supplies `packed`.
import { inflateSync, strFromU8, strToU8 } from 'fflate';

/** The script, deflated, in base64. */
declare const packed: string;

const IS_LATIN_1 = true;

// oxlint-disable-next-line no-eval -- The script is the page's own, and the sandbox needs eval anyway.
globalThis.eval(strFromU8(inflateSync(strToU8(atob(packed), IS_LATIN_1))));
