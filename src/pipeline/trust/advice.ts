// What init says of the trust of the cloud roles.
import type { Config } from '../../config/schema.js';
import { CLOUD_NAMES } from '../../estate/identity.js';
import { block, flat, type Lines } from '../init/lines.js';
import type { Shape } from '../init/shape.js';
import { awsPolicy, azureCredentials, gcpBinding, gcpProvider, needsFlexibleCredential } from './policies.js';
import { applyNeeds, copyNeeds, planNeeds, type RoleTrust, trustOf, withSubjects } from './roles.js';
import { type SubjectForm, templateFault } from './subjects.js';

const AWS_POLICY_LIMIT = 2048;
const AZURE_CREDENTIAL_LIMIT = 20;
const PURPOSES = { plan: 'plans', apply: 'applies', copy: 'serves ephemeral copies' };

/** Paragraphs for the terminal. Each policy is one line of JSON. */
export function trustAdvice(config: Config, shape: Shape, form: SubjectForm, units: readonly string[]): string[] {
  // Gitea gives a job no OIDC token.
  if (shape.forge === 'gitea') return [];
  const doubt = [form.doubt ?? ''];
  // A reader without roles has to learn what a subject is before the doubt about its form.
  const paragraphs = shape.oidc
    ? [doubt, ...forConfiguredRoles(config, shape, form, units)]
    : [forOwnLogIn(shape, form), doubt];
  return paragraphs.map((lines) => flat(lines).join('\n')).filter(Boolean);
}

function forOwnLogIn(shape: Shape, form: SubjectForm): Lines {
  const fault = templateFault(form);
  if (fault !== null) return [`If you log in with OIDC: ${fault}`];
  const branches = shape.planOnly ? [] : [shape.branch, ...shape.mapped];
  return block(
    'If you log in with OIDC, have each role trust only these subjects:',
    block('A role that plans', listed(withSubjects(form, planNeeds(shape)))),
    branches.map((name) =>
      block(`A role that applies the units of ${name}`, listed(withSubjects(form, applyNeeds(shape, name)))),
    ),
    shape.ephemeral &&
      block('A role that applies ephemeral copies, and nothing else', listed(withSubjects(form, copyNeeds(shape)))),
    'On Google Cloud a subject can be too long for google.subject. Set oidc.gcp, and init prints a mapping that fits.',
  );
}

const listed = (subjects: RoleTrust['subjects']) => subjects.map(({ subject, reason }) => `${subject}  (${reason})`);

function forConfiguredRoles(config: Config, shape: Shape, form: SubjectForm, units: readonly string[]): Lines[] {
  const { roles, problems } = trustOf(config, shape, form, units);
  const isGitHub = shape.forge === 'github';
  const providers = [...new Set(roles.flatMap(({ provider }) => provider ?? []))];
  const needsId = roles.some(
    (role) => role.cloud === 'gcp' || (role.cloud === 'azure' && needsFlexibleCredential(role)),
  );
  return [
    [
      isGitHub &&
        needsId &&
        form.claims.repository_id === undefined &&
        `In place of REPO_ID, put the number that this prints: gh api repos/${form.claims.repository} --jq .id`,
    ],
    ...providers.map((provider) =>
      block(
        `Google Cloud provider ${provider} needs these settings, as a job's subject can be too long for google.subject:`,
        JSON.stringify(gcpProvider(form, isGitHub)),
      ),
    ),
    ...roles.map((role) => forRole(role, form, isGitHub)),
    problems.length > 0 ? block('These jobs would need a role that they must not be trusted with:', problems) : [],
  ];
}

function forRole(trust: RoleTrust, form: SubjectForm, isGitHub: boolean): Lines {
  const { cloud, role, purpose, subjects } = trust;
  const name = `${CLOUD_NAMES[cloud]} identity ${role}`;
  if (subjects.length === 0)
    return [`${name} should trust no job yet. Run init again when its units or the config change.`];
  const head = `${name} ${PURPOSES[purpose]}. It should trust only:`;
  if (cloud === 'gcp') {
    const reasons = subjects.map(({ reason }) => reason);
    return block(head, reasons, 'Its IAM binding:', JSON.stringify(gcpBinding(trust, form, isGitHub)));
  }
  if (cloud === 'aws') {
    const policy = JSON.stringify(awsPolicy(trust, form));
    return block(
      head,
      listed(subjects),
      'Its trust policy:',
      policy,
      policy.length > AWS_POLICY_LIMIT &&
        `That is over the ${AWS_POLICY_LIMIT} characters that IAM allows by default. Raise the quota "Role trust policy length".`,
    );
  }
  return block(
    head,
    listed(subjects),
    'Its federated credentials:',
    azureCredentials(trust, form).map((credential) => JSON.stringify(credential)),
    needsFlexibleCredential(trust) &&
      (form.issuer.endsWith('.githubusercontent.com')
        ? 'A subject with a * takes a flexible credential, which you add to an app registration in the portal or through Microsoft Graph.'
        : 'A subject with a * takes a flexible credential. Azure has those only for some issuers, and without one those jobs cannot sign in.'),
    subjects.length > AZURE_CREDENTIAL_LIMIT &&
      `Azure allows an identity ${AZURE_CREDENTIAL_LIMIT} credentials. Map fewer branches, or let one flexible credential match several.`,
  );
}
