import { gzipSync } from 'node:zlib';
import { steps } from '../src/course/catalogue.ts';
import { pastEdge, WRAPS, WRAPS_ONE_WAY } from '../tests/support/step7.ts';
import type { Baseline } from './baseline.ts';
import { sideBySide, timeCommand, type Figure, type Workshop } from './measure.ts';

/** Whole commands, as a student types them, with every step solved so that every test runs. */
export async function benchCommands(
  workshop: Workshop,
  baseline: Baseline,
): Promise<{ figures: Figure[]; cold: Figure['against'] }> {
  for (const step of steps) workshop.solve(step.id);
  const afterEdit = (body: string, line: string, code: number) => (round: number) => {
    workshop.write('step7', pastEdge(`${body} // edit ${round}`));
    return timeCommand(line, workshop.root, code);
  };
  const ms = await sideBySide(9, {
    baseline: () => baseline.coldRun(),
    passing: afterEdit(WRAPS, 'npm test -- step7', 0),
    failing: afterEdit(WRAPS_ONE_WAY, 'npm test -- step7', 1),
    all: afterEdit(WRAPS, 'npm test -- all', 0),
  });
  const cold = { name: 'baseline cold run', value: ms.baseline };
  const common = { unit: 'ms', against: cold };
  const figures = [
    { ...common, name: '`npm test -- step7`, passing', value: ms.passing, most: 0.5 },
    {
      ...common,
      name: '`npm test -- step7`, failing, with type check',
      value: ms.failing,
      most: 0.7,
    },
    { ...common, name: '`npm test -- all`, every step solved', value: ms.all, most: 4 },
  ];
  return { figures, cold };
}

export async function benchSiteSize(workshop: Workshop): Promise<Figure> {
  await timeCommand('npm run build', workshop.root);
  const value = gzipSync(workshop.read('dist/index.html')).length / 1000;
  return {
    name: 'Built site, gzipped',
    value,
    unit: 'KB',
    against: { name: 'budget', value: 100 },
    most: 1,
  };
}
