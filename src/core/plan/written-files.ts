import { z } from 'zod';
import type { Plan } from './plan.js';

const fileSchema = z.object({ filename: z.string() });

/** The files that the plan's resources of the `local` provider write or remove, as the configuration spells them. */
export function filesWrittenBy({ resource_changes }: Plan): string[] {
  return resource_changes
    .filter(({ provider_name, change }) => provider_name?.endsWith('/local') && !change.actions.includes('read'))
    .flatMap(({ change }) => [change.before, change.after])
    .flatMap((values) => fileSchema.safeParse(values).data?.filename ?? []);
}
