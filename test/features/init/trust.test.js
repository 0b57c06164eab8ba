// For each event and each job of the workflow, which roles do the printed policies let it take?
import fc from 'fast-check';
import { parse } from 'yaml';
import { specOf } from '../../../src/ci/workflows/spec.js';
import { renderWorkflow } from '../../../src/ci/workflows/workflow.js';
import { configSchema } from '../../../src/config/schema.js';
import { trustAdvice } from '../../../src/workflow/trust/advice.js';
import { search } from '../../properties/search.js';
import { claimsOn, cloudsOf, queueRef, tokensOn } from '../../support/trust.js';

const REPO = 'acme@7/infra@1';
const PREFIX = `repo:${REPO}`;
const SUBJECTS = {
  issuer: 'https://token.actions.githubusercontent.com',
  template: ['repo', 'context'],
  claims: { repo: REPO, repository: 'acme/infra', repository_id: '1' },
  caveat: null,
};
const CLOUDS = ['aws', 'azure', 'gcp'];
const UNITS = ['live/prod/db', 'live/preview/app', 'live/staging/db', 'live/qa/db'];
const BRANCHES = { staging: ['live/staging/**'], "release/o'qa": ['live/qa/**'] };

const EXTRA = {
  azure: { tenant: 't' },
  gcp: { provider: 'projects/1/locations/global/workloadIdentityPools/ci/providers/p' },
};
const roleOf = (cloud, name) => (cloud === 'aws' ? `arn:aws:iam::111111111111:role/${name}` : `${cloud}-${name}`);
const byCloud = (clouds, name) =>
  Object.fromEntries(
    clouds.map((cloud) => [
      cloud,
      { plan: roleOf(cloud, `${name}-plan`), apply: roleOf(cloud, `${name}-apply`), ...EXTRA[cloud] },
    ]),
  );
function entry(clouds, name) {
  const { aws, ...others } = byCloud(clouds, name);
  return { ...aws, ...others };
}

function setUp(settings, flags = {}) {
  const config = configSchema.parse(settings);
  const form = { forge: 'github', single: false, planOnly: false, waves: 2, branch: 'main', directory: '.', ...flags };
  const spec = specOf(form, config);
  const paragraphs = trustAdvice(config, spec, SUBJECTS, UNITS);
  return { workflow: parse(renderWorkflow(spec)), text: paragraphs.join('\n\n'), rolesOf: cloudsOf(paragraphs) };
}

const pull = (action) => ({ action, pull_request: { head: { repo: { full_name: 'acme/infra' } } } });
const on = (branch, name, payload) => ({ name, ref: `refs/heads/${branch}`, payload, branch });
const PULL = { name: 'pull_request', ref: 'refs/pull/7/merge', payload: pull('opened') };

const eventsOn = (branches) => [
  PULL,
  // The run for a merged pull request has the ref of its base.
  { name: 'pull_request', ref: 'refs/heads/main', payload: pull('closed') },
  on('main', 'issue_comment', { comment: { user: { type: 'User' }, body: '/terragucci apply' } }),
  on('main', 'schedule', { schedule: '17 5 * * *' }),
  ...branches.flatMap((branch) => [
    { name: 'merge_group', ref: queueRef(branch) },
    on(branch, 'push'),
    ...['', 'drift', 'comment 1'].map((purpose) =>
      on(branch, 'workflow_dispatch', { inputs: { 'started-for': purpose } }),
    ),
  ]),
];

const setUps = fc.record({
  clouds: fc.subarray(CLOUDS, { minLength: 1 }),
  mapped: fc.subarray(Object.keys(BRANCHES)),
  ...Object.fromEntries(
    ['single', 'environment', 'shares', 'beforeMerge', 'ephemeral', 'app'].map((key) => [key, fc.boolean()]),
  ),
});

test('each job can take the roles that it needs, and none of another branch or of an apply', () => {
  const property = fc.property(
    setUps,
    ({ clouds, mapped, single, environment, shares, beforeMerge, ephemeral, app }) => {
      const { workflow, text, rolesOf } = setUp(
        {
          oidc: byCloud(clouds, 'prod'),
          terragrunt: {
            credentials: { 'live/staging/**': entry(clouds, 'staging'), 'live/qa/**': entry(clouds, 'qa') },
          },
          approval: environment ? 'environment' : 'comment',
          waves: { jobs: shares ? 2 : 1 },
          apply: {
            when: beforeMerge ? 'pull-request' : 'merge',
            branches: Object.fromEntries(mapped.map((branch) => [branch, BRANCHES[branch]])),
          },
          ...(ephemeral && { ephemeral: { roots: ['live/preview/**'], credentials: { '**': entry(clouds, 'copy') } } }),
          ...(app && { github_app: { id: 12 } }),
        },
        { single },
      );
      expect(text).not.toContain('must not be trusted');
      const roles = (...names) => clouds.flatMap((cloud) => names.map((name) => roleOf(cloud, name)));
      const owners = { prod: 'main', staging: 'staging', qa: "release/o'qa" };
      const ownedBy = (branch) =>
        Object.keys(owners).filter((name) => (mapped.includes(owners[name]) ? owners[name] : 'main') === branch);
      const plans = roles('prod-plan', 'staging-plan', 'qa-plan');
      const copies = ephemeral ? roles('copy-plan', 'copy-apply') : [];

      for (const event of eventsOn(['main', ...mapped])) {
        const applies = roles(...ownedBy(event.branch).map((name) => `${name}-apply`));
        // A subject does not name its job, so a job has what any other job with that subject needs.
        const allowed = [...plans, ...applies, ...(event.name === 'merge_group' ? [] : copies)];
        const tokens = tokensOn(workflow, event, PREFIX);
        if (['push', 'merge_group', 'schedule'].includes(event.name) || event === PULL) expect(tokens).not.toEqual([]);
        for (const { name, claims } of tokens) {
          const more = { plan: [], check: [], drift: [], ephemeral: copies, sweep: copies }[name] ?? applies;
          const taken = rolesOf(claims);
          const lacking = [...plans, ...more].filter((role) => !taken.includes(role));
          const beyond = taken.filter((role) => !allowed.includes(role));
          expect({ name, sub: claims.sub, lacking, beyond }).toEqual({
            name,
            sub: claims.sub,
            lacking: [],
            beyond: [],
          });
        }
      }

      // Neither another branch nor another repository can take anything.
      for (const branch of ['feature', 'main-2', 'gh-readonly-queue'])
        expect(rolesOf(claimsOn(on(branch, 'push'), PREFIX))).toEqual([]);
      for (const event of eventsOn(['main'])) {
        expect(rolesOf({ ...claimsOn(event, `${PREFIX}2`), repository_id: '12' })).toEqual([]);
      }
    },
  );
  fc.assert(property, search(40));
});

const applying = (roles) => roles.filter((role) => role.endsWith('-apply'));
const push = (branch) => claimsOn(on(branch, 'push'), PREFIX);

test("a mapped branch does not get an identity that also applies production's units", () => {
  const { text, rolesOf } = setUp({
    oidc: byCloud(CLOUDS, 'prod'),
    terragrunt: { credentials: { 'live/staging/**': entry(['aws'], 'staging') } },
    apply: { branches: { staging: BRANCHES.staging } },
  });
  expect(applying(rolesOf(push('staging')))).toEqual([roleOf('aws', 'staging-apply')]);
  expect(applying(rolesOf(push('main')))).toEqual(CLOUDS.map((cloud) => roleOf(cloud, 'prod-apply')));
  expect(text.match(/(?<=identity )\S+(?= applies .* from staging\. .*terragrunt\.credentials)/g)).toEqual([
    'azure-prod-apply',
    'gcp-prod-apply',
  ]);
});

test('an identity that two mapped branches share is given to neither', () => {
  const { text, rolesOf } = setUp({
    terragrunt: { credentials: { 'live/{staging,qa}/**': entry(['aws'], 'both') } },
    apply: { branches: BRANCHES },
  });
  expect(['main', ...Object.keys(BRANCHES)].flatMap((branch) => applying(rolesOf(push(branch))))).toEqual([]);
  expect(text).toContain('Until then, no branch should be trusted');
});

test.each([
  ['no identity', undefined],
  ["production's identity", { '**': entry(CLOUDS, 'prod') }],
])('a pull request can apply nothing where its copy is given %s', (_, credentials) => {
  const { text, rolesOf } = setUp({
    oidc: byCloud(CLOUDS, 'prod'),
    ephemeral: { roots: ['live/preview/**'], credentials },
  });
  expect(applying(rolesOf(claimsOn(PULL, PREFIX)))).toEqual([]);
  expect(text.match(/(?<=own ).*(?= identity under ephemeral\.credentials)/g)).toEqual([
    'AWS',
    'Azure',
    'Google Cloud',
  ]);
});

test('a role that both plans and applies does not trust pull requests', () => {
  const role = roleOf('aws', 'all');
  const { text, rolesOf } = setUp({ oidc: { aws: { plan: role, apply: role } } });
  expect(rolesOf(claimsOn(PULL, PREFIX))).toEqual([]);
  expect(rolesOf(push('main'))).toEqual([role]);
  expect(text).toContain('both plans and applies');
});

test('under --plan-only no role trusts a branch, and none applies', () => {
  const { rolesOf } = setUp({ oidc: byCloud(['aws'], 'prod') }, { planOnly: true });
  expect(rolesOf(claimsOn(PULL, PREFIX))).toEqual([roleOf('aws', 'prod-plan')]);
  expect(rolesOf(push('main'))).toEqual([]);
});

test('the jobs ask for a token where only the copies have identities', () => {
  const { workflow, rolesOf } = setUp({
    ephemeral: { roots: ['live/preview/**'], credentials: { '**': entry(['aws'], 'copy') } },
  });
  const { claims } = tokensOn(workflow, PULL, PREFIX).find(({ name }) => name === 'ephemeral');
  expect(applying(rolesOf(claims))).toEqual([roleOf('aws', 'copy-apply')]);
});

test('it says where a role would pass the limits of AWS or Azure', () => {
  const branches = Object.fromEntries(
    Array.from({ length: 18 }, (_, index) => [`customer-${index}`, [`live/${index}/**`]]),
  );
  const { text } = setUp({ oidc: byCloud(CLOUDS, 'prod'), approval: 'environment', apply: { branches } });
  expect(text).toMatch(/over the 2048 characters[^]*allows an identity 20 credentials/);
});

test("with a log-in of the user's own, each branch's role gets that branch's subjects", () => {
  const { text } = setUp({ approval: 'environment', apply: { branches: { staging: BRANCHES.staging } } });
  const subjects = text.split('A role that applies the units of ').map((part) => part.match(/(?<=@1:)\S+/g));
  expect(subjects.slice(1)).toEqual([
    ['ref:refs/heads/main', 'environment:terragucci'],
    ['ref:refs/heads/staging', 'environment:terragucci/staging'],
  ]);
});
