// The kinds of value that several keys share.
import { z } from 'zod';
import { globLimitProblem } from './globs.js';

export const glob = z
  .string()
  .min(1)
  .superRefine((text, context) => {
    const message = globLimitProblem(text);
    if (message !== null) context.addIssue({ code: 'custom', message });
  });
export const release = z.string('expected an exact release, such as 1.11.5').regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/);
export const shellCommand = z.string().regex(/\S/, 'expected a command');
export const binaryName = z.enum(['tofu', 'terraform', 'choudoufu']);
