import type { TrackPage } from '../../ui/stage.ts';
import { LiveStage } from './live-stage.tsx';
import { ReplayStage } from './replay-stage.tsx';
import './simon.css';
import './stage.css';

export const page: TrackPage = { LiveStage, ReplayStage };
