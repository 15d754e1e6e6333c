// A kind of work that reads differently from a step in the terminal has a `src/kinds/KIND/terminal.ts`.
import type { Work } from '../course/work.ts';
import type { InTerminal } from './report.ts';

const modules = import.meta.glob<{ inTerminal: InTerminal }>('../kinds/*/terminal.ts', {
  eager: true,
});

export function inTerminalOf({ kind }: Work): InTerminal {
  return modules[`../kinds/${kind}/terminal.ts`]?.inTerminal ?? {};
}
