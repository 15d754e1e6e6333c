import { expect, test } from 'vitest';
import { useTeacher } from './support/teacher.ts';
import { downloadBy } from './support/workbench.ts';

const teacher = useTeacher();

test('it downloads a workshop', async () => {
  const page = await teacher.open();
  expect((await downloadBy(page, 'Download workshop')).name).toMatch(/\.html$/);
});
