import path from 'node:path';
import { Refusal } from '../../errors.js';
import { misfit, TOOLS, type Tool } from './fit.js';
import type { Permit } from './permit.js';
import type { Place } from './places.js';
import { probe } from './probe.js';
import { platformOf, releaseOf, type Release } from './release.js';

interface Order {
  program: string;
  version: string;
  release: Release;
  /** Throws where the unpacked program is of no use. */
  inspect: (file: string) => Promise<void>;
}

const installs = new Map<string, Promise<string>>();

/** Downloads a release into the runner's tool cache, once, and returns the program's path. */
export function install(order: Order, { scratch }: Place, { mirror }: Permit): Promise<string> {
  const { program, version, release, inspect } = order;
  const run = async () => {
    const [{ download }, { cacheDir }] = await Promise.all([import('./download.js'), import('@actions/tool-cache')]);
    const content = await download(release, { program, scratch, mirror });
    // Before it is cached: a self-hosted runner would keep a bad copy for good.
    await inspect(path.join(content, program));
    return path.join(await cacheDir(content, program, version), program);
  };
  const installed = installs.get(`${program} ${version}`) ?? run();
  installs.set(`${program} ${version}`, installed);
  return installed;
}

export function installTool(tool: Tool, version: string, place: Place, permit: Permit): Promise<string> {
  const inspect = async (file: string) => {
    const found = await probe(file, place);
    const isOther = found.kind === 'release' && found.version !== version;
    const flaw = isOther ? `it is version ${found.version}.` : misfit(tool, found);
    if (flaw !== undefined) throw new Refusal(`The download of ${TOOLS[tool].title} ${version} is of no use: ${flaw}`);
  };
  const release = releaseOf(tool, version, platformOf(process));
  return install({ program: tool, version, release, inspect }, place, permit);
}
