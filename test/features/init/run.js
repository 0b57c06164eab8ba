import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { init } from '../../../src/features/init/init.js';
import { closeWorkspace, openWorkspace } from '../../../src/workflow/repository/workspace.js';
import { WORKFLOW } from '../../support/act.js';
import { Repo, scratch } from '../../support/repo.js';

export async function run(repo, options = {}, directory = '.') {
  const opening = { directory: path.join(repo.dir, directory), env: repo.env, signal: new AbortController().signal };
  const workspace = await openWorkspace(opening);
  try {
    return (await init(workspace, options)).text;
  } finally {
    await closeWorkspace(workspace);
  }
}

/** A repository on a machine that has git and no Terragrunt. */
export function withoutTerragrunt(files) {
  const repo = new Repo(files);
  const bin = scratch();
  fs.symlinkSync(repo.run('sh', '-c', 'command -v git'), path.join(bin, 'git'));
  repo.env.PATH = bin;
  return repo;
}

export const read = (repo, file = WORKFLOW) => fs.readFileSync(path.join(repo.dir, file), 'utf8');
export const workflows = (repo) => fs.readdirSync(path.join(repo.dir, '.github/workflows')).sort();
export const ourSteps = ({ jobs }) =>
  Object.values(jobs).flatMap(({ steps }) => steps.filter(({ uses }) => uses?.includes('terragucci')));
export const lint = (repo) => execFileSync('actionlint', ['-shellcheck='], { cwd: repo.dir, encoding: 'utf8' });
