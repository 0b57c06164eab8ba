// The environments that the workflow names, whatever init would call them.
import picomatch from 'picomatch';
import { environmentOf, type WorkflowSpec } from '../../ci/workflows/spec.js';
import type { EnvironmentSettings } from '../../forge/settings.js';
import { groupBy } from '../../lib/group.js';
import type { Check } from '../../report/doctor.js';
import { attempt, type Checker, listOf, named } from './check.js';
import type { Remote } from './remote.js';
import { type Automation, environmentsOf } from './workflow/analysis.js';

export async function checkEnvironments({ settings }: Remote, { runs, shape }: Automation): Promise<Check[]> {
  const uses = environmentsOf(runs);
  const read = new Map<string, EnvironmentSettings | null>();
  const each = [...groupBy(uses, ({ name }) => name)].map(([name, alike]) =>
    attempt(`environment ${name}`, async (check) => {
      const found = await settings.environment?.(name);
      if (found === undefined) return [];
      read.set(name, found);
      return checkOne(check, found, { name, branches: [...new Set(alike.map(({ branch }) => branch))], shape });
    }),
  );
  const checks = (await Promise.all(each)).flat();
  if (!shape.environment) return checks;

  const reviewing = uses.filter(({ name, branch }) => name !== environmentOf(shape, 'apply', branch));
  for (const [branch, alike] of groupBy(reviewing, (use) => use.branch)) {
    if (!alike.every(({ name }) => read.get(name)?.hasReviewers === false)) continue;
    const message = `It has no required reviewers, so \`approval: environment\` passes no wave of ${branch}. Add some in its settings.`;
    checks.push(named(`environment ${alike.at(-1)?.name ?? ''}`).failed(message));
  }
  return checks;
}

function checkOne(
  check: Checker,
  found: EnvironmentSettings | null,
  { name, branches, shape }: { name: string; branches: string[]; shape: WorkflowSpec },
): Check[] {
  const limit = `limit it to ${listOf(branches)}`;
  const isOfApp = branches.some((branch) => name === environmentOf(shape, 'apply', branch));
  // GitHub creates a missing environment, open to all branches. That is a leak where it guards a role or a key.
  const open = shape.oidc || shape.app ? check.failed : check.warning;
  if (found === null) {
    const reviews = shape.environment && !isOfApp;
    const remedy = `Create it in the repository's settings${reviews ? ', with required reviewers,' : ''} and ${limit}.`;
    return [(reviews ? check.failed : open)(`It does not exist. ${remedy}`)];
  }
  const { branches: allowed, hasReviewers } = found;
  if (allowed === 'all') {
    return [
      open(`A job of any branch can use it, and get its secrets and its OIDC subject. In its settings, ${limit}.`),
    ];
  }
  if (allowed === 'protected') {
    const who = 'Every protected branch can use it, and any branch where none is protected.';
    return [check.warning(`${who} In its settings, ${limit}.`)];
  }
  const barred = branches.filter(
    (branch) => !allowed.some((each) => each === branch || picomatch.isMatch(branch, each)),
  );
  if (barred.length > 0) return [check.failed(`It is closed to ${listOf(barred)}. In its settings, ${limit}.`)];
  const others = allowed.filter((pattern) => !branches.includes(pattern));
  if (others.length > 0) return [check.warning(`It is also open to ${listOf(others)}. In its settings, ${limit}.`)];
  if (isOfApp && hasReviewers) {
    return [check.warning('It has required reviewers, so every comment and scheduled job waits for one. Remove them.')];
  }
  return [check.ok(`It is limited to ${listOf(branches)}${hasReviewers ? ', and has required reviewers' : ''}.`)];
}
