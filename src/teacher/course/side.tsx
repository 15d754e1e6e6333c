// What is true of the whole course, and the ways to get it to students.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../base/text.ts';
import { steps } from '../../course/catalogue.ts';
import { ANSWER_HINT, splitLesson } from '../../course/lesson.ts';
import { courseSteps, gradedSteps, LONGEST } from '../../course/settings.ts';
import { createRubric, sum } from '../../grading/marking/rubric.ts';
import { download } from '../../ui/files.tsx';
import { once } from '../../ui/once.ts';
import { copy } from '../copy.ts';
import { settings, workshopJson } from '../current-course.ts';
import { workshopPage } from '../students-pages.ts';
import { change, keep, plan, tell, type, warn } from './keeping.ts';
import { markedExtras, minutesFor, minutesForExtra, timeInWords } from './minutes.ts';
import { MyCourses, OpenEarlierFile } from './other-courses.tsx';
import { Preview } from './preview.tsx';

const MOST_HINTS = Math.max(
  ...steps.map(({ files }) => splitLesson(copy.files[files.lesson]).hints.length),
);

function hintsInWords(count: number): string {
  if (count === 0) return 'No hints';
  return `${plural(count, 'hint')}${count >= ANSWER_HINT ? ' (nearly the answer)' : ''}`;
}

function save(name: string, text: string, mediaType: string, advice: string): void {
  // From now on, the course's name must stay the same.
  keep();
  const { isSure, words } = download(name, text, mediaType);
  if (isSure) tell(`${words} ${advice}`);
  else warn(words);
}

// The file's name never follows the title, as Firefox keeps students' work by the name of the file.
function saveWorkshop(): void {
  const advice = 'Give it to your students, and keep a copy to open here.';
  save('workshop.html', workshopPage(workshopJson.value), 'text/html', advice);
}

function saveSettings(): void {
  const advice = 'To use it with the commands, put it beside package.json.';
  save('workshop.json', workshopJson.value, 'application/json', advice);
}

function Totals(): JSX.Element {
  const course = settings.value;
  const minutes = sum([
    minutesFor(courseSteps(course), course),
    ...markedExtras(course).map(minutesForExtra),
  ]);
  return (
    <p class="plan-totals">
      <b>
        {plural(gradedSteps(course).length, 'step')} · {timeInWords(minutes)} ·{' '}
        {plural(createRubric(course).total, 'point')}
      </b>
      <small class="muted">Times are estimates, for beginners.</small>
    </p>
  );
}

export function Side(): JSX.Element {
  const [shown, show] = useState<'preview' | 'courses'>();
  const { title, hints, warmUps } = plan.value;
  return (
    <div class="plan-side plan-part">
      <label class="plan-field">
        Course title
        <input
          maxLength={LONGEST.title}
          placeholder="Snake Workshop"
          value={title}
          onInput={({ currentTarget: { value } }) => type('title', { ...plan.value, title: value })}
        />
      </label>
      <label class="plan-field">
        Hints for each step
        <select
          value={Math.min(hints, MOST_HINTS)}
          onChange={({ currentTarget: { value } }) => change({ ...plan.value, hints: +value }, '')}
        >
          {Array.from({ length: MOST_HINTS + 1 }, (_, count) => (
            <option key={count} value={count}>
              {hintsInWords(count)}
            </option>
          ))}
        </select>
      </label>
      <label class="plan-switch">
        <input
          type="checkbox"
          checked={warmUps}
          onChange={() => change({ ...plan.value, warmUps: !warmUps }, '')}
        />
        <span>
          Warm-ups <small class="muted">Short practice before each new idea.</small>
        </span>
      </label>
      <Totals />
      <button onClick={() => show('preview')}>Preview as a student</button>
      <button class="primary" onClick={once(saveWorkshop)}>
        Download workshop
      </button>
      <small class="muted">
        One file for your students. Its solutions are hard to read, but are not secret from someone
        who tries hard.
      </small>
      <div class="plan-files">
        <OpenEarlierFile />
        <button onClick={() => show('courses')}>My courses</button>
        <button onClick={once(saveSettings)}>Download workshop.json</button>
      </div>
      {shown === 'preview' && <Preview onClose={() => show(undefined)} />}
      {shown === 'courses' && <MyCourses onClose={() => show(undefined)} />}
    </div>
  );
}
