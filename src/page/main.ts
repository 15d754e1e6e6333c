import { h, render } from 'preact';
import './frame/base.css';
import './frame/layout.css';

// The build keeps one branch, so a built site carries nothing of the workbench.
const { App } = import.meta.env.DEV
  ? await import('./workbench/workbench.tsx')
  : await import('./frame/site.tsx');

render(h(App, null), document.querySelector('#app') as Element);
