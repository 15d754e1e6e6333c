import path from 'node:path';
import type { Plugin } from 'vite';
import { parseSettings } from '../course/settings.ts';
import { disk } from '../node/disk.ts';
import { ROOT } from '../node/project.ts';
import { createRunner } from '../node/runner.ts';
import { typeErrors } from '../node/type-errors.ts';
import { readSettings } from '../workspace/files.ts';
import { EVENTS, type Course } from '../workspace/protocol.ts';
import { openQueue } from '../workspace/queue.ts';
import { serveActions } from './actions.ts';

function settingsNow(): Pick<Course, 'settings' | 'messages'> {
  try {
    return { settings: readSettings(disk), messages: [] };
  } catch (error) {
    return { settings: parseSettings(), messages: [`${(error as Error).message} It is ignored.`] };
  }
}

/** Gives the page each step's verdict and code as files are saved, and carries out its actions. */
export function workbenchPlugin(): Plugin {
  let close: (() => void) | undefined;
  return {
    name: 'snake-workshop',
    configureServer({ ws, watcher, middlewares }) {
      const queue = openQueue(
        { store: disk, runner: createRunner(), typeErrors },
        {
          onChecking: (step) => ws.send(EVENTS.checking, step.id),
          onStanding: (_step, standing) => ws.send(EVENTS.standing, standing),
        },
      );
      close = () => queue.close();
      const course = (): Course => ({ ...settingsNow(), standings: queue.standings });

      ws.on(EVENTS.hello, (_data, client) => {
        void queue.ready.then(() => client.send(EVENTS.course, course()));
      });
      watcher.on('all', (_event, file) => {
        const [top] = path.relative(ROOT, file).split(path.sep);
        if (top === 'workshop.json') void queue.ready.then(() => ws.send(EVENTS.course, course()));
        if (['features', 'solutions', 'tests', 'src'].includes(top)) queue.checkAllAgain();
      });
      middlewares.use(serveActions);
    },
    closeBundle: () => close?.(),
  };
}
