import { z } from 'zod';

/** How the command line is given a GitHub App. The tools never inherit them. */
export const APP_VARIABLES = { id: 'TERRAGUCCI_APP_ID', privateKey: 'TERRAGUCCI_APP_PRIVATE_KEY' };

const EXPECTED = "expected the App's id or its client id";

export const githubAppKey = z
  .strictObject({
    id: z
      .union([z.int(EXPECTED).positive(EXPECTED), z.string().regex(/^[\w.]+$/, EXPECTED)], EXPECTED)
      .describe("The App's id or its client id. Neither is a secret."),
    restrict_ledger: z
      .boolean()
      .default(false)
      .describe('Whether a ruleset lets only the App write the ledger. init then refuses settings that need pull requests to write it.'),
  })
  .optional()
  .describe('A GitHub App that pushes and merges in the applying jobs that init writes.');
