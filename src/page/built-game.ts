import { h, render } from 'preact';
import './frame/base.css';
import './frame/layout.css';
import './frame/arena.css';
import { App, hasMine } from './frame/built-game.tsx';
import { checkBrowser } from './start/check-browser.ts';
import './start/obstacle.css';

if (checkBrowser(hasMine ? ['eval'] : [])) {
  render(h(App, null), document.querySelector('#app') as Element);
}
