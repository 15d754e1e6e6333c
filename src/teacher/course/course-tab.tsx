import type { JSX } from 'preact';
import { download } from '../../ui/files.tsx';
import { workshopJson } from '../current-course.ts';
import { workshopPage } from '../students-pages.ts';

export function CourseTab(): JSX.Element {
  return (
    <button
      onClick={() => download('workshop.html', workshopPage(workshopJson.value), 'text/html')}
    >
      Download workshop
    </button>
  );
}
