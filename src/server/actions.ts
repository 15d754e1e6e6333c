import type { IncomingMessage, ServerResponse } from 'node:http';
import { pathToFileURL } from 'node:url';
import { marked } from 'marked';
import { steps, type Step } from '../course/catalogue.ts';
import { firstTodoLine } from '../course/starter.ts';
import { disk } from '../node/disk.ts';
import { inProject, readText } from '../node/project.ts';
import { resetExercise, restoreExercise } from '../workspace/backups.ts';
import { isHandout, readExercise } from '../workspace/files.ts';
import { readLesson, revealHint, type Reading } from '../workspace/hints.ts';
import { ACTIONS_PATH, type Answers, type Lesson } from '../workspace/protocol.ts';
import { solutionDiff } from '../workspace/solution-diff.ts';

function html(markdown: string): string {
  return (
    marked(markdown, { async: false })
      // A block that scrolls sideways must be reachable by keyboard.
      .replaceAll('<pre>', '<pre tabindex="0" data-scrolls>')
      // The docs link to each other by file name, which leads nowhere from the page.
      .replaceAll(/<a href="(?!https?:)[^"]*">(.*?)<\/a>/gs, '$1')
  );
}

function lessonOf(step: Step, { intro, hints, shown }: Reading): Lesson {
  const source = readExercise(disk, step);
  const todoLine = 'text' in source && firstTodoLine(source.text);
  const { pathname } = pathToFileURL(inProject(step.files.exercise));
  return {
    intro: html(intro),
    hints: hints.slice(0, shown).map(html),
    hintCount: hints.length,
    hasDiff: !isHandout(disk),
    editorUrl: `vscode://file${pathname}${todoLine ? `:${todoLine}` : ''}`,
  };
}

const actions: { [Name in keyof Answers]: (step: Step) => Answers[Name] } = {
  lesson: (step) => lessonOf(step, readLesson(disk, step)),
  hint: (step) => lessonOf(step, revealHint(disk, step)),
  reference: ({ track }) => html(track.reference.map(readText).join('\n\n')),
  reset: (step) =>
    resetExercise(disk, step)
      ? 'The file is back to its starter. "Restore file" brings your work back.'
      : 'The file is back to its starter. There was no work in it to back up.',
  restore: (step) =>
    restoreExercise(disk, step).from
      ? 'Your earlier work is restored.'
      : 'The file is already the same as its backup.',
  diff: (step) => solutionDiff(disk, step),
};

/** A browser always names the origin of a POST, and a page cannot forge it. */
function isFromOurPage({ method, headers }: IncomingMessage): boolean {
  const isLoopback = /^(localhost|127\.0\.0\.1|\[::1\]):\d+$/.test(headers.host ?? '');
  return method === 'POST' && isLoopback && headers.origin === `http://${headers.host}`;
}

/** Answers the page's requests. Each names a step, never a path. */
export function serveActions(
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
): void {
  const send = (status: number, body: unknown): void => {
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
  };
  const url = request.url ?? '';
  // Vite's own way to open an editor takes any path, from any origin.
  if (/__open-in-editor/i.test(url)) return send(404, 'The workshop does not offer this.');
  if (!url.startsWith(ACTIONS_PATH)) return next();
  if (!isFromOurPage(request)) return send(403, 'Only the workshop page may ask for this.');

  const [, name = '', id] = /^(\w+)\/(\w+)$/.exec(url.slice(ACTIONS_PATH.length)) ?? [];
  const step = steps.find((it) => it.id === id);
  if (!step || !Object.hasOwn(actions, name)) return send(404, 'There is no such action or step.');
  try {
    send(200, actions[name as keyof Answers](step));
  } catch (error) {
    send(400, (error as Error).message);
  }
}
