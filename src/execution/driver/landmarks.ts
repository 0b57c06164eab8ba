import path from 'node:path';
import { addressOf, type Landmarks } from '../binary/address.js';
import { cacheName } from '../binary/shim.js';
import type { Trace } from '../binary/trace.js';
import { realFile } from '../plain/local-state.js';
import { type Context, directoryOf } from './context.js';

/** The address of the state that the binary worked on. */
export function addressIn(context: Context, unit: string, trace: Trace): string | undefined {
  const backend = trace.backend();
  return backend && addressOf(backend, landmarksOf(context, unit, backend.directory));
}

export function landmarksOf(context: Context, unit: string, workingDirectory: string): Landmarks {
  const directory = directoryOf(context, unit);
  const { workspace, discovery } = context;
  const places = { checkout: workspace.git.root, newest: workspace.newest?.git.root, unit: directory };
  if (discovery.units.get(unit)?.plain) return { ...places, cache: null, real: (file) => realFile(workspace, file) };
  // DOWNLOAD_DIR/HASH_OF_UNIT/HASH_OF_SOURCE/MODULE
  const parts = workingDirectory.split(path.sep);
  const index = parts.lastIndexOf(cacheName(directory));
  const cache = index < 0 ? workingDirectory : parts.slice(0, index + 2).join(path.sep);
  return { ...places, cache };
}
