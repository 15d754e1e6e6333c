import type { JSX } from 'preact';

const SPEAKER = 'M4 9.5v5h3.5L12 18V6L7.5 9.5z';
const ICONS = {
  Help: 'M8.7 9a3.3 3.3 0 1 1 5 2.8c-1.1 .7-1.7 1.3-1.7 2.5M12 18v.1',
  'High scores':
    'M8 5h8v5a4 4 0 0 1-8 0zM8 7H5c0 3 1 4.5 3 4.5M16 7h3c0 3-1 4.5-3 4.5M12 14v5M9 19h6',
  Mute: `${SPEAKER}M15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10`,
};
const MUTED = `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`;

interface Props {
  name: keyof typeof ICONS;
  shortcut?: string;
  isOn: boolean;
  onClick(this: void): void;
}

/** One of the page's own buttons beside the score. */
export function Tool({ name, shortcut, isOn, onClick }: Props): JSX.Element {
  return (
    <button
      class="snake-tool"
      aria-label={name}
      aria-pressed={isOn}
      aria-keyshortcuts={shortcut}
      title={shortcut ? `${name} (${shortcut})` : name}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={name === 'Mute' && isOn ? MUTED : ICONS[name]} />
      </svg>
    </button>
  );
}
