import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseStateFile, stateFileText } from '../../../src/core/state/state-file.js';
import { scratch } from '../../support/repo.js';
import { ab, HAD, listOf, movesOf, run, statesOf } from './states.js';

test.each([
  ['x.one', 'x.one'],
  ['x.many', 'module.m.x.other'],
  ['x.many[1]', 'x.single'],
  ['x.one', 'x.map["new"]'],
  ['x.map["k.\\"1"]', 'x.map["k.\\"1"]'],
  ['module.m', 'module.outer.module.inner'],
  ['module.each["k"]', 'module.plain'],
])('the edit of a state is that of state mv %s %s', (from, to) => {
  const states = statesOf({ a: HAD, b: ['x.own', 'x.map["old"]'] });
  const folder = scratch();
  for (const [unit, state] of states) fs.writeFileSync(path.join(folder, unit), stateFileText(state));
  const env = { PATH: process.env.PATH, HOME: folder, CHECKPOINT_DISABLE: '1' };
  execFileSync('tofu', ['state', 'mv', '-state=a', '-state-out=b', from, to], { cwd: folder, env });
  const { after } = run(states, movesOf(ab({ from, to })));
  for (const [unit, state] of after) {
    const theirs = parseStateFile(fs.readFileSync(path.join(folder, unit), 'utf8'), unit);
    expect(listOf(parseStateFile(stateFileText(state), unit))).toEqual(listOf(theirs));
  }
});
