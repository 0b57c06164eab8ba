import { Tokens } from '../../src/cloud/credentials/tokens.js';
import { parseConfig } from '../../src/config/load.js';
import { Journal } from '../../src/workflow/journal.js';

test("a rollout's note has its own errors and the run's, and none of another rollout", async () => {
  const journal = new Journal('apply', {
    workspace: { config: parseConfig('', ''), env: {}, tokens: new Tokens({}), prefix: '.' },
  });
  for (const rollout of ['one', 'other', undefined]) {
    await journal.attempt(() => Promise.reject(new Error(rollout ?? 'run')), rollout);
  }
  const report = journal.report([]);
  expect([report.errors, journal.withMessages(report, 'one').errors]).toEqual([
    ['one', 'other', 'run'],
    ['one', 'run'],
  ]);
});
