import fs from 'node:fs';
import path from 'node:path';
import { shellQuote } from '../../lib/shell.js';

/**
 * A new directory for PATH that has this one program, under its usual name. The program's own directory may hold other
 * releases of other tools.
 */
export function launcherFor(name: string, file: string, parent: string): string {
  const directory = fs.mkdtempSync(path.join(parent, 'terragucci-bin-'));
  // A link, since a shell between would drop variables with a hyphen in their name.
  fs.symlinkSync(file, path.join(directory, name));
  return directory;
}

/** The path of a program that fails with this message, whatever it is asked. */
export function refuserFor(name: string, message: string, parent: string): string {
  const file = path.join(fs.mkdtempSync(path.join(parent, 'terragucci-bin-')), name);
  fs.writeFileSync(file, `#!/bin/sh\nprintf 'Error: %s\\n' ${shellQuote(message)} >&2\nexit 1\n`, { mode: 0o700 });
  return file;
}
