import os from 'node:os';
import { type Identity, identityOf, identityOfUnit } from '../../cloud/credentials/identity.js';
import { filterFor } from '../../execution/terragrunt/filter.js';
import { groupBy } from '../../lib/group.js';
import type { Layout } from '../layout.js';
import { oversizedIn } from '../oversized.js';
import { find, type Found } from './find.js';

/** What the configuration in `dir` is evaluated with. */
export function identityIn({ workspace, tree, readings }: Layout, dir: string): Identity {
  return identityOfUnit(workspace, 'plan', { path: tree.name(dir), chainsRole: readings.get(dir)?.chainsRole });
}

/**
 * What `find` says of each configuration under that configuration's own variables and plan role.
 * With `alone` it is asked about no other.
 */
export async function findEach(layout: Layout, { alone = false } = {}): Promise<Found> {
  const { workspace, tree, readings } = layout;
  const identityAt = (dir: string) => identityIn(layout, dir);
  const groups = groupBy(readings.values(), ({ dir }) => identityAt(dir));
  const [first = identityOf(workspace, 'plan')] = groups.keys();
  const leaveOut = (dirs: string[]) =>
    dirs.map((dir) => filterFor(tree.name(dir))).flatMap((query) => (query.includes('*') ? [] : `!${query}`));
  const spared = leaveOut(oversizedIn(layout));
  if (groups.size <= 1 && !alone) return find(workspace, first, spared.length > 0 ? { filters: spared } : {});

  const queue = groups.entries();
  const all: Found = { units: new Map(), diagnostics: [], errors: new Map(), cyclic: new Set() };
  const work = async () => {
    for (const [identity, own] of queue) {
      // The first also lists what only Terragrunt finds, behind a link.
      const others =
        identity === first && !alone ? [...readings.keys()].filter((dir) => identityAt(dir) !== first) : [];
      const filters = identity === first && !alone ? leaveOut(others) : own.map(({ dir }) => filterFor(tree.name(dir)));
      const found = await find(workspace, identity, { filters: [...filters, ...spared] });
      // It also parses the upstreams, and what it finds there with these variables means nothing.
      const isOwn = (dir: string) => identityAt(dir) === identity || !readings.has(dir);
      const loaded = new Set(own.flatMap(({ findings }) => [...findings.loaded]));
      for (const [dir, unit] of found.units) if (isOwn(dir)) all.units.set(dir, unit);
      for (const [dir, error] of found.errors) if (isOwn(dir)) all.errors.set(dir, error);
      for (const dir of found.cyclic) if (isOwn(dir)) all.cyclic.add(dir);
      all.diagnostics.push(...found.diagnostics.filter(({ file }) => loaded.has(file)));
    }
  };
  await Promise.all(Array.from({ length: os.availableParallelism() }, work));
  return all;
}
