import type { Track } from '../../rules/track-type.ts';
import type { TrackViews } from '../../ui/stage.ts';

const all = import.meta.glob<{ views: TrackViews }>('../../*/page/views.tsx', { eager: true });

export function viewsOf(track: Track): TrackViews {
  return all[`../../${track.name}/page/views.tsx`].views;
}
