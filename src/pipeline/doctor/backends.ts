// Whether the backends answer: one request for each place that keeps states, and each identity that reads there.
import path from 'node:path';
import { someOf } from '../../errors.js';
import { groupBy } from '../../estate/group.js';
import { grantOf } from '../../estate/identity.js';
import type { Unit, Units } from '../../estate/unit.js';
import type { Secrets } from '../../plan/secrets.js';
import type { Check } from '../../report/doctor.js';
import { plural } from '../../report/text.js';
import { addressOf, type Backend } from '../../tools/binary/address.js';
import { identityOfUnit, signIn } from '../../tools/credentials/identity.js';
import { type Declared, declaredBackends } from '../../tools/state/declared.js';
import { probeBackend } from '../../tools/state/probe.js';
import type { Workspace } from '../../tools/workspace.js';
import { attempt, named } from './check.js';

/** These tell the states of one backend apart. */
const OF_ONE_STATE = ['key', 'prefix', 'path', 'lock_address', 'unlock_address'];
const AT_ONCE = 8;

export async function checkBackends(workspace: Workspace, units: Units, secrets: Secrets): Promise<Check[]> {
  const check = named('backend');
  const declared = await declaredBackends(
    workspace,
    [...units.values()].filter(({ excluded }) => excluded === null),
  );
  const known = [...declared].flatMap(([unit, backend]) => (backend ? { unit, backend } : []));
  const unknown = [...declared].flatMap(([unit, backend]) => (backend ? [] : unit.path));
  for (const { backend } of known) secrets.addBackend(backend.settings);

  const groups = [...groupBy(known, ({ unit, backend }) => keyOf(workspace, unit, backend)).values()];
  const checks: Check[] = [];
  for (let start = 0; start < groups.length; start += AT_ONCE) {
    const some = groups.slice(start, start + AT_ONCE).flatMap(([first, ...others]) => {
      return first ? attempt('backend', async () => [await checkOne(workspace, first, others.length + 1)]) : [];
    });
    checks.push(...(await Promise.all(some)).flat());
  }
  if (unknown.length === 0) return checks;
  const message = `The files alone do not tell the backend of ${someOf(unknown, 3)}, or how it signs in.`;
  return [...checks, check.skipped(`${message} \`terragucci plan --all\` reads every state.`)];
}

function keyOf(workspace: Workspace, unit: Unit, { type, settings }: Declared): string {
  if (type === 'local') return type;
  const shared = Object.entries(settings).filter(([name]) => !OF_ONE_STATE.includes(name));
  const placed = shared.map(([name, value]) => [name, name === 'address' ? path.dirname(String(value)) : value]);
  return JSON.stringify([type, placed, identityOfUnit(workspace, 'plan', unit).key]);
}

async function checkOne(workspace: Workspace, first: { unit: Unit; backend: Declared }, count: number): Promise<Check> {
  const check = named('backend');
  const { unit, backend: declared } = first;
  const whose = count === 1 ? unit.path : `${unit.path} and ${plural(count - 1, 'other unit')}`;
  if (declared.type === 'local') {
    return check.skipped(
      `The state of ${whose} is a local file, so there is no server to ask. Make sure that the runner keeps it.`,
    );
  }
  const identity = identityOfUnit(workspace, 'plan', unit);
  const backend: Backend = { ...declared, env: await signIn(workspace, identity) };
  const address = addressOf(backend, { checkout: workspace.git.root, unit: backend.directory, cache: null });
  const subject = `The backend of ${whose} (${address})`;
  const answer = await probeBackend(backend, workspace.signal);
  switch (answer.kind) {
    case 'answered':
      return check.ok(`${subject} answers.`);
    case 'unsupported':
      return check.skipped(
        `${subject} has a type or TLS settings that doctor cannot ask with. \`terragucci plan --all\` reads every state.`,
      );
    case 'no-credentials':
      return check.skipped(`${subject} was not asked. That takes ${answer.needs}.`);
    case 'failed':
      return check.failed(
        `${subject} cannot be read. ${answer.cause} Check its settings, and create it if it does not exist.`,
      );
    case 'denied': {
      const hasRole = Object.values(grantOf(workspace.config, unit.path).logins).some(Boolean);
      return hasRole && identity.logins.length === 0
        ? check.warning(
            `${subject} refuses the credentials at hand. ${answer.cause} A job uses the plan role instead: run doctor there.`,
          )
        : check.failed(
            `${subject} refuses to be read. ${answer.cause} Sign in again, or let the identity that plans list and read the states.`,
          );
    }
  }
}
