// The files that init writes for GitLab: the pipeline of a working directory, and a .gitlab-ci.yml where there is none.
import path from 'node:path';
import { ttlMilliseconds } from '../../config/ephemeral.js';
import type { Config } from '../../config/schema.js';
import { UsageError } from '../../lib/errors.js';
import { jobName, suffixOf } from '../gitlab/names.js';
import { refuseOnGitLab } from '../gitlab/refusals.js';
import type { WorkflowSpec } from '../workflows/spec.js';
import { compare, stamp, textOf, type WorkflowFile } from '../workflows/stamp.js';
import type { MainFile } from './main-file.js';
import { DEFAULT_IMAGE, DEFAULT_STAGE, IN_MERGE_REQUEST, type PipelineSpec, renderPipeline } from './pipeline.js';
import type { Program } from './program.js';
import { EVERY_PIPELINE, MAIN_FILE, pipelinePath, pipelineSlug } from './written.js';

/** A job can need 50 others, each of a `parallel` job counted, and the next wave needs a wave and its shares. */
const MOST_SHARES = 49;

interface PipelineOptions {
  program: Program;
  /** The audiences of the OIDC tokens that the roles in terragucci.yml take. */
  audiences: string[];
  main: MainFile | null;
}

export function pipelineSpecOf(spec: WorkflowSpec, config: Config, options: PipelineOptions): PipelineSpec {
  const { directory, planOnly } = spec;
  refuseUnworkable(spec, config);
  return {
    program: options.program,
    audiences: options.audiences,
    stage: options.main?.lastStage ?? DEFAULT_STAGE,
    image: spec.image ?? DEFAULT_IMAGE,
    directory: directory === '.' ? undefined : directory.replaceAll('$', '$$$$'),
    suffix: suffixOf(directory),
    slug: pipelineSlug(directory),
    mapped: spec.mapped.map((branch) => `$CI_COMMIT_BRANCH == "${branch}"`),
    planOnly,
    comments: !planOnly && config.comments,
    copySeconds: config.ephemeral && ttlMilliseconds(config.ephemeral.ttl) / 1000,
    shares: config.waves.jobs,
    waves: spec.waves,
  };
}

function refuseUnworkable({ directory, mapped, planOnly, app }: WorkflowSpec, config: Config): void {
  // A condition has no way to escape a quote. GitLab reads `%NAME%` in a variable as `$NAME`, and limits a job's name.
  const unfit = [directory, ...mapped].find((text) => /"|\$\[\[|\p{Cc}/u.test(text));
  const name = unfit ?? (/%\w+%|.{101}/u.test(directory) ? directory : undefined);
  if (name !== undefined) throw new UsageError(`A pipeline cannot name ${JSON.stringify(name)}. Rename it.`);
  // The jobs that plan refuse these too.
  refuseOnGitLab(config);
  if (planOnly) return;
  if (app !== null) throw new UsageError('terragucci.yml: GitLab has no Apps. Remove `github_app`.');
  if (config.waves.jobs > MOST_SHARES) {
    throw new UsageError(
      `terragucci.yml: on GitLab \`waves.jobs\` can be ${MOST_SHARES} at most, as a job can wait for only 50 others.`,
    );
  }
}

/**
 * For the user's own file. GitLab documents that a rule in an included file is not enough for a merge request
 * to get a pipeline. Repeating the plan job's rule, unlike `workflow:rules`, changes nothing for the user's jobs.
 */
export const planRuleLines = (directory: string) => [
  `${JSON.stringify(jobName('plan', suffixOf(directory)))}: # GitLab asks for this rule in this very file`,
  '  rules:',
  `    - if: ${IN_MERGE_REQUEST}`,
];

export const includeLines = (directory: string) => [
  'include:',
  `  - local: ${EVERY_PIPELINE}`,
  ...planRuleLines(directory),
];

export async function pipelineFiles(
  root: string,
  directory: string,
  pipeline: PipelineSpec,
  main: MainFile | null,
): Promise<[WorkflowFile, ...WorkflowFile[]]> {
  const [file, text] = [pipelinePath(directory), stamp(renderPipeline(pipeline))];
  const own = { path: file, text, found: compare(await textOf(path.join(root, file)), text) };
  const purpose = 'It includes that file, and is yours from now on.';
  const including = `${includeLines(directory).join('\n')}\n`;
  return main === null ? [own, { path: MAIN_FILE, text: including, found: 'nothing', purpose }] : [own];
}
