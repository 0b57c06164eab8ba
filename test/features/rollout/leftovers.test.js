// What a killed run leaves on disk.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { closeScratch, handOverPlans, newPlansDirectory, openScratch } from '../../../src/execution/scratch.js';
import { hook, live, until } from '../../execution/driver/drive.js';
import { unit } from '../../support/hcl.js';
import { Repo, scratch } from '../../support/repo.js';

const PAUSE = 'touch $HOME/paused; while [ ! -e $HOME/go ]; do sleep 0.1; done';

test.each([
  ['apply', 'apply'],
  ['plan', 'plan'],
])('the files of %s stay while it runs, and go with the next run once it is killed', async (command, hooked) => {
  const out = 'extra_arguments "out" {\n commands = ["plan"]\n arguments = ["-out=${get_env("HOME")}/copy"]\n}\n';
  const repo = new Repo({
    'terragucci.yml': 'gate: never\n',
    ...live({ db: unit('"db"', { terraform: out + hook('after', [hooked], PAUSE) }) }),
  });
  const temp = (repo.env.TMPDIR = scratch());
  fs.mkdirSync(path.join(temp, 'terragucci-master'));
  const { child, done } = repo.start(command, '--all');
  await until(() => fs.existsSync(path.join(repo.home, 'paused')));
  const left = fs.readdirSync(temp);
  await repo.cli('status');
  expect(fs.readdirSync(temp)).toEqual(left);

  child.kill('SIGKILL');
  fs.writeFileSync(path.join(repo.home, 'go'), '');
  await done;
  await repo.cli('status');
  expect(fs.readdirSync(temp).filter((name) => name.startsWith('terragucci'))).toEqual(['terragucci-master']);
  // A rollout leaves the plan that a unit asks for, and a preview keeps none.
  expect(fs.existsSync(path.join(repo.home, 'copy'))).toBe(command === 'apply');
});

test('plans that are handed to a later step outlast their run, and others do not', async () => {
  const env = { RUNNER_TEMP: scratch() };
  const own = await openScratch(env);
  const [handed] = [await newPlansDirectory(own), await newPlansDirectory(own)];
  handOverPlans(own, handed);
  await closeScratch(own, env);
  expect(fs.readdirSync(env.RUNNER_TEMP)).toEqual([path.basename(handed)]);
});

test('the directory of a run in another container stays while it has a heartbeat or a binary at work', async () => {
  const env = { RUNNER_TEMP: scratch() };
  const other = path.join(env.RUNNER_TEMP, 'terragucci-other');
  const shim = path.join(other, 'job-1/run-1');
  const staysAfterRun = async () => {
    await closeScratch(await openScratch(env), env);
    return fs.existsSync(other);
  };
  fs.mkdirSync(`${shim}/busy`, { recursive: true });
  fs.writeFileSync(`${other}/owner.json`, JSON.stringify({ format: 1, machine: 'other', host: 'other', pid: 1 }));
  expect(await staysAfterRun()).toBe(true);

  const binary = spawn('cat', { detached: true });
  fs.utimesSync(`${other}/owner.json`, 0, 0);
  fs.writeFileSync(`${shim}/busy/1`, '\n');
  fs.writeFileSync(`${shim}/group`, String(binary.pid));
  const stays = await staysAfterRun();
  binary.stdin.end();
  await once(binary, 'exit');
  expect(stays).toBe(true);
  expect(await staysAfterRun()).toBe(false);
});
