// Loaded before the product in the processes that tests start.
import crypto from 'node:crypto';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';

// GLIBC_TUNABLES (see speed.js) slows git, so it is not passed on. It stays in an action's step that may start itself
// again, as src/entry/actions/start.ts does.
const { RUNNER_TEMP, TERRAGUCCI_WORKER, GITHUB_EVENT_NAME } = process.env;
if (!RUNNER_TEMP || TERRAGUCCI_WORKER || GITHUB_EVENT_NAME === 'pull_request') delete process.env.GLIBC_TUNABLES;

// scrypt is slow on purpose, and a story hashes the same plans in each of its commands. This keeps the real results in
// files, by all of their inputs.
const { scrypt, scryptSync } = crypto;

// The results lie in the tests' build, and are removed with it. Unless `?build=` names that, the process starts there.
const build = new URL(import.meta.url).searchParams.get('build') ?? path.dirname(process.argv[1]);
const fileOf = (inputs) => path.join(build, `scrypt-${crypto.hash('sha256', JSON.stringify(inputs))}`);

function keep(file, key) {
  fs.writeFileSync(`${file}.${process.pid}`, key);
  fs.renameSync(`${file}.${process.pid}`, file);
  return key;
}

crypto.scryptSync = (...inputs) => {
  const file = fileOf(inputs);
  return fs.existsSync(file) ? fs.readFileSync(file) : keep(file, scryptSync(...inputs));
};

crypto.scrypt = (...inputs) => {
  const done = inputs.pop();
  const file = fileOf(inputs);
  if (fs.existsSync(file)) fs.readFile(file, done);
  else scrypt(...inputs, (error, key) => done(error, error ? undefined : keep(file, key)));
};

syncBuiltinESMExports();
