import { Session } from 'node:inspector';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { loadForDebugger } from '../../src/node/debuggable.ts';
import { inProject } from '../../src/node/project.ts';
import { pastEdge, WRAPS } from '../support/step7.ts';
import { stepNamed } from '../support/workshop.ts';

test('a breakpoint in an exercise stops on its own line, with its variables in view', () => {
  const step = stepNamed('step7');
  const session = new Session();
  const stops = [];
  session.connect();
  session.on('Debugger.paused', ({ params: { callFrames } }) => {
    const [{ callFrameId, location }] = callFrames;
    session.post(
      'Debugger.evaluateOnCallFrame',
      { callFrameId, expression: 'twice' },
      (_error, got) => stops.push({ line: location.lineNumber + 1, twice: got.result.value }),
    );
  });
  session.post('Debugger.enable');
  const url = pathToFileURL(inProject(step.files.exercise)).href;
  session.post('Debugger.setBreakpointByUrl', { url, lineNumber: 2 });
  try {
    const text = pastEdge(`const twice: number = cell.x * 2;\n${WRAPS}`);
    loadForDebugger(step, { text }).code.pastEdge({ x: 5, y: 1 }, { width: 5, height: 3 });
  } finally {
    session.disconnect();
  }
  expect(stops).toContainEqual({ line: 3, twice: 10 });
});
