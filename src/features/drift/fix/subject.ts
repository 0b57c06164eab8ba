// The unit that is to be edited, or why it must not be.
import path from 'node:path';
import type { Plan } from '../../../core/plan/plan.js';
import type { Setter } from '../../../core/units/discovery.js';
import type { Tree } from '../../../discovery/files/tree.js';
import type { Planned } from '../../../execution/types.js';
import { someOf } from '../../../lib/errors.js';
import { canonical, type Json } from '../../../lib/json.js';
import type { DriftScene } from '../find.js';
import { Inputs } from '../write-back/inputs.js';
import { modulesIn } from '../write-back/modules.js';
import type { Traceable } from '../write-back/trace.js';
import type { UnitFile } from '../write-back/unit-file.js';
import type { Path } from '../write-back/values.js';
import { REASONS } from './reasons.js';

/** A unit as it is before any edit. */
export interface Subject extends Traceable {
  plan: Plan;
  inputs: Inputs;
  setterOf(input: Path): Setter;
  /** Whether the value would be a secret in that variable. */
  isSecret(variable: string, value: Json): boolean;
}

export function locationOf({ checkouts: { head } }: DriftScene, unit: string): string {
  return path.join(head.workspace.dir, unit, head.discovery.units.get(unit)?.configFile ?? '');
}

/** Why nothing is written into the unit. */
export function obstacleOf(scene: DriftScene, tree: Tree, unit: string): string | null {
  const { head } = scene.checkouts;
  const { stack, decrypts, plain } = head.discovery.units.get(unit) ?? {};
  if (plain) return REASONS.plain;
  if (stack) return REASONS.generated(stack.file);
  if (decrypts) return REASONS.decrypts;
  // Values are also hidden where the unit's secrets cannot be told.
  if (head.workspace.config.note.values && !scene.reportBuilder.showsValues(unit, head)) return REASONS.sensitive;
  const location = locationOf(scene, unit);
  const [real, sharers] = [tree.real(location), head.discovery.sharersOf(unit)];
  if (sharers.length > 0) return REASONS.sharedWith(tree.name(real), someOf(sharers));
  return real.normalize() === location.normalize() ? null : REASONS.linked(tree.name(real));
}

export function subjectOf(scene: DriftScene, tree: Tree, unit: string, planned: Planned, file: UnitFile): Subject {
  const { secrets } = scene.reportBuilder;
  const { plan, workingDirectory = '', dataDirectory = '' } = planned;
  return {
    parser: tree.parser,
    modules: modulesIn(tree, workingDirectory, dataDirectory),
    variables: plan.variables,
    plan,
    inputs: new Inputs(tree.parser, file.original),
    setterOf: (input) => scene.checkouts.head.discovery.setterOf(unit, input),
    isSecret(variable, value) {
      // `redact` may name a variable that has held nothing so far.
      secrets.addVariables({ [variable]: value });
      return secrets.has(value) || secrets.within(canonical(value)).length > 0;
    },
  };
}
