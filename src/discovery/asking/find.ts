import { existsSync } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { type Identity, identityOf } from '../../cloud/credentials/identity.js';
import type { Workspace } from '../../config/workspace.js';
import { EXCLUDES_FILE } from '../../core/units/file-names.js';
import { resolvePattern } from '../../core/units/pattern.js';
import { UserError } from '../../lib/errors.js';
import { readText } from '../../lib/text.js';
import type { Exclusion } from '../reading.js';
import { gistOf } from './diagnostic.js';
import { type Answer, errorsOf, inquire } from './inquiry.js';
import { type Suppressed, suppressedIn } from './suppressed.js';

const listing = z.array(
  z.object({
    type: z.string(),
    path: z.string(),
    dependencies: z.array(z.string()).default([]),
    reading: z.array(z.string()).default([]),
    exclude: z
      .object({ if: z.boolean(), actions: z.array(z.string()).nullish(), exclude_dependencies: z.boolean().nullish() })
      .optional(),
  }),
);

/** Paths are absolute. */
interface FoundUnit {
  dependencies: string[];
  reading: string[];
  exclusion: Exclusion | null;
}

export interface Found extends Suppressed {
  /** By directory. */
  units: Map<string, FoundUnit>;
}

interface Search {
  needless?: AbortSignal;
  filters?: readonly string[];
  /** Leaves out the dependencies and the `exclude` blocks. */
  brief?: boolean;
}

/** `find` passes over every error and exits 0. Its debug log is the one place that tells of them. */
export async function find(
  workspace: Workspace,
  identity: Identity,
  { filters, brief, needless }: Search = {},
): Promise<Found> {
  const scope = filters ? await filtersFlag(workspace, filters) : ['--no-filters-file'];
  const details = brief ? [] : ['--dependencies', '--exclude'];
  const args = ['find', '--json', '--reading', '--log-level', 'debug', ...scope, ...details];
  const answer = await inquire(workspace, args, { identity, needless });
  // Terragrunt reads this file whatever its flags say, and does not name it where it cannot be decoded.
  const excludes = path.join(workspace.dir, EXCLUDES_FILE);
  if (!answer.ok && existsSync(excludes)) readText(excludes, EXCLUDES_FILE);
  const absolute = (each: string) => resolvePattern(workspace.dir, each);
  const units: Found['units'] = new Map();
  for (const { type, path: dir, dependencies, reading, exclude } of listingOf(answer)) {
    if (type !== 'unit') continue;
    const exclusion = exclude?.if
      ? { actions: exclude.actions ?? [], withDependencies: !!exclude.exclude_dependencies }
      : null;
    units.set(absolute(dir), {
      dependencies: dependencies.map(absolute),
      reading: reading.map(absolute),
      exclusion,
    });
  }
  return {
    units,
    ...suppressedIn(
      answer.messages.map(({ text }) => text),
      [...units.keys()],
    ),
  };
}

/** The directories of the units and stacks that filter queries select. */
export async function select(workspace: Workspace, filters: readonly string[]): Promise<Set<string>> {
  const args = ['find', '--json', ...(await filtersFlag(workspace, filters))];
  const answer = await inquire(workspace, args, { identity: identityOf(workspace, 'plan') });
  if (answer.ok) return new Set(listingOf(answer).map((each) => path.resolve(workspace.dir, each.path)));
  const cause = answer.messages.map(({ text }) => text).filter((text) => !text.startsWith('TIP'));
  throw new UserError(
    `Terragrunt does not accept the queries of .terragrunt-filters or TG_FILTER:\n${cause.join('\n')}`,
  );
}

/** In a file, since there may be more queries than a command line holds. */
export async function filtersFlag({ scratch }: Workspace, filters: readonly string[]): Promise<string[]> {
  const file = path.join(await mkdtemp(path.join(scratch, 'filters-')), 'queries');
  await writeFile(file, filters.join('\n'));
  return ['--filters-file', file];
}

function listingOf(answer: Answer): z.output<typeof listing> {
  if (answer.ok) return listing.parse(JSON.parse(answer.stdout));
  const gist = gistOf(errorsOf(answer).at(-1) ?? '');
  throw new UserError(`Terragrunt could not list the units: ${gist}. Run \`terragrunt find\` to see the whole error.`);
}
