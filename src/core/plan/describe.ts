// A plan as it is shown. Nothing that leaves here holds a secret.
import { attributesOf, showValues, sidesOf } from './attributes.js';
import { SENSITIVE, type Changes, type OutputChange, type ResourceChange } from './change.js';
import { actionOf, changedOutputs, isImported, movedFrom, type Change, type Plan } from './plan.js';
import type { Secrets } from './secrets.js';

/** It adds the plan's own secrets to `secrets` first. Add those of upstreams and the environment before. */
export function describePlan(plan: Plan, secrets: Secrets, { values }: { values: boolean }): Changes {
  secrets.addPlan(plan);

  const resources = plan.resource_changes.flatMap((resource): ResourceChange[] => {
    const action = actionOf(resource);
    if (action === null) return [];
    const previous = movedFrom(resource);
    const deposed = resource.deposed === undefined ? '' : ` (deposed ${resource.deposed})`;
    return [
      {
        address: redactKeys(resource.address, secrets) + deposed,
        action,
        moved_from: previous === null ? null : redactKeys(previous, secrets),
        importing: isImported(resource),
        // A forgotten resource keeps all its attributes.
        attributes: action === 'forget' ? [] : attributesOf(resource.change, secrets, values),
      },
    ];
  });

  const invocations = plan.action_invocations.map((action): ResourceChange => {
    const { config_values: after, config_sensitive: after_sensitive, config_unknown: after_unknown } = action;
    return {
      address: redactKeys(action.address, secrets),
      action: 'invoke',
      moved_from: null,
      importing: false,
      attributes: attributesOf({ actions: [], after, after_sensitive, after_unknown }, secrets, values),
    };
  });

  const outputs = changedOutputs(plan).map(([name, change]): OutputChange => {
    const [before, after] = showValues(...sidesOf(change), secrets, values);
    return { name, action: outputAction(change), before, after };
  });

  return { resources: [...resources, ...invocations], outputs };
}

function outputAction({ actions: [action] }: Change): OutputChange['action'] {
  return action === 'create' || action === 'delete' ? action : 'update';
}

/** Only the instance keys of an address are values. The rest is code. */
export function redactKeys(address: string, secrets: Secrets): string {
  return address.replace(/\["((?:[^"\\]|\\.)*)"\]/g, (_, key: string) => {
    const redacted = secrets.redact(key);
    return redacted === SENSITIVE ? `[${SENSITIVE}]` : `["${redacted}"]`;
  });
}
