import { runBench } from '../../../bench/run.ts';
import { InputError, quote } from '../../base/input-error.ts';

export async function run(words: string[]): Promise<number> {
  const asked = words.join(' ');
  if (asked !== '' && asked !== '300') {
    throw new InputError(`bench does not take ${quote(asked)}. Add 300 to grade 300 students too.`);
  }
  await runBench(asked === '300');
  return 0;
}
