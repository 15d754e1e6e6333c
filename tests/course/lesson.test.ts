import { expect, test } from 'vitest';
import { handoutLesson, handoutReadme } from '../../src/authoring/handout-pages.ts';
import { splitLesson } from '../../src/course/lesson.ts';

const ANSWER = '```ts\nreturn theAnswer;\n```';
const LESSON = [
  '## Goal\n\nWin.',
  '## Hint 1\n\nLook.\n\n### Closer\n\n```sh\n## not a heading\n```',
  '## Hint 2: more\n\nThink.',
  `## Hint 3\n\n${ANSWER}`,
  '## Going further\n\nWin again.\n',
].join('\n\n');

test.each(['\n', '\r\n'])('a section below the hints shows with the lesson, with %j', (newline) => {
  const asSaved = (text) => text.replaceAll('\n', newline);
  expect(splitLesson(asSaved(LESSON))).toEqual({
    intro: asSaved('## Goal\n\nWin.\n\n## Going further\n\nWin again.'),
    hints: ['Look.\n\n### Closer\n\n```sh\n## not a heading\n```', 'Think.', ANSWER].map(asSaved),
  });
});

test.each([0, 1, 2, 3, 9])('a handout keeps %i hints whole, and every other section', (kept) => {
  const { intro, hints } = splitLesson(LESSON);
  expect(splitLesson(handoutLesson(LESSON, kept, ['returntheAnswer;']))).toEqual({
    intro,
    hints: hints.slice(0, kept),
  });
});

test('a handout that keeps Hint 3 still loses an answer that is quoted elsewhere', () => {
  const lesson = handoutLesson(`${LESSON}\n${ANSWER}\n`, 3, ['returntheAnswer;']);
  expect(splitLesson(lesson).intro).not.toContain('theAnswer');
});

test('a handout’s README says how many hints it has', () => {
  expect(handoutReadme(1)).toContain('at most 1 hint for each step');
  expect(handoutReadme(0)).toContain('no hints');
  expect(handoutReadme(0)).not.toContain('npm run hint');
});
