import fs from 'node:fs';
import path from 'node:path';
import { CDKTF_OUTPUT } from '../../core/units/file-names.js';
import type { Unit } from '../../core/units/unit.js';
import { plain } from '../../forge/gitea/checksum.js';
import { shellQuote } from '../../lib/shell.js';
import { cleanOutput, errorsIn, shortened, withoutValues } from '../binary/errors.js';
import type { Failed } from '../driver.js';
import type { DriverContext } from './context.js';
import type { UnitRun } from './unit-run.js';

export function failed(cause: string, log = ''): Failed {
  return { kind: 'failed', cause, log };
}

/** All that the tools printed about the unit. */
export function logOf(context: DriverContext, ran: UnitRun, withSharedHooks: boolean): string {
  const withheld = whyWithheld(context, ran.path);
  if (withheld !== undefined) return `${withheld}\n`;
  if (ran.kind === 'withheld') return cleanOutput(ran.error);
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
  return cleanOutput(
    parts
      .map((part) => part.trim())
      .filter(Boolean)
      .join('\n\n')
      .concat('\n'),
  );
}

/** The unit's failure in the tools' words, or `otherwise` where they have none. Call it once its secrets are known. */
export function failureOf(context: DriverContext, ran: UnitRun, otherwise: string): Failed {
  const text = errorOf(ran);
  const binary = ran.kind === 'ran' ? path.basename(ran.shim.program) : undefined;
  const cause = text === '' ? otherwise : causeIn(context, ran.path, text, binary);
  return failed(cause + loanAdvice(context, ran.path, text), logOf(context, ran, true));
}

/** Terragrunt's error names a variable that the upstream does have, and not whose process lacks it. */
function loanAdvice({ discovery }: DriverContext, unit: string, error: string): string {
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
export function causeIn(context: DriverContext, unit: string, text: string, binary?: string): string {
  const clean = context.secrets.redact(cleanOutput(text));
  const lock = lockAdvice(clean, () => lockedRoot(context, unit, binary));
  if (lock !== undefined) return lock;
  const withheld = whyWithheld(context, unit);
  const refused = context.workspace.tokens.describeRefused(clean);
  if (withheld === undefined) return shortened(clean) + refused;
  return `${withoutValues(clean)}\n${withheld} Run Terragrunt in that directory to see the error.${refused}`.trim();
}

function lockedRoot({ discovery, workspace }: DriverContext, unit: string, binary?: string): LockedRoot {
  const { dir, prefix, git, config, newest } = workspace;
  // A scratch checkout's HEAD is detached, so that file has its commit.
  const commit = newest && fs.readFileSync(path.join(git.root, '.git/HEAD'), 'utf8').slice(0, 12);
  const root = discovery.units.get(unit) ?? { path: unit };
  return { unit: root, binary: binary ?? config.binary ?? 'tofu', dir, prefix, commit };
}

export function errorOf(ran: UnitRun): string {
  if (ran.kind === 'withheld') return ran.error;
  const own = ran.transcript.of(ran.path);
  const diagnostics = own.includes('Error: ') ? errorsIn(own).join('\n') : '';
  return ran.trace.errors() || terragruntError(ran) || diagnostics;
}

function terragruntError({ error, reported, shim, transcript }: UnitRun & { kind: 'ran' }): string {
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
function whyWithheld({ discovery, secrets }: DriverContext, unit: string): string | undefined {
  if (discovery.units.get(unit)?.decrypts) {
    return `${unit} decrypts a file with sops, so what the tools printed may hold its secrets and is left out.`;
  }
  const why = secrets.whyIncomplete(unit);
  return why && `What the tools printed for ${unit} is left out, because its secrets are not all known: ${why}.`;
}

// A state lock is never forced. The error names it, and the command that frees it from a new checkout.

interface LockedRoot {
  unit: Pick<Unit, 'path'> & Partial<Pick<Unit, 'plain' | 'stack'>>;
  binary: string;
  /** The working directory, as a workspace has it. */
  dir: string;
  prefix: string;
  /** Where it ran in a checkout of an older commit, as a deleted unit does. */
  commit?: string;
}

const word = (value: string) => (/^[\w./=-]+$/.test(value) ? value : shellQuote(value));

/** Undefined unless the error is about a lock. */
export function lockAdvice(error: string, locked: () => LockedRoot): string | undefined {
  if (!error.includes('Error acquiring the state lock')) return undefined;
  const field = (name: string) => new RegExp(`^ +${name}: +(\\S.*)$`, 'm').exec(error)?.[1]?.trim();
  const id = field('ID');
  if (id === undefined) return undefined;
  const { prefix, commit, ...root } = locked();
  const commands = [...(commit ? [`git checkout ${commit}`] : []), ...unlockCommands(root, word(id))];
  return (
    `The state is locked by ${field('Who') ?? 'another run'} since ${field('Created') ?? 'an unknown time'}. ` +
    `If that run is over, ${prefix === '.' ? '' : `go to ${prefix} and `}free it with: ${commands.join(' && ')}`
  );
}

function unlockCommands({ unit, binary, dir }: Pick<LockedRoot, 'unit' | 'binary' | 'dir'>, id: string): string[] {
  const { plain, stack } = unit;
  if (!plain) {
    const command = `terragrunt run --working-dir ${word(unit.path)} -- force-unlock ${id}`;
    return stack ? [`terragrunt stack generate --working-dir ${word(stack.directory)}`, command] : [command];
  }
  const app = plain.stack === null ? [] : [`(cd ${word(plain.directory)} && cdktf synth)`];
  const directory = path.join(plain.directory, ...(plain.stack === null ? [] : [CDKTF_OUTPUT, 'stacks', plain.stack]));
  const run = `${word(binary)} -chdir=${word(directory)}`;
  // OpenTofu's backend may be made of variables. Terraform takes none here.
  const files = binary === 'terraform' ? [] : plain.varFiles;
  const flags = files
    .map((file) => ` ${word(`-var-file=${path.relative(path.resolve(dir, directory), file)}`)}`)
    .join('');
  const selection = plain.workspace ? `TF_WORKSPACE=${word(plain.workspace)} ` : '';
  return [...app, `${run} init${flags}`, `${selection}${run} force-unlock${flags} ${id}`];
}
