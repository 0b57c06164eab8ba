// The list of what would stop a first run, and the log-ins that the code needs from the workflow.
import type { Workspace } from '../../config/workspace.js';
import { accessOf, type Logins } from '../../core/units/identity.js';
import { backendBlocksIn } from '../../hcl/dialect.js';
import { blocksOf, type HclFile } from '../../hcl/syntax.js';
import { plural } from '../../report/text.js';
import type { Tree } from '../files/tree.js';

/**
 * - `stop`: the first run fails on it.
 * - `need`: the workflow has to provide it.
 * - `omitted`: a root module that no run covers.
 */
export type IssueKind = 'stop' | 'need' | 'omitted';

/** `file` is absolute. */
export interface FileLine {
  file: string;
  line: number;
}

export interface ReadinessIssue {
  kind: IssueKind;
  /** `FILE:LINE`, from the working directory. Null where no one file is the cause. */
  place: string | null;
  /** It may have names in it, but never a value from the environment. */
  text: string;
  units: Set<string>;
}

/** Many units share a file, so each issue is listed once, with all the units that it concerns. */
export class IssueList {
  private readonly issues = new Map<string, ReadinessIssue>();

  constructor(readonly tree: Tree) {}

  /** Issues with the same `topic`, such as a log-in, are kept as one, at the first place. */
  add(kind: IssueKind, at: FileLine | null, text: string, unit?: string, topic?: string): void {
    const place = at && `${this.tree.name(at.file)}:${at.line}`;
    const key = topic ?? `${place ?? ''} ${text}`;
    const issue = this.issues.get(key) ?? { kind, place, text, units: new Set() };
    if (unit !== undefined) issue.units.add(unit);
    this.issues.set(key, issue);
  }

  /** The syntax tree has the lines of attributes alone. This finds a block, or a word within a long attribute. */
  findLine(file: string, words: readonly string[], from = 1): FileLine {
    const lines = (this.tree.text(file) ?? '').split('\n');
    const index = lines.findIndex(
      (line, at) => at + 1 >= from && !/^\s*(?:#|\/\/)/.test(line) && words.every((word) => line.includes(word)),
    );
    return { file, line: index < 0 ? from : index + 1 };
  }

  all(): ReadinessIssue[] {
    const order = new Intl.Collator('en', { numeric: true });
    return [...this.issues.values()].sort((one, other) => order.compare(one.place ?? '', other.place ?? ''));
  }
}

export interface CheckContext {
  workspace: Workspace;
  issues: IssueList;
  unit: string;
}

/** By the type of a backend or the name of a provider. `oidc` is the key of terragucci.yml that gives the log-in. */
const SERVICES: { names: string[]; title: string; oidc?: keyof Logins }[] = [
  { names: ['s3', 'aws', 'awscc'], title: 'AWS', oidc: 'aws' },
  { names: ['gcs', 'google', 'google-beta'], title: 'Google Cloud', oidc: 'gcp' },
  { names: ['azurerm', 'azuread', 'azapi'], title: 'Azure', oidc: 'azure' },
  { names: ['remote', 'cloud'], title: 'HCP Terraform, or the host that it names' },
  ...['consul', 'cos', 'http', 'kubernetes', 'oss', 'pg'].map((name) => ({
    names: [name],
    title: `the ${name} store`,
  })),
];

/** `user` is what needs it, such as `The s3 backend`. */
export function checkLogin({ workspace, issues, unit }: CheckContext, at: FileLine, name: string, user: string): void {
  const service = SERVICES.find(({ names }) => names.includes(name));
  if (service === undefined || (service.oidc && accessOf(workspace.config, unit).logins[service.oidc])) return;
  issues.add('need', at, `${user} needs a log-in to ${service.title}.`, unit, `log-in ${service.title}`);
}

/** The backend and the providers of one file of a module. `at` is given for a generated file. */
export function checkModuleLogins(context: CheckContext, hcl: HclFile, at: (words: string[]) => FileLine): void {
  for (const { type, labels } of backendBlocksIn(hcl)) {
    const [name = type] = labels;
    checkLogin(context, at([type, name]), name, `The ${name} backend`);
  }
  for (const [name = ''] of blocksOf(hcl, 'provider').map(({ labels }) => labels)) {
    if (!SERVICES.some(({ names, oidc }) => oidc && names.includes(name))) continue;
    checkLogin(context, at(['provider', name]), name, `The ${name} provider`);
  }
}

export function describeIssue({ place, text, units }: ReadinessIssue): string {
  const [only = ''] = units;
  const isPlain = units.size === 0 || (units.size === 1 && (place ?? text).startsWith(only));
  const whose = isPlain ? '' : ` (${units.size === 1 ? only : plural(units.size, 'unit')})`;
  return `  ${place === null ? '' : `${place}: `}${text}${whose}`;
}
