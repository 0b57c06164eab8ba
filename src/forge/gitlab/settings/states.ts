// Who can write the project's managed states. A Maintainer's job token can, also in a merge request's pipeline.
import { z } from 'zod';
import { onStatus } from '../../../lib/api/client.js';
import { allNodes, get, graphql, pageOf, tryTo } from '../../../lib/api/gitlab.js';
import { someOf } from '../../../lib/errors.js';
import type { Check, Checker } from '../../../report/doctor.js';
import type { InspectedProject } from './project.js';

const QUERY = `query ($project: ID!, $after: String) { project(fullPath: $project) {
  terraformStates(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { name } }
} }`;
const page = pageOf(z.object({ name: z.string() }));
const reply = z.object({ project: z.object({ terraformStates: page.nullable() }) });
const rule = z.object({ state_name: z.string(), allowed_from: z.string() });

const PROTECTED_ONLY = 'ci_on_protected_branch_only';
/** A copy's state is there for a merge request's pipeline to write. */
const OF_COPY = /(?<![a-z])pr-\d+/;

async function stateNames({ api }: InspectedProject): Promise<string[]> {
  const states = await allNodes(async (after) => (await graphql(api, QUERY, { after }, reply)).project.terraformStates);
  return states.map(({ name }) => name);
}

/** With the feature's flag, GitLab lists the rules from 18.11 on, but can make one only from 19.1 on. */
async function canMakeRules({ api }: InspectedProject): Promise<boolean> {
  const { version } = await get(api, '/metadata', z.object({ version: z.string() }));
  return !/^(?:18|19\.0)\./.test(version);
}

export function checkManagedStates(check: Checker, inspected: InspectedProject): Promise<Check[]> {
  return tryTo('read the managed states and their protection rules', 'Developer', async () => {
    const names = (await stateNames(inspected)).filter((name) => !(inspected.spec.ephemeral && OF_COPY.test(name)));
    if (names.length === 0) return [];
    const rules = await get(inspected.api, 'terraform/state_protection_rules', z.array(rule)).catch(
      onStatus([404], null),
    );
    const open = names.filter(
      (name) => !rules?.some((each) => each.state_name === name && each.allowed_from === PROTECTED_ONLY),
    );
    if (open.length === 0) return [check.ok('Only the jobs of protected branches can write them.')];
    const risk = `A merge request's code can write ${someOf(open)} when a Maintainer starts, retries or rebases its pipeline.`;
    if (rules === null || !(await canMakeRules(inspected))) {
      return [
        check.warning(`${risk} This server has no protection rules for states. Only another backend prevents it.`),
      ];
    }
    const advice = `${risk} Give each state a protection rule whose allowed_from is ${PROTECTED_ONLY}.`;
    // Where the pipeline only plans, the states are written from elsewhere, which such a rule may stop.
    return [
      inspected.spec.planOnly ? check.warning(`${advice} It also stops an apply on a laptop.`) : check.failed(advice),
    ];
  });
}
