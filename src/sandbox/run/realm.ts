// SES freezes everything that all code shares, such as `Array.prototype`. After that, one process
// or Worker can run many students' files beside the tests, and none can change another.
import 'ses';
import { steps } from '../../course/catalogue.ts';
import { FaultError } from '../../rules/fault.ts';
import { levelBuiltIns } from './built-ins.ts';

let isLocked = false;

/** It cannot be undone, and covers the whole process or Worker. */
export function lockRealm(): void {
  if (isLocked) return;
  isLocked = true;
  Error.stackTraceLimit = 30;
  levelBuiltIns();
  // Or SES turns its iterator into a getter, which slows every loop over a list.
  Object.seal(Array.prototype);
  lockdown({
    // The host's own errors keep their stacks.
    errorTaming: 'unsafe',
    localeTaming: 'unsafe',
    consoleTaming: 'unsafe',
    // Without this, `thing.constructor = 1` is refused, because the prototype's is frozen.
    overrideTaming: 'severe',
    reporting: 'none',
    errorTrapping: 'none',
    unhandledRejectionTrapping: 'none',
  });
  // A file can catch one of these, which must not lead it to the `Error` that sets up stacks.
  Object.setPrototypeOf(FaultError, Error.prototype.constructor);
  harden([FaultError, ...steps.map(({ feature }) => feature)]);
}
