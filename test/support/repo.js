// A throwaway repository with the real tools, cut off from the machine's own settings and from the network.
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { committing, trailerOf } from './github/accounts.js';
import { BOX, ROOT } from './hcl.js';
import { BRIEF_GO, productLaunch } from './speed.js';

/** GitHub runs actions on Node 24, which scripts/tools.js installs. */
export const ACTIONS_NODE = process.env.ACTIONS_NODE ?? process.execPath;

/** Numbers the messages: the same files, committed in the same second, would be one commit. */
let commits = 0;

const homes = [];
// The benchmarks use this too, outside jest.
const atEnd = globalThis.afterAll ?? ((work) => process.on('exit', work));
atEnd(() => {
  for (const home of homes) fs.rmSync(home, { recursive: true, force: true });
});

/** A directory that is removed when the test file ends. */
export function scratch() {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'terragucci-test-')));
  homes.push(home);
  return home;
}

/** Starts a process. `done` resolves with its exit code and output. */
export function start(command, args, options) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const done = new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code) => resolve({ code, ...output, text: output.stdout + output.stderr }));
  });
  return { child, output, done };
}

/** Starts the command line or an action. */
export function startProduct(args, { cwd, env }) {
  const { flags, variables } = productLaunch();
  return start(ACTIONS_NODE, [...flags, ...args], { cwd, env: { ...variables, ...env } });
}

export class Repo {
  /** Commits `files` on `main`, beside a root.hcl and the module `box`. `this.first` is that commit. */
  constructor(files = {}) {
    this.home = scratch();
    this.dir = path.join(this.home, 'infra');
    const mirror = process.env.PROVIDER_MIRROR ?? this.home;
    fs.writeFileSync(`${this.home}/tfrc`, `provider_installation {\n  filesystem_mirror { path = "${mirror}" }\n}\n`);
    fs.writeFileSync(`${this.home}/.gitconfig`, '[user]\nname = Tester\nemail = tester@example.com\n');
    const build = process.env.TERRAGUCCI_TEST_BUILD;
    this.env = {
      PATH: process.env.PATH,
      HOME: this.home,
      LANG: 'C.UTF-8',
      TMPDIR: os.tmpdir(),
      STATES: path.join(this.home, 'states'),
      TF_CLI_CONFIG_FILE: `${this.home}/tfrc`,
      CHECKPOINT_DISABLE: '1',
      AWS_EC2_METADATA_DISABLED: 'true',
      GIT_CONFIG_SYSTEM: fileURLToPath(new URL('gitconfig', import.meta.url)),
      GIT_TEMPLATE_DIR: fileURLToPath(new URL('git-template', import.meta.url)),
      // The benchmarks, which have no such build, measure a first command on all cores.
      ...(build && { ...BRIEF_GO, TERRAGUCCI_VERSION_CACHE: path.join(build, 'versions') }),
    };
    fs.mkdirSync(this.dir);
    this.git('init', '--quiet', '--initial-branch=main');
    this.first = this.commit({
      '.gitignore': '.terragrunt-cache/\n.terragrunt-stack/\n.terraform.lock.hcl\n',
      'root.hcl': ROOT,
      'modules/box/main.tf': BOX,
      ...files,
    });
  }

  run(command, ...args) {
    return execFileSync(command, args, { cwd: this.dir, env: this.env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  git(...args) {
    return this.run('git', ...args);
  }

  /**
   * A string or buffer is the file's content, null removes it, and `{ link }` makes a symbolic link. A function makes
   * the content. Its argument gives the path of the state of a folder, named from the file's own.
   */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const file = path.join(this.dir, name);
      fs.rmSync(file, { recursive: true, force: true });
      if (content === null) continue;
      fs.mkdirSync(path.dirname(file), { recursive: true });
      const stateOf = (folder) => path.join(this.env.STATES, path.dirname(name), folder, 'state.json');
      if (typeof content === 'function') fs.writeFileSync(file, content(stateOf));
      else if (typeof content.link === 'string') fs.symlinkSync(content.link, file);
      else fs.writeFileSync(file, content);
    }
  }

  /** `author`, `committer` and `coAuthors` are logins on the stand-in. By default the commit is no account's. */
  commit(files = {}, { coAuthors = [], message = `Change ${++commits}`, ...people } = {}) {
    this.write(files);
    this.git('add', '--all');
    const text = [message, '', ...coAuthors.map(trailerOf)].join('\n');
    const summary = this.git(...committing(people), '-c', 'core.abbrev=no', 'commit', '--allow-empty', '-m', text);
    return / ([0-9a-f]{40,})\] /.exec(summary)[1];
  }

  /** Adds a bare `origin` and pushes `main` to it. */
  withOrigin() {
    this.origin = path.join(this.home, 'origin.git');
    this.git('init', '--quiet', '--bare', '--initial-branch=main', this.origin);
    this.git('remote', 'add', 'origin', `file://${this.origin}`);
    this.git('push', '--quiet', 'origin', 'main');
    return this;
  }

  /** Another checkout of `origin`, as a second runner would have it, on the same states. */
  clone(...options) {
    const other = Object.assign(Object.create(Repo.prototype), this, { env: { ...this.env } });
    other.dir = path.join(scratch(), 'infra');
    this.git('clone', '--quiet', ...options, `file://${this.origin}`, other.dir);
    return other;
  }

  /** Applies live/ with plain Terragrunt and removes what that left in the checkout. */
  deploy() {
    this.run('terragrunt', 'run', '--all', '--non-interactive', '--working-dir', 'live', '--', 'apply');
    this.git('clean', '-ffdxq');
    return this;
  }

  start(...args) {
    const cli = path.join(process.env.TERRAGUCCI_TEST_BUILD, 'cli.js');
    return startProduct([cli, ...args], { cwd: this.dir, env: this.env });
  }

  /** Runs the command line. With `--json` the result has `report`, `root(path)` and `held`, the first held wave. */
  async cli(...args) {
    const result = await this.start(...args).done;
    const report = args.includes('--json') && result.stdout ? JSON.parse(result.stdout) : undefined;
    return {
      ...result,
      report,
      root: (name) => report.roots.find((root) => root.path === name),
      held: report?.waves?.find((wave) => wave.status === 'held'),
    };
  }

  /** Applies and approves until nothing is held. */
  async rollOut(...args) {
    let result = await this.cli('apply', '--json', ...args);
    for (let waves = 0; result.code === 3 && waves < 8; waves++) {
      await this.cli('approve', result.held.digest);
      result = await this.cli('apply', '--json');
    }
    return result;
  }

  /** The value that the unit's state keeps, or undefined where nothing was applied. */
  kept(unit) {
    const file = path.join(this.env.STATES, unit, 'state.json');
    const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
    const box = text ? JSON.parse(text).resources.find((resource) => resource.name === 'box') : undefined;
    return box?.instances[0]?.attributes.input.value;
  }

  /** The same for several units in one folder, by their names. */
  keptIn(folder, ...names) {
    return Object.fromEntries(names.map((name) => [name, this.kept(path.join(folder, name))]));
  }
}
