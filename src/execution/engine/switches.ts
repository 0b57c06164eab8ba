// Terragrunt's variables about engines. It still reads its old prefix.
import type { Env } from '../../lib/process.js';
import { isOn } from '../terragrunt/environment.js';

const TURN_ON = 'Set TG_EXPERIMENT=iac-engine in the job, or under `env` in terragucci.yml.';

/** Why Terragrunt would pass over an `engine` block in silence and run the binary, and what to do. */
export function whyOff(env: Env): string | undefined {
  if (isOn(env.TG_NO_ENGINE)) return 'TG_NO_ENGINE turns the iac-engine experiment off. Unset it.';
  const listed = spellings('EXPERIMENT').flatMap((name) => env[name]?.split(',') ?? []);
  const switches = [...spellings('EXPERIMENT_MODE'), ...spellings('EXPERIMENTAL_ENGINE')];
  if (listed.some((name) => name.trim() === 'iac-engine') || switches.some((name) => isOn(env[name]))) return undefined;
  return `Terragrunt's iac-engine experiment is off. ${TURN_ON}`;
}

/** The variable that asks Terragrunt not to verify engines. */
export function skipSetting(env: Env): string | undefined {
  return spellings('ENGINE_SKIP_CHECK').find((name) => isOn(env[name]));
}

function spellings(setting: string): string[] {
  return [`TG_${setting}`, `TERRAGRUNT_${setting}`];
}
