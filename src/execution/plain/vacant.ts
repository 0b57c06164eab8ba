// Most backends make a workspace as soon as it is read. Work that is to change nothing must not get that far.
import fs from 'node:fs';
import path from 'node:path';
import { capture } from '../../lib/process.js';
import { localFile } from '../binary/address.js';
import { dataDirectory, readRecord, recordedBackend, recordFile } from './backend.js';
import type { Site } from './site.js';

/** Runs a command that only reads. A workspace that does not exist yet is read as the empty one that it will be. */
export async function runWithoutCreating(site: Site, args: string[]): Promise<void> {
  const { directory, env, home } = site;
  const backend = recordedBackend(directory, env);
  if (backend.workspace === 'default' || ['remote', 'cloud'].includes(backend.type)) await site.run(args);
  else if (backend.type === 'local') {
    const own = path.dirname(path.resolve(directory, localFile(backend)));
    const missing = [own, path.dirname(own)].filter((each) => !fs.existsSync(each));
    await site.run(args);
    for (const each of missing) if (fs.existsSync(each) && fs.readdirSync(each).length === 0) fs.rmdirSync(each);
  } else if (await isVacant(site, backend.workspace)) {
    await site.run(args, { ...env, TF_DATA_DIR: withEmptyBackend(site) });
    // The address is that of the real backend.
    fs.copyFileSync(recordFile(directory, env), path.join(home, 'backend'));
  } else await site.run(args);
}

/** Where the backend cannot tell, the command itself will say why. */
async function isVacant({ job, binary, directory, env, stateVariables }: Site, workspace: string): Promise<boolean> {
  const own = { ...env, TF_WORKSPACE: 'default', TF_CLI_ARGS: undefined };
  const launch = { cwd: directory, env: own, signal: job.context.workspace.signal };
  const { code, stdout } = await capture(binary, ['workspace', 'list', ...stateVariables], launch);
  return code === 0 && !stdout.split('\n').some((line) => line.trim() === workspace);
}

/** A data directory like the root's. The binary takes the backend from its record as long as the hash is the block's. */
function withEmptyBackend({ directory, env, home }: Site): string {
  const [real, data] = [dataDirectory(directory, env), path.join(home, 'vacant')];
  fs.mkdirSync(data);
  for (const name of ['modules', 'providers']) {
    if (fs.existsSync(path.join(real, name))) fs.symlinkSync(path.join(real, name), path.join(data, name));
  }
  const record = readRecord(directory, env);
  const config = { path: null, workspace_dir: path.join(data, 'workspaces') };
  const text = JSON.stringify({ ...record, backend: { ...record.backend, type: 'local', config } }, null, 2);
  fs.writeFileSync(path.join(data, 'terraform.tfstate'), text);
  return data;
}
