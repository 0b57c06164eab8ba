// Nothing tells a forged rules commit from that of a rollout which has been open since, so the gate treats them alike.
import fs from 'node:fs';
import { approve } from '../../src/features/approve/approve.js';
import { Ledger } from '../../src/ledger/ledger.js';
import { judge } from '../../src/workflow/gate/judge.js';
import { openWorkspace } from '../../src/workflow/repository/workspace.js';
import { DIGEST, held, rollout } from '../support/estates.js';
import { plainRoot, repoOfRoots } from '../support/plain-roots.js';
import { Repo } from '../support/repo.js';

const sealedBy = (repo, name) => {
  repo.run('ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', `${repo.home}/${name}`);
  const line = `${name} ${fs.readFileSync(`${repo.home}/${name}.pub`, 'utf8')}`;
  return repo.commit({ 'terragucci.yml': 'approval: sealed\n', '.terragucci/allowed_signers': line });
};

/** Holds a wave under those rules, lets each approve it, and gives who counted. Null approves without a signature. */
async function verdictOn(repo, rules, ...signers) {
  const context = await contextOf(repo);
  const own = { ...rollout([['a']], held(signers.includes(null) ? 'ledger' : 'sealed')), rules, bases: [] };
  const ledger = new Ledger(context.workspace, 'main');
  await ledger.update('Hold', (state) => Object.assign(state, { rollouts: [own], approvals: [] }));
  for (const name of signers) await approve(context, DIGEST, name ? { sign: `${repo.home}/${name}` } : {});
  const active = { rollout: own, wave: own.waves[0], roots: own.waves[0].roots };
  const wave = { digest: DIGEST, changing: [{ path: 'a', destroys: false }], holds: [] };
  const { verdict, missing } = await judge({ context, ledger, head: repo.git('rev-parse', 'HEAD') }, active, wave);
  return verdict.by ?? missing.join('\n');
}

async function contextOf(repo, variables = {}) {
  const env = { ...repo.env, RUNNER_TEMP: repo.home, ...variables };
  const workspace = await openWorkspace({ directory: repo.dir, env, signal: new AbortController().signal });
  return { workspace, forge: null, ci: null, run: null };
}

test('a forged rules commit brings back no older policy, cost script or approvers', async () => {
  const price = (amount) => `echo '{"diffTotalMonthlyCost": ${amount}}'`;
  const rules = 'gate: never\npolicy: {}\ncost: { command: sh price.sh, approve_above: 10 }\n';
  const policy = (value) => `package main\ndeny contains "banned" if input.variables.value.value == "${value}"\n`;
  const repo = repoOfRoots({ 'terragucci.yml': rules, 'policy/a.rego': policy('none'), 'price.sh': price(0) });
  const ledger = new Ledger((await contextOf(repo)).workspace, 'main');
  await ledger.update('Forge', (state) => (state.seen = repo.first));
  repo.commit({
    'live/a/main.tf': plainRoot('var.value', { extra: 'variable "value" {}' }),
    'policy/a.rego': policy('bad'),
  });
  // The newest commit drops the policy and the approvers for itself, and has the dearer script.
  repo.commit({ 'terragucci.yml': `${rules}approvers: { "**": { users: [ann] } }\n` });
  repo.commit({ 'terragucci.yml': rules, 'policy/a.rego': policy('none'), 'price.sh': price(99) });

  repo.env.TF_VAR_value = 'bad';
  const denied = await repo.cli('apply', '--json');
  expect(denied.code).toBe(1);
  expect(denied.root('live/a').policy.deny).toEqual(['banned']);
  repo.env.TF_VAR_value = 'good';
  const { code, held } = await repo.cli('apply', '--json');
  expect(code).toBe(3);
  expect(held.holds).toEqual([expect.stringContaining('99.00')]);
  expect(held.missing).toEqual(['** needs 1 approval from ann.']);
});

test('approve says when an approval cannot count, and never calls it approved', async () => {
  const approvers = { a: { users: ['ann', 'Tester'], prevent_self_review: true }, b: { users: ['bob', 'ann'] } };
  const repo = new Repo({ 'terragucci.yml': JSON.stringify({ approval: ['ledger', 'sealed'], approvers }) });
  const own = { ...rollout([['a', 'b']], held('ledger', 'sealed')), rules: repo.first, bases: [] };
  own.commits = [repo.commit({ 'a/main.tf': '' })];
  await new Ledger((await contextOf(repo)).workspace, 'main').update('Hold', (state) => (state.rollouts = [own]));
  const answerTo = async (GITHUB_ACTOR, digest = DIGEST) =>
    approve(await contextOf(repo, { GITHUB_ACTOR }), digest).catch(({ message }) => `Refused: ${message}`);

  expect(await answerTo('eve')).toMatch(
    /^Refused: The approval cannot count[^]*eve does not count for a: they are not/,
  );
  expect(await answerTo('Tester')).toMatch(/^Refused: The approval cannot count[^]*they authored the change/);
  expect(await answerTo('bob')).toMatch(/^The approval of \w+ is recorded, but it cannot count for part of wave 1/);
  expect(await answerTo('eve', 'f'.repeat(64))).toContain('cannot count for some units');
  expect(await answerTo('ann')).toMatch(/^Approved wave 1/);
  repo.commit({ 'terragucci.yml': JSON.stringify({ approval: 'sealed', approvers }) });
  expect(await answerTo('ann')).toMatch(/^Refused: The approval cannot count[^]*takes only sealed/);
});

test('replaced ways and signers approve the change that replaces them, and are not enough after it', async () => {
  const repo = new Repo();
  const former = sealedBy(repo, 'former');
  expect(await verdictOn(repo, repo.first, null)).toHaveLength(1);
  sealedBy(repo, 'current');
  expect(await verdictOn(repo, former, 'former')).toEqual(['former']);
  expect(await verdictOn(repo, repo.first, null)).toContain('must approve too');

  repo.commit();
  expect(await verdictOn(repo, former, 'former')).toContain('must approve too');
  expect(await verdictOn(repo, former, 'current')).toContain('current does not count');
  expect(await verdictOn(repo, former, 'former', 'current')).toEqual(['former', 'current']);
});
