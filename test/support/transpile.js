// Tests start the product as a process. Transpiling takes a moment where bundling takes a minute.
import fs from 'node:fs';
import path from 'node:path';
import { transformSync } from '@swc/core';

export default function transpile({ rootDir }) {
  const source = path.join(rootDir, 'src');
  const out = path.join(rootDir, '.build', String(process.pid));
  for (const name of fs.readdirSync(source, { recursive: true })) {
    const from = path.join(source, name);
    if (!fs.statSync(from).isFile()) continue;
    const to = path.join(out, name.replace(/\.ts$/, '.js'));
    fs.mkdirSync(path.dirname(to), { recursive: true });
    if (!name.endsWith('.ts')) fs.copyFileSync(from, to);
    else {
      const options = { filename: from, jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } };
      fs.writeFileSync(to, transformSync(fs.readFileSync(from, 'utf8'), options).code);
    }
  }
  fs.writeFileSync(path.join(out, 'cli.js'), "import { cli } from './entry/main.js';\nawait cli();\n");
  fs.writeFileSync(
    path.join(out, 'action.js'),
    "import { action } from './entry/main.js';\nawait action(process.argv[2]);\n",
  );
  process.env.TERRAGUCCI_TEST_BUILD = out;
}
