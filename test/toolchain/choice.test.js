import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { checkoutAt } from '../../src/config/workspace.js';
import { BinaryChoice } from '../../src/toolchain/binary-choice.js';
import { installConftest } from '../../src/toolchain/install/install.js';
import { workspaceOf } from '../discovery/open.js';
import { barePath, saying, UNNUMBERED } from '../support/releases.js';
import { Repo } from '../support/repo.js';

const tofu = (version) => saying(`OpenTofu v${version}`);
const USUAL = { terragrunt: saying('terragrunt version v1.0.6'), tofu: tofu('1.11.5') };
const PINNED = { 'live/a/.opentofu-version': '\uFEFF1.9.1\r\n', 'live/a/terragrunt.hcl': '' };
const unitAt = (name, more) => ({ path: name, configFile: 'terragrunt.hcl', binary: { kind: 'unset' }, ...more });
const A = unitAt('live/a');

/** `home` are programs by their path in the home directory, whose `bin` comes last on PATH. */
async function machine(files, home = {}, programs = USUAL) {
  const repo = new Repo(files);
  for (const [name, text] of Object.entries(home)) {
    fs.mkdirSync(path.dirname(path.join(repo.home, name)), { recursive: true });
    fs.writeFileSync(path.join(repo.home, name), text, { mode: 0o755 });
  }
  Object.assign(repo.env, { PATH: `${barePath(programs)}:${repo.home}/bin`, RUNNER_TOOL_CACHE: `${repo.home}/cache` });
  const workspace = await workspaceOf(repo);
  return { repo, workspace, choice: new BinaryChoice(workspace) };
}

const said = (program, env) => execFileSync(program, { env, encoding: 'utf8' }).trim();
const CACHED = `cache/tofu/1.9.1/${process.arch}`;

test.each([
  'bin/tofu',
  'bin/tofu-1.9.1',
  `${CACHED}/tofu`,
  '.tenv/OpenTofu/1.9.1/tofu',
  '.tofuenv/versions/1.9.1/tofu',
  '.local/share/mise/installs/opentofu/1.9.1/tofu',
  '.asdf/installs/opentofu/1.9.1/bin/tofu',
])('a release is found at ~/%s, and goes first on PATH for its unit alone', async (file) => {
  const { repo, choice } = await machine(PINNED, { [file]: tofu('1.9.1'), [`${CACHED}.complete`]: '' });
  expect(await choice.of(A)).toBe(path.join(repo.home, file));
  expect(said('tofu', await choice.withPinnedTools(A, repo.env))).toBe('OpenTofu v1.9.1');
  expect(await choice.withPinnedTools(unitAt('live/b'), repo.env)).toBe(repo.env);
});

test("a version manager's proxy is asked where the version file is, once for all units there", async () => {
  const proxy = '#!/bin/sh\necho >>"$HOME/asked"\nv=1.11.5; [ -f .opentofu-version ] && v=1.9.1\necho "OpenTofu v$v"';
  const files = { 'live/.opentofu-version': '1.9.1' };
  const { repo, choice } = await machine(files, {}, { ...USUAL, tofu: proxy });
  expect(await choice.releasesKey(A)).toBe(await choice.releasesKey(unitAt('live/b')));
  expect(await choice.releasesKey(A)).toContain('1.9.1');
  expect(fs.readFileSync(`${repo.home}/asked`, 'utf8')).toBe('\n');
});

test("formatting is refused in the pin's own words where the working directory's release is missing", async () => {
  const { choice } = await machine({ '.terraform-version': '1.14.1\n' });
  await expect(choice.defaultProgram()).rejects.toThrow(
    /^\.terraform-version pins Terraform 1\.14\.1, but terraform was not/,
  );
});

test('a range takes the release on PATH where that fits, else the newest that does', async () => {
  const home = Object.fromEntries(['1.9.1', '1.9.10', '1.12.0'].map((v) => [`.tenv/OpenTofu/${v}/tofu`, tofu(v)]));
  const { choice } = await machine({ 'a/.opentofu-version': '1.9', 'b/.opentofu-version': 'latest' }, home);
  expect(said(await choice.of(unitAt('a')))).toBe('OpenTofu v1.9.10');
  expect(await choice.releasesKey(unitAt('b'))).toBe(await choice.releasesKey(unitAt('c')));
});

const MISSING = /^live\/a cannot run\. live\/a\/\.opentofu-version pins OpenTofu 1\.9\.1, but tofu is version 1\.11\.5/;
test.each([
  ['is missing', PINNED, {}, MISSING],
  ['is in a folder of that name but is another', PINNED, { '.tenv/OpenTofu/1.9.1/tofu': tofu('1.10.0') }, MISSING],
  ['is half in the tool cache', PINNED, { [`${CACHED}/tofu`]: tofu('1.9.1') }, MISSING],
  ['the map names', { 'terragucci.yml': 'version: { live/*: 1.9.1 }' }, {}, /live\/a .* terragucci\.yml pins 1\.9\.1/],
  ['is too old', { 'live/.terraform-version': '1.5.7' }, {}, /live\/\.terraform-version: 1\.5\.7 is too old/],
  [
    'is out of range',
    { '.tool-versions': 'opentofu 1.10' },
    {},
    /\.tool-versions pins OpenTofu "1\.10".*Install a release that fits/,
  ],
  ['is none', { 'live/.opentofu-version': '$(echo)' }, {}, /live\/\.opentofu-version: "\$\(echo\)" is not a release/],
])('a release that %s is refused, and no other stands in for it', async (_, files, home, message) => {
  const { choice } = await machine(files, home);
  await expect(choice.releasesKey(A)).rejects.toThrow(message);
  const { status, stderr } = spawnSync(await choice.of(A), ['output'], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr.replace('Error: ', '')).toEqual(expect.stringMatching(message));
});

test('a binary that is named keeps to its own files, and one with a path has to be the release', async () => {
  const files = { 'live/.terraform-version': '1.5.7', 'old/.opentofu-version': '1.9.1' };
  const { repo, choice } = await machine(files, { mine: tofu('1.10.0'), 'bin/tofu': tofu('1.9.1') });
  const naming = (dir, name) => unitAt(dir, { binary: { kind: 'named', name } });
  expect(await choice.of(naming('live/a', 'tofu'))).toBe('tofu');
  expect(await choice.releasesKey(naming('live/a', `${repo.home}/mine`))).toContain('1.10.0');
  await expect(choice.releasesKey(naming('old/a', `${repo.home}/mine`))).rejects.toThrow(
    /1\.9\.1, but .*mine is version/,
  );
});

test('a Terragrunt that does not know its version passes for a file, and never for a constraint', async () => {
  const { choice } = await machine({ 'live/.terragrunt-version': '1.0.6' }, {}, { ...USUAL, terragrunt: UNNUMBERED });
  expect(await choice.releasesKey(A)).toBe(await choice.releasesKey(unitAt('other')));
  await expect(choice.releasesKey({ ...A, constraint: '= 1.0.6' })).rejects.toThrow(
    'live/a/terragrunt.hcl pins Terragrunt 1.0.6 in terragrunt_version_constraint, but terragrunt does not tell',
  );
});

test('in an older commit a deleted unit keeps the pins that went with it, and takes the others as they are now', async () => {
  const units = ['live/a', 'live/mapped', 'live/plain', 'live/stays'];
  const { repo } = await machine(
    {
      ...Object.fromEntries(units.map((name) => [`${name}/terragrunt.hcl`, ''])),
      ...PINNED,
      'live/stays/.opentofu-version': '1.6.0',
      '.opentofu-version': '1.7.0',
      'terragucci.yml': 'version: { live/mapped: 1.10.0 }',
    },
    { 'bin/tofu-1.9.1': tofu('1.9.1'), 'bin/tofu-1.10.0': tofu('1.10.0') },
  );
  const gone = [...units.slice(0, 3), 'live/stays/.opentofu-version', 'terragucci.yml'];
  repo.commit({ ...Object.fromEntries(gone.map((name) => [name, null])), '.opentofu-version': '1.11.5' });
  const old = new BinaryChoice(await checkoutAt(await workspaceOf(repo), repo.first));
  const releases = await Promise.all(units.map(async (name) => said(await old.of(unitAt(name)))));
  expect(releases).toEqual(['1.9.1', '1.10.0', '1.11.5', '1.11.5'].map((version) => `OpenTofu v${version}`));
});

test('outside a job that was set up, conftest is taken from PATH or refused', async () => {
  const { repo, workspace } = await machine({}, { 'bin/conftest': saying('Conftest: 0.60.0') });
  expect(await installConftest(workspace)).toBe(`${repo.home}/bin/conftest`);
  await expect(installConftest((await machine()).workspace)).rejects.toThrow('conftest was not found on PATH');
});
