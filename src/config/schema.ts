import { z } from 'zod';

const glob = z.string().min(1);
const release = z.string('expected an exact release, such as 1.11.5').regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/);
const gateMode = z.enum(['always', 'on-destroy', 'never']);
const approvalMode = z.enum(['comment', 'ledger']);

export const configSchema = z.strictObject({
  binary: z
    .enum(['tofu', 'terraform', 'choudoufu'])
    .optional()
    .describe("The program that Terragrunt runs. Unset: Terragrunt's choice."),
  version: release.optional().describe("The binary's release."),
  image: z.string().optional().describe('A container for the jobs that init writes.'),
  env: z
    .record(z.string().regex(/^[^=\0]+$/, 'expected the name of a variable'), z.string())
    .default({})
    .describe('Environment variables for all units.'),
  redact: z.array(glob).default([]).describe('Globs over the names of further variables whose values are secret.'),
  note: z
    .strictObject({ values: z.boolean().default(true).describe('False shows the names of attributes only.') })
    .prefault({}),
  gate: z
    .union([gateMode, z.record(glob, gateMode)])
    .default('always')
    .describe('Which waves are held. In a map of globs the first match wins, and a unit without one is `always`.'),
  approval: z
    .union([approvalMode, z.array(approvalMode).min(1)])
    .optional()
    .describe('What counts as an approval. Unset: `comment` with a forge, `ledger` without one.'),
  terragrunt: z
    .strictObject({
      version: release.optional().describe("Terragrunt's release."),
      parallelism: z.int().min(1).optional().describe('How many units run at once.'),
      dependents: z
        .enum(['plan', 'follow'])
        .default('plan')
        .describe('`follow` only lists the dependents in a pull request. They are planned after the merge.'),
      exclude: z.array(glob).default([]).describe('Units that are never run.'),
      reads: z
        .record(glob, z.array(glob))
        .default({})
        .describe('For a glob of units, the paths that they read in ways that no parser can see.'),
    })
    .prefault({}),
  waves: z.strictObject({ canary: z.array(glob).default([]).describe('Units that go first.') }).prefault({}),
});

export type Config = z.output<typeof configSchema>;
export type GateMode = z.output<typeof gateMode>;
export type ApprovalMode = z.output<typeof approvalMode>;
