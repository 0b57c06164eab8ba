import fs from 'node:fs';
import path from 'node:path';
import { errorsIn, plain, shortened, withoutValues } from '../binary/diagnostics.js';
import type { Failed } from '../types.js';
import type { Context } from './context.js';
import { lockAdvice, type Locked } from './lock-advice.js';
import type { Ran } from './run-all.js';

export function failed(cause: string, log = ''): Failed {
  return { kind: 'failed', cause, log };
}

/** All that the tools printed about the unit. */
export function logOf(context: Context, ran: Ran, withSharedHooks: boolean): string {
  const withheld = whyWithheld(context, ran.path);
  if (withheld !== undefined) return `${withheld}\n`;
  if (ran.kind === 'withheld') return plain(ran.error);
  const hooks = ran.transcript.hookOutput(ran.path);
  const showsHooks =
    hooks.text !== '' && (withSharedHooks || !hooks.shared) && !ran.peers.some((peer) => whyWithheld(context, peer));
  const parts = [
    ran.trace.log(),
    ran.trace.errors(),
    ran.transcript.of(ran.path),
    ran.trace.errors() === '' ? terragruntError(ran) : '',
    showsHooks ? `Output of the hooks${hooks.shared ? ' of all units in the wave' : ''}:\n${hooks.text}` : '',
  ];
  return plain(
    parts
      .map((part) => part.trim())
      .filter(Boolean)
      .join('\n\n')
      .concat('\n'),
  );
}

/** The unit's failure in the tools' words, or `otherwise` where they have none. Call it once its secrets are known. */
export function failureOf(context: Context, ran: Ran, otherwise: string): Failed {
  const text = errorOf(ran);
  const binary = ran.kind === 'ran' ? path.basename(ran.shim.program) : undefined;
  const cause = text === '' ? otherwise : causeIn(context, ran.path, text, binary);
  return failed(cause + loanAdvice(context, ran.path, text), logOf(context, ran, true));
}

/** Terragrunt's error names a variable that the upstream does have, and not whose process lacks it. */
function loanAdvice({ discovery }: Context, unit: string, error: string): string {
  const lack = discovery.units
    .get(unit)
    ?.missingUpstreamEnv.find(({ name }) => error.includes(`variable ${name} - not found`));
  if (lack === undefined) return '';
  return (
    `\nTerragrunt parses ${lack.upstream} again with the variables of ${unit}. ` +
    `Give that get_env a default, or set ${lack.name} for ${unit} in terragucci.yml.`
  );
}

/** The short form of an error text about the unit. */
export function causeIn(context: Context, unit: string, text: string, binary?: string): string {
  const clean = context.secrets.redact(plain(text));
  const lock = lockAdvice(clean, () => lockedRoot(context, unit, binary));
  if (lock !== undefined) return lock;
  const withheld = whyWithheld(context, unit);
  const refused = context.workspace.tokens.describeRefused(clean);
  if (withheld === undefined) return shortened(clean) + refused;
  return `${withoutValues(clean)}\n${withheld} Run Terragrunt in that directory to see the error.${refused}`.trim();
}

function lockedRoot({ discovery, workspace }: Context, unit: string, binary?: string): Locked {
  const { dir, prefix, git, config, newest } = workspace;
  // A scratch checkout's HEAD is detached, so that file has its commit.
  const commit = newest && fs.readFileSync(path.join(git.root, '.git/HEAD'), 'utf8').slice(0, 12);
  const root = discovery.units.get(unit) ?? { path: unit };
  return { unit: root, binary: binary ?? config.binary ?? 'tofu', dir, prefix, commit };
}

export function errorOf(ran: Ran): string {
  if (ran.kind === 'withheld') return ran.error;
  const own = ran.transcript.of(ran.path);
  const diagnostics = own.includes('Error: ') ? errorsIn(own).join('\n') : '';
  return ran.trace.errors() || terragruntError(ran) || diagnostics;
}

function terragruntError({ error, reported, shim, transcript }: Ran & { kind: 'ran' }): string {
  if (reported !== undefined && reported.Result !== 'failed') return '';
  const question = /^(?:\* )?EOF$/m.test(error) ? transcript.question() : undefined;
  if (question !== undefined) {
    return `Terragrunt asked "${question}", and terragucci answers no prompt. Do that beforehand, or set TG_NON_INTERACTIVE=true.`;
  }
  const tidied = error
    .replace(/^(?:Run failed: )?(?:\d+ errors|error) occurred:\s*/gm, '')
    .replace(/^\* .*no variable named "dependency"\.\n?/gm, '')
    // Terragrunt's advice for an upstream without outputs is to mock them.
    .replace(/\n\s*If this dependency is accessed before[^]*?#dependencies/g, '')
    .replace(/^(?:\* | {2})/gm, '');
  return withoutArguments(tidied, shim.program).trim();
}

/** The arguments of an init hold the backend's credentials. */
function withoutArguments(error: string, program: string): string {
  const text = error.replace(/Failed to execute "([^\n]*)" in /g, (whole, command: string) =>
    command.startsWith(program) ? `"${command.slice(program.length).split(' ')[1] ?? ''}" failed in ` : whole,
  );
  // In other words, or with a value of several lines, it is not known where the arguments end.
  const start = text.indexOf(`${program} init `);
  return start < 0 ? text : `${text.slice(0, start)}init ...`;
}

/** Why the tools' text about the unit cannot be cleared of secrets. */
function whyWithheld({ discovery, secrets }: Context, unit: string): string | undefined {
  if (discovery.units.get(unit)?.decrypts) {
    return `${unit} decrypts a file with sops, so what the tools printed may hold its secrets and is left out.`;
  }
  const why = secrets.whyIncomplete(unit);
  return why && `What the tools printed for ${unit} is left out, because its secrets are not all known: ${why}.`;
}
