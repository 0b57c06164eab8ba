import fs from 'node:fs';
import { Repo } from '../../support/repo.js';
import { projects } from './modules.js';

test('steps run around the init of each entry, and a workspace that holds resources is not left', async () => {
  const note = (word) =>
    `echo "${word} $TERRAGUCCI_ROOT $TF_WORKSPACE" $(ls -d .terraform 2>/dev/null) >>"$HOME/noted"`;
  const steps = [
    { run: note('plan'), before: 'plan', roots: ['app:b'] },
    { run: note('after'), after: 'init', roots: ['app'] },
    { run: note('before'), before: 'init', roots: ['app:a'] },
  ];
  const entries = (workspace) => [
    { path: 'app', name: 'a', workspace: 'one' },
    { path: 'app', name: 'b', workspace },
  ];
  const repo = new Repo({
    'root.hcl': null,
    'app/main.tf': 'terraform {\n  backend "local" {}\n}\nresource "terraform_data" "box" {}\n',
    ...projects(entries('two'), { gate: 'never', steps }),
  });
  expect((await repo.cli('apply', '--all')).code).toBe(0);
  expect(fs.readFileSync(`${repo.home}/noted`, 'utf8').trimEnd().split('\n')).toEqual([
    'before app:a one',
    'after app:a one .terraform',
    'after app:b two .terraform',
    'plan app:b two .terraform',
  ]);

  const state = (workspace) => `${repo.dir}/app/terraform.tfstate.d/${workspace}/terraform.tfstate`;
  const before = fs.readFileSync(state('two'), 'utf8');
  repo.write(projects(entries('three'), { gate: 'never' }));
  repo.git('commit', '--quiet', '--all', '--message', 'Change the workspace');
  const { code, text } = await repo.cli('apply');
  expect({ code, text }).toEqual({ code: 1, text: expect.stringContaining('app:b changes its state address') });
  expect(fs.readFileSync(state('two'), 'utf8')).toEqual(before);
  expect(fs.existsSync(state('three'))).toEqual(false);
});
