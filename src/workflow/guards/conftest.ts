import fs from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import type { Workspace } from '../../config/workspace.js';
import { UserError } from '../../lib/errors.js';
import { capture, type Env } from '../../lib/process.js';
import { readText } from '../../lib/text.js';

const resultsSchema = z
  .array(z.object({ msg: z.string(), metadata: z.object({ query: z.string().optional() }).optional() }))
  .default([])
  .transform((results) => results.map(({ msg, metadata }) => ({ message: msg, rule: metadata?.query ?? 'a rule' })));

const outputSchema = z.array(
  z.object({
    filename: z.string(),
    successes: z.number().default(0),
    failures: resultsSchema,
    warnings: resultsSchema,
    exceptions: resultsSchema,
  }),
);

export type Objection = z.output<typeof resultsSchema>[number];

export interface Ruling {
  deny: Objection[];
  warn: Objection[];
  /** How many rules the plan met. */
  rules: number;
}

/** conftest ran and gave no ruling. `output` is its own text, and may quote any of the plans. */
export class BrokenPolicy extends UserError {
  constructor(readonly output: string) {
    super('conftest could not evaluate the policy.');
  }
}

const FLAGS = ['--all-namespaces', '--no-fail', '--no-color', '--output=json', '--parser=json'];

/** Checks all plans in one process. `plans` has each root's JSON, and `folder` the Rego and its data. */
export async function conftest(
  program: string,
  { scratch, env, signal }: Workspace,
  folder: string,
  plans: ReadonlyMap<string, { json(): string }>,
): Promise<Map<string, Ruling>> {
  // conftest obeys a conftest.toml in its directory, and splits a path at commas and colons. Here it finds neither.
  const cwd = await fs.mkdtemp(path.join(scratch, 'policy-'));
  // A rule can tell the root from `data.conftest.file.dir`.
  const fileOf = (root: string) => path.join('plans', root, 'plan.json');
  try {
    await copyPolicy(folder, path.join(cwd, 'policy'));
    for (const [root, plan] of plans) {
      await fs.mkdir(path.dirname(path.join(cwd, fileOf(root))), { recursive: true });
      await fs.writeFile(path.join(cwd, fileOf(root)), plan.json(), { mode: 0o600 });
    }
    const args = ['test', ...FLAGS, '--policy=policy', '--data=policy', 'plans'];
    const { code, stdout, stderr } = await capture(program, args, { cwd, env: withoutSettings(env), signal });
    const results = code === 0 ? resultsIn(stdout) : undefined;
    if (results === undefined) throw new BrokenPolicy(stderr.trim() || "Its output is not conftest's JSON.");
    const rulingOf = (root: string): Ruling => {
      const own = results.filter(({ filename }) => filename === fileOf(root));
      if (own.length === 0) throw new BrokenPolicy(`It gave no result for ${root}.`);
      const [deny, warn] = [own.flatMap(({ failures }) => failures), own.flatMap(({ warnings }) => warnings)];
      const passed = own.reduce((sum, { successes, exceptions }) => sum + successes + exceptions.length, 0);
      return { deny, warn, rules: passed + deny.length + warn.length };
    };
    return new Map([...plans.keys()].map((root) => [root, rulingOf(root)]));
  } finally {
    await fs.rm(cwd, { recursive: true, force: true });
  }
}

async function copyPolicy(from: string, to: string): Promise<void> {
  await fs.mkdir(to);
  for (const name of await fs.readdir(from)) {
    const [source, target] = [path.join(from, name), path.join(to, name)];
    if ((await fs.stat(source)).isDirectory()) await copyPolicy(source, target);
    // conftest refuses a JSON file that begins with a byte order mark, which the decoder drops.
    else if (/\.(?:rego|json|ya?ml)$/.test(name))
      await fs.writeFile(target, readText(source, `The policy's file ${name}`));
  }
}

/** Each flag has a variable, and several of them switch rules off. The wrong Rego version can only fail. */
function withoutSettings(env: Env): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^CONFTEST_(?!REGO_VERSION$)/.test(name)));
}

function resultsIn(stdout: string): z.output<typeof outputSchema> | undefined {
  try {
    return outputSchema.parse(JSON.parse(stdout));
  } catch {
    return undefined;
  }
}
