import type { KindPage } from '../../page/common/kind-page.ts';
import { OwnQuestion } from './own-question.tsx';
import { Screen } from './screen.tsx';
import { StuckOffer } from './stuck.tsx';
import type { WarmUpWork } from './warm-ups.ts';

export const page: KindPage<WarmUpWork> = {
  Screen: (props) => <Screen key={props.work.id} {...props} />,
  AfterStepPasses: OwnQuestion,
  WhileStepFails: StuckOffer,
};
