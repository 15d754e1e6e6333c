import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Choice } from '../../course/choice.ts';
import type { Settings } from '../../course/settings.ts';
import { tracks } from '../../course/tracks.ts';
import { focusBoardAfterPointer } from '../../ui/focus.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { go, Link } from './address.tsx';

/** A remembered switch, shown as `data-NAME` on the root element for the style sheets. */
function useLook(name: string, [off, on]: string[], isUsuallyOn: boolean): [boolean, () => void] {
  const [isOn, setOn] = useState(() => (recall(name) ?? (isUsuallyOn ? on : off)) === on);
  useLayoutEffect(() => {
    document.documentElement.dataset[name] = isOn ? on : off;
  }, [isOn]);
  const toggle = (): void => {
    remember(name, isOn ? off : on);
    setOn(!isOn);
  };
  return [isOn, toggle];
}

interface Props {
  choice: Choice;
  settings: Settings;
  /** Whether there is any code of the student's for the preset `mine` to play. */
  hasMine: boolean;
  /** Where each track's link leads, as a query. */
  homeOf(this: void, trackName: string): string;
  children?: ComponentChildren;
}

export function TopBar({ choice, settings, hasMine, homeOf, children }: Props): JSX.Element {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const [isDark, toggleDark] = useLook('theme', ['light', 'dark'], prefersDark);
  const [isProjected, toggleProjected] = useLook('view', ['desk', 'projector'], false);
  const presets = [...Object.keys(settings.presets), ...(hasMine ? ['mine'] : [])];
  return (
    <header class="top-bar">
      <h1>Snake Workshop</h1>
      <nav aria-label="Games">
        {tracks.map((track) => (
          <Link key={track.name} to={homeOf(track.name)} isCurrent={track === choice.track}>
            {track.title}
          </Link>
        ))}
      </nav>
      <select
        aria-label="Preset"
        value={choice.preset ?? ''}
        onChange={({ currentTarget }) => {
          go(
            new URLSearchParams({ preset: currentTarget.value }).toString(),
            'pushState',
            'preset menu',
          );
          focusBoardAfterPointer();
        }}
      >
        <option value="" disabled>
          Play a preset…
        </option>
        {presets.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <button class="wide-only" aria-pressed={isProjected} onClick={toggleProjected}>
        Projector
      </button>
      <button aria-pressed={isDark} onClick={toggleDark}>
        Dark
      </button>
      {children}
    </header>
  );
}
