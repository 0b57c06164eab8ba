import fs from 'node:fs';
import path from 'node:path';
import { approve } from '../../support/approvals.js';
import { unit } from '../../support/hcl.js';
import { which } from '../../support/releases.js';
import { Repo, scratch } from '../../support/repo.js';
import { box, plainRepo, reads, root, statuses } from './roots.js';

const APP = `const { App, DataTerraformRemoteStateLocal, LocalBackend, TerraformResource, TerraformStack } = require('cdktf');
const app = new App();
function stack(name, valueIn) {
  const stack = new TerraformStack(app, name);
  new LocalBackend(stack, { path: \`\${process.env.STATES}/\${name}/state.json\` });
  const box = new TerraformResource(stack, 'box', { terraformResourceType: 'terraform_data' });
  box.addOverride('input', valueIn(stack));
  return box;
}
const base = stack('base', (own) => {
  const net = new DataTerraformRemoteStateLocal(own, 'net', { path: \`\${process.env.STATES}/envs/net/state.json\` });
  return \`\${net.getString('value')}>base\`;
});
stack('web', () => \`\${base.getStringAttribute('output')}>web\`);
app.synth();
`;

const PROJECTS = `projects:
  - { path: envs/net, binary: terraform }
  - { path: apps/site, wrapper: cdktf, name: base, depends_on: [envs/net] }
  - { path: apps/site, wrapper: cdktf, name: web }
`;

const app = (code) => ({
  'apps/site/cdktf.json': '{ "language": "typescript", "app": "node main.js", "projectId": "site" }',
  'apps/site/main.js': code,
});

test('a Terraform root, a Terragrunt unit and the stacks of a CDKTF app roll out together', async () => {
  const repo = new Repo({
    '.gitignore': '.terragrunt-cache/\n.terraform*\ncdktf.out/\n',
    'terragucci.yml': `gate: { "apps/site:base": always, "**": never }\n${PROJECTS}`,
    ...root('envs/net', box('"net"')),
    'live/db/terragrunt.hcl': unit('"db"', { module: 'reader', inputs: 'states = get_env("STATES")' }),
    'modules/reader/main.tf':
      'variable "value" {}\nvariable "states" {}\n' +
      reads('net', '${var.states}/envs/net/state.json') +
      box('"${data.terraform_remote_state.net.outputs.value}>${var.value}"'),
    ...app(APP),
  });
  // The library lies beside the command line's package.
  repo.env.NODE_PATH = fs.realpathSync(which('cdktf')).replace(/(node_modules)\/cdktf-cli\/.*/, '$1');
  const kept = () => ({
    net: repo.kept('envs/net'),
    db: repo.kept('live/db'),
    base: repo.kept('base'),
    web: repo.kept('web'),
  });

  const first = await repo.cli('apply', '--all', '--json');
  expect(first.report.waves).toMatchObject([
    { roots: ['envs/net'], status: 'applied' },
    { roots: ['apps/site:base', 'live/db'], status: 'held' },
    { roots: ['apps/site:web'], status: 'pending' },
  ]);
  expect(kept()).toEqual({ net: 'net', db: undefined, base: undefined, web: undefined });

  approve(repo, first.held.digest);
  expect((await repo.cli('apply')).code).toBe(0);
  expect(kept()).toEqual({ net: 'net', db: 'net>db', base: 'net>base', web: 'net>base>web' });
  expect(repo.git('status', '--porcelain')).toBe('');
}, 180_000);

test.each([
  ['a failed synth', '0.21.0', 'The app is broken.'],
  ['another series of cdktf', '0.20.12', 'cdktf is version 0.20.12'],
])('%s fails all stacks of the app, and no init runs', async (_, version, cause) => {
  const repo = plainRepo({ 'terragucci.yml': PROJECTS, ...root('envs/net', box('"net"')), ...app('') });
  const bin = scratch();
  const script = `#!/bin/sh\n[ "$1" = --version ] && echo ${version} && exit\necho 'The app is broken.' >&2\nexit 1\n`;
  fs.writeFileSync(path.join(bin, 'cdktf'), script, { mode: 0o755 });
  repo.env.PATH += `:${bin}`;
  const result = await repo.cli('plan', '--unit', 'apps/site', '--base', 'HEAD', '--json');
  expect(result.code).toBe(1);
  expect(statuses(result)).toEqual({ 'apps/site:base': 'failed', 'apps/site:web': 'failed' });
  expect(result.root('apps/site:web').cause).toContain(cause);
  expect(repo.calls().filter((call) => call.includes('init'))).toEqual([]);
});

test('beside units, the pins of their tools stop only a run that reaches one', async () => {
  const repo = new Repo({
    'terragucci.yml': 'terragrunt: { version: 0.1.0 }\nprojects: [{ path: envs/net, binary: terraform }]',
    '.opentofu-version': '1.0.0',
    'live/db/terragrunt.hcl': unit('"db"'),
    ...root('envs/net', box('"net"')),
  });
  const plan = (name) => repo.cli('plan', '--unit', name, '--base', 'HEAD');
  expect((await plan('envs/net')).code).toBe(0);
  expect(await plan('live/db')).toMatchObject({ code: 1, text: expect.stringContaining('0.1.0 is too old') });
});
