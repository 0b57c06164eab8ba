// Builds dist/ and schemas/ from src/, and the tables of the actions' READMEs from their action.yml.
//   --out DIR   writes DIR/dist and DIR/schemas instead
//   --check     leaves them as they are, and fails where they are not what the source gives
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { compile } from './compile.js';
import { readmes } from './readmes.js';
import { importSource, ROOT } from './source.js';

const SCHEMAS = [
  { name: 'config', module: 'config/schema', exported: 'configSchema', io: 'input', title: 'terragucci.yml' },
  { name: 'report', module: 'report/schema', exported: 'reportSchema', io: 'output', title: 'terragucci report' },
  { name: 'doctor', module: 'report/doctor', exported: 'doctorSchema', io: 'output', title: 'terragucci doctor' },
];

async function schemas() {
  const source = await importSource(...SCHEMAS.map(({ module }) => module));
  return new Map(
    SCHEMAS.map(({ name, exported, io, title }) => {
      const schema = { title, ...z.toJSONSchema(source[exported], { io }) };
      return [`${name}.schema.json`, Buffer.from(`${JSON.stringify(schema, null, 2)}\n`)];
    }),
  );
}

function write(directory, files) {
  fs.rmSync(directory, { recursive: true, force: true });
  for (const [name, content] of files) {
    fs.mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    fs.writeFileSync(path.join(directory, name), content);
  }
}

function differences(directory, files) {
  const present = (fs.existsSync(directory) ? fs.readdirSync(directory, { recursive: true }) : []).filter((name) =>
    fs.statSync(path.join(directory, name)).isFile(),
  );
  return [...new Set([...files.keys(), ...present])].sort().flatMap((name) => {
    if (!files.has(name)) return `${name} is left over`;
    if (!present.includes(name)) return `${name} is missing`;
    return files.get(name).equals(fs.readFileSync(path.join(directory, name))) ? [] : `${name} is out of date`;
  });
}

/** With an error of ncc's, Node would print ncc's own source, which is one long line. */
function fail(error) {
  console.error(error.message);
  process.exit(1);
}

const { values } = parseArgs({ options: { out: { type: 'string' }, check: { type: 'boolean' } } });

const outputs = Object.entries({ dist: await compile().catch(fail), schemas: await schemas() });
const outdated = [...(await readmes().catch(fail))].filter(
  ([name, text]) => text !== fs.readFileSync(path.join(ROOT, name), 'utf8'),
);
if (values.check) {
  const stale = outputs.flatMap(([name, files]) =>
    differences(path.join(ROOT, name), files).map((difference) => `${name}/${difference}`),
  );
  stale.push(...outdated.map(([name]) => `${name} has outdated tables`));
  console.log(stale.length ? `${stale.join('\n')}\nRun \`npm run bundle\`.` : 'dist/ and schemas/ are current.');
  process.exitCode = stale.length ? 1 : 0;
}
if (values.out === undefined && !values.check) {
  for (const [name, text] of outdated) fs.writeFileSync(path.join(ROOT, name), text);
}
if (values.out !== undefined || !values.check) {
  for (const [name, files] of outputs) write(path.resolve(values.out ?? ROOT, name), files);
  console.log(`Wrote dist/ and schemas/${values.out === undefined ? '' : ` in ${values.out}`}.`);
}
