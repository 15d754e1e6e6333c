import type { TrackPage } from '../../ui/stage.ts';
import { LiveStage } from './live-stage.tsx';
import { ReplayStage } from './replay-stage.tsx';
import './card.css';
import './snake.css';

export const page: TrackPage = { LiveStage, ReplayStage };
