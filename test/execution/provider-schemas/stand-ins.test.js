// `show` on served schemas, held to `show` on the real providers. SEED and RUNS choose other and more units.
import fs from 'node:fs';
import path from 'node:path';
import { jest } from '@jest/globals';
import fc from 'fast-check';
import { hashPlans } from '../../../src/core/plan/digest.js';
import { parsePlan } from '../../../src/core/plan/plan.js';
import { Secrets } from '../../../src/core/secrets/secrets.js';
import { unit } from '../../support/hcl.js';
import { Repo, scratch } from '../../support/repo.js';
import { drive, kinds, live, spyOn } from '../driver/drive.js';
import { encryption } from '../driver/encryption.js';

const { SEED = 1, RUNS = 2 } = process.env;

const LOCAL = 'registry.terraform.io/hashicorp/local';
const HEAD = `terraform {
  required_providers {
    local   = { source = "${LOCAL}" }
    archive = { source = "registry.terraform.io/hashicorp/archive" }
  }
}
variable "value" {}
`;

/** The provider's schema alone makes the content of some of them secret. */
const BLOCKS = {
  file: (name, text) => `resource "local_file" "${name}" {\n filename = "out/${name}"\n content = "${text}"\n}`,
  secret: (name, text) =>
    `resource local_sensitive_file ${name} {\n count = 2\n filename = "out/${name}\${count.index}"\n content = "${text}"\n}`,
  lateRead: (name, text) => `${BLOCKS.file(name, text)}
    data "local_sensitive_file" "${name}" { filename = "\${local_file.${name}.filename}\${substr(local_file.${name}.id, 0, 0)}" }`,
  zip: (name, text) => `data "archive_file" "${name}" {
      type        = "zip"
      output_path = "out/${name}.zip"
      source {
        filename = "a"
        content  = "${text}"
      }
    }`,
  call: (name, text) => `output "${name}" { value = "${text} \${provider::local::direxists("/")}" }`,
  child: (name, text) => `module "${name}" {\n source = "../child"\n file = "out/${name}"\n text = "${text}"\n}`,
};

const CHILD = {
  'modules/child/main.tf.json': JSON.stringify({
    terraform: { required_providers: { local: { source: LOCAL } } },
    variable: { file: {}, text: {} },
    resource: { local_sensitive_file: { it: { filename: '${var.file}', content: '${var.text}' } } },
  }),
};

/** Runs each `show` that has stand-ins once more without them. Returns a reader of every `show` so far. */
function spyOnShow(repo, binary, before = '') {
  const real = repo.run('sh', '-c', `command -v ${binary}`);
  const folder = scratch();
  spyOn(
    repo,
    binary,
    `case $1:\${TF_REATTACH_PROVIDERS:+served} in
      plan:served | apply:served) echo 'Error: It got a stand-in.' >&2; exit 1 ;;
      show:) mktemp -d ${folder}/XXXXXX >/dev/null ;;
      show:served)
        out=$(mktemp -d ${folder}/XXXXXX); set -o pipefail; ${before}
        TF_REATTACH_PROVIDERS= ${real} "$@" >$out/plain
        echo "$TF_REATTACH_PROVIDERS" >$out/stand-ins
        ${real} "$@" | tee $out/served; exit ;;
    esac`,
  );
  const filesIn = (directory) =>
    Object.fromEntries(
      fs.readdirSync(directory).map((name) => [name, fs.readFileSync(`${directory}/${name}`, 'utf8')]),
    );
  return () => fs.readdirSync(folder).map((name) => filesIn(path.join(folder, name)));
}

/** The binary lists `relevant_attributes` in no fixed order. */
function comparable(text) {
  const json = JSON.parse(text);
  return { ...json, relevant_attributes: json.relevant_attributes?.map((each) => JSON.stringify(each)).sort() };
}

/** What the digest is made from. */
const hashOf = (text) =>
  hashPlans([{ path: 'unit', action: 'apply', address: 'state', fingerprint: '', plan: parsePlan(text) }], []);

test.each(['tofu', 'terraform'])('%s gives the same JSON, secrets and digests on served schemas', async (binary) => {
  const blocks = fc.uniqueArray(fc.constantFrom(...Object.keys(BLOCKS)), { minLength: 1, maxLength: 4 });
  const sampled = fc.sample(fc.tuple(blocks, blocks), { seed: Number(SEED), numRuns: Number(RUNS) - 1 });
  // The first unit ends with a type in its state that its code no longer names.
  const histories = [[['secret', 'lateRead', 'call'], ['zip']], ...sampled];
  const names = histories.map((_, index) => `u${index}`);
  const canaries = [];
  const modulesAt = (turn) =>
    Object.fromEntries(
      histories.map((history, index) => {
        const block = (kind) => BLOCKS[kind](kind, canaries[canaries.push(`canary-${kind}-${index}-${turn}`) - 1]);
        return [`modules/u${index}/main.tf`, `${HEAD}${history[turn].map(block).join('\n')}\n`];
      }),
    );
  const units = live(Object.fromEntries(names.map((name) => [name, unit('1', { module: name })])));
  const repo = new Repo({ 'terragucci.yml': `binary: ${binary}\n`, ...CHILD, ...units, ...modulesAt(0) });
  const shows = spyOnShow(repo, binary);
  const secrets = new Secrets();
  const all = (kind) => Object.fromEntries(names.map((name) => [name, kind]));

  const first = await drive(repo, { secrets });
  const made = jest.spyOn(fs, 'mkdtempSync');
  expect(kinds(await first.plan(names))).toEqual(all('planned'));
  expect(kinds(await first.apply(names))).toEqual(all('applied'));
  // Each start of a provider gets a directory for its socket.
  expect(made.mock.calls.filter(([prefix]) => prefix.endsWith('/provider-'))).toHaveLength(2);
  made.mockRestore();
  repo.commit(modulesAt(1));
  const second = await drive(repo, { secrets });
  expect(kinds(await second.plan(names))).toEqual(all('planned'));

  const expected = new Secrets();
  expect(shows().length).toBeGreaterThan(2 * names.length);
  for (const { served, plain, 'stand-ins': standIns = '{}' } of shows()) {
    expect(Object.keys(JSON.parse(standIns))).toHaveLength(2);
    expect(comparable(served)).toEqual(comparable(plain));
    if ('planned_values' in JSON.parse(plain)) {
      expected.addPlan(parsePlan(plain));
      expect(hashOf(served)).toBe(hashOf(plain));
    } else expected.addState(plain);
    for (const { Addr } of Object.values(JSON.parse(standIns)))
      expect(fs.existsSync(path.dirname(Addr.String))).toBe(false);
  }
  const hiddenBy = (known) => canaries.filter((text) => known.redact(text) !== text);
  expect(hiddenBy(secrets)).toEqual(hiddenBy(expected));
  expect(hiddenBy(secrets)).toEqual(expect.arrayContaining(['canary-secret-0-0', 'canary-lateRead-0-0']));
});

describe('one unit with a secret', () => {
  const repoWith = (more = '') =>
    new Repo({
      'modules/box/main.tf': `${HEAD.replace(/.*archive.*/, '')}${more}${BLOCKS.secret('it', 'canary-content')}\n`,
      ...live({ app: unit('1') }),
    });

  async function expectSecretFound(repo) {
    const run = await drive(repo);
    expect(kinds(await run.plan(['app']))).toEqual({ app: 'planned' });
    expect(run.secrets.redact('canary-content')).not.toContain('canary');
    return run;
  }

  test('an encrypted plan is shown on the whole schema, also when another process restores it', async () => {
    const repo = repoWith(encryption(['plan']));
    const shows = spyOnShow(repo, 'tofu');
    const { plans } = await expectSecretFound(repo);
    expect(kinds(await (await drive(repo)).restore(plans))).toEqual({ app: 'planned' });
    expect(shows().map(({ served }) => comparable(served))).toEqual(shows().map(({ plain }) => comparable(plain)));
    expect(shows()).toHaveLength(2);
  });

  test('the state is read without hashing a provider that is not started', async () => {
    const repo = repoWith('output "value" { value = "up" }\n');
    const calls = spyOn(repo, 'tofu', `echo "\${TF_REATTACH_PROVIDERS:-none}" >>"\${0%/*}/calls"`);
    const run = await expectSecretFound(repo);
    expect(kinds(await run.apply(['app']))).toEqual({ app: 'applied' });
    const { text } = (await run.driver.pull(['live/app'])).get('live/app');
    expect(JSON.parse(text).outputs.value.value).toBe('up');
    expect(Object.keys(JSON.parse(calls().at(-1)))).toEqual([LOCAL]);
  });

  test('the real provider is used where the stand-in is gone', async () => {
    const repo = repoWith();
    const shows = spyOnShow(repo, 'tofu', `rm "$(grep -o '/tmp/terragucci[^"]*' <<<"$TF_REATTACH_PROVIDERS")"`);
    await expectSecretFound(repo);
    expect(shows().map(({ served }) => served)).toEqual(expect.arrayContaining(['', undefined]));
  });

  test('a development override is not replaced by the locked release', async () => {
    const repo = repoWith();
    const mirror = process.env.PROVIDER_MIRROR;
    const program = fs
      .readdirSync(mirror, { recursive: true })
      .find((file) => file.includes('terraform-provider-local'));
    const override = `{\n dev_overrides { "${LOCAL}" = "${path.join(mirror, path.dirname(program))}" }`;
    fs.writeFileSync(`${repo.home}/tfrc`, fs.readFileSync(`${repo.home}/tfrc`, 'utf8').replace('{', override));
    const shows = spyOnShow(repo, 'tofu');
    await expectSecretFound(repo);
    expect(shows()).toEqual([{}]);
  });
});
