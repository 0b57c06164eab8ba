import type { Config } from '../../config/schema.js';
import type { ForgeName } from './forges.js';

/** What the flags and the repository decide. */
export interface Form {
  forge: ForgeName;
  /** The root action alone, or a job a wave. */
  single: boolean;
  planOnly: boolean;
  waves: number;
  /** The default branch. */
  branch: string;
  /** The working directory, from the repository's root. */
  directory: string;
  /** `OWNER/REPO@REF`, where the actions are folders of one repository. */
  actionsFrom: string | undefined;
  enterpriseServer?: boolean | undefined;
}

/** All that a workflow depends on. */
export interface Shape extends Form {
  image: string | undefined;
  /** The other branches that apply. */
  mapped: string[];
  oidc: boolean;
  /** The GitHub App that the applying jobs sign in as. */
  app: { id: string; restrictsLedger: boolean } | null;
  locksOnPlan: boolean;
  beforeMerge: boolean;
  /** Whether pull requests get copies. */
  ephemeral: boolean;
  /** Whether several jobs share a wide wave. */
  shares: boolean;
  /** How many jobs share the check of one branch for drift. */
  driftShares: number;
  /** Whether a held wave goes to a job with an environment. */
  environment: boolean;
  /** Whether each wave has jobs of its own. Shares and environments are made of jobs, so they need that in any form. */
  chained: boolean;
}

export const ENVIRONMENT = 'terragucci';

const MATRIX_LIMIT = 256;

export function shapeOf(form: Form, config: Config): Shape {
  const applies = !form.planOnly;
  const shares = applies && config.waves.jobs > 1;
  const environment = applies && [config.approval].flat().includes('environment');
  const mapped = applies ? Object.keys(config.apply.branches).filter((branch) => branch !== form.branch) : [];
  const app = config.github_app;
  return {
    ...form,
    image: config.image,
    mapped,
    oidc: [config.terragrunt.credentials, config.oidc, config.ephemeral?.credentials ?? {}].some(
      (roles) => Object.keys(roles).length > 0,
    ),
    app: applies && app ? { id: String(app.id), restrictsLedger: app.restrict_ledger } : null,
    locksOnPlan: applies && config.locks === 'plan',
    beforeMerge: applies && config.apply.when === 'pull-request',
    ephemeral: applies && config.ephemeral !== undefined,
    shares,
    driftShares: Math.min(config.waves.jobs, MATRIX_LIMIT),
    environment,
    chained: applies && (!form.single || shares || environment),
  };
}

/**
 * Whether the code of a mapped branch runs only in runs on that branch, which have its own OIDC subject.
 * Gitea has no OIDC, and would cancel one such run for the next.
 */
export const hasBranchRuns = ({ forge, mapped }: Shape) => forge !== 'gitea' && mapped.length > 0;
