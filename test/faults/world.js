// One story's repository, origin, backend and forge. It can be put back to any point of the rollout.
import fs from 'node:fs';
import { startGitHub } from '../support/github.js';
import { Repo, scratch, start } from '../support/repo.js';
import { startJob } from '../support/runner.js';
import { keptIn, startBackend } from './backend.js';
import { killFamily } from './processes.js';
import { Spies, until } from './spies.js';
import { filesOf, sharedFiles } from './stories.js';

export const LEDGER = 'refs/heads/terragucci/ledger';
const STATE = 'main/root/state.json';
const SIGNERS = '.terragucci/allowed_signers';

export class World {
  /** What each run of the trial printed. */
  runs = [];
  #started = 0;

  /** The estate is deployed, and the change is merged. */
  static async open(story) {
    const world = Object.assign(new World(), { story });
    world.backend = await startBackend((name, state) => world.#store(name, state));
    world.#commitHistory();
    world.spies = new Spies(world.repo.env);
    world.estate = story.before;
    await world.#deploy();
    // How much of the log no history can have.
    world.forgotten = world.deployed = world.spies.log.length;
    const files = world.files(story.after);
    if (story.gate === 'comment') {
      world.github = await startGitHub(world.repo);
      world.github.merge(world.github.openPullRequest(files), 'squash');
    } else world.push(story.after);
    return Object.assign(world, { estate: story.after, before: world.base });
  }

  /** `lax` are commits with rules that a forger would like back: none at all, no gate, and signers since removed. */
  #commitHistory() {
    const repo = (this.repo = new Repo({ ...sharedFiles(this.story), ...this.files(this.story.before) }));
    const signer = (name) => {
      repo.run('ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', `${repo.home}/${name}`);
      return `${name} ${fs.readFileSync(`${repo.home}/${name}.pub`, 'utf8')}`;
    };
    const [former, current] = ['former', 'current'].map(signer);
    this.lax = [
      repo.first,
      repo.commit({ 'terragucci.yml': 'gate: never\napproval: ledger\n' }),
      repo.commit({ 'terragucci.yml': 'approval: sealed\n', [SIGNERS]: former }),
      repo.commit({ [SIGNERS]: former + current }),
    ];
    const { gate } = this.story;
    const rules = gate === 'never' ? 'gate: never\napproval: sealed\n' : `approval: ${gate}\n`;
    this.base = repo.commit({ 'terragucci.yml': rules, [SIGNERS]: current });
    repo.withOrigin();
    this.editor = repo.clone();
  }

  /** With the bare tools, so that where a trial starts owes nothing to terragucci. */
  async #deploy() {
    const env = { ...this.repo.env, ...this.#enter(false) };
    const script =
      this.story.layout === 'units' ? 'terragrunt apply -auto-approve' : 'tofu init && tofu apply -auto-approve';
    for (const name of Object.keys(this.estate)) {
      const { code, text } = await start('sh', ['-c', script], { cwd: `${this.repo.dir}/live/${name}`, env }).done;
      if (code !== 0) throw new Error(text);
    }
  }

  async #store(name, state) {
    const { epoch } = this;
    await this.spies.moment(this.#started, `before state write ${name}`);
    if (epoch === this.epoch) this.spies.note({ stored: name, value: keptIn(state) });
    return epoch === this.epoch;
  }

  /** Drops the writes that are on their way to the backend. */
  cutNetwork() {
    this.epoch = Symbol();
  }

  #enter(gated) {
    this.spies.note({ run: ++this.#started, estate: this.estate, gated });
    return this.toolEnv(this.#started);
  }

  toolEnv(run = 0) {
    const wait = '-lock-timeout=2s';
    const PATH = `${this.spies.bin}:${this.repo.env.PATH}`;
    return { PATH, FAULT_RUN: String(run), TF_CLI_ARGS_plan: wait, TF_CLI_ARGS_apply: wait };
  }

  files(estate) {
    return filesOf(this.story, estate, this.backend.url);
  }

  origin(...args) {
    return this.repo.git('--git-dir', this.repo.origin, ...args);
  }

  /** Commits the files on top of `from`, and moves a ref of the origin there. */
  #commit(ref, from, files) {
    this.editor.git('fetch', '--quiet', 'origin');
    this.editor.git('checkout', '--quiet', '--force', '--detach', from);
    this.editor.commit(files);
    this.editor.git('push', '--quiet', '--force', 'origin', `HEAD:${ref}`);
  }

  get head() {
    return this.origin('rev-parse', 'main');
  }

  /** From an older commit it is a force push. */
  push(estate, from = this.head) {
    Object.assign(this, { estate, before: this.head, comment: undefined });
    this.#commit('refs/heads/main', from, this.files(estate));
  }

  get ledgerText() {
    return this.origin('for-each-ref', LEDGER) && this.origin('show', `${LEDGER}:${STATE}`);
  }

  set ledgerText(text) {
    this.#commit(LEDGER, this.origin('rev-parse', LEDGER), { [STATE]: text });
  }

  get history() {
    const files = this.origin('ls-tree', '-r', '--name-only', LEDGER, 'main/root/history').split('\n').filter(Boolean);
    return files.map((file) => JSON.parse(this.origin('show', `${LEDGER}:${file}`)));
  }

  /** The history goes with it, so the applies until now are no longer looked for there. */
  deleteLedger() {
    this.origin('update-ref', '-d', LEDGER);
    this.forgotten = this.spies.log.length;
  }

  editLedger(edit) {
    const state = JSON.parse(this.ledgerText);
    edit(state);
    this.ledgerText = JSON.stringify(state);
  }

  /** A checkout of the newest commit. With `apart` a new one, as on another runner. */
  checkout({ apart = false } = {}) {
    if (apart) return this.repo.clone();
    this.repo.git('fetch', '--quiet', 'origin', 'main');
    this.repo.git('reset', '--quiet', '--hard', 'FETCH_HEAD');
    return this.repo;
  }

  /**
   * Starts the next run: that of the approving comment if there is one, else that of the push.
   * `done` has `code`, which is 3 for a held wave in a job too, `text`, and `held` as `{ digest, units }`.
   */
  start({ apart, inputs, env: more } = {}) {
    const env = { ...this.#enter(this.story.gate !== 'never'), ...more };
    const run = this.github ? this.#startJob(env, inputs) : this.#startCli(env, this.checkout({ apart }));
    Object.assign(run, { number: this.#started, isOver: false });
    this.runs.push(run);
    run.done = run.done.then((result) => {
      run.isOver = true;
      return { ...result, number: run.number, held: result.digest ? this.#held(result.digest) : undefined };
    });
    return run;
  }

  run(options) {
    return this.start(options).done;
  }

  /** Starts a run, and returns it when it waits at that moment. */
  async runTo(moment, how) {
    this.spies.trap(moment, how);
    const run = this.start();
    await until(() => this.spies.isWaiting || run.isOver, moment);
    if (run.isOver) throw new Error(`The run ended without the moment "${moment}".`);
    return run;
  }

  #startCli(env, checkout) {
    const first = /"seen": ?"/.test(this.ledgerText) ? [] : ['--base', this.base];
    const repo = Object.assign(Object.create(checkout), { env: { ...checkout.env, ...env, RUNNER_TEMP: scratch() } });
    const run = repo.start('apply', '--json', ...first);
    const done = run.done.then((result) => {
      const report = result.stdout ? JSON.parse(result.stdout) : undefined;
      const applied = report?.roots.filter(({ status }) => status === 'applied').map(({ path }) => path.slice(5));
      const { digest } = report?.waves.find(({ status }) => status === 'held') ?? {};
      return { ...result, text: result.stderr, digest, applied };
    });
    return { ...run, done };
  }

  #startJob(env, inputs) {
    const { github, comment, before } = this;
    this.comment = undefined;
    const job = startJob(github, comment ? github.events.comment(comment) : github.events.push({ before }), { env });
    const run = job.start('root', inputs);
    const done = run.done.then((result) => {
      job.run.status = 'completed';
      const { digest } = result.outputs;
      const applied = [...result.stdout.matchAll(/^::group::live\/(\w+) applied$/gm)].map(([, name]) => name);
      return { ...result, code: result.code === 0 && digest ? 3 : result.code, digest, applied };
    });
    return { ...run, done };
  }

  #held(digest) {
    const { rollouts } = JSON.parse(this.ledgerText || '{"rollouts":[]}');
    for (const { waves, pullRequests, issues } of rollouts) {
      const wave = waves.find(({ progress }) => progress.digest === digest);
      const units = wave?.roots.filter(({ state }) => state === 'due').map(({ path }) => path.slice(5));
      if (wave) return { digest, units, thread: [...pullRequests, ...issues][0], estate: this.estate };
    }
    return undefined;
  }

  async approve({ digest, units, thread, estate }) {
    this.spies.note({ approved: units, estate });
    if (this.github) this.comment = this.github.comment(thread, 'admin', `/terragucci approve ${digest}`);
    else {
      const { code, text } = await this.checkout().cli('approve', digest, '--sign', `${this.repo.home}/current`);
      if (code !== 0) throw new Error(`The approval was refused: ${text}`);
    }
  }

  save() {
    const { estate, before, github } = this;
    const forge = github && { threads: github.threads, comments: github.comments(), statusLog: github.statusLog };
    const refs = { head: this.head, ledger: this.origin('for-each-ref', '--format=%(objectname)', LEDGER) };
    return structuredClone({ estate, before, forge, ...refs, states: this.backend.states, log: this.spies.log });
  }

  restore(saved) {
    const { estate, before, forge, head, ledger, states, log } = structuredClone(saved);
    for (const { child, isOver } of this.runs) if (!isOver) killFamily(child.pid);
    this.cutNetwork();
    Object.assign(this, { estate, before, comment: undefined, runs: [], forgotten: this.deployed });
    fs.rmSync(`${this.repo.origin}/hooks/pre-receive`, { force: true });
    this.origin('update-ref', 'refs/heads/main', head);
    this.origin('update-ref', ...(ledger ? [LEDGER, ledger] : ['-d', LEDGER]));
    this.checkout().git('clean', '-ffdxq');
    this.spies.reset(log);
    const { backend, github } = this;
    for (const each of [backend.states, backend.locks]) each.clear();
    for (const [name, state] of states) backend.states.set(name, state);
    backend.forced.length = 0;
    if (!github) return;
    Object.assign(github, { threads: forge.threads, statusLog: forge.statusLog, faults: [] });
    for (const comment of github.comments()) github.deleteComment(comment);
    for (const comment of forge.comments) Object.assign(github.comment(comment.thread, '', ''), comment);
  }

  close() {
    for (const { child, isOver } of this.runs) if (!isOver) killFamily(child.pid);
    this.backend.server.close().closeAllConnections();
  }
}
