// Checks what the first real run depends on. It changes nothing, and a check that fails leaves the others to run.
import { CONFIG_FILE, loadConfig } from '../config/load.js';
import { configSchema } from '../config/schema.js';
import { messageOf } from '../errors.js';
import { declaredLogins } from '../estate/identity.js';
import { withoutWaiting } from '../forge/rate-limit.js';
import { isEnterpriseServer, siteOf } from '../forge/site.js';
import { Secrets } from '../plan/secrets.js';
import type { Check, DoctorReport } from '../report/doctor.js';
import { addSecretsOf } from '../tools/credentials/identity.js';
import { workflowBranch } from '../tools/git/history.js';
import type { Env } from '../tools/process.js';
import type { Workspace } from '../tools/workspace.js';
import { checkBackends } from './doctor/backends.js';
import { checkBranches } from './doctor/branches.js';
import { attempt, named } from './doctor/check.js';
import { checkConfig } from './doctor/config.js';
import { checkEnvironments } from './doctor/environments.js';
import { checkActions, checkToken } from './doctor/forge.js';
import { openRemote, type Remote } from './doctor/remote.js';
import { checkTools } from './doctor/tools.js';
import { checkUnits, type Listing } from './doctor/units.js';
import { checkApp } from './doctor/app.js';
import { type Automation, automationOf, checkWorkflow, workflowsOf } from './doctor/workflow.js';
import type { Workflow } from './doctor/workflow/files.js';
import { lookUpSubjects } from './trust/look-up.js';
import { findWorkingDirectory } from './working-directory.js';
import { closeWorkspace, openWorkspace } from './workspace.js';

export interface DoctorOptions {
  /** `--working-dir`, or the action's input. */
  directory: string | undefined;
  env: Env;
  signal: AbortSignal;
  token: string | undefined;
  /** Signs in as the GitHub App, where one is given. */
  tryApp?: (() => Promise<void>) | null;
  /** Whether this is the action, which in any other command would install the tools. */
  isAction: boolean;
}

/** Our own git may neither fetch nor refresh the index. */
const READ_ONLY_GIT = { GIT_ALLOW_PROTOCOL: 'none', GIT_OPTIONAL_LOCKS: '0' };

export async function doctor(options: DoctorOptions): Promise<DoctorReport> {
  const { signal, token } = options;
  const env = { ...options.env, ...READ_ONLY_GIT };
  const isNamed = options.directory !== undefined;
  const directory = await findWorkingDirectory({ directory: options.directory ?? '.', env, isNamed });
  const loaded = await loadConfig(directory).catch(messageOf);
  const config = typeof loaded === 'string' ? configSchema.parse({}) : loaded;
  const opened = await openWorkspace({ directory, env, signal, config });
  try {
    const workspace = {
      ...opened,
      env: {
        // The SDKs would otherwise ask the metadata address for the machine's role.
        AWS_EC2_METADATA_DISABLED: 'true',
        ...opened.env,
        GIT_ALLOW_PROTOCOL: options.env.GIT_ALLOW_PROTOCOL,
        // An earlier step leaves its permission to download tools there.
        RUNNER_TEMP: undefined,
      },
    };
    const secrets = new Secrets(config.redact);
    addSecretsOf(workspace, secrets);
    secrets.add(token ?? []);
    const checks = await withoutWaiting(() =>
      examine(workspace, options, secrets, typeof loaded === 'string' ? loaded : null),
    );
    signal.throwIfAborted();
    return { command: 'doctor', checks: checks.map((check) => ({ ...check, message: secrets.redact(check.message) })) };
  } finally {
    await closeWorkspace(opened);
  }
}

/** `configFault` says why terragucci.yml cannot be read. The workspace then has the default settings. */
async function examine(
  workspace: Workspace,
  { token, tryApp, isAction }: DoctorOptions,
  secrets: Secrets,
  configFault: string | null,
): Promise<Check[]> {
  const [opened, tools] = await Promise.all([
    openRemote(workspace, token),
    configFault === null ? attempt('tools', () => checkTools(workspace, isAction)) : [],
  ]);
  const remote = Array.isArray(opened) ? null : opened;
  const found = workflowsOf(workspace.git.root, remote ? siteOf(workspace.tokens.env).kind : undefined);
  const branch = remote?.repository.defaultBranch ?? (await likelyBranch(workspace, found.workflows));
  const enterpriseServer = isEnterpriseServer(workspace.tokens.env, await workspace.git.originUrl());
  const automation = automationOf(workspace, found, { branch, enterpriseServer });
  const [app, forge] = await Promise.all([
    checkApp(automation, tryApp),
    Array.isArray(opened) ? opened : checkForge(workspace, opened, automation),
  ]);

  if (configFault !== null) {
    const later = ['tools', 'units', 'workflow', 'roles', 'backend'].map((name) =>
      named(name).skipped(`Mend ${CONFIG_FILE} first.`),
    );
    return [named('config').failed(configFault), ...later, ...forge, ...app];
  }
  const workflow = await attempt('workflow', () =>
    checkWorkflow(workspace, automation, remote?.actions.defaultPermissions),
  );
  const listing = await checkUnits(workspace, automation.workflows).catch((error: unknown): Listing => ({
    checks: [named('units').failed(messageOf(error))],
    workspace,
    units: null,
  }));
  const { units } = listing;
  const roles = await attempt('roles', () => checkRoles(listing, automation, remote, token));
  const backends = await attempt('backend', ({ skipped }) =>
    units ? checkBackends(listing.workspace, units, secrets) : [skipped('The units have to be listed first.')],
  );
  const isValid = !listing.checks.some(({ name }) => name === 'config');
  return [
    ...(isValid ? await attempt('config', (check) => checkConfig(check, workspace)) : []),
    ...tools,
    ...listing.checks,
    ...workflow,
    ...forge,
    ...app,
    ...roles,
    ...backends,
  ];
}

async function checkForge(workspace: Workspace, remote: Remote, automation: Automation): Promise<Check[]> {
  const checks = await Promise.all([
    checkToken(remote, automation),
    checkBranches(remote, automation),
    checkActions(workspace, remote, automation),
    checkEnvironments(remote, automation),
  ]);
  return checks.flat();
}

async function checkRoles(
  { workspace, units }: Listing,
  automation: Automation,
  remote: Remote | null,
  token: string | undefined,
): Promise<Check[]> {
  const { skipped } = named('roles');
  if (!declaredLogins(workspace.config).some((logins) => Object.values(logins).some(Boolean))) {
    return [skipped(`${CONFIG_FILE} names no role. A log-in that is a step of the workflow is not checked.`)];
  }
  const { shape } = automation;
  const form = await lookUpSubjects(workspace, shape.forge, remote ? token : undefined);
  const hasMergeQueue = (await remote?.settings.branch(shape.branch).catch(() => null))?.hasMergeQueue ?? false;
  const running = [...(units?.values() ?? [])].flatMap((unit) => (unit.excluded === null ? unit.path : []));
  // The AWS SDK is large.
  const roles = await import('./doctor/roles.js');
  return roles.checkRoles({ workspace, automation, form, hasMergeQueue }, running);
}

/** Without asking `origin`. Where the clone does not know its HEAD, a branch that a workflow names is the best guess. */
function likelyBranch({ git, config }: Workspace, workflows: readonly Workflow[]): Promise<string> {
  const pushed = workflows.filter(({ text }) => /terragucci/i.test(text)).flatMap(({ on }) => on.push?.branches ?? []);
  const unmapped = pushed.filter((name) => !Object.hasOwn(config.apply.branches, name));
  return workflowBranch(git, unmapped);
}
