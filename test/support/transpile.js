// Jest's global set-up. Tests start the product as a process, by the files written here.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { transpile } from '../../scripts/source.js';

const DOORS = { cli: 'cli()', action: 'action(process.argv[2])', post: 'post()' };

export default function setUp() {
  const build = transpile();
  for (const [door, call] of Object.entries(DOORS)) {
    fs.writeFileSync(path.join(build, `${door}.js`), `import { ${door} } from './entry/main.js';\nawait ${call};\n`);
  }
  process.env.TERRAGUCCI_TEST_BUILD = build;
  // A short name: providers make their sockets here, and a socket's path has room for about 100 bytes.
  process.env.TMPDIR = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tg-')));
  globalThis.temporaryDirectories = [build, process.env.TMPDIR];
}
