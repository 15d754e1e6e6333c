import type { Remote } from '../../course/live.ts';
import type { StageProps } from '../../ui/stage.ts';
import { useTransport, type Transport } from '../../ui/transport.tsx';
import type { LiveSimon, View } from '../play/live.ts';

export interface Stage extends View {
  transport: Transport;
  /** Works the game, unless a fault holds it still. */
  send(this: void, ...call: Call): void;
}

type Method = Exclude<keyof LiveSimon, 'timeMs'>;

type Call = { [Name in Method]: [Name, ...Parameters<LiveSimon[Name]>] }[Method];

export function useStage(props: StageProps): Stage {
  const remote = props.remote as Remote<Record<string, (...args: unknown[]) => void>, View>;
  const { view } = remote;
  const send: Stage['send'] = (name, ...args) => {
    if (!props.fault) void remote.call(name, ...args);
  };
  const isRunning = (): boolean => remote.view.isRunning;
  const transport = useTransport(
    remote,
    (ms) => ms > 0 && isRunning() && send('frame', ms),
    isRunning,
  );
  return { ...view, transport, send };
}
