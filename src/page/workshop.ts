import { h, render } from 'preact';
import { checker } from '../browser/checker.ts';
import { playWorker } from '../browser/live-link.ts';
import { stopPage } from '../browser/obstacle.ts';
import { holdWorkers } from '../browser/worker.ts';
import './frame/base.css';
import './frame/layout.css';
import './frame/arena.css';
import { checkBrowser } from './start/check-browser.ts';
import './start/obstacle.css';
import { openStore } from './start/open-store.ts';

async function start(): Promise<void> {
  if (!checkBrowser(['eval', 'forms', 'downloads'])) return;
  // With cores to spare, the Workers load while the workbench is drawn. With none, they would delay it.
  const release = navigator.hardwareConcurrency > 2 ? undefined : holdWorkers();
  checker();
  if (!release) playWorker();
  await openStore();
  // Loaded only now, as the workbench's modules read the store as they load.
  const { App } = await import('./workbench/workbench.tsx');
  render(h(App, null), document.querySelector('#app') as Element);
  if (!release) return;
  requestAnimationFrame(() => setTimeout(release));
  // A tab that is out of sight draws no frames.
  setTimeout(release, 1000);
}

start().catch((error: Error) => {
  stopPage(`Something went wrong as the page started: ${error.message}`);
  reportError(error);
});
