// The parts that last as long as the page does.
import { Checks } from '../../browser/checks.ts';
import { playWorker } from '../../browser/live-link.ts';
import { findWork, knowExtras } from '../../course/inventions.ts';
import { extrasIn } from '../../kinds/invention/inventing.ts';
import { Editor } from '../editor/editor.ts';
import { Downloads } from '../saving/downloads.ts';
import { course, store } from '../start/open-store.ts';
import { Following } from '../values/values.ts';
import { StatusLine } from './status-line.ts';

export { course, store };

knowExtras(extrasIn(store));
const asked = new URLSearchParams(location.search).get('step');
export const checks = new Checks(course.name, store, asked === null ? undefined : findWork(asked));
playWorker();

export const following = new Following((verdict, test) => checks.trace(verdict, test));
export const downloads = new Downloads(course.name, store);
export const statusLine = new StatusLine();

export const editor = new Editor(store, {
  onEdit(step, text) {
    statusLine.say();
    checks.type(step, text);
  },
  onRest: () => checks.rest(),
  onRefusal: (message) => statusLine.say(message),
});

addEventListener('beforeunload', (event) => {
  if (store.trouble && store.isBehind && !downloads.isUpToDate) event.preventDefault();
});
