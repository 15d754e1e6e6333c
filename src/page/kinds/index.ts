import type { Work } from '../../course/work.ts';
import type { KindPage } from '../common/kind-page.ts';

const modules = import.meta.glob<{ page: KindPage }>('../../kinds/*/page.tsx', { eager: true });

export const kindPages = Object.values(modules).map(({ page }) => page);

export function kindPageOf({ kind }: Work): KindPage {
  return modules[`../../kinds/${kind}/page.tsx`]?.page ?? {};
}
