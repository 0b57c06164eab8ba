import { parseGlob, withAllBelow } from '../../config/globs.js';
import type { Config } from '../../config/schema.js';
import { hasGlob, mapUnitGlobs, type UnitGlob, unitGlobsOf } from '../../config/unit-globs.js';
import type { Workspace } from '../../config/workspace.js';
import { namedBy } from '../../core/units/glob.js';

/**
 * An earlier commit can no longer be fixed, so there a glob that matches no unit is read as `FOLDER/**`. A glob that
 * the working tree still has is left alone, because it is refused there if it names a folder.
 */
export async function withFolderGlobs(workspace: Workspace, commit: string, config: Config): Promise<Config> {
  const isCurrent = hasGlob((workspace.newest ?? workspace).config);
  const mayNameFolder = (each: UnitGlob) => !parseGlob(each.glob).text.endsWith('**') && !isCurrent(each);
  if (!unitGlobsOf(config).some(mayNameFolder)) return config;
  const units = await (await import('./likely-units.js')).likelyUnits(workspace, commit, config);
  return mapUnitGlobs(config, (each) =>
    mayNameFolder(each) && !units.some(namedBy(each.glob)) ? withAllBelow(each.glob) : each.glob,
  );
}
