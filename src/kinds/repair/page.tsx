import type { KindPage } from '../../page/common/kind-page.ts';
import { huntOf } from '../hunt/hunts.ts';
import type { Repair } from './kind.ts';

export const page: KindPage<Repair> = {
  Lesson: ({ children }) => (
    <>
      <p>This code has one mistake. Follow its values, and repair it.</p>
      {children}
    </>
  ),

  onward: ({ step }) => ({ to: `step=${huntOf(step)?.urlName}`, words: 'Back to the hunt' }),
};
