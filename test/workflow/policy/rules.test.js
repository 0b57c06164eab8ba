import fs from 'node:fs';
import { approve } from '../../support/approvals.js';
import { unit } from '../../support/hcl.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { Repo, scratch } from '../../support/repo.js';
import { boxState, seed } from '../../support/states.js';

const A = 'live/a/terragrunt.hcl';
const SECRET = 'hunter2-hunter2';

/** A script that gives the shell expression `cost` as the price. `$value` is the root's value. */
const pricing = (
  cost,
) => `echo "$TERRAGUCCI_ROOT $(ls -l "$TERRAGUCCI_PLAN_JSON" | cut -c1-10) $TERRAGUCCI_PLAN_JSON" >>"$HOME/priced"
value=$(grep -o '"value":{"value":"[^"]*' "$TERRAGUCCI_PLAN_JSON" | head -n 1 | sed 's/.*"//')
[ "$value" != broken ] || { echo "no price with $API_TOKEN" >&2; exit 7; }
echo "{\\"diffTotalMonthlyCost\\": \\"${cost}\\", \\"currency\\": \\"EUR\\"}"
`;

const costing = (name, value) => ({
  [`live/${name}/main.tf`]: plainRoot('var.value', { extra: `variable "value" { default = "${value}" }` }),
});

test('a wave that costs too much or has no price is held, by the script and the limit from before the change', async () => {
  const rules = (limit) => `gate: never\ncost: { command: sh price.sh, approve_above: ${limit} }\n`;
  const repo = repoOfRoots({
    'terragucci.yml': rules(0.3),
    'price.sh': pricing('${DISCOUNT:-$value}'),
    ...costing('a', '0.1'),
    ...costing('b', '0.2'),
  });
  repo.env.API_TOKEN = SECRET;
  const priced = () => fs.readFileSync(`${repo.home}/priced`, 'utf8').trim().split('\n');
  const free = await repo.cli('apply', '--all', '--json');
  expect(free.code).toBe(0);
  expect(free.report.waves[0].cost).toEqual({ monthly: 0.3, currency: 'EUR' });

  const base = repo.git('rev-parse', 'HEAD');
  const loosened = `${rules(999)}env: { DISCOUNT: "0" }\n`;
  repo.commit({
    ...costing('a', '150'),
    'terragucci.yml': loosened,
    'price.sh': pricing('0'),
  });
  expect((await repo.cli('plan', '--base', base, '--note', `${repo.home}/note.md`)).code).toBe(0);
  expect(fs.readFileSync(`${repo.home}/note.md`, 'utf8')).toMatch(/\+150\.00 EUR a month[^]*terragucci approve/);
  const costly = await repo.cli('apply', '--json');
  expect(costly.code).toBe(3);
  expect(costly.held.holds).toEqual(['The wave adds 150.00 EUR a month, and cost.approve_above is 0.3.']);
  expect(costly.root('live/b').cost).toEqual(null);
  expect(repo.kept('live/a')).toBe('0.1');
  approve(repo, costly.held.digest);
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.kept('live/a')).toBe('150');

  repo.commit(costing('a', 'broken'));
  const unpriced = await repo.cli('apply', '--json');
  expect(unpriced.code).toBe(3);
  expect(unpriced.held.holds).toEqual(['live/a could not be priced.']);
  expect(repo.kept('live/a')).toBe('150');
  expect(unpriced.stderr).toMatch(/exited with 7\.\s+no price with \(sensitive/);
  expect(unpriced.text).not.toContain(SECRET);
  expect(repo.git('log', '--patch', 'terragucci/ledger')).not.toContain('no price');

  const calls = priced().map((line) => line.split(' '));
  expect(calls.filter(([root]) => root === 'live/b')).toHaveLength(1);
  for (const [, mode, file] of calls) {
    expect(mode).toBe('-rw-------');
    expect(fs.existsSync(file)).toBe(false);
  }
});

test('a destroy is priced', async () => {
  const command = `grep -q delete "$TERRAGUCCI_PLAN_JSON" && echo '{"diffTotalMonthlyCost": "-9"}'`;
  const repo = repoOfRoots({
    'terragucci.yml': JSON.stringify({ cost: { command } }),
    'live/a/main.tf': plainRoot('"a"'),
  });
  seed(repo, 'live/a', boxState('a'));
  repo.commit({ 'live/a': null });
  const { root } = await repo.cli('plan', '--base', repo.first, '--json');
  expect(root('live/a')).toMatchObject({ action: 'destroy', cost: { monthly: -9, currency: 'USD' } });
});

const REGO = `\uFEFFpackage team.values\r
deny contains sprintf("%s is banned, says %s", [input.variables.value.value, input.variables.key.value]) if {\r
  input.variables.value.value in data.banned\r
}\r
violation contains {"msg": "a second rule"} if input.variables.value.value == "bad"\r
warn contains "b is watched" if endswith(data.conftest.file.dir, "/live/b é")\r
`;
const POLICY = { 'rules, v1/values.rego': REGO, 'rules, v1/data.json': '\uFEFF{"banned": ["bad"]}\r\n' };
const GUARDED = 'gate: never\npolicy: { path: "rules, v1" }\n';

test('a deny fails its unit whatever the change does to the policy, until a push of rules alone lifts it', async () => {
  const key = `variable "key" {\n  default = "${SECRET}"\n  sensitive = true\n}\n`;
  const keeping = (value) => plainRoot('var.value', { extra: `${key}variable "value" { default = "${value}" }` });
  const repo = repoOfRoots({ ...POLICY, 'terragucci.yml': GUARDED });
  repo.commit({
    'live/a/main.tf': keeping('bad'),
    'live/b é/main.tf': keeping('good'),
    'rules, v1/data.json': '{"banned": []}',
    'conftest.toml': 'ignore = "live/a"\n',
    'terragucci.yml': `${GUARDED}env: { CONFTEST_IGNORE: live/a }\n`,
  });
  repo.env.CONFTEST_COMBINE = 'true';

  const preview = await repo.cli('plan', '--base', repo.first, '--note', `${repo.home}/note.md`);
  expect(preview.code).toBe(1);
  expect(fs.readFileSync(`${repo.home}/note.md`, 'utf8')).toMatch(/bad is banned[^]*live\/b é: b is watched/);
  const denied = await repo.cli('apply', '--base', repo.first, '--json');
  expect(denied.code).toBe(1);
  expect(repo.kept('live/a')).toBeUndefined();
  expect(repo.kept('live/b é')).toBe('good');
  expect(denied.report.waves[0]).toMatchObject({ status: 'failed', digest: null });
  expect(denied.root('live/a').policy.deny).toEqual(['a second rule', expect.stringContaining('bad is banned')]);
  expect(denied.root('live/b é').policy).toEqual({ deny: [], warn: ['b is watched'] });
  expect(preview.text + denied.text).not.toContain(SECRET);
  expect(repo.git('log', '--patch', 'terragucci/ledger')).not.toContain('banned');

  repo.commit({ 'rules, v1/values.rego': 'package main\nwarn contains "mended"\n' });
  const lifted = await repo.cli('apply');
  expect(lifted.code).toBe(0);
  expect(repo.kept('live/a')).toBe('bad');
  expect(lifted.stdout).toContain('Policy warning: mended');
});

test.each([
  ['a missing folder', {}, 'is no folder in that commit'],
  ['a folder without Rego', { 'policy/README.md': '' }, 'has no .rego file'],
  ['broken Rego', { 'policy/a.rego': 'package main\ndeny contains {' }, 'policy/a.rego:2: rego_parse_error'],
])('%s fails the wave, and names the way out', async (_, files, cause) => {
  const repo = repoOfRoots({
    ...files,
    'terragucci.yml': 'gate: never\npolicy: {}\n',
    'live/a/main.tf': plainRoot('"a"'),
  });
  const { code, root } = await repo.cli('apply', '--all', '--json');
  expect(code).toBe(1);
  expect(repo.kept('live/a')).toBeUndefined();
  expect(root('live/a').cause).toContain(cause);
  expect(root('live/a').cause).toContain('a push that changes nothing else');
});

test('a plan without changes is checked too, and nothing passes without conftest', async () => {
  const repo = repoOfRoots({
    'terragucci.yml': 'gate: never\npolicy: {}\n',
    'policy/a.rego': 'package main\ndeny contains "never"\n',
    'live/a/main.tf': 'terraform {\n  backend "local" {}\n}\n',
  });
  const denied = await repo.cli('apply', '--all', '--json');
  expect(denied.code).toBe(1);
  expect(denied.root('live/a').policy.deny).toEqual(['never']);

  const withoutConftest = (directory) => {
    if (!fs.existsSync(`${directory}/conftest`)) return directory;
    const others = scratch();
    for (const name of fs.readdirSync(directory)) {
      if (name !== 'conftest') fs.symlinkSync(`${directory}/${name}`, `${others}/${name}`);
    }
    return others;
  };
  repo.env.PATH = repo.env.PATH.split(':').map(withoutConftest).join(':');
  const unchecked = await repo.cli('apply', '--json');
  expect(unchecked.code).toBe(1);
  expect(unchecked.root('live/a').cause).toEqual(expect.stringContaining('conftest was not'));
});

test('what a step, the policy or the cost command says of a unit that decrypts with sops is left out', async () => {
  const leak = 'cat "$TERRAGUCCI_PLAN_JSON"; exit 1';
  const steps = [{ run: leak, after: 'plan', on_failure: 'approve' }];
  const repo = new Repo({
    'terragucci.yml': JSON.stringify({ steps, cost: { command: leak }, policy: {} }),
    'policy/a.rego': 'package main\nwarn_value contains input.variables.value.value\n',
    [A]: unit(`"${SECRET}"`, { extra: 'locals { all = try(sops_decrypt_file("secrets.json"), "") }' }),
  });
  const { report, root, text } = await repo.cli('plan', '--all', '--json');
  expect(report.waves[0].holds).toEqual(['Step 1 (after plan) failed in live/a.', 'live/a could not be priced.']);
  expect(root('live/a').policy.warn).toEqual([expect.stringMatching(/^data\.main\.warn_value: .*sops/)]);
  expect(text).not.toContain(SECRET);
});
