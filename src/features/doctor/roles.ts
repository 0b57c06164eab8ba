// Whether each cloud role trusts the jobs that need it, and no others.
import fs from 'node:fs';
import { claimsOf } from '../../cloud/credentials/tokens.js';
import { readTrustPolicy, ROLE_ARN, acceptsToken } from '../../cloud/iam.js';
import { hasAwsCredentials } from '../../cloud/state-stores/probe.js';
import type { Workspace } from '../../config/workspace.js';
import { CLOUD_NAMES } from '../../core/units/identity.js';
import { messageOf } from '../../lib/errors.js';
import type { Check } from '../../report/doctor.js';
import { type RoleTrust, trustOf } from '../../workflow/trust/roles.js';
import { type JobContext, type SubjectForm, subjectOf } from '../../workflow/trust/subjects.js';
import { attempt, type Checker, listOf, named, orElse } from './check.js';
import { barredFrom, neededBy, sampleSubject } from './subjects.js';
import { isLike, letsIn, type TrustPolicy, trustPolicySchema } from './trust-policy.js';
import type { Automation } from './workflow/analysis.js';

export interface RoleSetup {
  workspace: Workspace;
  automation: Automation;
  form: SubjectForm;
  hasMergeQueue: boolean;
}

const ADVICE = '`terragucci init --dry-run` prints the trust that it should have.';

export async function checkRoles(setup: RoleSetup, units: readonly string[]): Promise<Check[]> {
  const { workspace, automation, form } = setup;
  const { roles, problems } = trustOf(workspace.config, automation.shape, form, units);
  const each = roles.map((role) => attempt(`role ${role.role}`, (check) => checkRole(check, role, setup)));
  return [...problems.map(named('roles').failed), ...(await Promise.all(each)).flat()];
}

async function checkRole(check: Checker, role: RoleTrust, setup: RoleSetup): Promise<Check[]> {
  const { workspace, automation, form } = setup;
  const { env, tokens, dir } = workspace;
  if (role.cloud !== 'aws') {
    const jobs = listOf(neededBy(role, automation).map(({ reason }) => reason)) || 'no job';
    const lead = `doctor neither reads the trust of ${CLOUD_NAMES[role.cloud]} identities nor tries them.`;
    return [check.skipped(`${lead} This one is for ${jobs}. ${ADVICE}`)];
  }
  if (!ROLE_ARN.test(role.role)) {
    return [
      check.failed('This is not the ARN of a role. Write it as arn:aws:iam::ACCOUNT:role/NAME in terragucci.yml.'),
    ];
  }
  const tried = tokens.available ? [await tryToken(check, role, setup)] : [];
  const unread = (why: string) => {
    const subjects = listOf(neededBy(role, automation).map(({ context }) => subjectOf(form, context))) || 'no subject';
    const job = tokens.available ? '' : ', or run doctor in a job with `id-token: write`';
    const how = `Give AWS credentials that may call iam:GetRole in its account${job}.`;
    return [...tried, check.skipped(`Its trust policy was not read. ${why}${how} It has to trust ${subjects}.`)];
  };
  if (!hasAwsCredentials(env, dir)) return unread('');

  let text: string | null;
  try {
    text = await readTrustPolicy(role.role, env, workspace.signal);
  } catch (error) {
    return unread(`${messageOf(error).replace(/\.?$/, '.')} `);
  }
  if (text === null) return [...tried, check.failed(`The role does not exist. Create it: ${ADVICE}`)];
  const policy = trustPolicySchema.parse(JSON.parse(text));
  return [...tried, ...checkPolicy(check, role, policy, { ...setup, form: likelyForm(form, text) })];
}

/** Where the forge was not asked, the ids in the policy are taken to be the repository's. */
function likelyForm(form: SubjectForm, policy: string): SubjectForm {
  if (form.doubt === null) return form;
  const named = [...policy.matchAll(/repo:([\w.-]+@\d+\/[\w.-]+@\d+)/g)].map(([, repo = '']) => repo);
  const repo = named.find((each) => each.replace(/@\d+/g, '') === form.claims.repository) ?? form.claims.repo;
  return { ...form, claims: { ...form.claims, repo } };
}

function checkPolicy(check: Checker, role: RoleTrust, policy: TrustPolicy, setup: RoleSetup): Check[] {
  const { automation, form, hasMergeQueue } = setup;
  if (form.claims.repository === 'OWNER/REPO') {
    return [check.skipped('The subjects are not known without the name of the repository. Set GITHUB_REPOSITORY.')];
  }
  const issuer = form.issuer.replace(/^https?:\/\//, '');
  const judged = <T extends { context: JobContext; form: SubjectForm }>(job: T) => {
    const claims = { ...job.form.claims, sub: sampleSubject(job.form, job.context), aud: role.audience };
    return { ...job, isLetIn: letsIn(policy, { issuer, claims }), subject: subjectOf(job.form, job.context) };
  };
  const needed = neededBy(role, automation).map((need) => judged({ ...need, form }));
  const barred = barredFrom(role, automation, form).map(judged);
  const findings: Check[] = [];

  const refused = needed.filter(({ isLetIn }) => isLetIn === false);
  const [missing = [], idle = []] = [true, false].map((matters) =>
    refused.filter(({ context }) => matters === (hasMergeQueue || context.kind !== 'merge-queue')),
  );
  if (missing.length > 0) {
    const subjects = listOf(missing.map(({ subject, reason }) => `${subject} (${reason})`));
    const token = `with the audience ${role.audience} from ${issuer}`;
    findings.push(check.failed(`Its trust policy refuses ${subjects}, ${token}. ${ADVICE}`));
  }
  const open = barred.filter(({ isLetIn }) => isLetIn);
  if (open.length > 0) {
    const who = listOf(open.map(({ reason }) => reason));
    findings.push(check.failed(`Its trust policy is too wide: ${who} can take this ${role.purpose} role. ${ADVICE}`));
  }
  findings.push(...idle.map(({ subject }) => check.warning(`If you use a merge queue, have it trust ${subject} too.`)));
  if ([...needed, ...barred].some(({ isLetIn }) => isLetIn === undefined)) {
    findings.push(check.skipped(`Its trust policy has a condition that doctor cannot evaluate. ${ADVICE}`));
  }
  const fine = `It trusts ${listOf(needed.map(({ subject }) => subject)) || 'no job'}, and none that it must not.`;
  const doubt = 'GitHub did not confirm that its subjects have this form. Run doctor with a token in GH_TOKEN.';
  return orElse(findings, form.doubt === null ? check.ok(fine) : check.warning(`${fine} ${doubt}`));
}

async function tryToken(check: Checker, role: RoleTrust, { workspace, automation, form }: RoleSetup): Promise<Check> {
  const { tokens, env, signal } = workspace;
  await tokens.keep(role.audience);
  const file = tokens.fileOf(role.audience);
  const { sub = '', aud = '' } = claimsOf(fs.readFileSync(file, 'utf8')) ?? {};
  const token = `this job's token, with sub "${sub}" and aud "${aud}"`;
  // Only the kind of job is compared, as the rest of the subject may be just what the policy has wrong.
  const isNeeded = neededBy(role, automation).some(({ context }) =>
    isLike(`${sub}:`, `*:${subjectOf({ ...form, template: ['context'] }, context)}:*`),
  );
  const isTaken = await acceptsToken(role.role, file, env, signal);
  if (isNeeded) return isTaken ? check.ok(`It accepts ${token}.`) : check.failed(`It refuses ${token}. ${ADVICE}`);
  if (role.purpose !== 'apply') {
    const outcome = `It ${isTaken ? 'accepts' : 'refuses'} ${token}`;
    return check.skipped(`${outcome}, which no job that needs it has. Run doctor in a pull request's job.`);
  }
  const isAdvised = role.subjects.some(({ subject }) => isLike(sub, subject));
  if (!isTaken) return check.ok(`It refuses ${token}, which is right: such a job does not apply with it.`);
  return isAdvised
    ? check.ok(`It accepts ${token}.`)
    : check.failed(`It accepts ${token}, and must not: such a job does not apply with it. ${ADVICE}`);
}
