// The protection of the branches that apply, and of the ledger's.
import type { BranchRules } from '../../forge/settings.js';
import { LEDGER_BRANCH } from '../../ledger/file.js';
import type { Check } from '../../report/doctor.js';
import { statusName } from '../../workflow/publish/statuses.js';
import { attempt, type Checker, listOf, orElse } from './check.js';
import type { Remote } from './remote.js';
import type { Automation } from './workflow/analysis.js';

export async function checkBranches({ settings }: Remote, automation: Automation): Promise<Check[]> {
  const { branch, mapped, planOnly } = automation.shape;
  const one = (name: string, judge: typeof ledgerChecks) =>
    attempt(`branch ${name}`, async (check) => judge(check, await settings.branch(name), automation));
  const applying = [branch, ...mapped].map((name) => one(name, applyingChecks));
  return (await Promise.all([...applying, planOnly ? [] : one(LEDGER_BRANCH, ledgerChecks)])).flat();
}

/** `rules` has whether each rule holds, by its wording. */
function ruleChecks(check: Checker, rules: Record<string, boolean | undefined>, risk: string): Check[] {
  const where = (value: boolean | undefined) => Object.keys(rules).filter((rule) => rules[rule] === value);
  const [missing, unseen] = [where(false), where(undefined)];
  return [
    ...(missing.length > 0 ? [check.warning(`${risk} Protect it with rules that ${listOf(missing)}.`)] : []),
    ...(unseen.length > 0 ? [check.skipped(`Only an admin's token can see whether its rules ${listOf(unseen)}.`)] : []),
  ];
}

function applyingChecks(check: Checker, rules: BranchRules, { shape, runs }: Automation): Check[] {
  if (!rules.exists) return [check.warning('It does not exist on the forge, so its units are never applied. Push it.')];
  const status = statusName(shape.directory, 'plan');
  const wanted = {
    'require a pull request': rules.requiresPullRequest,
    'require a review': rules.requiresReview,
    [`require the status ${status}`]: rules.requires(status),
    'forbid force pushes': rules.forbidsForcePush,
  };
  const findings = ruleChecks(check, wanted, 'Code on this branch runs with the identity that applies.');
  const plansQueue = runs.some(({ event }) => event.name === 'merge_group');
  if (rules.hasMergeQueue && rules.requires(status) && !plansQueue) {
    const message = `Its merge queue waits for ${status}, and no workflow runs on merge_group. Run \`terragucci init\`.`;
    findings.unshift(check.failed(message));
  }
  return orElse(findings, check.ok(`Its rules ${listOf(Object.keys(wanted))}.`));
}

function ledgerChecks(check: Checker, rules: BranchRules, { runs, shape }: Automation): Check[] {
  const writing = ['apply', shape.locksOnPlan && 'lock', shape.ephemeral && 'ephemeral'];
  const writers = runs.flatMap(({ tasks }) => tasks.filter(({ command }) => writing.includes(command)));
  // No rule can let GITHUB_TOKEN through.
  const hasOwnToken = writers.length > 0 && writers.every(({ usesJobToken, hasApp }) => hasApp || !usesJobToken);
  const firm = rules.blocks.filter(({ hasBypass }) => !hasOwnToken || hasBypass === false);
  const told = (blocks: BranchRules['blocks']) => `A rule ${listOf(blocks.map(({ rule }) => rule))}`;
  const wanted = { 'forbid deletion': rules.forbidsDeletion, 'forbid force pushes': rules.forbidsForcePush };
  const findings = ruleChecks(check, wanted, 'Its history is a record only while nobody can rewrite it.');
  if (shape.app?.restrictsLedger && rules.blocks.length === 0) {
    const message =
      '`restrict_ledger` is set, and no rule restricts its updates. Add a ruleset that only the App may bypass.';
    findings.push(check.warning(message));
  }
  if (firm.length > 0) {
    const remedy =
      shape.locksOnPlan || shape.ephemeral
        ? 'Leave the branch out of that rule: with `locks: plan` or `ephemeral`, the jobs of pull requests write it too.'
        : 'Leave the branch out of that rule, or set `github_app` and let that App bypass it.';
    findings.unshift(check.failed(`${told(firm)}, so the jobs cannot write the ledger. ${remedy}`));
  } else if (rules.blocks.length > 0) {
    findings.push(
      check.skipped(`${told(rules.blocks)}. Make sure that the account of the workflow's token may bypass it.`),
    );
  }
  return orElse(findings, check.ok(`Its rules ${listOf(Object.keys(wanted))}.`));
}
