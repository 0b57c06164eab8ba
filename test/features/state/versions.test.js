import fs from 'node:fs';
import path from 'node:path';
import { approve } from '../../support/approvals.js';
import { aws, S3_ROOT } from '../../support/aws.js';
import { BOX, unit } from '../../support/hcl.js';
import { Repo, scratch } from '../../support/repo.js';

const GENERATED = 'live/shop/.terragrunt-stack/cart';
const stack = (value) => ({
  'templates/box/terragrunt.hcl': unit('values.value'),
  'live/shop/terragrunt.stack.hcl': `unit "cart" {\n source = "../../templates/box"\n path = "cart"\n values = { value = "${value}" }\n}\n`,
});

async function versions(repo, name) {
  const { code, stdout, stderr } = await repo.start('state', 'versions', name, '--json').done;
  expect(code).toBe(0);
  expect(stderr).toBe('');
  return JSON.parse(stdout).versions;
}

test('a local state is listed with commit and approver, after a failed apply too, with no tools and no unit', async () => {
  const repo = new Repo({
    'live/a/terragrunt.hcl': unit('"kept-in-the-state-alone"'),
    'live/half/terragrunt.hcl': unit('1', { module: 'half' }),
    'modules/half/main.tf': `${BOX}resource "terraform_data" "bad" {\n provisioner "local-exec" { command = "false" }\n}\n`,
  });
  expect(await versions(repo, 'live/a')).toEqual([]);
  approve(repo, (await repo.cli('apply', '--all', '--json')).held.digest);
  expect((await repo.cli('apply')).code).toBe(1);
  // The wave is held again as a whole, with the unit that has applied.
  expect((await repo.cli('apply', '--json')).held.roots).toEqual(['live/a', 'live/half']);
  const stored = (name) => {
    const file = `${repo.env.STATES}/${name}/state.json`;
    const { lineage, serial } = JSON.parse(fs.readFileSync(file, 'utf8'));
    return { lineage, serial, version: null, commit: repo.first, approved_by: [expect.stringMatching(/tester/i)] };
  };

  repo.commit({ live: null });
  const bin = scratch();
  fs.symlinkSync(repo.run('sh', '-c', 'command -v git'), path.join(bin, 'git'));
  repo.env.PATH = bin;
  expect(await versions(repo, './live/a/')).toMatchObject([{ ...stored('live/a'), failed: false }]);
  expect(await versions(repo, 'live/half')).toMatchObject([{ ...stored('live/half'), failed: true }]);
  expect(await repo.cli('state', 'versions', 'live/b')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('live/b is no unit'),
  });
  expect(repo.git('log', '--patch', 'terragucci/ledger')).not.toContain('kept-in-the-state-alone');
});

test('on versioned S3 each apply of a generated unit records the version that holds its state', async () => {
  const cloud = await aws({ versioned: true });
  const repo = new Repo({ ...stack('one'), 'root.hcl': S3_ROOT, 'terragucci.yml': 'gate: never' });
  Object.assign(repo.env, cloud.env);
  expect((await repo.cli('apply', '--all', '--json')).report).toMatchObject({ warnings: [], errors: [] });
  const second = repo.commit(stack('two'));
  await repo.cli('apply');

  const listed = await versions(repo, GENERATED);
  expect(listed).toMatchObject([
    { commit: second, approved_by: [] },
    { commit: repo.first, approved_by: [] },
  ]);
  for (const [index, { lineage, serial, version }] of listed.entries()) {
    const { state } = await cloud.object('shared/cart', version);
    expect(state).toMatchObject({ lineage, serial, outputs: { value: { value: ['two', 'one'][index] } } });
  }
  const { stdout } = await repo.cli('state', 'versions', GENERATED);
  expect(stdout).toMatch(new RegExp(`${listed[0].version} +${second.slice(0, 12)}[^]*${listed[1].version}`));
});
