// The log-ins that the code counts on, and that the workflow therefore needs.
import type { Workspace } from '../../config/workspace.js';
import { accessOf, type Logins } from '../../core/units/identity.js';
import { blocksOf, type HclFile } from '../../hcl/syntax.js';
import type { Notes, Place } from './notes.js';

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

export interface Subject {
  workspace: Workspace;
  notes: Notes;
  unit: string;
}

/** `user` is what needs it, such as `The s3 backend`. */
export function noteLogin({ workspace, notes, unit }: Subject, at: Place, name: string, user: string): void {
  const service = SERVICES.find(({ names }) => names.includes(name));
  if (service === undefined || (service.oidc && accessOf(workspace.config, unit).logins[service.oidc])) return;
  notes.add('need', at, `${user} needs a log-in to ${service.title}.`, unit, `log-in ${service.title}`);
}

/** The backend and the providers of one file of a module. `at` is given for a generated file. */
export function noteModuleLogins(subject: Subject, hcl: HclFile, at: (words: string[]) => Place): void {
  for (const { type, labels } of blocksOf(hcl, 'terraform').flatMap((each) => blocksOf(each, 'backend', 'cloud'))) {
    const [name = type] = labels;
    noteLogin(subject, at([type, name]), name, `The ${name} backend`);
  }
  for (const [name = ''] of blocksOf(hcl, 'provider').map(({ labels }) => labels)) {
    if (!SERVICES.some(({ names, oidc }) => oidc && names.includes(name))) continue;
    noteLogin(subject, at(['provider', name]), name, `The ${name} provider`);
  }
}
