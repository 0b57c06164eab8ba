import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeRelay } from '../../../src/execution/engine/program.js';
import { scratch, start } from '../../support/repo.js';
import { ENGINE } from './rig.js';

/** A relay to the test engine, with this script for a binary. */
function relay(script, { meta = {}, env = {}, ...block } = {}) {
  const home = scratch();
  const file = (name) => path.join(home, name);
  fs.writeFileSync(file('binary'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  fs.writeFileSync(file('engine'), ENGINE, { mode: 0o755 });
  const program = writeRelay(
    { source: file('engine'), version: '', type: '', meta, ...block },
    { parent: home, root: home, shell: '/bin/sh', binary: file('binary'), markerFile: file('witness') },
  );
  const options = { cwd: home, env: { PATH: process.env.PATH, HOME: home, ...env }, detached: true };
  return { home, file, start: (...args) => start(program, args, options) };
}

test('arguments, variables, text and the exit code arrive as they are, without the settings of Terragrunt', async () => {
  const script = `printf '%s\\n' "$PWD" "$@" "$TF_VAR_a$TG_IAM_ASSUME_ROLE$TG_ENGINE_SKIP_CHECK"; echo warned >&2; exit 2`;
  const env = { TF_VAR_a: 'kept', TG_IAM_ASSUME_ROLE: 'role', TG_ENGINE_SKIP_CHECK: 'true' };
  const args = ['plan', '--help', ' ${a} "b" <é> \\n', `{"time":"${'x'.repeat(70_000)}"}`];
  const { home, start } = relay(script, { env });
  const { code, stdout, stderr } = await start(...args).done;
  expect({ code, stderr }).toEqual({ code: 2, stderr: 'warned\n' });
  expect(stdout).toBe([home, ...args, 'kept', ''].join('\n'));
});

test.each([
  ['dies', ['init'], 'It ended before it had answered'],
  ['drops', ['apply'], 'does not count as done'],
  ['drops', ['output', '-json'], 'does not count as done'],
  ['drops', ['state', 'pull'], 'does not count as done'],
])('an engine that %s at %j has not succeeded', async (how, args, cause) => {
  const { start } = relay(`echo '{"format_version":"1.0","values":{}}'`, { meta: { [how]: args[0] } });
  expect(await start(...args).done).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});

test('a command that fails runs once, and its error does not quote the arguments', async () => {
  const error = 'Error installing provider: TLS handshake timeout';
  const { start } = relay(`echo '${error}' >&2; exit 1`);
  const { code, text } = await start('init', '-backend-config=password=hunter2').done;
  expect({ code, text }).toEqual({ code: 1, text: `${error}\n` });
});

test('a cancel reaches the binary once, and the relay waits for it to end', async () => {
  const { file, start } = relay(
    `trap 'echo >>heard' INT; echo >started\nuntil [ -e heard ]; do sleep 0.1; done\nsleep 0.3; echo saved; exit 1`,
  );
  const { child, done } = start('apply');
  while (!fs.existsSync(file('started'))) await sleep(20);
  process.kill(-child.pid, 'SIGINT');
  expect(await done).toMatchObject({ code: 1, stdout: 'saved\n' });
  expect(fs.readFileSync(file('heard'), 'utf8')).toBe('\n');
});

test('a cached engine that fails its checksums is not run, even where the check is to be skipped', async () => {
  const [cache, arch] = [scratch(), process.arch === 'x64' ? 'amd64' : process.arch];
  const folder = path.join(cache, 'terragrunt/plugins/iac-engine/rpc/v1', process.platform, arch);
  const name = path.join(folder, 'terragrunt-iac-engine-test_rpc_v1');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(`${name}_${process.platform}_${arch}`, ENGINE, { mode: 0o755 });
  const { start } = relay('echo ran', {
    source: 'github.com/acme/terragrunt-engine-test',
    version: 'v1',
    // Should the cache be missed, the download goes nowhere.
    env: { TG_ENGINE_CACHE_PATH: cache, TG_ENGINE_SKIP_CHECK: 'true', HTTPS_PROXY: 'http://127.0.0.1:1' },
  });
  expect(await start('version').done).toMatchObject({ code: 0, stdout: 'ran\n' });
  for (const suffix of ['_SHA256SUMS', '_SHA256SUMS.sig']) fs.writeFileSync(name + suffix, '');
  expect(await start('version').done).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/openpgp/) });
});
