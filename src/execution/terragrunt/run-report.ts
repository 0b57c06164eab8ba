import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';

const reportSchema = z.array(
  z.object({ Name: z.string(), Result: z.string(), Reason: z.string().optional(), Cause: z.string().optional() }),
);

export type Reported = z.output<typeof reportSchema>[number];

/** Finds a unit's entry in what `--report-file` wrote. A Terragrunt that was killed wrote none, or half of one. */
export function readRunReport(file: string, directory: string): (unit: string) => Reported | undefined {
  let entries: Reported[];
  try {
    entries = reportSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch {
    entries = [];
  }
  const byName = new Map<string, Reported | undefined>();
  // A unit in the working directory goes by that directory's name, which a unit below it may have too.
  for (const entry of entries) byName.set(entry.Name, byName.has(entry.Name) ? undefined : entry);
  return (unit) => byName.get(unit === '.' ? path.basename(directory) : unit);
}
