// How work is saved, leaves the page and comes back.
import './saving.css';

export { Notices } from './notices.tsx';
export { OpenMyWork } from './open-my-work.tsx';
export { SaveButton } from './save-button.tsx';
export { SavedLine } from './saved-line.tsx';
