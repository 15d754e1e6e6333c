import { useEffect, useState } from 'preact/hooks';

/** What `make` gives for these inputs. `undefined` until it is there, and never that of earlier inputs. */
export function useResult<Result>(
  make: () => Promise<Result>,
  inputs: unknown[],
): { value: Result } | undefined {
  const [made, setMade] = useState<{ value: Result; inputs: unknown[] }>();
  useEffect(() => {
    let isWanted = true;
    void make().then((value) => isWanted && setMade({ value, inputs }));
    return () => void (isWanted = false);
  }, inputs);
  return made?.inputs.every((it, at) => it === inputs[at]) ? made : undefined;
}
