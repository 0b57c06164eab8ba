// Units whose resources can move, and a binary that cuts a run short.
import fs from 'node:fs';
import path from 'node:path';
import { unit } from '../../support/hcl.js';

export const resource = (name, more = '') =>
  `resource "terraform_data" "${name}" {\n  input = "${name}"\n  ${more}\n}\n`;

/** live/NAME with a module of its own. */
export const own = (name, code, options) => ({
  [`modules/${name}/main.tf`]: `variable "value" {}\n${code}`,
  [`live/${name}/terragrunt.hcl`]: unit(options?.value ?? '""', { module: name, ...options }),
});

export const migration = (name, ...moves) => ({ [`migrations/${name}.yml`]: JSON.stringify({ moves }) });

/** The id of each instance of a state, by its address. */
export function idsIn(state) {
  const entries = (state?.resources ?? []).flatMap(({ module, name, instances }) =>
    instances.map(({ index_key: key, attributes }) => [[module, name, key].filter(Boolean).join('.'), attributes.id]),
  );
  return Object.fromEntries(entries);
}

export const stateFile = (repo, name) => path.join(repo.env.STATES, name, 'state.json');

export function stateOf(repo, name) {
  const file = stateFile(repo, name);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8') || 'null') : null;
}

/** Runs `terragucci apply`, and kills it as soon as the binary has written the `nth` state. */
export async function applyKilled(repo, nth, ...args) {
  const bin = fs.mkdtempSync(path.join(repo.home, 'bin-'));
  const script = `#!/bin/sh
[ "$1 $2" = "state push" ] || exec '${repo.run('sh', '-c', 'command -v tofu')}' "$@"
'${repo.run('sh', '-c', 'command -v tofu')}' "$@" || exit
echo >>'${bin}/writes'
[ $(wc -l <'${bin}/writes') != ${nth} ] || kill -KILL $(cat '${bin}/pid')
`;
  fs.writeFileSync(`${bin}/tofu`, script, { mode: 0o755 });
  const { PATH } = repo.env;
  repo.env.PATH = `${bin}:${PATH}`;
  const { child, done } = repo.start('apply', ...args);
  repo.env.PATH = PATH;
  fs.writeFileSync(`${bin}/pid`, String(child.pid));
  const { text } = await done;
  expect(child.signalCode).toBe('SIGKILL');
  expect(text).toEqual(expect.stringContaining('Moving state'));
}

/** The entries of the history, oldest first. */
export function historyOf(repo) {
  const files = repo.git('ls-tree', '-r', '--name-only', 'terragucci/ledger').split('\n');
  return files
    .filter((file) => file.includes('/history/'))
    .map((file) => JSON.parse(repo.git('show', `terragucci/ledger:${file}`)));
}
