import { h, render } from 'preact';
import { stopPage } from '../browser/obstacle.ts';
import '../page/frame/base.css';
import '../page/lesson/prose.css';
import { checkBrowser } from '../page/start/check-browser.ts';
import '../page/start/obstacle.css';
import './teacher.css';

async function start(): Promise<void> {
  if (!checkBrowser(['eval', 'forms', 'downloads'])) return;
  // Loaded only now, so that a browser that is too old never runs these modules.
  const { App } = await import('./app.tsx');
  render(h(App, null), document.querySelector('#app') as Element);
}

start().catch((error: Error) => {
  stopPage(`Something went wrong as the page started: ${error.message}`);
  reportError(error);
});
