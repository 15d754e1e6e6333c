// The teacher's view of a served class.
import { h, render } from 'preact';
import { stopPage } from '../../browser/obstacle.ts';
import '../../page/frame/base.css';
import '../../page/frame/layout.css';
import '../../page/lesson/prose.css';
import { checkBrowser } from '../../page/start/check-browser.ts';
import '../../page/start/obstacle.css';

async function start(): Promise<void> {
  if (!checkBrowser(['eval', 'forms'])) return;
  // Loaded only now, so that a browser that is too old never runs these modules.
  const { RoomView } = await import('./room-view.tsx');
  render(h(RoomView, null), document.querySelector('#app') as Element);
}

start().catch((error: Error) => {
  stopPage(`Something went wrong as the page started: ${error.message}`);
  reportError(error);
});
