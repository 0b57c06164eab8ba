// Which OIDC subjects each cloud role has to trust. All advice on trust is made from this.
import { type BranchJob, environmentOf, type WorkflowSpec } from '../../ci/workflows/spec.js';
import { awsAudience, AZURE_AUDIENCE, gcpAudience } from '../../cloud/credentials/logins.js';
import type { Config } from '../../config/schema.js';
import { matcher } from '../../core/units/glob.js';
import { accessOf, type Cloud, CLOUD_NAMES, CLOUDS, declaredLogins, type Logins, loginsIn, roleKey, rolesSharedWithCopies, type SharedRole } from '../../core/units/identity.js';
import { someOf } from '../../lib/errors.js';
import { type JobContext, type SubjectForm, subjectOf, templateFault } from './subjects.js';

/** Jobs that have to take a role, and why. */
export interface Need {
  context: JobContext;
  reason: string;
}

export interface RoleTrust {
  cloud: Cloud;
  /** An ARN, a client ID, or the address of a service account. */
  role: string;
  /** `apply` where it applies any real unit, else `copy` where it serves ephemeral copies. */
  purpose: 'plan' | 'apply' | 'copy';
  audience: string;
  /** Google's workload identity provider. */
  provider?: string;
  /** A `*` in a subject stands for any text. Empty where no job may take the role as the config stands. */
  subjects: (Need & { subject: string })[];
}

export interface Trust {
  roles: RoleTrust[];
  /** Where a job needs a role that it must not be trusted with. Each says what to change. */
  problems: string[];
}

type Role = Pick<RoleTrust, 'cloud' | 'role' | 'audience' | 'provider'>;

/** `units` are the paths of those that run. */
export function trustOf(config: Config, shape: WorkflowSpec, form: SubjectForm, units: readonly string[]): Trust {
  const declared = declaredLogins(config);
  const planning = rolesIn(declared, 'plan');
  const applying = shape.planOnly ? [] : rolesIn(declared, 'apply');
  const copying = shape.ephemeral ? Object.values(config.ephemeral?.credentials ?? {}).map(loginsIn) : [];
  const copies = [...rolesIn(copying, 'plan'), ...rolesIn(copying, 'apply')];
  const has = (roles: Role[], { cloud, role }: Role) => roles.some((each) => keyOf(each) === roleKey(cloud, role));
  const users = usersOf(config, shape, units);
  const fault = templateFault(form);
  const problems: string[] = [];

  const needsOf = (role: Role): [RoleTrust['purpose'], Need[]] => {
    const plans = has(planning, role);
    if (!has(applying, role)) {
      return has(copies, role)
        ? ['copy', [...(plans ? planNeeds(shape) : []), ...copyNeeds(shape)]]
        : ['plan', planNeeds(shape)];
    }
    if (plans) problems.push(plansToo(role));
    const byBranch = users.get(keyOf(role)) ?? new Map<string, string[]>();
    const branch = trustedBranch(shape, [...byBranch.keys()]);
    if (byBranch.size > 1) problems.push(sharedByBranches(role, byBranch, branch));
    return ['apply', branch === null ? [] : applyNeeds(shape, branch)];
  };
  const all = distinct([...planning, ...applying, ...copies], (role) => `${keyOf(role)} ${role.audience}`);
  const roles = all.map((role) => {
    const [purpose, needs] = needsOf(role);
    // Google goes by other claims than the subject.
    return { ...role, purpose, subjects: fault === null || role.cloud === 'gcp' ? withSubjects(form, needs) : [] };
  });

  const copied = shape.ephemeral ? units.filter(matcher(config.ephemeral?.roots ?? [])) : [];
  problems.push(...sharedWithCopies(rolesSharedWithCopies(config, copied)));
  if (fault !== null && roles.some(({ cloud }) => cloud !== 'gcp')) problems.push(fault);
  return { roles, problems: [...new Set(problems)] };
}

export const withSubjects = (form: SubjectForm, needs: Need[]): RoleTrust['subjects'] =>
  distinct(needs, ({ context }) => JSON.stringify(context)).map((need) => ({
    ...need,
    subject: subjectOf(form, need.context),
  }));

/**
 * Every job needs every plan role: finding the units evaluates them all, and a unit may read the outputs of one that
 * another branch applies.
 */
export function planNeeds(shape: WorkflowSpec): Need[] {
  const needs: Need[] = [{ context: { kind: 'pull-request' }, reason: 'pull requests' }];
  if (shape.forge === 'github') needs.push({ context: { kind: 'merge-queue' }, reason: 'the merge queue' });
  if (shape.planOnly) return needs;
  if (shape.forge !== 'github') {
    return [
      ...needs,
      { context: { kind: 'any-branch' }, reason: "applying branches, and /terragucci plan on a pull request's" },
    ];
  }
  for (const branch of [shape.branch, ...shape.mapped]) {
    needs.push(...applyNeeds(shape, branch), needOf(shape, 'drift', branch, `drift checks of ${branch}`));
  }
  return shape.ephemeral ? [...needs, ...copyNeeds(shape)] : needs;
}

export const applyNeeds = (shape: WorkflowSpec, branch: string): Need[] => [
  needOf(shape, 'apply', branch, `runs on ${branch}`),
  ...(shape.environment ? [needOf(shape, 'reviewed', branch, `reviewed waves of ${branch}`)] : []),
];

export const copyNeeds = (shape: WorkflowSpec): Need[] => [
  { context: { kind: 'pull-request' }, reason: 'pull requests' },
  ...[shape.branch, ...shape.mapped].map((name) => needOf(shape, 'sweep', name, `the sweep of copies on ${name}`)),
];

function needOf(shape: WorkflowSpec, job: BranchJob, branch: string, reason: string): Need {
  const name = environmentOf(shape, job, branch);
  return { context: name === null ? { kind: 'branch', name: branch } : { kind: 'environment', name }, reason };
}

function rolesIn(logins: Logins[], purpose: 'plan' | 'apply'): Role[] {
  return logins.flatMap(({ aws, azure, gcp }) =>
    [
      aws && { cloud: 'aws' as const, role: aws[purpose], audience: awsAudience(aws[purpose]) },
      azure && { cloud: 'azure' as const, role: azure[purpose], audience: AZURE_AUDIENCE },
      gcp && { cloud: 'gcp' as const, role: gcp[purpose], audience: gcpAudience(gcp.provider), provider: gcp.provider },
    ].filter((role) => role !== undefined),
  );
}

const keyOf = ({ cloud, role }: Pick<Role, 'cloud' | 'role'>) => roleKey(cloud, role);

/** Keeps the first of each key. */
function distinct<T>(all: T[], key: (each: T) => string): T[] {
  const seen = new Set<string>();
  return all.filter((each) => !seen.has(key(each)) && seen.add(key(each)));
}

/** For each apply role, the units that each branch applies with it. */
function usersOf(config: Config, shape: WorkflowSpec, units: readonly string[]): Map<string, Map<string, string[]>> {
  const mapping = Object.entries(config.apply.branches).map(([name, globs]) => ({ name, matches: matcher(globs) }));
  const users = new Map<string, Map<string, string[]>>();
  for (const unit of units) {
    const branch = mapping.find(({ matches }) => matches(unit))?.name ?? shape.branch;
    for (const role of rolesIn([accessOf(config, unit).logins], 'apply')) {
      const byBranch = users.get(keyOf(role)) ?? new Map<string, string[]>();
      byBranch
        .set(branch, byBranch.get(branch) ?? [])
        .get(branch)
        ?.push(unit);
      users.set(keyOf(role), byBranch);
    }
  }
  return users;
}

/**
 * One branch at most. Where several use the role the default one keeps it, since it decides what the others apply.
 * Where no unit uses it yet, its branch is known only if there is no other.
 */
function trustedBranch({ branch, mapped }: WorkflowSpec, using: string[]): string | null {
  if (mapped.length === 0 || using.includes(branch)) return branch;
  return using.length === 1 ? (using[0] ?? null) : null;
}

const named = ({ cloud, role }: Pick<Role, 'cloud' | 'role'>) => `The ${CLOUD_NAMES[cloud]} identity ${role}`;

const plansToo = (role: Role) =>
  `${named(role)} both plans and applies, so trusting it for plans would let any pull request apply. ` +
  'Give `plan` an identity that can only read. Until then, pull requests cannot plan with it.';

function sharedByBranches(role: Role, byBranch: Map<string, string[]>, trusted: string | null): string {
  const uses = [...byBranch].map(([branch, units]) => `${someOf(units, 2)} from ${branch}`).join(', and ');
  return (
    `${named(role)} applies ${uses}. A branch that can take it can change the units of the others. ` +
    "Give each branch's units their own under terragrunt.credentials. " +
    `Until then, ${trusted === null ? 'no branch' : `only ${trusted}`} should be trusted with it.`
  );
}

/** A sentence for each role. */
export function sharedWithCopies(shared: SharedRole[]): string[] {
  return CLOUDS.flatMap((cloud) =>
    distinct(
      shared.filter((each) => each.cloud === cloud),
      keyOf,
    ).map((role) => {
      const units = shared.filter((each) => keyOf(each) === keyOf(role)).map(({ unit }) => unit);
      return (
        `${named(role)} applies real units, so no pull request may take it, and the copies of ${someOf(units, 3)} would need it. ` +
        `Give the copies their own ${CLOUD_NAMES[cloud]} identity under ephemeral.credentials.`
      );
    }),
  );
}
