import path from 'node:path';
import { cacheDir, find } from '@actions/tool-cache';
import { Refusal, UsageError } from '../../errors.js';
import type { Workspace } from '../workspace.js';
import { download } from './download.js';
import { isTool, isTooOld, misfit, requirement, TOOLS } from './fit.js';
import type { Mirror } from './mirror.js';
import { probe } from './probe.js';
import { platformOf, releaseOf } from './release.js';

export type Installed = { kind: 'on-path' } | { kind: 'cached' | 'downloaded'; version: string; directory: string };

/** Provides a program: from PATH where it fits, else from the runner's tool cache, else from its maker. */
export async function install(program: string, workspace: Workspace, mirror?: Mirror): Promise<Installed> {
  const { config, dir, env, scratch, signal } = workspace;
  const key = program === 'terragrunt' ? 'terragrunt.version' : 'version';
  const pinned = program === 'terragrunt' ? config.terragrunt.version : config.version;
  const faultWith = async (PATH: string | undefined, version: string | undefined) =>
    misfit(program, await probe(program, { cwd: dir, env: { ...env, PATH }, signal }), version);

  const fault = await faultWith(env.PATH, pinned);
  if (fault === undefined) return { kind: 'on-path' };
  if (!isTool(program)) {
    throw new Refusal(`${fault} It is never downloaded: run the job in a container that has it (image).`);
  }
  const version = pinned ?? TOOLS[program].preferred;
  if (isTooOld(program, version)) {
    throw new UsageError(`terragucci.yml: ${key}: ${version} is too old. Pin ${requirement(program)}.`);
  }

  const cached = find(program, version);
  if (cached !== '') return { kind: 'cached', version, directory: cached };

  const content = await download(releaseOf(program, version, platformOf(process)), { program, scratch, mirror });
  // Before it is cached: a self-hosted runner would keep a bad copy for good.
  const flaw = await faultWith([content, env.PATH].join(path.delimiter), version);
  if (flaw !== undefined) throw new Refusal(`The download of ${TOOLS[program].title} ${version} is of no use: ${flaw}`);
  return { kind: 'downloaded', version, directory: await cacheDir(content, program, version) };
}
