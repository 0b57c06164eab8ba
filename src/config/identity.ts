// The keys that say as whom, and with which variables, a unit runs.
import { z } from 'zod';
import { identitiesByCloud, identitiesByGlob } from './clouds.js';
import { EPHEMERAL_VARIABLE } from './ephemeral.js';
import { globLimitProblem } from './glob-limits.js';

const variables = z.record(z.string().regex(/^[^=\0]+$/, 'expected the name of a variable'), z.string());

export const envKey = z
  .record(variables.keyType, z.union([z.string(), variables]))
  .superRefine((entries, context) => {
    for (const [key, value] of Object.entries(entries)) {
      const path = typeof value === 'object' && EPHEMERAL_VARIABLE in value ? [key, EPHEMERAL_VARIABLE] : [key];
      if (path.includes(EPHEMERAL_VARIABLE)) {
        context.addIssue({ code: 'custom', path, message: 'terragucci sets it, and only in an ephemeral copy' });
      }
      const excess = typeof value === 'object' ? globLimitProblem(key) : null;
      if (excess !== null) context.addIssue({ code: 'custom', path: [key], message: excess });
      // An empty value is a glob whose variables are all commented out.
      if (typeof value !== 'string' || value === '' || !/[/*]/.test(key)) continue;
      context.addIssue({ code: 'custom', path: [key], message: 'expected a map of variables under a glob' });
    }
  })
  .default({})
  .describe('Environment variables for all units, or for a glob of units.');

export const credentialsKey = identitiesByGlob
  .default({})
  .describe('For a glob of units, their AWS roles, and their identities in Azure and Google Cloud.');

export const oidcKey = identitiesByCloud
  .prefault({})
  .describe('For each cloud, one identity that plans and one that applies, for all units.');
