import type { TrackViews } from '../../ui/stage.ts';
import { ExampleMaker } from './example-maker.tsx';
import { Moment } from './moment.tsx';
import { Picture } from './picture.tsx';
import { WarmUpBoard } from './warm-up-board.tsx';

export const views: TrackViews = { Picture, Moment, ExampleMaker, WarmUpBoard };
