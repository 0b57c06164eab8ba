// Makes the files of dist/ with ncc.
import fs from 'node:fs';
import path from 'node:path';
import ncc from '@vercel/ncc';
import { ROOT, transpile } from './source.js';

const MODULES = path.join(ROOT, 'node_modules');
const LICENSES = 'licenses.txt';
/** CommonJS expects it, and ncc does not define it in an ES module. */
const DIRNAME = "const __dirname = decodeURIComponent(new URL('.', import.meta.url).pathname);\n";

/** Each file's name and content. */
export async function compile() {
  if (fs.lstatSync(MODULES).isSymbolicLink()) {
    throw new Error('node_modules is a link, which gives another bundle. Remove it and run `npm ci`.');
  }
  // ncc gets the JavaScript that the tests run. Its own TypeScript loader would make CommonJS of the source.
  const source = transpile();
  try {
    const wasm = takeWasm(path.join(source, 'hcl/runtime.cjs'));
    // Modules are numbered by their paths from the working directory, so the folder's own name stays out.
    process.chdir(source);
    const options = { cache: false, quiet: true, esm: true, license: LICENSES, target: 'es2022' };
    const { code, assets } = await ncc(path.join(source, 'entry/main.js'), options);

    const files = new Map();
    for (const [name, asset] of Object.entries({ 'index.js': { source: code }, ...assets })) {
      const content = Buffer.from(asset.source);
      if (content.includes(source) || content.includes(`${MODULES}/`)) {
        throw new Error(`dist/${name} holds the path of this checkout, so it would work nowhere else.`);
      }
      const lacksDirname = name.endsWith('.js') && content.includes('__dirname');
      files.set(name, lacksDirname ? Buffer.concat([Buffer.from(DIRNAME), content]) : content);
    }
    for (const file of wasm) {
      files.set(path.basename(file), fs.readFileSync(path.join(MODULES, file)));
      files.set(LICENSES, withLicense(files.get(LICENSES), path.dirname(file)));
    }
    return files;
  } finally {
    process.chdir(ROOT);
    fs.rmSync(source, { recursive: true });
  }
}

/** ncc would parse a wasm file as JavaScript. Points the module at copies beside the bundle, and returns the originals. */
function takeWasm(module) {
  const files = [];
  const code = fs.readFileSync(module, 'utf8').replace(/require\.resolve\('([^']+\.wasm)'\)/g, (_, file) => {
    files.push(file);
    return `__dirname + '${path.basename(file)}'`;
  });
  fs.writeFileSync(module, code);
  return files;
}

/** ncc lists only the packages that it took code from. */
function withLicense(licenses, name) {
  if (licenses.toString().split('\n').includes(name)) return licenses;
  return Buffer.from(`${licenses}\n${name}\n${fs.readFileSync(path.join(MODULES, name, 'LICENSE'))}`);
}
