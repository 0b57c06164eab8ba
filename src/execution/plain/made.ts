// The entries of one directory write the same files, such as the zip of an archive_file. Each plan keeps its own.
import fs from 'node:fs';
import path from 'node:path';
import { isInside } from '../../core/units/file-names.js';
import type { Trace } from '../binary/trace.js';
import { madeInCheckout, madeInModules, namesOf } from '../driver/made-files.js';
import type { Site } from './site.js';

/** Copies of what the root's plan has made, under their paths from its directory. */
export function madeFor(trace: Trace): string {
  return path.join(path.dirname(trace.planFile), 'made');
}

/** `since` is when the plan began, and null where no other entry can write over the files of the directory. */
export async function keepMade({ job, root, directory, shim }: Site, since: number | null): Promise<void> {
  const trace = shim.trace(root.path);
  const [json = '', top] = [trace.json('plan.json'), madeFor(trace)];
  const named = (since === null ? [] : await madeInCheckout(job.context, since, []))
    .filter((file) => isInside(directory, file) && file !== trace.planCopy() && fs.lstatSync(file).isFile())
    .filter((file) => namesOf(file, fs.readFileSync(file)).some((text) => json.includes(text)));
  fs.mkdirSync(top);
  for (const file of [...madeInModules(directory), ...named]) {
    fs.cpSync(file, path.join(top, path.relative(directory, file)), { verbatimSymlinks: true });
  }
}
