import './history.css';

export { HistoryButton } from './history-button.tsx';
