// The actions of this repository.
import fs from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '..');

/** `name` is the repository that it is published as, and `door` its name in the bundle. */
export const ACTIONS = [
  { name: 'terragucci', door: 'root', folder: '.' },
  ...fs
    .readdirSync(path.join(ROOT, 'actions'))
    .filter((name) => fs.existsSync(path.join(ROOT, 'actions', name, 'action.yml')))
    .map((name) => ({ name, door: name, folder: `actions/${name}` })),
];
