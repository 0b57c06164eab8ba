import path from 'node:path';
import { UserError } from '../../lib/errors.js';
import { stateOf, type Tool, TOOLS } from './fit.js';
import type { Permit } from './permit.js';
import type { Place } from './places.js';
import { probe } from './probe.js';
import { platformOf, type Release, releaseOf } from './release.js';

interface Order {
  program: string;
  version: string;
  release: Release;
  /** Throws where the unpacked program is of no use. */
  inspect: (file: string) => Promise<void>;
}

const installs = new Map<string, Promise<string>>();

/** Downloads a release into the runner's tool cache, once, and returns the program's path. */
export function install(order: Order, { scratch }: Place, permit: Permit): Promise<string> {
  const { program, version, release, inspect } = order;
  const run = async () => {
    const [{ download }, { cacheDir }] = await Promise.all([import('./download.js'), import('@actions/tool-cache')]);
    const content = await download(release, { program, scratch, ...permit });
    // Before it is cached: a self-hosted runner would keep a bad copy for good.
    await inspect(path.join(content, program));
    return path.join(await cacheDir(content, program, version), program);
  };
  const installed = installs.get(`${program} ${version}`) ?? run();
  installs.set(`${program} ${version}`, installed);
  return installed;
}

export function installTool(tool: Tool, version: string, place: Place, permit: Permit): Promise<string> {
  const inspect = (file: string) => checkDownloaded(tool, version, file, place);
  const release = releaseOf(tool, version, platformOf(process));
  return install({ program: tool, version, release, inspect }, place, permit);
}

/**
 * Refuses a program that does not say that it is this very release. Terragrunt's signed list has no version in it, so a
 * server could pass off another release, or a development build, with a signature that is genuine.
 */
export async function checkDownloaded(tool: Tool, version: string, file: string, place: Place): Promise<void> {
  const found = await probe(file, place);
  if (found.kind === 'release' && found.version === version) return;
  throw new UserError(`The download of ${TOOLS[tool].title} ${version} is of no use: it ${stateOf(tool, found)}.`);
}
