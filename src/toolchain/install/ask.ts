import fs from 'node:fs';
import path from 'node:path';
import { parentsOf } from '../../core/units/claim.js';
import { isProgram, onPath } from '../../lib/on-path.js';
import type { Env } from '../../lib/process.js';
import { filesOf, VERSION_FILES } from '../versions/files.js';
import type { Found } from './fit.js';
import { recalled } from './job-answers.js';
import { mayBeProxy, type Place } from './places.js';
import { probe } from './probe.js';

const answers = new Map<string, Promise<Found>>();

/** What a program, a name on PATH or a path, says of itself in the directory `cwd`. Each is asked once a job. */
export function ask(program: string, place: Place, cwd = place.dir): Promise<Found> {
  const { dir, env } = place;
  const [file] = program.includes('/') ? [path.resolve(dir, program)].filter(isProgram) : onPath([program], place);
  if (file === undefined) return Promise.resolve({ kind: 'missing' });
  // The directory may be one that only an older commit has.
  const where = fs.existsSync(cwd) ? cwd : dir;
  const { ino, size, mtimeMs } = fs.statSync(file);
  const key = JSON.stringify([file, ino, size, mtimeMs, mayBeProxy(file) && requestsAt(where, env)]);
  const answer = answers.get(key) ?? recalled(key, env, () => probe(file, { ...place, dir: where }));
  answers.set(key, answer);
  return answer;
}

/** What a version manager picks a release by. */
function requestsAt(directory: string, env: Env): string[] {
  const files = [directory, ...parentsOf(directory)].flatMap((each) =>
    [...VERSION_FILES.keys()]
      .flatMap((name) => filesOf(name, each))
      .filter((file) => fs.existsSync(file) && fs.statSync(file).isFile())
      .flatMap((file) => [path.relative(each, file), fs.readFileSync(file, 'utf8')]),
  );
  return [...files, ...Object.entries(env).flatMap(([name, value]) => (PICKS.test(name) ? `${name}=${value}` : []))];
}

const PICKS = /^(?:TFENV|TOFUENV|TGENV|TG|ASDF|MISE)_\w*VERSION$/;
