import { expect, it } from 'vitest';
import { shopSession } from '../../session/fixtures/shop.ts';
import { runImport } from './import-job.ts';

it('cancels an import when its session is disposed of', async () => {
  const session = shopSession();
  let isCancelled = false;
  const result = await runImport(session, async ({ signal }) => {
    session.dispose();
    isCancelled = signal.aborted;
    return 'stored';
  });
  expect([isCancelled, result]).toEqual([true, undefined]);
});
