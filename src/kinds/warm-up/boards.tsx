import type { JSX } from 'preact';
import { checks } from '../../page/common/workshop.ts';
import { viewsOf } from '../../page/frame/track-views.ts';
import type { WarmUpBoardProps } from '../../ui/stage.ts';
import type { Found } from './found.ts';
import type { WarmUpWork } from './warm-ups.ts';

interface Props {
  work: WarmUpWork;
  found: Found;
  /** False until a prediction has been made, so that the boards give nothing away. */
  hasRun: boolean;
  picking?: WarmUpBoardProps['picking'];
}

/** Each of a warm-up's games. A game in which something happens is drawn before it and after it. */
export function Boards({
  work: { track, warmUp },
  found,
  hasRun,
  picking,
}: Props): JSX.Element | null {
  const { WarmUpBoard } = viewsOf(track);
  if (!WarmUpBoard) return null;
  const common = { catalogue: checks.catalogue.value, hasRun };
  return (
    <>
      {found.boards.map(({ caption, before, after }, at) => {
        const result = hasRun ? after : undefined;
        return (
          <div class="one-game" key={at}>
            {caption && <p>{caption}</p>}
            {warmUp.play ? (
              <>
                <WarmUpBoard {...common} picture={before} label="Before" />
                {result ? (
                  <WarmUpBoard {...common} picture={result} label="After" />
                ) : (
                  <p class="not-yet">After: ?</p>
                )}
              </>
            ) : (
              <WarmUpBoard {...common} {...{ picking }} picture={result ?? before} label="" />
            )}
          </div>
        );
      })}
    </>
  );
}
