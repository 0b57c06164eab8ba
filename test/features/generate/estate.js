// Repositories whose units include terragucci.hcl.
import fs from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { checkGenerated } from '../../../src/features/generate/check.js';
import { generate } from '../../../src/features/generate/generate.js';
import { closeWorkspace, openWorkspace } from '../../../src/workflow/repository/workspace.js';
import { unit } from '../../support/hcl.js';

export const INCLUDE = 'include "terragucci" {\n  path = find_in_parent_folders("terragucci.hcl")\n}\n';

export const adopted = (...args) => unit(...args).replace('root.hcl', 'terragucci.hcl');

export const settings = (key, rest = {}) => ({ 'terragucci.yml': stringify({ ...rest, generate: key }) });

async function inWorkspace(repo, folder, work) {
  const opening = { directory: path.join(repo.dir, folder), env: repo.env, signal: new AbortController().signal };
  const workspace = await openWorkspace(opening);
  return work(workspace).finally(() => closeWorkspace(workspace));
}

/** `terragucci generate` in this process, which costs less. */
export const generateIn = (repo, options, folder = '.') =>
  inWorkspace(repo, folder, (workspace) => generate(workspace, options));

/** What `terragucci generate --check` finds. */
export async function faultsIn(repo, folder) {
  const faults = [];
  await inWorkspace(repo, folder, (workspace) => checkGenerated(workspace, (more) => faults.push(...more)));
  return faults;
}

export function generatedIn(repo, folder = '.') {
  const file = path.join(repo.dir, folder, 'terragucci.hcl');
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : null;
}

const component = (type, name, source, more = '') =>
  `${type} "${name}" {\n  source = "\${get_repo_root()}/catalog/${source}"\n  path   = "${name}"\n${more}}\n`;

/** A stack with the unit `queue`, and in it the stack `inner` with another. */
export const nested = (template) => ({
  'catalog/queue/terragrunt.hcl': template,
  'catalog/inner/terragrunt.stack.hcl': component('unit', 'queue', 'queue'),
  'live/shop/terragrunt.stack.hcl': `${component('unit', 'queue', 'queue')}\n${component('stack', 'inner', 'inner')}`,
});

export const OUTER = 'live/shop/.terragrunt-stack/queue';
export const INNER = 'live/shop/.terragrunt-stack/inner/.terragrunt-stack/queue';
