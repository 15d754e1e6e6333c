// What every pane works on: the course, the student's files and their verdicts.
import { Checks } from '../../browser/checks.ts';
import { course, store } from '../start/open-store.ts';

export { course, store };

export const checks = new Checks(
  course.name,
  store,
  new URLSearchParams(location.search).get('step'),
);
