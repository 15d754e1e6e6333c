import path from 'node:path';
import type { Plugin } from 'vite';
import { openDesk } from '../judge/desk.ts';
import { readSettings, ROOT } from '../judge/project.ts';
import { EVENTS, type Course } from '../workshop/protocol.ts';
import { parseSettings } from '../workshop/settings.ts';
import { serveActions } from './actions.ts';

function settingsNow(): Pick<Course, 'settings' | 'messages'> {
  try {
    return { settings: readSettings(), messages: [] };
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
      const desk = openDesk({
        onChecking: (step) => ws.send(EVENTS.checking, step.id),
        onStanding: (_step, standing) => ws.send(EVENTS.standing, standing),
      });
      close = () => desk.close();
      const course = (): Course => ({ ...settingsNow(), standings: desk.standings });

      ws.on(EVENTS.hello, (_data, client) => {
        void desk.ready.then(() => client.send(EVENTS.course, course()));
      });
      watcher.on('all', (_event, file) => {
        const [top] = path.relative(ROOT, file).split(path.sep);
        if (top === 'workshop.json') void desk.ready.then(() => ws.send(EVENTS.course, course()));
        if (['features', 'solutions', 'tests', 'src'].includes(top)) desk.checkAllAgain();
      });
      middlewares.use(serveActions);
    },
    closeBundle: () => close?.(),
  };
}
