// The trust of a role, as each cloud wants it written.
import type { RoleTrust } from './roles.js';
import type { JobContext, SubjectForm } from './subjects.js';

const isPattern = (subject: string) => subject.includes('*');
const subjectsOf = ({ subjects }: RoleTrust) => subjects.map(({ subject }) => subject);
/** Where the forge was not asked, the user has to fill it in. */
export const repositoryId = ({ claims }: SubjectForm) => claims.repository_id ?? 'REPO_ID';

export function awsPolicy(trust: RoleTrust, { issuer }: SubjectForm): object {
  const [, partition = 'aws', account = 'ACCOUNT_ID'] = /^arn:([^:]+):iam::(\d+):/.exec(trust.role) ?? [];
  const provider = issuer.replace(/^https?:\/\//, '');
  // IAM would take `${` in a branch's name for a policy variable.
  const subjects = subjectsOf(trust).map((subject) => subject.replaceAll('${', () => '${$}{'));
  const [audience, subject] = [{ [`${provider}:aud`]: trust.audience }, { [`${provider}:sub`]: subjects }];
  const statement = {
    Effect: 'Allow',
    Principal: { Federated: `arn:${partition}:iam::${account}:oidc-provider/${provider}` },
    Action: 'sts:AssumeRoleWithWebIdentity',
    Condition: subjects.some(isPattern)
      ? { StringEquals: audience, StringLike: subject }
      : { StringEquals: { ...audience, ...subject } },
  };
  return { Version: '2012-10-17', Statement: [statement] };
}

/** An ordinary credential takes one exact subject. Azure refuses a flexible one that does not name an id too. */
export function azureCredentials(trust: RoleTrust, form: SubjectForm): object[] {
  return subjectsOf(trust).map((subject, index) => {
    const common = { name: `terragucci-${index + 1}`, issuer: form.issuer, audiences: [trust.audience] };
    if (!isPattern(subject)) return { ...common, subject };
    const value = `claims['sub'] matches '${subject.replaceAll("'", "''")}' and claims['repository_id'] eq '${repositoryId(form)}'`;
    return { ...common, claimsMatchingExpression: { value, languageVersion: 1 } };
  });
}

export const needsFlexibleCredential = (trust: RoleTrust) => subjectsOf(trust).some(isPattern);

/** Older releases of Forgejo put no id in their tokens. */
const repositoryClaim = (form: SubjectForm, isGitHub: boolean) =>
  isGitHub
    ? { claim: 'repository_id', value: repositoryId(form) }
    : { claim: 'repository', value: form.claims.repository };

/**
 * Google refuses a `google.subject` of more than 127 bytes, which a merge queue's `sub` exceeds, and a principal set
 * takes no wildcard. So `attribute.job` says what `sub` says, with one value for all of the queue. It asks for the
 * event before the ref: the run for a merged pull request has the ref of its base. It begins with the repository,
 * because a principal set spans all providers of the pool.
 */
export function gcpProvider(form: SubjectForm, isGitHub: boolean): object {
  const { claim, value } = repositoryClaim(form, isGitHub);
  const job =
    "has(assertion.environment) ? 'environment:' + assertion.environment : " +
    "assertion.event_name.startsWith('pull_request') ? 'pull_request' : " +
    "assertion.event_name == 'merge_group' ? 'merge_group' : assertion.ref";
  return {
    attributeMapping: {
      'google.subject': `assertion.${claim} + ':' + assertion.run_id`,
      [`attribute.${claim}`]: `assertion.${claim}`,
      'attribute.job': `assertion.${claim} + ':' + (${job})`,
    },
    attributeCondition: `assertion.${claim} == '${value}'`,
    oidc: { issuerUri: form.issuer },
  };
}

export function gcpBinding({ provider = '', subjects }: RoleTrust, form: SubjectForm, isGitHub: boolean): object {
  const { claim, value } = repositoryClaim(form, isGitHub);
  const pool = `principalSet://iam.googleapis.com/${provider.replace(/\/providers\/[^/]+$/, '')}`;
  const members = subjects.map(({ context }) =>
    context.kind === 'any-branch'
      ? `${pool}/attribute.${claim}/${value}`
      : `${pool}/attribute.job/${value}:${gcpJob(context)}`,
  );
  return { role: 'roles/iam.workloadIdentityUser', members };
}

function gcpJob(context: Exclude<JobContext, { kind: 'any-branch' }>): string {
  if (context.kind === 'branch') return `refs/heads/${context.name}`;
  if (context.kind === 'environment') return `environment:${context.name}`;
  return context.kind === 'pull-request' ? 'pull_request' : 'merge_group';
}
