import fs from 'node:fs';
import path from 'node:path';
import { forgetsByLifecycle } from '../../core/plan/plan.js';
import { UserError } from '../../lib/errors.js';
import type { Env } from '../../lib/process.js';
import { shellQuote } from '../../lib/shell.js';
import { isStale, plain, withoutValues } from '../binary/diagnostics.js';
import type { Trace } from '../binary/trace.js';
import { environmentForDestroy } from '../terragrunt/extra-arguments.js';
import type { Applied, Failed, Stamped } from '../types.js';
import { type ApplyVariables, applyVariablesOf, layOutVariables, parseEnvironment } from './apply-variables.js';
import { type Context, forEachUnit } from './context.js';
import { errorOf, failed, failureOf, logOf } from './failure.js';
import { unlessHalted } from './halt.js';
import type { Job } from './job.js';
import { learn } from './learn.js';
import { keepOutputs, mayNeedNoShow } from './new-state.js';
import type { SavedUnit } from './plan-directory.js';
import { narrator } from './progress.js';
import { layOutPlan } from './restore.js';
import { type Ran, runAll } from './run-all.js';
import type { Saved } from './save.js';
import { isRemote, stampAfterApply } from './stamp.js';

const UNREAD = 'Its new state was not read, so what the binary printed may hold new secrets and is left out.';
const IGNORED = 'A hook failed, and an errors block had Terragrunt ignore that.';

/** Keeps a command line well below the system's limit. */
const FILES_PER_COMMAND = 200;

type Outcome = (Applied | Failed) & Stamped;

export async function applyWave(job: Job, paths: string[], saved: Saved): Promise<Map<string, Outcome>> {
  const { context } = job;
  const units = new Map(
    saved.contents.units.flatMap((unit) => (saved.plans.has(unit.path) ? [[unit.path, unit]] : [])),
  );
  const tell = narrator(context.progress, 'applying', 'applied');
  const unmarked = new Set<string>();
  const variables = new Map<string, ApplyVariables>();
  for (const unit of paths) {
    const [plan, environment] = [saved.plans.get(unit), units.get(unit)?.environment];
    if (!plan) continue;
    if (await mayNeedNoShow(context, unit, plan)) unmarked.add(unit);
    const planned = environment ? parseEnvironment(saved.store.get(environment).toString()) : {};
    variables.set(unit, await applyVariablesOf(context, unit, plan, planned));
  }
  // A wave destroys either all of its units or none.
  const destroy = paths.some((unit) => units.get(unit)?.destroy);
  const inherited = new Map<string, Env>();
  await forEachUnit(context, destroy ? paths : [], async (unit) => {
    if (units.get(unit)?.plan) inherited.set(unit, await environmentForDestroy(job, unit));
  });
  const runs = await runAll(job, {
    task: 'apply',
    destroy,
    paths: paths.filter((unit) => units.get(unit)?.plan),
    slot: (unit) => {
      const json = units.get(unit)?.json;
      return {
        initialized: context.initialized.get(unit),
        ephemeral: variables.get(unit)?.hasEphemeral,
        provisions: json === undefined || saved.store.get(json).includes('"provisioners"'),
        unmarked: unmarked.has(unit),
        stateFile: context.stateFiles.get(unit),
      };
    },
    prepare: (name, home) => {
      const [unit, own] = [units.get(name), variables.get(name)];
      if (!unit || !own) return;
      layOutApply(context, saved, unit, home);
      layOutVariables(home, own, inherited.get(name));
    },
    // Only the run report tells that a unit has applied.
    hear: (unit, done) => {
      if (!done) tell.hear(unit, false);
    },
  }).finally(() => {
    for (const unit of paths) context.memory.noteApply(unit);
  });

  const stateRead = new Set<string>();
  const stamps = new Map<string, Stamped>();
  await forEachUnit(context, runs.values(), async (ran) => {
    await learn(job, ran, saved.plans.get(ran.path));
    if (learnState(context, ran)) stateRead.add(ran.path);
    stamps.set(ran.path, await stampAfterApply(context, ran, units.get(ran.path)?.address ?? ''));
  });
  return new Map(
    paths.map((unit) => {
      const ran = runs.get(unit);
      const result = ran
        ? judge(context, ran, stateRead.has(unit), destroy ? 'destroy' : 'apply')
        : withoutRun(units.get(unit));
      tell.end(unit, result.kind === 'applied');
      if (result.kind === 'applied' && ran?.kind === 'ran' && stamps.get(unit)?.state)
        keepOutputs(job, unit, ran.trace);
      const isIgnored = result.kind === 'applied' && ran?.kind === 'ran' && ran.reported?.Reason === 'error ignored';
      const warning = [stamps.get(unit)?.warning, isIgnored && IGNORED].filter(Boolean).join(' ');
      return [unit, { ...result, ...stamps.get(unit), ...(warning && { warning }) }];
    }),
  );
}

function withoutRun(unit: SavedUnit | undefined): Applied | Failed {
  return unit ? { kind: 'applied', log: '' } : failed('There is no saved plan for it.');
}

function layOutApply(context: Context, { store, contents, plans }: Saved, unit: SavedUnit, home: string): void {
  layOutPlan(store, unit, home);
  if (isRemote(unit.address)) fs.writeFileSync(path.join(home, 'remote'), '');
  const plan = plans.get(unit.path);
  if (unit.destroy && plan && forgetsByLifecycle(plan)) fs.writeFileSync(path.join(home, 'forgets'), '');
  const steps = [unlessHalted(store.directory)];
  for (const file of unit.files) store.extract(file, path.join(home, 'files', file.path));
  // A file that is there may be a hard link into Terragrunt's content store, and cp would write through that link.
  const targets = unit.files.map((file) => shellQuote(`${unit.top}/${file.path}`));
  while (targets.length > 0) steps.push(`rm -f ${targets.splice(0, FILES_PER_COMMAND).join(' ')}`);
  if (unit.files.length > 0) steps.push(`cp -RPf ${shellQuote(`${home}/files/.`)} ${unit.top}`);
  for (const file of contents.files.filter((each) => unit.named.includes(each.path))) {
    const source = path.join(home, 'named', file.path);
    store.extract(file, source);
    steps.push(`put ${shellQuote(source)} ${shellQuote(path.join(context.workspace.git.root, file.path))}`);
  }
  fs.writeFileSync(path.join(home, 'prepare'), `${steps.join(' &&\n')}\n`);
}

function learnState({ secrets }: Context, ran: Ran): boolean {
  try {
    const state = ran.kind === 'ran' ? ran.trace.json('state') : undefined;
    if (state !== undefined) secrets.addState(state);
    return state !== undefined;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** An apply that failed before its first resource, as on a missing permission, has no new secret to print. */
function mayHaveMadeValues(trace: Trace): boolean {
  return trace.done || (trace.attempted && /: [A-Z]\w+ing\b.*\.\.\./.test(trace.log()));
}

function judge(context: Context, ran: Ran, stateRead: boolean, command: string): Applied | Failed {
  const { aborted } = context.workspace.signal;
  if (ran.kind === 'withheld') return failureOf(context, ran, 'It was not applied.');
  const { trace, reported } = ran;
  const isIgnored = reported?.Reason === 'error ignored';
  const errors = plain(errorOf(ran));
  // Where the binary cannot save the state it leaves it in a file, or prints it.
  const isUnsaved = /Failed to (?:save|persist|serialize) state/.test(errors);
  const isBlind = (mayHaveMadeValues(trace) && !stateRead) || isUnsaved;
  // An error that is ignored after the binary has applied the whole plan is that of a hook.
  if (trace.done && reported?.Result === 'succeeded') {
    return { kind: 'applied', log: isBlind ? `${UNREAD}\n` : logOf(context, ran, false) };
  }
  if (isStale(errors)) return { ...failureOf(context, ran, ''), stale: true };

  const notes = [
    aborted &&
      `The run was cancelled ${trace.attempted ? 'while it applied. Its next plan shows what is left' : 'before it applied'}.`,
    isIgnored && 'An errors block had Terragrunt ignore this error, so the unit does not count as applied.',
    trace.unretried &&
      !isUnsaved &&
      'Terragrunt asked for a retry, but the state has changed since the plan was saved, so that plan cannot be applied again. The next run plans what is left.',
    isUnsaved &&
      `The binary could not save the state. Recover it from errored.tfstate in ${context.initialized.get(ran.path) ?? 'its cache'} before anything applies again.`,
    trace.done && !aborted && 'The binary applied the plan, but Terragrunt does not report the unit as succeeded.',
  ].filter((note) => note !== false);
  const failure =
    isBlind || (aborted && !trace.attempted)
      ? failed(isBlind ? `${withoutValues(errors)}\n${UNREAD}`.trim() : '')
      : failureOf(
          context,
          ran,
          notes.length > 0 ? '' : `Terragrunt did not apply it. Look for an exclude block that names "${command}".`,
        );
  return { ...failure, cause: [...notes, failure.cause].filter(Boolean).join('\n') };
}
