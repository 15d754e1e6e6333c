import { h, render } from 'preact';
import { checker } from '../browser/checker.ts';
import { stopPage } from '../browser/obstacle.ts';
import './frame/base.css';
import './frame/layout.css';
import './frame/arena.css';
import { checkBrowser } from './start/check-browser.ts';
import './start/obstacle.css';
import { openStore } from './start/open-store.ts';

async function start(): Promise<void> {
  if (!checkBrowser(['eval', 'forms', 'downloads'])) return;
  // Its Worker loads on another core while the store opens and the workbench is drawn.
  checker();
  await openStore();
  // Loaded only now, as the workbench's modules read the store as they load.
  const { App } = await import('./workbench/workbench.tsx');
  render(h(App, null), document.querySelector('#app') as Element);
}

start().catch((error: Error) => {
  stopPage(`Something went wrong as the page started: ${error.message}`);
  reportError(error);
});
