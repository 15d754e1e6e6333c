import { h, render } from 'preact';
import './frame/base.css';
import './frame/layout.css';
import './frame/arena.css';
import { App } from './frame/built-game.tsx';

render(h(App, null), document.querySelector('#app') as Element);
