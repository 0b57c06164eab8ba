// One plan of 20,000 changes. The binary would take minutes over it, so a real plan of one change gets made-up ones.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { changeAll, estate, inTurns, ours, wrap } from './measure.js';

const CHANGES = 20_000;

const secretOf = (name) => createHash('sha256').update(name).digest('base64').slice(0, 32);

/** As the binary writes an object. */
const sorted = (object) => Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)));

/** 30 attributes, as a database instance has them. */
function valuesOf(index, release) {
  const name = `orders-${index}`;
  const settings = Array.from({ length: 20 }, (_, at) => [
    `setting_${at}`,
    [`value-${at}-${release > 1 && at < 2 ? 'new' : 'old'}`, 1000 + at, at % 8 === 2, null][at % 4],
  ]);
  return sorted({
    id: `db-${secretOf(name).slice(0, 12)}`,
    arn: `arn:aws:rds:eu-west-1:123456789012:db:${name}`,
    identifier: name,
    endpoint: `https://${name}.c9akciq32.eu-west-1.rds.example.com:5432`,
    engine_version: `16.${release}`,
    password: secretOf(`${name} ${release}`),
    security_group_ids: ['sg-0a1b2c3d4e5f60718', `sg-${index}`],
    tags: { Name: name, release: `r${release}`, team: 'payments' },
    backup: [{ days: 7 * release, window: '03:00-04:00' }],
    policy: JSON.stringify({
      Version: '2012-10-17',
      Statement: [{ Effect: 'Allow', Action: ['rds-db:connect'], Resource: `dbuser:${name}/app` }],
    }),
    ...Object.fromEntries(settings),
  });
}

/** Every instance gets a new password of its own, and every second one is replaced. */
function enlarge(plan) {
  const marks = { password: true, security_group_ids: [false, false], tags: {}, backup: [{}] };
  const all = Array.from({ length: CHANGES }, (_, index) => {
    const [before, after] = [valuesOf(index, 1), valuesOf(index, 2)];
    const change = { actions: ['update'], before, after, before_sensitive: marks, after_sensitive: marks };
    if (index % 2 === 1) {
      const after_unknown = { id: true, arn: true, endpoint: true };
      for (const key in after_unknown) delete after[key];
      Object.assign(change, { actions: ['delete', 'create'], after_unknown, replace_paths: [['engine_version']] });
    }
    const head = { address: `aws_db_instance.orders[${index}]`, mode: 'managed', type: 'aws_db_instance' };
    return { ...head, name: 'orders', index, provider_name: 'registry.opentofu.org/hashicorp/aws', change };
  });
  const stateOf = (side) =>
    all.map(({ change, ...head }) => ({ ...head, values: change[side], sensitive_values: marks }));
  plan.resource_changes = all;
  plan.prior_state.values.root_module.resources = stateOf('before');
  plan.planned_values.root_module.resources = stateOf('after');
  return plan;
}

export function large(pairs) {
  const repo = estate(1).deploy();
  changeAll(repo);
  const [small, big, shown] = ['small', 'big', 'shown'].map((name) => `${repo.home}/${name}.json`);
  wrap(
    repo,
    'tofu',
    `[ "$1" = show ] || exec "$real" "$@"\n"$real" "$@" >'${small}'\ncat '${shown}' || cat '${small}'`,
  );
  const args = ['plan', '--base', repo.first, '--note', `${repo.home}/note.md`];
  const planning = () => ours(repo, args, { count: 1, status: 'changes' });
  planning();

  fs.writeFileSync(big, JSON.stringify(enlarge(JSON.parse(fs.readFileSync(small, 'utf8')))));
  const runs = [];
  const showing = (file) => () => {
    fs.copyFileSync(file, shown);
    return runs[runs.push(planning()) - 1];
  };
  const value = inTurns(pairs, { '20,000': showing(big), one: showing(small) }, (many, one) => many - one);
  return [
    { what: 'seconds for the digest, report and note of 20,000 changes', value, most: 5 },
    { what: 'MB of our process for them', value: Math.max(...runs.map((run) => run.megabytes)), most: 1000 },
  ];
}
