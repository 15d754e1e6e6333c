import type { JSX } from 'preact';
import { DarkButton } from '../page/frame/top-bar.tsx';
import { CourseTab } from './course/course-tab.tsx';
import { MarkingTab } from './marking/marking-tab.tsx';
import { openTab, showTab, TABS, type Tab } from './tabs.ts';

const PANELS: Record<Tab, () => JSX.Element> = { Course: CourseTab, Marking: MarkingTab };

function moveByArrow({ key }: KeyboardEvent): void {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!by) return;
  const next = TABS[(TABS.indexOf(openTab.value) + by + TABS.length) % TABS.length];
  showTab(next);
  document.getElementById(`${next}-tab`)?.focus();
}

export function App(): JSX.Element {
  return (
    <div class="teacher">
      <header class="teacher-bar">
        <h1>Snake Workshop for teachers</h1>
        <div role="tablist" aria-label="Jobs" onKeyDown={moveByArrow}>
          {TABS.map((tab) => (
            <button
              key={tab}
              role="tab"
              id={`${tab}-tab`}
              aria-controls={`${tab}-panel`}
              aria-selected={tab === openTab.value}
              tabIndex={tab === openTab.value ? 0 : -1}
              onClick={() => showTab(tab)}
            >
              {tab}
            </button>
          ))}
        </div>
        <p class="muted">Nothing here leaves this computer.</p>
        <DarkButton />
      </header>
      <main>
        {/* A hidden tab stays in the page, so that it keeps its place and goes on with its work. */}
        {TABS.map((tab) => {
          const Panel = PANELS[tab];
          return (
            <div
              key={tab}
              role="tabpanel"
              id={`${tab}-panel`}
              aria-labelledby={`${tab}-tab`}
              hidden={tab !== openTab.value}
            >
              <Panel />
            </div>
          );
        })}
      </main>
    </div>
  );
}
