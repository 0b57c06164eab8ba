// The files from which the shim writes a state, or plans on a copy of one.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { type StateRevision, withRevision } from '../../core/state/state-file.js';
import type { Expected } from '../types.js';

/** For a first state the lineage is new, so that the binary refuses to write over one that has appeared since. */
export function layOutPush(home: string, text: string, expected: Expected): void {
  const next = expected ? { ...expected, serial: expected.serial + 1 } : { lineage: randomUUID(), serial: 1 };
  write(home, { 'new.tfstate': withRevision(text, next), expected: spelled(expected ?? { lineage: '', serial: 0 }) });
}

/** The copy gets a lineage of its own, by which the shim makes sure that the binary reads it. */
export function layOutCopy(home: string, text: string): void {
  const standing = { lineage: randomUUID(), serial: 1 };
  const workspaces = path.join(home, 'workspaces');
  const config = { path: path.join(workspaces, 'default', 'terraform.tfstate'), workspace_dir: workspaces };
  write(home, {
    'copy.tfstate': withRevision(text, standing),
    'copy-stamp': spelled(standing),
    'copy-backend': JSON.stringify({ version: 3, backend: { hash: 0, type: 'local', config } }),
  });
}

/** As the binary prints them after `"serial":`. */
function spelled({ serial, lineage }: StateRevision): string {
  return `${serial},"lineage":${JSON.stringify(lineage).replaceAll(' ', '')}\n`;
}

function write(home: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(home, name), text, { mode: 0o600 });
}
