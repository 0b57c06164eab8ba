import path from 'node:path';
import { identityOfReader, signIn } from '../../cloud/credentials/identity.js';
import type { Workspace } from '../../config/workspace.js';
import type { Unit } from '../../core/units/unit.js';
import {
  type Diagnostic,
  lastError,
  LOG_FLAGS,
  logOf,
  terragruntDiagnostics,
} from '../../execution/format/diagnostics.js';
import { environmentFor } from '../../execution/terragrunt/environment.js';
import { capture } from '../../lib/process.js';
import { usualTerragrunt } from '../../toolchain/install/check.js';
import { type Place, sourceOf } from './unit-source.js';

interface InputFault extends Place {
  /** Terragrunt's own text, which may hold a secret. */
  message: string;
}

// `hcl validate` never reads an upstream's outputs: it puts its mocks in their place, or else an unknown value.
// What fails on that account would pass on the real outputs, and is left to the plan.
const ON_UNKNOWN = /must be known|not known|is unknown|CtyJSONOutput/;
/** The faults that no value can cause. */
const OF_THE_CODE = /^(Unknown variable|Call to unknown function|Unsupported (argument|block type)|Missing required)/;

/** Runs `terragrunt hcl validate --inputs` on one unit: its log does not say which unit a missing input is of. */
export async function validateInputs(unit: Unit, workspace: Workspace): Promise<InputFault[]> {
  const { config, dir, signal } = workspace;
  const env = await signIn(workspace, identityOfReader(workspace, 'plan', unit));
  const cwd = path.join(dir, unit.path);
  // The filter keeps out the units below this one.
  const args = ['hcl', 'validate', '--inputs', '--no-filters-file', '--filter={.}', ...LOG_FLAGS];
  const { code, stderr } = await capture(await usualTerragrunt(workspace), args, {
    cwd,
    env: environmentFor(env, config.binary ?? env.TG_TF_PATH),
    signal,
  });
  if (code === 0) return [];

  const { place, inputsFollowOutputs } = await sourceOf(unit, workspace);
  const mocked = unit.dependencies.some(({ attributes }) => attributes.includes('mock_outputs'));
  const missing = logOf(stderr).flatMap(({ level, msg }) => (level === 'error' && /^\t- (.+)/.exec(msg)?.[1]) || []);
  if (missing.length > 0) {
    if (mocked && inputsFollowOutputs) return [];
    return missing.sort().map((name) => ({ ...place, message: `Its module requires the input "${name}". Set it.` }));
  }

  const error = lastError(stderr);
  const refused = workspace.tokens.describeRefused(error);
  const diagnostics = terragruntDiagnostics(error);
  if (diagnostics.length === 0) {
    return ON_UNKNOWN.test(error) ? [] : [{ ...place, message: (unit.decrypts ? WITHHELD : error) + refused }];
  }
  return diagnostics
    .filter(({ summary, detail }) => (mocked ? OF_THE_CODE.test(summary) : !ON_UNKNOWN.test(detail)))
    .map((diagnostic) => ({
      ...(placeOf(diagnostic, unit, workspace) ?? place),
      message: `${diagnostic.summary}. ${unit.decrypts ? WITHHELD : diagnostic.detail}${refused}`,
    }));
}

const WITHHELD = 'The unit decrypts a file, so the cause is not shown. Run `terragrunt hcl validate --inputs` in it.';

/** Undefined for a file that is no part of the repository. */
function placeOf({ path: given, line }: Diagnostic, unit: Unit, { dir, git }: Workspace): Place | undefined {
  const folder = path.join(dir, unit.path);
  const absolute = path.resolve(folder, given);
  const file = path.relative(git.root, absolute);
  const generated = unit.stack !== null && absolute.startsWith(folder + path.sep);
  return generated || /^\.\.\/|(^|\/)\.terragrunt-(cache|stack)\//.test(file) ? undefined : { file, line };
}
