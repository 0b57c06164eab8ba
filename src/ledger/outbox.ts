// What the forge still has to be told, beside the ends of rollouts. A run that cannot tell it leaves it to the next.
import { z } from 'zod';
import { commit } from './fields.js';

/** A push that may have made the notes of open pull requests outdated. */
export const outdatingSchema = z.object({
  commit,
  units: z.array(z.string()),
  /** The workflow run that recorded the push. */
  run: z.int().nullable(),
  at: z.iso.datetime(),
});

/** A rollout's commit status that the forge did not take. Its text is not kept, as it can quote a tool. */
export const unsentStatusSchema = z.object({
  commit,
  state: z.enum(['pending', 'success', 'failure']),
  at: z.iso.datetime(),
});

export type Outdating = z.output<typeof outdatingSchema>;
export type UnsentStatus = z.output<typeof unsentStatusSchema>;

const GIVEN_UP_AFTER_MS = 86_400_000;

/** Some refusals last, such as that of a missing permission. */
export const isGivenUp = ({ at }: { at: string }) => Date.now() - Date.parse(at) > GIVEN_UP_AFTER_MS;
