// Freezes and windows in whole runs of the command line, with the real binary.
import fs from 'node:fs';
import path from 'node:path';
import { DAYS } from '../../../src/config/windows.js';
import { approve } from '../../support/approvals.js';
import { plainRoot, readerOf, repoOfRoots } from '../../support/plain-roots.js';

test('a freeze stops a running rollout and an approved wave, and the approval serves after the thaw', async () => {
  const cli = path.join(process.env.TERRAGUCCI_TEST_BUILD, 'cli.js');
  // The step freezes after the gate has passed the wave, and while the run has the lease.
  const freezing = `test -e "$HOME/frozen" || { touch "$HOME/frozen"; node ${cli} freeze live/app --reason 'incident 42'; }`;
  const repo = repoOfRoots({
    'terragucci.yml': JSON.stringify({
      gate: { 'live/net': 'never' },
      steps: [{ before: 'apply', roots: ['live/app'], run: freezing }],
    }),
    'live/net/main.tf': plainRoot('"net"'),
    'live/app/main.tf': readerOf('net', 'app'),
  });
  const { digest } = (await repo.cli('apply', '--all', '--json')).held;
  approve(repo, digest);

  const stopped = await repo.cli('apply', '--json');
  expect(stopped.code).toBe(3);
  expect(stopped.held).toMatchObject({
    digest,
    approved_by: ['Tester'],
    holds: [expect.stringMatching(/incident 42/)],
  });
  expect(repo.kept('live/app')).toBeUndefined();
  const planned = await repo.cli('plan', '--unit', 'live/app');
  expect(planned).toMatchObject({ code: 0, stdout: expect.stringMatching(/incident 42/) });
  expect((await repo.cli('status', '--json')).report.freezes).toMatchObject([{ globs: ['live/app'] }]);

  expect((await repo.cli('thaw', 'live/**')).stdout).toMatch(/thawed live\/app\.\nNext: run terragucci apply/);
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.kept('live/app')).toBe('net>app');
});

test('a change cannot lift its own window, the other units go on, and a commit of the rules alone corrects it', async () => {
  const day = DAYS[(new Date().getUTCDay() + 2) % 7];
  const config = (windows) => JSON.stringify({ gate: 'never', apply: { windows } });
  const repo = repoOfRoots({
    'terragucci.yml': config({ 'live/prod': { days: [day], from: '09:00', to: '10:00' } }),
    'live/dev/main.tf': plainRoot('"1"'),
    'live/prod/main.tf': plainRoot('"1"'),
  });
  const roots = { 'live/dev/main.tf': plainRoot('"2"'), 'live/prod/main.tf': plainRoot('"2"') };
  repo.commit({ 'terragucci.yml': config({}), ...roots });
  const held = await repo.cli('apply', '--base', repo.first, '--json');
  expect(held.code).toBe(3);
  expect(held.held).toMatchObject({
    roots: ['live/prod'],
    holds: [expect.stringMatching(/next opens on .* at 09:00 UTC/)],
  });
  expect({ dev: repo.kept('live/dev'), prod: repo.kept('live/prod') }).toEqual({ dev: '2', prod: undefined });

  repo.commit({ 'terragucci.yml': config({ 'live/prod': { from: '00:00', to: '24:00' } }) });
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.kept('live/prod')).toBe('2');
});

test('the steps that an earlier apply left owed wait for the thaw', async () => {
  const step = { after: 'apply', run: 'echo ran >> "$HOME/log"; test -e "$HOME/mended"' };
  const repo = repoOfRoots({
    'terragucci.yml': JSON.stringify({ gate: 'never', steps: [step] }),
    'live/app/main.tf': plainRoot('"1"'),
  });
  const log = () => fs.readFileSync(`${repo.home}/log`, 'utf8');
  expect((await repo.cli('apply', '--all')).code).toBe(1);
  fs.writeFileSync(`${repo.home}/mended`, '');
  await repo.cli('freeze', '--reason', 'incident 42');
  expect(await repo.cli('apply')).toMatchObject({ code: 3, stdout: expect.stringMatching(/incident 42/) });
  expect(log()).toBe('ran\n');
  await repo.cli('thaw');
  expect((await repo.cli('apply')).code).toBe(0);
  expect(log()).toBe('ran\nran\n');
});
