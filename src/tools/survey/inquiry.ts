import { capture } from '../process.js';
import { environmentFor } from '../terragrunt/environment.js';
import type { Workspace } from '../workspace.js';

export interface Answer {
  ok: boolean;
  stdout: string;
  /** What Terragrunt logged. It may hold any value of the configuration, so it is never shown as it is. */
  messages: { level: string; text: string }[];
}

/** Flags of `find` that the environment could set. */
const LISTING = /^(?:TG|TERRAGRUNT)_(?:DAG|FORMAT|JSON|NO_HIDDEN|EXTERNAL|SOURCE_UPDATE|CHECK|DIFF|FILE)$/;

/** Runs a Terragrunt command that starts no binary. */
export async function inquire(workspace: Workspace, args: readonly string[], input?: string): Promise<Answer> {
  const kept = Object.entries(environmentFor(workspace.env, undefined)).filter(([name]) => !LISTING.test(name));
  // Otherwise Terragrunt starts the binary to ask for its version.
  const env = { ...Object.fromEntries(kept), TG_NO_AUTO_PROVIDER_CACHE_DIR: 'true' };
  const launch = { cwd: workspace.dir, env, input, signal: workspace.signal };
  const { code, stdout, stderr } = await capture('terragrunt', [...args, '--log-format', 'json', '--no-color'], launch);
  const lines = stderr.split('\n').filter((line) => line.includes('Suppress') || !line.includes('"level":"debug"'));
  return { ok: code === 0, stdout, messages: lines.filter(Boolean).map(messageIn) };
}

function messageIn(line: string): Answer['messages'][number] {
  try {
    const { level, msg } = JSON.parse(line) as { level?: unknown; msg?: unknown };
    return { level: String(level), text: String(msg) };
  } catch {
    return { level: 'other', text: line };
  }
}

export function errorsOf({ messages }: Answer): string[] {
  return messages.filter(({ level }) => level === 'error').map(({ text }) => text);
}
