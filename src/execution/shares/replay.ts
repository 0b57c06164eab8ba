// The driver of the job that joins the shares. That job does all that one job would do, but takes an answer from a
// share where one has it. What no share has answered it plans itself, and a unit whose share has died fails.
import type { Workspace } from '../../config/workspace.js';
import { changesOutputs } from '../../core/plan/outputs.js';
import { parsePlan } from '../../core/plan/plan.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import { withUpstreamsSeen } from '../../core/units/graph.js';
import { mayBeReadAt } from '../../core/units/state-reads.js';
import { relativeDirectoryOf, type Units } from '../../core/units/unit.js';
import { messageOf, UserError } from '../../lib/errors.js';
import { append, groupBy } from '../../lib/group.js';
import { forEachUnit } from '../call/context.js';
import type { Upstreams } from '../call/driver-call.js';
import { failed } from '../call/failure.js';
import type { Driver, MissingForecast, UnitFailure } from '../driver.js';
import { joinPlans } from '../saved-plans/join.js';
import type { PlanDirectory } from '../saved-plans/plan-directory.js';
import { type Answers, inJson, type Outcome, questionKeys, type Task } from './answers.js';

export interface ShareAnswers {
  answers: Answers;
  store: PlanDirectory;
  /** The root of the checkout in which the share ran. */
  checkout: string;
}

export interface Replay {
  shares: readonly ShareAnswers[];
  /** By unit, why its share has left no result. */
  lost: ReadonlyMap<string, string>;
  units: Units;
  workspace: Workspace;
  secrets: Secrets;
}

const PASSED = { code: 0, stdout: '', stderr: '' };

const idOf = ({ unit, key }: { unit: string; key: string }) => `${key}\0${unit}`;

export function replayingDriver(driver: Driver, { shares, lost, units, workspace, secrets }: Replay): Driver {
  const checkout = workspace.git.root;
  const keyOf = questionKeys(units, checkout);
  const outcomes = outcomesOf(shares, checkout);
  const inits = new Map(shares.flatMap(({ answers }) => answers.inits.map(({ unit, failure }) => [unit, failure])));
  const commands = groupBy(
    shares.flatMap(({ answers, store }) => answers.commands.map((each) => ({ ...each, store }))),
    idOf,
  );
  /** By unit, the share whose plan or forecast was taken. */
  const sources = new Map<string, PlanDirectory>();
  /** The units of which this job takes no answer, or no further one. */
  const own = entangled([...outcomes.values()], units);
  /** By unit, the steps that have run only on a share's runner. They may write files that the tools need. */
  const skipped = new Map<string, (() => Promise<unknown>)[]>();

  async function runSkipped(unit: string): Promise<void> {
    for (const step of skipped.get(unit)?.splice(0) ?? []) await step();
  }

  /** Returns the cause for each unit in which a step fails. Roots that share a directory run one after the other. */
  async function runAllSkipped(paths: readonly string[]): Promise<Map<string, string>> {
    const causes = new Map<string, string>();
    await forEachUnit(
      { workspace },
      groupBy(paths, (unit) => relativeDirectoryOf(units, unit)).values(),
      async (same) => {
        for (const unit of same) await runSkipped(unit).catch((error: unknown) => causes.set(unit, messageOf(error)));
      },
    );
    workspace.signal.throwIfAborted();
    return causes;
  }

  /** `failure` makes the outcome of a unit that cannot be asked about. */
  async function answer<Each extends Outcome>(
    question: { task: Task; paths: string[]; upstreams?: Upstreams },
    ask: (paths: string[]) => Promise<Map<string, Each>>,
    failure: (cause: string) => NoInfer<Each>,
  ) {
    const { task, paths, upstreams } = question;
    const known = new Map<string, Each>();
    for (const unit of paths) {
      const found = own.has(unit) ? undefined : outcomes.get(idOf({ unit, key: keyOf(task, unit, upstreams) }));
      const cause = lost.get(unit);
      if (cause !== undefined) known.set(unit, failure(cause));
      else if (found) {
        const { outcome, store } = found;
        known.set(unit, outcome as Each);
        // The value that a secret replaces is a secret too, and the share has not known all secrets.
        if ('plan' in outcome) secrets.addPlan(outcome.plan);
        if ('plan' in outcome) sources.set(unit, store);
        if (outcome.kind === 'planned') await driver.adopt(unit, outcome);
      } else own.add(unit);
    }
    for (const [unit, cause] of await runAllSkipped(paths.filter((each) => !known.has(each))))
      known.set(unit, failure(cause));
    const rest = paths.filter((unit) => !known.has(unit));
    const all = new Map([...known, ...(rest.length > 0 ? await ask(rest) : [])]);
    const ordered = new Map(paths.map((unit) => [unit, all.get(unit) ?? failure('It was not planned.')]));
    return { outcomes: ordered, hasAsked: rest.length > 0 };
  }

  const afterSteps =
    <Result>(read: (paths: string[]) => Promise<Result>) =>
    async (paths: string[]) => {
      for (const [unit, cause] of await runAllSkipped(paths)) throw new UserError(`${unit}: ${cause}`);
      return read(paths);
    };

  return {
    ...driver,
    async preview(wave, upstreams) {
      const ask = (paths: string[]) => driver.preview({ ...wave, paths }, upstreams);
      return (await answer({ task: 'preview', paths: wave.paths, upstreams }, ask, failed)).outcomes;
    },
    async forecast(paths, upstreams) {
      const ask = (rest: string[]) => driver.forecast(rest, upstreams);
      const missing = (cause: string): MissingForecast => ({ kind: 'missing', cause });
      return (await answer({ task: 'forecast', paths, upstreams }, ask, missing)).outcomes;
    },
    async plan(wave, directory, ...options) {
      const ask = (paths: string[]) => driver.plan({ ...wave, paths }, directory, ...options);
      const { outcomes: all, hasAsked } = await answer({ task: 'plan', paths: wave.paths }, ask, failed);
      const taken = new Map([...sources].filter(([unit]) => all.has(unit)));
      joinPlans({ directory, checkout, hasPlans: hasAsked, secrets }, taken);
      return all;
    },
    async init(paths) {
      const failures = new Map<string, UnitFailure>();
      const isKnown = (unit: string) => lost.has(unit) || (inits.has(unit) && !own.has(unit));
      for (const unit of paths.filter(isKnown)) {
        const failure = inits.get(unit);
        if (failure) failures.set(unit, failure);
        else append(skipped, unit, () => driver.init([unit]));
      }
      const rest = paths.filter((unit) => !isKnown(unit));
      return new Map([...failures, ...(rest.length > 0 ? await afterSteps((each) => driver.init(each))(rest) : [])]);
    },
    async command(command, run) {
      const { unit, key, prepares } = command;
      // The unit fails where its plan is asked for.
      if (lost.has(unit)) return PASSED;
      const answers = own.has(unit) ? [] : (commands.get(idOf(command)) ?? []);
      const found = answers.find(({ store }) => store === (sources.get(unit) ?? store));
      if (found === undefined) return runSkipped(unit).then(run);
      const repeat = async () => {
        const { code } = await run();
        if (code !== 0 && found.code === 0) throw new UserError(`${key} passed in a share, and failed in this job.`);
      };
      if (prepares) append(skipped, unit, repeat);
      return found;
    },
    addresses: afterSteps((paths) => driver.addresses(paths)),
    locate: afterSteps((paths) => driver.locate(paths)),
    pull: afterSteps((paths) => driver.pull(paths)),
  };
}

interface SharedOutcome {
  unit: string;
  outcome: Outcome;
  store: PlanDirectory;
}

/** The outcomes as they would be in `checkout`. Of several answers to one question, the first counts. */
function outcomesOf(shares: readonly ShareAnswers[], checkout: string): Map<string, SharedOutcome> {
  const outcomes = new Map<string, SharedOutcome>();
  for (const { answers, store, checkout: theirs } of shares) {
    const isSaved = answers.outcomes.some(({ key }) => key.startsWith('plan '));
    // A saved plan that names a path of its checkout cannot be moved to another.
    const bound = isSaved && theirs !== checkout ? store.read().units.filter((unit) => unit.bound) : [];
    const textOf = (name: string) =>
      store
        .get(name)
        .toString()
        .replaceAll(inJson(theirs), () => inJson(checkout));
    for (const { unit, key, outcome } of answers.outcomes) {
      if (outcomes.has(idOf({ unit, key })) || bound.some(({ path }) => path === unit)) continue;
      const whole =
        'plan' in outcome
          ? { ...outcome, plan: parsePlan(textOf(outcome.plan)), json: () => textOf(outcome.json) }
          : outcome;
      outcomes.set(idOf({ unit, key }), { unit, outcome: whole, store });
    }
  }
  return outcomes;
}

/**
 * The units that turned out to read a changing state without naming its unit, and those units. No split could know to
 * keep them together, and only a job that plans both can tell what follows from it.
 */
function entangled(all: readonly SharedOutcome[], units: Units): Set<string> {
  const changing = all.flatMap(({ unit, outcome }) =>
    outcome.kind === 'planned' && changesOutputs(outcome.plan) ? { unit, address: outcome.address } : [],
  );
  return new Set(
    all.flatMap(({ unit, outcome }) => {
      const states = ('plan' in outcome && outcome.statesRead) || [];
      if (states.length === 0) return [];
      const named = withUpstreamsSeen(units, unit);
      return changing
        .filter((owner) => !named.has(owner.unit) && states.some((state) => mayBeReadAt(state, owner.address)))
        .flatMap((owner) => [unit, owner.unit]);
    }),
  );
}
