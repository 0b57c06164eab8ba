// What the tools and the user's commands answered in one job, kept so that another job need not ask them again.
import { z } from 'zod';
import type { Plan } from '../../core/plan/plan.js';
import { withUpstreamsSeen } from '../../core/units/graph.js';
import type { Units } from '../../core/units/unit.js';
import { cached } from '../../lib/group.js';
import { sha256 } from '../../lib/hash.js';
import { canonical } from '../../lib/json.js';
import type { Upstreams } from '../call/driver-call.js';
import type { Deferral, Forecast, MissingForecast, UnitFailure, UnitPlan } from '../driver.js';

export type Outcome = UnitPlan | Forecast | UnitFailure | Deferral | MissingForecast;

/** The plan and its JSON are files of the share's `PlanDirectory`. */
type Stored<Each> = Each extends { plan: Plan } ? Omit<Each, 'plan' | 'json'> & { plan: string; json: string } : Each;

const about = { unit: z.string(), key: z.string() };

export const answersSchema = z.object({
  outcomes: z.array(z.object({ ...about, outcome: z.custom<Stored<Outcome>>() })),
  inits: z.array(z.object({ unit: z.string(), failure: z.custom<UnitFailure>().nullable() })),
  commands: z.array(z.object({ ...about, code: z.int().nullable(), stdout: z.string(), stderr: z.string() })),
});

export type Answers = z.output<typeof answersSchema>;

export type Task = 'preview' | 'forecast' | 'plan';

/** The text of a path as JSON has it. */
export const inJson = (file: string) => JSON.stringify(file).slice(1, -1);

/**
 * Gives the key of a question to the driver. It covers the planned outputs of all that the unit reads, so an answer
 * never counts in a job that has planned an upstream differently. `checkout` may differ between jobs.
 */
export function questionKeys(units: Units, checkout: string) {
  const hashes = new WeakMap<Plan, string>();
  const hashOf = (plan: Plan) =>
    cached(hashes, plan, () => sha256(canonical(plan.output_changes).replaceAll(inJson(checkout), '')));
  return (task: Task, unit: string, upstreams?: Upstreams) => {
    const read = upstreams ? [...withUpstreamsSeen(units, unit)].sort() : [];
    const basis = read.flatMap((each) => {
      const plan = upstreams?.get(each);
      return plan ? [each, hashOf(plan)] : [];
    });
    return `${task} ${sha256(JSON.stringify(basis))}`;
  };
}
