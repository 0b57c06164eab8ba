// Cheap ways to start what a job starts.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { ACTIONS_NODE } from './repo.js';
import { productLaunch } from './speed.js';

const quoted = (words) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');

/** Runs git commands in `dir`, through one shell, because jest's large process is slow to start another. */
export function gitIn(repo, dir, commands) {
  repo.run('sh', '-ec', commands.map((args) => quoted(['git', '-C', dir, ...args])).join('\n'));
}

/** Makes a folder for PATH, whose `node` starts as `startProduct` does. */
export function folderWithNode(folder) {
  const { flags, variables } = productLaunch();
  const assignments = Object.entries(variables).map(([name, value]) => `${name}=${quoted([value])}`);
  fs.mkdirSync(folder);
  const script = [
    // sh would drop the inputs whose names have a hyphen.
    '#!/usr/bin/env bash',
    // act asks this once, and starts every action with the program that is named.
    `case "$*" in *'-e console.log(process.execPath)') echo "$0"; exit ;; esac`,
    `${assignments.join(' ')} exec ${quoted([ACTIONS_NODE, ...flags])} "$@"`,
  ];
  fs.writeFileSync(`${folder}/node`, `${script.join('\n')}\n`, { mode: 0o755 });
  return folder;
}

/** A dist/index.js that hands on to `file`. Node finds the code that it has compiled before by the path of its file. */
export function handingOnTo(file) {
  const preload = new URL('preload.js', import.meta.url);
  preload.searchParams.set('build', process.env.TERRAGUCCI_TEST_BUILD);
  return `import ${JSON.stringify(preload)};\nexport * from ${JSON.stringify(pathToFileURL(file))};\n`;
}
