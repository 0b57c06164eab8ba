// The changes of a plan as a report shows them. These types hold no secret.
import { z } from 'zod';

export const SENSITIVE = '(sensitive)';
export const UNKNOWN = '(known after apply)';

const shown = z
  .string()
  .nullable()
  .describe('One line of text. Null where there is no value, or it is known and values are not shown.');

export const countsSchema = z.object({
  create: z.int(),
  update: z.int(),
  replace: z.int(),
  delete: z.int(),
  import: z.int(),
  move: z.int(),
  forget: z.int(),
  outputs: z.int(),
});

export const resourceChangeSchema = z.object({
  address: z.string(),
  action: z.enum(['create', 'update', 'replace', 'delete', 'forget', 'read', 'import', 'move', 'invoke']),
  moved_from: z.string().nullable(),
  importing: z.boolean(),
  attributes: z.array(z.object({ name: z.string(), before: shown, after: shown, forces_replacement: z.boolean() })),
});

export const outputChangeSchema = z.object({
  name: z.string(),
  action: z.enum(['create', 'update', 'delete']),
  before: shown,
  after: shown,
});

export const differenceSchema = z.object({
  resource: z.string().describe('The address of a resource, or `output.NAME`.'),
  attribute: z.string().nullable().describe('Null where the action differs, or the value of an output.'),
  previewed: shown,
  planned: shown,
});

export type Difference = z.output<typeof differenceSchema>;
export type Counts = z.output<typeof countsSchema>;
export type ResourceChange = z.output<typeof resourceChangeSchema>;
export type OutputChange = z.output<typeof outputChangeSchema>;
export type AttributeChange = ResourceChange['attributes'][number];

export interface Changes {
  resources: ResourceChange[];
  outputs: OutputChange[];
}
