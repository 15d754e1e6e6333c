import { effect, signal, type Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Choice } from '../../course/choice.ts';
import { courseSteps, type Settings } from '../../course/settings.ts';
import { tracks } from '../../course/tracks.ts';
import { focusBoardAfterPointer } from '../../ui/focus.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { go, Link } from './address.tsx';

interface Look {
  isOn: Signal<boolean>;
  toggle(this: void): void;
}

/** A remembered switch, shown as `data-NAME` on the root element for the style sheets. */
function lookOf(name: string, [off, on]: string[], isUsuallyOn: boolean): Look {
  const isOn = signal((recall(name) ?? (isUsuallyOn ? on : off)) === on);
  effect(() => void (document.documentElement.dataset[name] = isOn.value ? on : off));
  const toggle = (): void => {
    isOn.value = !isOn.value;
    remember(name, isOn.value ? on : off);
  };
  return { isOn, toggle };
}

const dark = lookOf('theme', ['light', 'dark'], matchMedia('(prefers-color-scheme: dark)').matches);
const projector = lookOf('view', ['desk', 'projector'], false);

export function DarkButton(): JSX.Element {
  return (
    <button aria-pressed={dark.isOn.value} onClick={dark.toggle}>
      Dark
    </button>
  );
}

export function LookButtons(): JSX.Element {
  return (
    <>
      <button class="wide-only" aria-pressed={projector.isOn.value} onClick={projector.toggle}>
        Projector
      </button>
      <DarkButton />
    </>
  );
}

interface GameMenuProps {
  choice: Choice;
  settings: Settings;
  /** Whether there is any code of the student's for the preset `mine` to play. */
  hasMine: boolean;
  /** Where each track's link leads, as a query. */
  homeOf(this: void, trackName: string): string;
}

/** The games of the course, and their presets. */
export function GameMenu({ choice, settings, hasMine, homeOf }: GameMenuProps): JSX.Element {
  const offered = tracks.filter(
    (it) => it === choice.track || courseSteps(settings).some(({ track }) => track === it),
  );
  const presets = Object.keys(settings.presets).filter((preset) =>
    offered.some(({ name }) => name === settings.presets[preset].track),
  );

  // The arrow keys play each preset that they pass in the closed menu. Back undoes that in one go.
  const menu = useRef({ focusedAt: 0, isArrowDown: false }).current;

  function play(preset: string): void {
    const move = menu.isArrowDown ? `preset menu ${menu.focusedAt}` : undefined;
    menu.isArrowDown = false;
    go(new URLSearchParams({ preset }).toString(), 'pushState', move);
    focusBoardAfterPointer();
  }

  return (
    <>
      {offered.length > 1 && (
        <nav aria-label="Games" translate={false}>
          {offered.map((track) => (
            <Link key={track.name} to={homeOf(track.name)} isCurrent={track === choice.track}>
              {track.title}
            </Link>
          ))}
        </nav>
      )}
      <select
        aria-label="Preset"
        data-for-game
        value={choice.preset ?? ''}
        onChange={({ currentTarget }) => play(currentTarget.value)}
        onFocus={() => (menu.focusedAt = Date.now())}
        onKeyDown={({ key, altKey }) => (menu.isArrowDown = key.startsWith('Arrow') && !altKey)}
        onKeyUp={() => (menu.isArrowDown = false)}
      >
        <option value="" disabled>
          Play a preset…
        </option>
        {[...presets, ...(hasMine ? ['mine'] : [])].map((name) => (
          <option key={name} value={name} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}

export function TopBar({
  title = 'Snake Workshop',
  children,
}: {
  title?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <header class="top-bar">
      <h1>{title}</h1>
      {children}
    </header>
  );
}
