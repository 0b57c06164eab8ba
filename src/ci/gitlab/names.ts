// The names on which a GitLab pipeline and the jobs of ../../entry/gitlab agree.

/** The name of each of terragucci's jobs begins with this, and that of the manual job that resumes also has `resume`. */
export const JOB_PREFIX = 'terragucci';
export const RESUME_JOB = `${JOB_PREFIX}:resume`;

/** What sets apart the jobs of one working directory from those of another. */
export const suffixOf = (directory: string) => (directory === '.' ? '' : ` (${directory})`);

export const jobName = (name: string, suffix: string) => `${JOB_PREFIX}:${name}${suffix}`;

export { variableOf } from '../../lib/ci-terms.js';

/** Each entry of `id_tokens` that is for terragucci begins with this. A token is chosen by its audience. */
export const ID_TOKEN_PREFIX = 'TERRAGUCCI_ID_TOKEN';

/** Set in the jobs of the CI/CD component. */
export const COMPONENT_VARIABLE = 'TERRAGUCCI_COMPONENT';

/** GitLab keeps only what is in the project's directory. Git ignores this folder at its root. */
export const JOB_FOLDER = '.terragucci-job';

export const JOB_PATHS = {
  /** `cache:paths`: the tools, the providers and the engines. */
  cache: `${JOB_FOLDER}/cache`,
  /** `artifacts:paths`: the encrypted saved plans, and the whole plan as text. */
  artifacts: `${JOB_FOLDER}/artifacts`,
  /** `artifacts:paths` of the jobs that split and plan for a later one. All of it is encrypted. */
  shares: `${JOB_FOLDER}/shares`,
  /** `artifacts:reports:terraform` */
  counts: `${JOB_FOLDER}/counts.json`,
  /** `artifacts:reports:dotenv` */
  outputs: `${JOB_FOLDER}/outputs.env`,
};

/** Whether the variable holds a token or a key of terragucci's, which no tool may inherit and no text may show. */
export const isJobSecret = (name: string) =>
  /^TERRAGUCCI_(?:(?:NOTE_|DEVELOPER_|COPIES_)?TOKEN|PLAN_KEY|MIRROR)$/.test(name) || name.startsWith(ID_TOKEN_PREFIX);
