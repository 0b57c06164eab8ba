import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { approve } from '../../support/approvals.js';
import { startGitHub } from '../../support/github.js';
import { unit } from '../../support/hcl.js';
import { barePath, releaseMirror, which } from '../../support/releases.js';
import { Repo } from '../../support/repo.js';
import { startJob } from '../../support/runner.js';

const quiet = { env: { ...process.env, TF_CLI_CONFIG_FILE: '/dev/null' } };
const releaseOf = (program) => JSON.parse(execFileSync(program, ['version', '-json'], quiet)).terraform_version;
const [OLD, NEW] = [process.env.OLDER_TOFU, 'tofu'].map(releaseOf);

/** The real program, which writes down where and how it was started. `version` is what it then says of itself. */
const watched = (name, program, version) =>
  [
    '#!/bin/sh',
    version ? `[ "$1" = --version ] && exec echo 'terragrunt version v${version}'` : '',
    `echo "${name} $PWD $*" >>"$STATES.log"`,
    `exec '${program}' "$@"\n`,
  ].join('\n');

function takeLog(repo) {
  const lines = fs.readFileSync(`${repo.env.STATES}.log`, 'utf8').split('\n');
  fs.rmSync(`${repo.env.STATES}.log`);
  return (pattern) => lines.filter((line) => pattern.test(line)).map((line) => line.split(' ')[0]);
}

const stateOf = (repo, name) => JSON.parse(fs.readFileSync(path.join(repo.env.STATES, name, 'state.json'), 'utf8'));

test('a wave runs once for each pair of releases, under one digest, and an upstream is read by its own', async () => {
  const repo = new Repo({
    'terragucci.yml': `version: { live/mapped: ${OLD} }`,
    'live/old/.opentofu-version': `\uFEFFv${OLD}\r\n`,
    'live/old/terragrunt.hcl': unit('"old"', { extra: `terraform_version_constraint = "= ${OLD}"` }),
    'live/mapped/terragrunt.hcl': unit('"mapped"'),
    'live/new/mise.toml': `[tools]\nopentofu = "${NEW}"\n`,
    'live/new/terragrunt.hcl': unit('"new"'),
    'live/plain/terragrunt.hcl': unit('"plain"'),
    'live/next/.tool-versions': 'terragrunt 1.0.9\n',
    'live/next/terragrunt.hcl': unit('"next"'),
  });
  const first = ['live/mapped', 'live/new', 'live/next', 'live/old', 'live/plain'];
  const [usual, later] = ['1.0.6', '1.0.9'].map((version) => watched(version, which('terragrunt'), version));
  repo.env.PATH = [barePath({ terragrunt: usual }), barePath({ terragrunt: later }), repo.env.PATH].join(':');

  const refused = await repo.cli('apply', '--all');
  expect(refused.code).toBe(1);
  expect(refused.text).toEqual(expect.stringMatching(`live/mapped cannot run.*pins ${OLD}`));
  expect(fs.existsSync(repo.env.STATES)).toBe(false);

  repo.env.PATH += `:${barePath({ tofu: watched(OLD, process.env.OLDER_TOFU) })}`;
  const { held } = await repo.cli('apply', '--json');
  expect(held.roots).toEqual(first);
  expect(takeLog(repo)(/ run .*--all .*-- plan/).sort()).toEqual(['1.0.6', '1.0.6', '1.0.9']);

  approve(repo, held.digest);
  expect((await repo.cli('apply')).code).toBe(0);
  expect(Object.fromEntries(first.map((name) => [name, stateOf(repo, name).terraform_version]))).toEqual({
    'live/mapped': OLD,
    'live/new': NEW,
    'live/next': NEW,
    'live/old': OLD,
    'live/plain': NEW,
  });

  takeLog(repo);
  repo.write({ 'live/reader/terragrunt.hcl': unit('dependency.old.outputs.value', { reads: ['old'] }) });
  const { report } = await repo.cli('plan', '--json', '--base', 'HEAD');
  expect(report.roots).toMatchObject([{ path: 'live/reader', status: 'changes', reads: [{ path: 'live/old' }] }]);
  const started = takeLog(repo);
  expect(started(/live\/old\/.* output -json/)).toEqual([OLD]);
  expect(started(/live\/reader\//)).toEqual([]);
});

test("setup installs a unit's release for the later steps, which fetch that of a deleted unit themselves", async () => {
  const mirror = await releaseMirror();
  mirror.tofu(OLD, watched(OLD, process.env.OLDER_TOFU));
  const repo = new Repo({ 'terragucci.yml': 'gate: never' });
  const github = await startGitHub(repo.withOrigin());
  /** Returns how many downloads the job had made by then. */
  async function rollOut(files) {
    const job = startJob(github, github.merge(github.openPullRequest(files)));
    mirror.requests.length = 0;
    const setup = await job.step('setup', { ...mirror.inputs, cache: false });
    const afterSetup = mirror.requests.length;
    const plan = await job.step('plan-wave', { wave: 1 });
    const apply = await job.step('apply-wave', { digest: plan.outputs.digest, plans: plan.outputs.plans });
    job.cleanUp();
    expect([setup, plan, apply].flatMap(({ errors }) => errors)).toEqual([]);
    return { afterSetup, atEnd: mirror.requests.length };
  }

  const files = {
    'live/old/.opentofu-version': OLD,
    'live/old/terragrunt.hcl': unit('"old"'),
    'live/new/terragrunt.hcl': unit('"new"'),
  };
  expect(await rollOut(files)).toEqual({ afterSetup: 3, atEnd: 3 });
  expect(stateOf(repo, 'live/old').terraform_version).toBe(OLD);
  expect(stateOf(repo, 'live/new').terraform_version).toBe(NEW);

  expect(await rollOut({ 'live/old': null })).toEqual({ afterSetup: 0, atEnd: 3 });
  expect(stateOf(repo, 'live/old')).toMatchObject({ terraform_version: OLD, resources: [] });
});
