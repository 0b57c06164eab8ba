import { z } from 'zod';
import { ephemeralKey } from './ephemeral.js';
import { generateKey } from './generate.js';
import { githubAppKey } from './github-app.js';
import { credentialsKey, envKey, oidcKey } from './identity.js';
import { projectKeys } from './projects.js';
import { ruleKeys } from './rules.js';
import { stepsKey } from './steps.js';
import { binaryName, glob, release } from './terms.js';

export const configSchema = z.strictObject({
  binary: binaryName.optional().describe("The program that Terragrunt runs. Unset: Terragrunt's choice."),
  version: z
    .union([release, z.record(glob, release)])
    .optional()
    .describe("The binary's release, or a map of globs to releases."),
  image: z.string().optional().describe('A container for the jobs that init writes.'),
  env: envKey,
  redact: z.array(glob).default([]).describe('Globs over the names of further variables whose values are secret.'),
  note: z
    .strictObject({ values: z.boolean().default(true).describe('False shows the names of attributes only.') })
    .prefault({}),
  ...ruleKeys,
  locks: z.enum(['apply', 'plan']).default('apply').describe("When a pull request takes its units' locks."),
  respond: z
    .strictObject({
      drift: z
        .enum(['issue', 'pull-request', 'attribute'])
        .default('issue')
        .describe(
          'Beside the issue: `pull-request` writes drift back as code, and `attribute` also names who caused it.',
        ),
    })
    .prefault({}),
  steps: stepsKey,
  oidc: oidcKey,
  github_app: githubAppKey,
  generate: generateKey,
  ephemeral: ephemeralKey,
  ...projectKeys,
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
      credentials: credentialsKey,
    })
    .prefault({}),
  waves: z
    .strictObject({
      canary: z.array(glob).default([]).describe('Units that go first.'),
      jobs: z.int().min(1).max(256).default(1).describe('How many jobs share the apply of a wave.'),
    })
    .prefault({}),
});

export type Config = z.output<typeof configSchema>;
