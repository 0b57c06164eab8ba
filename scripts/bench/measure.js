// Estates to measure on, and the clock.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { BOX, unit } from '../../test/support/hcl.js';
import { Repo } from '../../test/support/repo.js';

const CLI = process.env.TERRAGUCCI_BIN ?? path.resolve(import.meta.dirname, '../../bin/terragucci.js');
const PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;
export const LAYERS = ['net', 'db', 'svc', 'edge'];

/** Chains of four units, each of which reads the one before. */
export function estate(units, files = {}) {
  const chains = Array.from({ length: units }, (_, index) => {
    const above = LAYERS[(index % 4) - 1];
    const text = above ? unit(`dependency.${above}.outputs.value`, { reads: [above] }) : unit('"net"');
    return [`live/s${index >> 2}/${LAYERS[index % 4]}/terragrunt.hcl`, text];
  });
  const config = 'gate: never\nterragrunt:\n  parallelism: 4\n';
  const repo = new Repo({ ...Object.fromEntries(chains), 'terragucci.yml': config, ...files });
  // The tools run as a user has them.
  delete repo.env.GIT_CONFIG_SYSTEM;
  return repo;
}

/** Changes the one resource of every unit, and the output that the next one reads. */
export const changeAll = (repo) =>
  repo.commit({ 'modules/box/main.tf': BOX.replaceAll('= var.value', '= "${var.value}!"') });

/** Runs a program in a checkout as clean as a runner's. */
export function timed(repo, command, ...args) {
  repo.git('clean', '-ffdxq');
  const start = performance.now();
  const run = spawnSync(command, args, { cwd: repo.dir, env: repo.env, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (run.status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${run.stderr}`);
  return { ...run, seconds: (performance.now() - start) / 1000 };
}

/** `count` roots of the report must have `status`, so that no figure comes from work that was not done. */
export function ours(repo, args, { count, status }) {
  const { seconds, stdout, stderr } = timed(repo, process.execPath, '--import', PEAK, CLI, ...args, '--json');
  const done = JSON.parse(stdout).roots.filter((root) => root.status === status).length;
  if (done !== count) throw new Error(`terragucci ${args.join(' ')} left ${done} units ${status}, not ${count}.`);
  return { seconds, megabytes: /^peak (\d+)$/m.exec(stderr)[1] / 1024 };
}

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** The median of `combine` over the seconds of each side. The sides take turns. */
export function inTurns(pairs, sides, combine = (one, other) => one / other) {
  const round = () => {
    const seconds = Object.entries(sides).map(([name, side]) => [name, side().seconds]);
    console.log(`        ${seconds.map(([name, each]) => `${name} ${each.toFixed(2)} s`).join(', ')}`);
    return combine(...seconds.map(([, each]) => each));
  };
  return median(Array.from({ length: pairs }, round));
}

/** Puts a script in front of a program, which finds that program as `$real`. */
export function wrap(repo, program, script) {
  const real = repo.run('sh', '-c', `command -v ${program}`);
  const folder = fs.mkdtempSync(path.join(repo.home, 'bin-'));
  fs.writeFileSync(path.join(folder, program), `#!/bin/sh\nreal='${real}'\n${script}\n`, { mode: 0o755 });
  repo.env.PATH = `${folder}:${repo.env.PATH}`;
}
