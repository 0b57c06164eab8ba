import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { which } from '../../support/releases.js';
import { Repo } from '../../support/repo.js';
import { SHORT_LIVED } from '../../support/speed.js';

const SOURCE = fileURLToPath(new URL('engine.js', import.meta.url));

/** The test engine as one executable file. */
export const ENGINE = `#!/bin/sh\nexec '${process.execPath}' ${SHORT_LIVED.join(' ')} '${SOURCE}'\n`;

/** An `engine` block for the test engine. `meta` has further entries of its `meta`. */
export const engine = (meta = '', source = 'get_env("ENGINE")') =>
  `engine {\n  source = ${source}\n  meta = {\n    journal = get_env("JOURNAL")\n    ${meta}\n  }\n}\n`;

/** The entry of `meta` with which the engine runs a binary of its own, as Gruntwork's does. */
export const OWN_BINARY = 'binary = "tofu"';

/** A repository with the experiment on, and a `tofu` on PATH that notes each call that no engine made. */
export class EngineRepo extends Repo {
  constructor(files) {
    super(files);
    const [bin, file] = [path.join(this.home, 'bin'), (name) => path.join(this.home, name)];
    fs.mkdirSync(bin);
    const tofu = `[ -n "$THROUGH_ENGINE" ] || echo "$1 $PWD" >>'${file('around')}'\nexec '${which('tofu')}' "$@"`;
    fs.writeFileSync(path.join(bin, 'tofu'), `#!/usr/bin/env bash\n${tofu}\n`, { mode: 0o755 });
    fs.writeFileSync(file('engine'), ENGINE, { mode: 0o755 });
    Object.assign(this.env, {
      PATH: `${bin}:${this.env.PATH}`,
      TG_EXPERIMENT: 'iac-engine',
      ENGINE: file('engine'),
      JOURNAL: file('journal'),
    });
  }

  #lines(name) {
    const file = path.join(this.home, name);
    return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  }

  /** The calls of the binary that no engine made, each as `COMMAND DIRECTORY`. Terragrunt itself asks for the version. */
  around() {
    return this.#lines('around').filter((line) => !line.startsWith('-version '));
  }

  /** What the engine was asked to run for the unit. */
  runs(unit) {
    const calls = this.#lines('journal').map((line) => JSON.parse(line));
    return calls.filter(({ call, directory }) => call === 'Run' && directory.includes(`/${unit}/`));
  }

  commands(unit) {
    return [...new Set(this.runs(unit).map(({ args }) => args[0]))].sort();
  }
}
