import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { jest } from '@jest/globals';
import { download } from '../../src/toolchain/install/download.js';
import { checkDownloaded } from '../../src/toolchain/install/install.js';
import { platformOf, releaseOf } from '../../src/toolchain/install/release.js';
import { barePath, cacheService, releaseMirror, saying, signer, UNNUMBERED, which } from '../support/releases.js';
import { ACTIONS_NODE, Repo, scratch, startProduct } from '../support/repo.js';

const TERRAGRUNT = saying('terragrunt version v1.0.2');
const FITTING = { terragrunt: TERRAGRUNT, tofu: saying('OpenTofu v1.10.0') };
// The download library's own switch: it would wait up to 20 s between two attempts.
const NO_WAIT = 'data:text/javascript,for(const k of["MIN","MAX"])global[`TEST_DOWNLOAD_TOOL_RETRY_${k}_SECONDS`]=0';

const unitIn = (dir, text = '') => ({ [`${dir}/terragrunt.hcl`]: text });

let mirror, bare;
beforeEach(async () => {
  mirror = await releaseMirror();
});

/** A runner with these files checked out and these programs on PATH. Each `job()` is a fresh job on it. */
function runner({ files, programs = {}, env: more = {} } = {}) {
  const repo = files ? new Repo(files) : (bare ??= new Repo());
  const home = scratch();
  const temp = path.join(home, 'temp');
  const machine = {
    ...repo.env,
    HOME: home,
    PATH: barePath(programs),
    GITHUB_WORKSPACE: repo.dir,
    RUNNER_TEMP: temp,
    RUNNER_TOOL_CACHE: scratch(),
    INPUT_MIRROR: mirror.url,
    'INPUT_SIGNING-KEYS': mirror.key.publicKey,
    ...more,
  };
  const node = (door, args, env) =>
    startProduct(['--import', NO_WAIT, path.join(process.env.TERRAGUCCI_TEST_BUILD, door), ...args], {
      cwd: repo.dir,
      env,
    }).done;

  async function job(inputs = {}) {
    fs.rmSync(temp, { recursive: true, force: true });
    fs.mkdirSync(temp);
    const env = { ...machine, ...inputs };
    for (const name of ['GITHUB_PATH', 'GITHUB_ENV', 'GITHUB_STATE']) {
      fs.writeFileSync((env[name] = path.join(home, name)), '');
    }
    const result = await node('action.js', ['setup'], env);
    const added = fs.readFileSync(env.GITHUB_PATH, 'utf8').split('\n').filter(Boolean);
    const written = (file, prefix = '') =>
      Object.fromEntries(
        [...fs.readFileSync(file, 'utf8').matchAll(/^(\w+)<<.*\n(.*)/gm)].map(([, key, value]) => [
          prefix + key,
          value,
        ]),
      );
    const exported = written(env.GITHUB_ENV);
    const later = { ...env, ...exported, PATH: [...added, env.PATH].join(':') };
    return {
      ...result,
      added,
      exported,
      run: (program, ...args) => execFileSync(program, args, { env: later, encoding: 'utf8' }).trim(),
      post: () => node('post.js', [], { ...later, ...written(env.GITHUB_STATE, 'STATE_') }),
    };
  }
  return { job, temp, toolCache: machine.RUNNER_TOOL_CACHE };
}

describe('the tools', () => {
  test('a bare runner gets Terragrunt and OpenTofu, and its next job downloads nothing', async () => {
    // The real Terragrunt may be another release than the default one.
    const real = `#!/bin/sh\n[ "$1" = --version ] || exec '${which('terragrunt')}' "$@"\necho terragrunt version v1.1.3\n`;
    mirror.terragrunt('1.1.3', real);
    mirror.tofu('1.12.6');
    const { job, temp } = runner();
    const first = await job();
    expect(first).toMatchObject({ code: 0 });
    expect(first.run('terragrunt', 'hcl', '--help')).toContain('validate');
    expect(first.run('tofu')).toBe('OpenTofu v1.12.6');
    expect(fs.readdirSync(temp)).toEqual(['terragucci-providers', 'terragucci-setup.json']);

    mirror.requests.length = 0;
    expect(await job()).toMatchObject({ code: 0, added: first.added });
    expect(mirror.requests).toEqual([]);
  });

  test.each([
    ['both fit', '', FITTING],
    ['they are the pinned releases', 'version: 1.10.0\nterragrunt: { version: 1.0.2 }', FITTING],
    ["Terraform is Terragrunt's choice", '', { terragrunt: TERRAGRUNT, terraform: saying('Terraform v1.14.1') }],
  ])('PATH is used where %s', async (_, config, programs) => {
    expect(await runner({ files: { 'terragucci.yml': config }, programs }).job()).toMatchObject({ code: 0, added: [] });
    expect(mirror.requests).toEqual([]);
  });

  test('plain roots get their binaries alone, whatever is pinned of the other tools', async () => {
    mirror.tofu('1.10.0');
    mirror.terraform('1.15.5');
    const files = {
      'terragucci.yml': 'binary: tofu\nversion: 1.10.0\nprojects: [{ path: b, binary: terraform }]',
      '.terragrunt-version': '0.1.0',
      'a/main.tf': 'terraform {\n  backend "local" { path = "a" }\n}\n',
      'b/main.tf': '',
    };
    const done = await runner({ files }).job();
    expect(done.run('tofu')).toBe('OpenTofu v1.10.0');
    expect(done.run('terraform')).toBe('Terraform v1.15.5');
    expect(mirror.requests.join()).not.toContain('terragrunt');
  });

  test('pins in a subfolder, saved with a BOM and CRLF, win over PATH', async () => {
    mirror.terragrunt('1.1.3');
    mirror.terraform('1.14.2');
    const config = '\uFEFFbinary: terraform\r\nversion: 1.14.2\r\nterragrunt:\r\n  version: 1.1.3\r\n';
    const { job } = runner({ files: { 'mon café/terragucci.yml': config }, programs: FITTING });
    const done = await job({ 'INPUT_WORKING-DIRECTORY': 'mon café' });
    expect(done.run('terragrunt')).toBe('terragrunt version v1.1.3');
    expect(done.run('terraform')).toBe('Terraform v1.14.2');
  });

  test('a Terraform that is too old is replaced by a newer one, not by OpenTofu', async () => {
    mirror.terraform('1.15.5');
    const done = await runner({ programs: { terragrunt: TERRAGRUNT, terraform: saying('Terraform v1.5.7') } }).job();
    expect(done.added).toHaveLength(1);
    expect(done.run('terraform')).toBe('Terraform v1.15.5');
  });

  test('the binary that a unit names is installed, unless terragucci.yml has chosen', async () => {
    mirror.terraform('1.15.5');
    const files = {
      'live/old/terragrunt.hcl': '\uFEFFterraform_binary = "terraform"\r\n# terraform_binary = "tofu"\r\n',
    };
    const done = await runner({ files, programs: { terragrunt: TERRAGRUNT } }).job();
    expect(done).toMatchObject({ code: 0, added: [expect.stringContaining('/terraform/1.15.5/')] });

    const chosen = runner({ files: { ...files, 'terragucci.yml': 'binary: tofu' }, programs: FITTING });
    expect(await chosen.job()).toMatchObject({ code: 0, added: [] });
  });

  test('choudoufu is taken from PATH, and only Terragrunt is added', async () => {
    mirror.terragrunt('1.1.3');
    const files = { 'terragucci.yml': 'binary: choudoufu' };
    const done = await runner({ files, programs: { choudoufu: saying('OpenTofu v0.4.0') } }).job();
    expect(done).toMatchObject({ code: 0, added: [expect.stringContaining('terragrunt')] });

    const without = await runner({ files }).job();
    expect(without).toMatchObject({ code: 1, text: expect.stringMatching(/choudoufu was not found on PATH.*image/) });
  });

  test("a mirror's password is sent, and never shown", async () => {
    const address = mirror.url.replace('//', '//ci:p%40ssword@');
    const done = await runner().job({ INPUT_MIRROR: `${address}/tools/` });
    expect(mirror.requests[0].headers.authorization).toBe(`Basic ${btoa('ci:p@ssword')}`);
    expect(done.text).toContain(`${mirror.url}/tools/gruntwork-io/terragrunt/releases/download/v1.1.3/SHA256SUMS`);
    expect(done.text).not.toContain('ssword');
  });

  const cut = (content) => (response) => {
    response
      .writeHead(200, { 'content-length': content.length })
      .write(content.subarray(0, 20), () => response.destroy());
  };

  test('a download that is cut once is tried again', async () => {
    const file = mirror.tofu('1.12.6');
    const content = mirror.files.get(file);
    mirror.files.set(file, (response) => {
      mirror.files.set(file, content);
      cut(content)(response);
    });
    expect((await runner({ programs: { terragrunt: TERRAGRUNT } }).job()).run('tofu')).toBe('OpenTofu v1.12.6');
  });

  const list = (file) => `${path.dirname(file)}/tofu_1.12.6_SHA256SUMS`;
  test.each([
    ['a missing file', (file) => mirror.files.delete(file), /tar\.gz could not .*404.*versions in terragucci\.yml/],
    ['a missing list', (file) => mirror.files.delete(list(file)), /SHA256SUMS could not .*404/],
    ['a log-in page for a list', (file) => mirror.files.set(list(file), '<html>'), /has no checksum for tofu_/],
    ['a refusal', (file) => mirror.files.set(file, (response) => response.writeHead(403).end()), /denied \(403\)/],
    [
      'a missing signature',
      (file) => mirror.files.delete(`${list(file)}.gpgsig`),
      /SHA256SUMS\.gpgsig is missing.*OpenTofu signs every release: add that file to the mirror/,
    ],
    [
      'an empty signature',
      (file) => mirror.files.set(`${list(file)}.gpgsig`, (response) => response.end()),
      /is not a binary OpenPGP signature/,
    ],
    [
      'a program and a list that were changed together',
      (file) => {
        const signature = mirror.files.get(`${list(file)}.gpgsig`);
        mirror.tofu('1.12.6', `${saying('OpenTofu v1.12.6')}# changed\n`);
        mirror.files.set(`${list(file)}.gpgsig`, signature);
      },
      /gpgsig is not valid.*digest did not match/,
    ],
    [
      "a stranger's signature, with that key in place of the maker's",
      async (file) => {
        const stranger = await signer();
        mirror.files.set(`${list(file)}.gpgsig`, await stranger.sign(mirror.files.get(list(file))));
        mirror.files.set('/opentofu.asc', stranger.publicKey);
      },
      /opentofu\.asc holds \w{40}, but OpenTofu's key is E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80/,
    ],
  ])('%s stops the download', async (_, spoil, message) => {
    await spoil(mirror.tofu('1.12.6'));
    const options = {
      program: 'tofu',
      scratch: scratch(),
      mirror: { url: mirror.url },
      signingKeys: mirror.key.publicKey,
    };
    const log = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
    const downloaded = download(releaseOf('tofu', '1.12.6', platformOf(process)), options);
    await expect(downloaded.finally(() => log.mockRestore())).rejects.toThrow(message);
  });

  test.each([
    ['a wrong checksum', (file) => mirror.files.set(file, 'other'), /has the checksum \w{64}, but .* says \w{64}/],
    ['a cut download', (file) => mirror.files.set(file, cut(mirror.files.get(file))), /could not be downloaded/],
    ['another release inside', () => mirror.tofu('1.12.6', saying('OpenTofu v1.9.1')), /of no use.*1\.9\.1/],
  ])('%s installs nothing', async (_, spoil, message) => {
    await spoil(mirror.tofu('1.12.6'));
    const { job, temp, toolCache } = runner({ programs: { terragrunt: TERRAGRUNT } });
    expect(await job()).toMatchObject({ code: 1, added: [], text: expect.stringMatching(message) });
    expect([...fs.readdirSync(toolCache), ...fs.readdirSync(temp)]).toEqual([]);
  });

  test("a key that is not the maker's counts only where the workflow gives it, and the log says so", async () => {
    const folder = path.dirname(mirror.terragrunt('1.1.3'));
    mirror.files.set(`${folder}/terragrunt-signing-key.asc`, mirror.key.publicKey);
    const { job } = runner({ programs: { tofu: FITTING.tofu } });
    const refused = await job({ 'INPUT_SIGNING-KEYS': '' });
    expect(refused).toMatchObject({ code: 1, added: [], text: expect.stringContaining("but Gruntwork's key is 68C8") });
    const told = `signed by the key ${mirror.key.fingerprint} from signing-keys`;
    expect(await job()).toMatchObject({ code: 0, stderr: expect.stringContaining(told) });
  });

  test('an older release of Terragrunt, with its genuine signature, does not pass for the one that was asked for', async () => {
    mirror.terragrunt('1.1.3', saying('terragrunt version v1.0.6'));
    const { job, toolCache } = runner({ programs: { tofu: FITTING.tofu } });
    const text = expect.stringContaining('1.1.3 is of no use: it is version 1.0.6');
    expect(await job()).toMatchObject({ code: 1, text });
    expect(fs.readdirSync(toolCache)).toEqual([]);
  });

  test.each([
    ['a release candidate', saying('terragrunt version v1.1.3-rc1'), 'it is version 1.1.3-rc1'],
    ['a development build', UNNUMBERED, 'it does not tell its version'],
  ])('%s of Terragrunt does not pass either', async (_, program, cause) => {
    const dir = barePath({ terragrunt: program });
    const context = { dir, scratch: dir, env: { PATH: dir }, signal: new AbortController().signal };
    const checked = checkDownloaded('terragrunt', '1.1.3', `${dir}/terragrunt`, context);
    await expect(checked).rejects.toThrow(`1.1.3 is of no use: ${cause}`);
  });

  test('loose pins get the newest release that fits, and then keep the one that is installed', async () => {
    for (const version of ['1.1.3', '1.1.4', '1.2.0']) mirror.terragrunt(version);
    for (const version of ['1.11.14', '1.12.6']) mirror.tofu(version);
    const { job } = runner({ files: { 'mise.toml': '[tools]\nterragrunt = "1.1"\nopentofu = "1.11"\n' } });
    const installed = (done) => [done.run('terragrunt'), done.run('tofu')];
    expect(installed(await job())).toEqual(['terragrunt version v1.1.4', 'OpenTofu v1.11.14']);

    mirror.terragrunt('1.1.5');
    mirror.requests.length = 0;
    expect(installed(await job())).toEqual(['terragrunt version v1.1.4', 'OpenTofu v1.11.14']);
    expect(mirror.requests).toEqual([]);
  });

  test.each([
    [{ '.terragrunt-version': '0.99' }, {}, /\.terragrunt-version: no supported release fits "0\.99"/],
    [{ 'terragucci.yml': 'terragrunt: { version: 0.99.1 }' }, {}, /terragrunt\.version: 0\.99\.1 is too old/],
    [
      { ...unitIn('a'), 'a/.opentofu-version': '../../1.9.1' },
      {},
      /a cannot run.*a\/\.opentofu-version.*not a release/,
    ],
    [{ 'mise.toml': '[tools' }, {}, /mise\.toml: line 1 is not valid TOML/],
    [{ 'terragucci.yml': 'binray: tofu' }, {}, /terragucci\.yml:1.*binary/],
    [{}, { INPUT_MIRROR: 'tools.example.com' }, /mirror must be an https or http URL/],
    [{}, { INPUT_CACHE: 'yes' }, /cache must be true or false/],
    [{}, { 'INPUT_WORKING-DIRECTORY': 'nowhere' }, /nowhere does not exist/],
  ])('%j with %j is refused before any download', async (files, inputs, message) => {
    expect(await runner({ files }).job(inputs)).toMatchObject({ code: 1, text: expect.stringMatching(message) });
    expect(mirror.requests).toEqual([]);
  });
});

describe('releases by unit', () => {
  const cached = (toolCache) =>
    fs.readdirSync(toolCache).flatMap((tool) => fs.readdirSync(path.join(toolCache, tool)).map((v) => `${tool} ${v}`));

  test('each is installed once, and PATH keeps what the other units run', async () => {
    for (const version of ['1.9.1', '1.9.2', '1.9.3']) mirror.tofu(version);
    for (const version of ['1.1.2', '1.1.3']) mirror.terragrunt(version);
    mirror.terraform('1.14.2');
    const files = {
      'terragucci.yml': 'version: { "shop/**/g": 1.9.3 }\nterragrunt: { exclude: [legacy] }',
      'eu/.opentofu-version': '1.9.1',
      'eu/eu.hcl': 'locals { v = "1.1.3" }\nterragrunt_version_constraint = "= ${local.v}"',
      ...unitIn('eu/a', 'include { path = find_in_parent_folders("eu.hcl") }'),
      ...unitIn('eu/b', 'terragrunt_version_constraint = ">= 1.0.1"'),
      'us/.tool-versions': 'opentofu 1.9.2\nterraform 1.14.2\nterragrunt 1.1.2',
      ...unitIn('us/a'),
      ...unitIn('us/b', 'terraform_binary = "terraform"'),
      'shop/terragrunt.stack.hcl': 'unit "g" {\n source = "../catalog/g"\n path = "g"\n}',
      ...unitIn('catalog/g'),
      'legacy/.terraform-version': '0.12.31',
      ...unitIn('legacy'),
      'modules/box/.opentofu-version': '1.9.4',
      ...unitIn('plain'),
    };
    const { job, toolCache } = runner({ files, programs: { ...FITTING, terragrunt: UNNUMBERED } });
    const done = await job();
    const releases = [
      'terraform 1.14.2',
      'terragrunt 1.1.2',
      'terragrunt 1.1.3',
      'tofu 1.9.1',
      'tofu 1.9.2',
      'tofu 1.9.3',
    ];
    expect(done.code).toBe(0);
    expect(cached(toolCache)).toEqual(releases);
    expect(mirror.requests.length).toBe(18);
    expect(done.run('tofu')).toBe('OpenTofu v1.10.0');
    expect(done.run('terragrunt')).toEqual(expect.stringContaining('latest'));
  });

  test('where all units pin, a bare runner gets their releases and no others', async () => {
    mirror.terragrunt('1.1.3');
    for (const version of ['1.14.2', '1.15.0']) mirror.terraform(version);
    const pinned = 'terragrunt_version_constraint = "1.1.3"';
    const versions = { 'a/.terraform-version': '1.14.2', 'b/.terraform-version': '1.15.0' };
    const { job, toolCache } = runner({ files: { ...unitIn('a', pinned), ...unitIn('b', pinned), ...versions } });
    const done = await job();
    expect(done.run('terragrunt')).toBe('terragrunt version v1.1.3');
    expect(done.run('terraform')).toBe('Terraform v1.15.0');
    expect(cached(toolCache)).toEqual(['terraform 1.14.2', 'terraform 1.15.0', 'terragrunt 1.1.3']);
  });

  test("one unit's OpenTofu does not become the choice of those that run Terraform", async () => {
    mirror.tofu('1.9.1');
    const files = { ...unitIn('a'), ...unitIn('b'), 'b/.opentofu-version': '1.9.1' };
    const { job, toolCache } = runner({
      files,
      programs: { terragrunt: TERRAGRUNT, terraform: saying('Terraform v1.14.1') },
    });
    expect(await job()).toMatchObject({ code: 0, added: [] });
    expect(cached(toolCache)).toEqual(['tofu 1.9.1']);
  });

  test("the working directory's release is taken from further down PATH", async () => {
    const PATH = `${barePath(FITTING)}:${barePath({ tofu: saying('OpenTofu v1.9.1'), terragrunt: saying('other') })}`;
    const done = await runner({ files: { '.opentofu-version': '1.9.1' }, env: { PATH } }).job();
    expect(done.run('tofu')).toBe('OpenTofu v1.9.1');
    expect(done.run('terragrunt')).toBe('terragrunt version v1.0.2');
    expect(mirror.requests).toEqual([]);
  });

  test("a wrong checksum of one unit's release fails the step", async () => {
    mirror.files.set(mirror.tofu('1.9.1'), 'other');
    const { job, toolCache } = runner({ files: { ...unitIn('a'), 'a/.opentofu-version': '1.9.1' }, programs: FITTING });
    expect(await job()).toMatchObject({ code: 1, text: expect.stringMatching(/checksum/) });
    expect(cached(toolCache)).toEqual([]);
  });
});

test('conftest is installed for a policy, checksum verified, unless it is on PATH', async () => {
  const files = { 'terragucci.yml': 'policy: { path: policy }' };
  const own = await runner({ files, programs: { ...FITTING, conftest: saying('mine') } }).job();
  expect(own.code).toBe(0);
  expect(own.added).toEqual([]);
  expect(mirror.requests).toEqual([]);

  const { job } = runner({ files, programs: FITTING });
  mirror.files.set(mirror.conftest('0.68.0'), 'other');
  expect(await job()).toMatchObject({ code: 1, text: expect.stringContaining('but checksums.txt says') });
  mirror.conftest('0.68.0');
  const done = await job();
  expect(done.run('conftest')).toBe('Conftest: 0.68.0');
  expect(done.stderr).toContain('publishes no OpenPGP signature, so only the checksum was checked');
});

describe('the providers', () => {
  const provider = (done, type) =>
    path.join(
      done.exported.TF_PLUGIN_CACHE_DIR,
      `example.com/acme/${type}/1.0.0/linux_amd64/terraform-provider-${type}`,
    );
  const add = (done, type) => {
    fs.mkdirSync(path.dirname(provider(done, type)), { recursive: true });
    fs.writeFileSync(provider(done, type), saying(type), { mode: 0o755 });
  };

  test("are saved by a job that added one and restored for the next, and a comment's run does not try to save", async () => {
    const service = await cacheService();
    const { job } = runner({ programs: FITTING, env: { ACTIONS_CACHE_URL: service.url, ACTIONS_RUNTIME_TOKEN: 't' } });
    const saves = [];
    let done;
    for (const type of [null, 'one', 'two', null]) {
      done = await job({ GITHUB_EVENT_NAME: 'push' });
      if (type) add(done, type);
      expect(await done.post()).toMatchObject({ code: 0, text: expect.not.stringContaining('::warning') });
      saves.push(service.entries.length);
    }
    expect(saves).toEqual([0, 1, 2, 2]);
    for (const type of ['one', 'two']) expect(done.run(provider(done, type))).toBe(type);

    const comment = await job({ GITHUB_EVENT_NAME: 'issue_comment', ACTIONS_RUNTIME_TOKEN: 'read-only' });
    expect(comment.run(provider(comment, 'one'))).toBe('one');
    add(comment, 'three');
    expect(await comment.post()).toMatchObject({ code: 0, text: expect.not.stringContaining('::warning') });

    // GitHub would let the run save that carries out a comment on a mapped branch.
    const event = path.join(scratch(), 'event.json');
    fs.writeFileSync(event, JSON.stringify({ inputs: { 'started-for': 'comment 1 on 2' } }));
    const forwarded = await job({ GITHUB_EVENT_NAME: 'workflow_dispatch', GITHUB_EVENT_PATH: event });
    add(forwarded, 'three');
    expect((await forwarded.post()).code).toBe(0);
    expect(service.entries).toHaveLength(2);
  });

  test('a cache service that fails does not fail the job', async () => {
    const { job } = runner({
      programs: FITTING,
      env: { ACTIONS_CACHE_URL: `${mirror.url}/`, ACTIONS_RUNTIME_TOKEN: 't' },
    });
    const done = await job();
    add(done, 'one');
    expect(done.code).toBe(0);
    expect((await done.post()).code).toBe(0);
    expect(mirror.requests.map(({ method }) => method)).toEqual(['GET', 'POST']);
  });

  test.each([{ INPUT_CACHE: 'false' }, { TF_PLUGIN_CACHE_DIR: '/mine' }])('are left alone with %j', async (inputs) => {
    const done = await runner({ programs: FITTING, env: { ACTIONS_CACHE_URL: `${mirror.url}/` } }).job(inputs);
    expect(done.code).toBe(0);
    expect((await done.post()).code).toBe(0);
    expect(done.exported).toEqual({ TERRAGUCCI_NODE: fs.realpathSync(ACTIONS_NODE) });
    expect(mirror.requests).toEqual([]);
  });
});
