import fs from 'node:fs';
import path from 'node:path';
import { findNote } from '../../../src/workflow/publish/notes.js';
import { startForge } from '../../support/forge.js';
import { outputOf, plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { runAction } from '../../support/runner.js';

const SIGNERS = '.terragucci/allowed_signers';
const VPC = 'live/vpc/main.tf';
const root = (github, event) => runAction(github, event, 'root', { cache: false });

test('one signature, given before the merge, passes the waves that match their preview', async () => {
  const repo = repoOfRoots({
    'terragucci.yml': 'approval: sealed\napprove_ahead: true\nwaves: { canary: [live/vpc] }',
  });
  const [ann, added] = ['ann', 'added'].map((name) => {
    repo.run('ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', `${repo.home}/${name}`);
    return `${name} ${fs.readFileSync(`${repo.home}/${name}.pub`, 'utf8')}`;
  });
  const base = repo.commit({ [SIGNERS]: ann });
  repo.withOrigin().git('checkout', '--quiet', '-b', 'change');
  repo.commit({
    [VPC]: plainRoot('"vpc"'),
    'live/dns/main.tf': plainRoot('var.zone', { extra: 'variable "zone" { default = "a" }' }),
    [SIGNERS]: ann + added,
  });
  const { ahead } = (await repo.cli('plan', '--json', '--note', `${repo.home}/note.md`)).report;
  expect(ahead.waves).toHaveLength(2);
  expect(fs.readFileSync(`${repo.home}/note.md`, 'utf8')).toContain(`terragucci approve ${ahead.digest} --sign KEY`);
  expect((await repo.cli('approve', ahead.digest, '--sign', `${repo.home}/ann`)).code).toBe(0);
  repo.git('push', '--quiet', 'origin', 'change:main');

  const runner = repo.clone();
  runner.env.TF_VAR_zone = 'b';
  const first = await runner.cli('apply', '--base', base, '--json');
  expect(first.code).toBe(3);
  expect(first.report.waves[0].approved_by).toEqual(['ann']);
  expect(repo.kept('live/vpc')).toBe('vpc');
  const { digest } = first.held;
  expect(await runner.cli('approve', digest)).toMatchObject({ code: 1, stderr: expect.stringContaining('--sign KEY') });
  expect((await runner.cli('approve', digest, '--sign', `${repo.home}/added`)).code).toBe(1);
  expect((await runner.cli('apply')).code).toBe(3);
  expect(repo.kept('live/dns')).toBeUndefined();
  await runner.cli('approve', digest.slice(0, 12), '--sign', path.relative(runner.dir, `${repo.home}/ann`));
  expect((await runner.cli('apply')).code).toBe(0);
  expect(repo.kept('live/dns')).toBe('b');
});

test('a dismissed review applies nothing, one after the merge does, and a comment frees the wave that was deferred', async () => {
  const repo = repoOfRoots({ 'terragucci.yml': 'approval: pr-review' }).withOrigin();
  const { github, forge } = await startForge(repo);
  const db = plainRoot(outputOf('vpc', 'id'), { reads: ['vpc'] });
  const pull = github.openPullRequest({ [VPC]: plainRoot('"vpc"'), 'live/db/main.tf': db });
  await root(github, github.events.pullRequest(pull));
  expect(github.comments(pull)[0].body).toContain('give an approving review');
  const review = github.review(pull, 'admin');
  await root(github, github.events.pullRequest(pull));
  // A rerun must not date the digest after the review.
  const { marker } = await findNote(forge, pull.number, '.');
  expect(marker.shown[0].at).toBeLessThan(Date.parse(review.createdAt));

  github.dismiss(review);
  await root(github, github.merge(pull, 'squash'));
  expect(repo.kept('live/vpc')).toBeUndefined();
  expect(github.comments(pull)[0].body).toEqual(expect.stringContaining('dismissed'));

  expect(github.comments(pull)[0].body).toContain('gh pr review');
  github.review(pull, 'admin');
  const { outputs } = await root(github, github.events.dispatch());
  expect(repo.kept('live/vpc')).toBe('vpc');
  expect(repo.kept('live/db')).toBeUndefined();
  await root(github, github.events.comment(github.comment(pull, 'admin', `/terragucci approve ${outputs.digest}`)));
  expect(repo.kept('live/db')).toEqual(expect.any(String));
});
