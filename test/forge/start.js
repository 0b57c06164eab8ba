// A stand-in for each test, on a copy of one origin. Making a repository anew would start git eleven times.
import fs from 'node:fs';
import path from 'node:path';
import { startForge } from '../support/forge.js';
import { Repo, scratch } from '../support/repo.js';

const repo = new Repo().withOrigin();

/** As `startForge`. The tests share the checkout in `github.repo`, so they must change only the origin. */
export function startFreshForge() {
  const origin = path.join(scratch(), 'origin.git');
  fs.cpSync(repo.origin, origin, { recursive: true });
  return startForge(Object.assign(Object.create(repo), { origin }));
}
