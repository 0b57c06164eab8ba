// Jest's global set-up. Tests start the product as a process, by the files written here.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import config from '../../jest.config.js';
import { ROOT, transpile } from '../../scripts/source.js';
import { description } from './github/description.js';
import { ACTIONS_NODE } from './repo.js';
import { fromSnapshot, HUGE_PAGES } from './speed.js';

const DOORS = { cli: 'cli()', action: 'action(process.argv[2])', post: 'post()' };

/** The modules of Node that nearly every command loads. The snapshot has them ready. */
const BUILT_IN = ['assert', 'crypto', 'fs/promises', 'os', 'timers/promises', 'zlib'];

export default function setUp({ testPathPatterns, testNamePattern, onlyChanged }, { testMatch }) {
  const build = transpile();
  // A short name: providers make their sockets here, and a socket's path has room for about 100 bytes.
  process.env.TMPDIR = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tg-')));
  process.env.TERRAGUCCI_TEST_BUILD = build;
  globalThis.temporaryDirectories = [build, process.env.TMPDIR];

  // The bundle starts much sooner than the thousand files that it is made of. Making it pays off for the whole suite.
  const chosen = testPathPatterns.isSet() || testNamePattern || onlyChanged || testMatch[0] !== config.testMatch[0];
  if (!chosen) process.env.TERRAGUCCI_TEST_DIST ??= bundle();
  const dist = process.env.TERRAGUCCI_TEST_DIST;
  const main = JSON.stringify(dist ? pathToFileURL(path.join(dist, 'index.js')) : './entry/main.js');
  const preload = JSON.stringify(new URL('preload.js', import.meta.url));
  for (const [door, call] of Object.entries(DOORS)) {
    fs.writeFileSync(
      path.join(build, `${door}.js`),
      `import ${preload};\nimport { ${door} } from ${main};\nawait ${call};\n`,
    );
  }
  fs.writeFileSync(path.join(build, 'openapi.json'), JSON.stringify(description()));
  if (process.env.ACTIONS_NODE) {
    const loader = path.join(build, 'built-in.cjs');
    fs.writeFileSync(loader, BUILT_IN.map((name) => `require('node:${name}');\n`).join(''));
    execFileSync(ACTIONS_NODE, [...fromSnapshot(build), '--build-snapshot', loader], { stdio: 'pipe' });
  }
  // For jest's workers, which start after this.
  Object.assign(process.env, HUGE_PAGES);
}

function bundle() {
  const out = path.join(process.env.TMPDIR, 'bundle');
  execFileSync(process.execPath, ['scripts/bundle.js', '--out', out], { cwd: ROOT });
  return path.join(out, 'dist');
}
