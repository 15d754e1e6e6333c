import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { steps, urlName, type Step } from '../../course/catalogue.ts';
import { choose } from '../../course/choice.ts';
import { courseSteps } from '../../course/settings.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { nextUnsolved, solvedIn } from '../../workspace/progress.ts';
import { useQuery } from '../frame/address.tsx';
import { Arena } from '../frame/arena.tsx';
import { FlagPanel } from '../frame/flag-panel.tsx';
import { Frame } from '../frame/frame.tsx';
import type { OwnFile } from '../frame/own-code.ts';
import { TopBar } from '../frame/top-bar.tsx';
import { usePlayback } from '../frame/use-playback.ts';
import { PresetPanel } from './preset-panel.tsx';
import { useCourse, type LiveCourse } from './server.ts';
import { StepList } from './step-list.tsx';
import { TaskPanel } from './task-panel.tsx';
import { VerdictPanel } from './verdict-panel.tsx';
import './prose.css';
import './verdict.css';
import './workbench.css';

const isFirstVisit = recall('visited') === undefined;
remember('visited', 'yes');

export function App(): JSX.Element {
  const course = useCourse();
  if (course) return <Workbench course={course} />;
  return <p class="loading">Checking your files…</p>;
}

function Workbench({ course }: { course: LiveCourse }): JSX.Element {
  const { settings, standings } = course;
  const solved = solvedIn(standings);
  const query = useQuery();
  // Settled once, so that the page does not jump ahead when its step is solved.
  const [home] = useState(() => {
    const step = isFirstVisit ? courseSteps(settings)[0] : nextUnsolved(settings, solved);
    return step ? `step=${urlName(step)}` : 'preset=mine';
  });
  const choice = choose(query, { settings, solved, home });
  const { step } = choice;
  const standing = step && standings[step.id];
  const given = steps.find(({ track }) => track === choice.track);
  const next = nextUnsolved(settings, solved, step ?? given);
  const [playback, setPlayback] = usePlayback(query);

  const hasPassed = standing?.verdict.status === 'passed';
  useEffect(() => {
    if (hasPassed) setPlayback();
  }, [hasPassed]);
  useEffect(() => {
    document.title = `${step?.feature.title ?? choice.preset} · Snake Workshop`;
  }, [step, choice.preset]);

  function fileOf({ id }: Step): OwnFile | undefined {
    if (!standings[id]) return undefined;
    const { revision, verdict } = standings[id];
    if (verdict.status === 'not-started') return { revision };
    return { revision, compiled: verdict.compiled, fault: verdict.fault };
  }

  function homeOf(trackName: string): string {
    const own = steps.filter(({ track }) => track.name === trackName);
    const isBegun = own.some(({ id, feature }) => !feature.given && solved.includes(id));
    const unsolved = own.find(({ id }) => settings.steps.includes(id) && !solved.includes(id));
    return `step=${urlName((isBegun && unsolved) || own[0])}`;
  }

  const unknown = steps.filter(({ id }) => !standings[id]).map(({ flag }) => flag);
  const messages = [...course.messages, ...choice.messages];
  if (unknown.length > 0)
    messages.push(`${unknown.join(', ')} is new. Run npm start again to see it.`);

  return (
    <Frame
      kind="workbench"
      topBar={<TopBar {...{ choice, settings, homeOf }} hasMine />}
      messages={messages}
    >
      <div class="side">
        <StepList course={course} choice={choice} />
        <FlagPanel choice={choice} showsOwner />
      </div>
      <Arena {...{ choice, fileOf, playback }} onPlayback={setPlayback} isWorkbench />
      <div class="desk">
        {step && standing ? (
          <>
            <TaskPanel key={step.id} step={step} choice={choice} />
            <VerdictPanel
              {...{ step, standing, next }}
              isChecking={course.checking.includes(step.id)}
              onPlayback={setPlayback}
            />
          </>
        ) : (
          <PresetPanel choice={choice} next={next} />
        )}
      </div>
    </Frame>
  );
}
