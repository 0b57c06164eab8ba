// The text of the GitLab pipeline that init writes, and of the CI/CD component. examples/gitlab has a result.
//
// The file is included in the user's own, with which it shares all top-level keys. So it has nothing but jobs: no
// `stages`, `default`, `variables` or `workflow`.
import {
  COMPONENT_VARIABLE,
  ID_TOKEN_PREFIX,
  JOB_FOLDER,
  JOB_PATHS,
  JOB_PREFIX,
  jobName,
  variableOf,
} from '../gitlab/names.js';
import { CHORE, STARTED_FOR } from '../ci.js';
import { commented, explained, inline, shared, spaced, toYaml } from '../workflows/document.js';
import { installScript, type Program, REMOVE_PROGRAM } from './program.js';
import { CATCH_UP, DRIFT, estateSchedule } from './schedules.js';

export interface PipelineSpec {
  program: Program;
  stage: string;
  image: string;
  /** The value of a variable, so a `$` is doubled. Undefined for the repository's root. */
  directory: string | undefined;
  /** It ends each name, and keeps the jobs of several working directories apart. */
  suffix: string;
  /** The same for the names that take few characters: those of caches, resource groups and environments. */
  slug: string;
  /** A condition for each branch that applies, beside the default one. */
  mapped: string[];
  /** The audiences of the OIDC tokens. */
  audiences: string[];
  planOnly: boolean;
  isComponent?: true;
  /** Whether a webhook reports comments. */
  comments: boolean;
  /** How long a merge request's copy lasts, where there are copies. */
  copySeconds: number | undefined;
  /** How many jobs share a merge request's plans, a wave or a check for drift. */
  shares: number;
  /** How many waves get jobs of their own, where they are shared. */
  waves: number;
}

export const DEFAULT_IMAGE = 'node:24';
/** The last of the stages that a pipeline has unless it names its own. */
export const DEFAULT_STAGE = 'deploy';

/** The most that gitlab.com's runners allow. A project's default is one hour. */
const TIMEOUT = '3h';

const source = (name: string) => `$CI_PIPELINE_SOURCE == "${name}"`;
const schedule = (description: string) => `$CI_PIPELINE_SCHEDULE_DESCRIPTION == "${description}"`;
export const IN_MERGE_REQUEST = source('merge_request_event');
const ON_DEFAULT_BRANCH = '$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH';
const HAS_CHORE = `$${variableOf(CHORE)}`;
const HAS_COMMENT = `$${variableOf(STARTED_FOR)} =~ /^comment/`;

/** True in the pipelines that are there for terragucci alone. The user's jobs should stay out of them. */
export const ownPipelines = (comments: boolean) =>
  [
    '$CI_PIPELINE_SCHEDULE_DESCRIPTION =~ /^terragucci/',
    ...(comments ? [source('trigger'), HAS_COMMENT] : []),
    HAS_CHORE,
  ].join(' || ');

type Entry = [key: unknown, value: unknown];

export function renderPipeline(spec: PipelineSpec): string {
  const entries = [
    ...templates(spec),
    ...mergeRequestJobs(spec),
    ...(spec.planOnly ? [] : [...copyJobs(spec), ...branchJobs(spec)]),
  ];
  return toYaml(new Map(entries.map(([key, value]) => [spaced(key), value])), { anchors: true });
}

const install = ({ program }: PipelineSpec) => shared('install', installScript(program));
const base = ({ suffix }: PipelineSpec) => `.${JOB_PREFIX}${suffix}`;
const toCopy = ({ suffix }: PipelineSpec) => `.${JOB_PREFIX}-copy${suffix}`;
const branchCache = ({ slug }: PipelineSpec) => ({ key: `${slug}-branches` });
const toApply = ({ suffix }: PipelineSpec) => `.${JOB_PREFIX}-apply${suffix}`;

function templates(spec: PipelineSpec): Entry[] {
  const { stage, image, directory, audiences, slug } = spec;
  const tokens = audiences.map((aud, index) => [`${ID_TOKEN_PREFIX}_${index + 1}`, { aud }] as const);
  const every = {
    stage,
    needs: commented(inline([]), 'waits for none of your jobs'),
    inherit: { default: inline(['tags']), variables: false },
    image: commented(image, 'any image with Node 20 or later and git'),
    variables: {
      [variableOf('working-directory')]: directory,
      [COMPONENT_VARIABLE]: spec.isComponent && 'true',
      GIT_STRATEGY: 'clone',
    },
    id_tokens: tokens.length > 0 ? Object.fromEntries(tokens) : undefined,
    cache: { key: `${slug}-merge-requests`, paths: inline([JOB_PATHS.cache]) },
    artifacts: { when: 'always', access: 'developer', expire_in: '14 days', paths: inline([JOB_PATHS.artifacts]) },
  };
  const changing = (cache?: object) => ({
    extends: base(spec),
    interruptible: false,
    timeout: TIMEOUT,
    variables: { RUNNER_AFTER_SCRIPT_TIMEOUT: '10m' },
    cache,
    after_script: shared('stop', [
      commented('test "$CI_JOB_STATUS" != success || exit 0', 'the rest lets a cancelled apply save its state'),
      install(spec),
      'terragucci job stop',
      REMOVE_PROGRAM,
    ]),
  });
  const how =
    'To add tags, variables or a cloud log-in, repeat this key or the next in .gitlab-ci.yml with just those.';
  const entries: Entry[] = [
    [explained(`.${JOB_PREFIX}-install${spec.suffix}`, 'Fetches the pinned program.'), { script: install(spec) }],
    [explained(base(spec), 'What every job has.', how), every],
  ];
  if (spec.planOnly) return entries;
  entries.push([explained(toApply(spec), 'What the jobs that apply have too.'), changing(branchCache(spec))]);
  if (spec.copySeconds !== undefined) entries.push([explained(toCopy(spec), 'The same for copies.'), changing()]);
  return entries;
}

interface JobKeys {
  /** The argument of `terragucci job`, where it is not the job's name. */
  command?: string;
  /** The comment above the job. */
  about?: string;
  /** A line of the script that comes before the program is fetched. */
  first?: unknown;
  [key: string]: unknown;
}

function job(spec: PipelineSpec, name: string, { command = name, about, first, ...keys }: JobKeys): Entry {
  const key = jobName(name, spec.suffix);
  const script = inline([...(first ? [first] : []), install(spec), `terragucci job ${command}`, REMOVE_PROGRAM]);
  return [about === undefined ? key : explained(key, about), { extends: toApply(spec), ...keys, script }];
}

function mergeRequestJobs(spec: PipelineSpec): Entry[] {
  const common = () => ({ extends: base(spec), rules: [{ if: IN_MERGE_REQUEST }], interruptible: true });
  const shared =
    spec.shares > 1
      ? sharedPlans(spec, '', common, { about: 'Splits what a merge request reaches among the jobs below.' })
      : undefined;
  return [
    ...(shared?.jobs ?? []),
    job(spec, 'plan', {
      about: 'Plans what a merge request changes, and comments with the result.',
      ...common(),
      ...shared?.joining,
      // A fork's result is fetched by an account that has no role in the fork.
      artifacts: {
        access: commented('all', 'like its log. It has no saved plan'),
        reports: { terraform: JOB_PATHS.counts },
      },
    }),
    job(spec, 'check', { about: 'Checks its format and its inputs.', ...common() }),
  ];
}

/** The jobs that come before a plan which several share, and the keys of the job that joins their results. */
function sharedPlans(spec: PipelineSpec, ending: string, common: () => object, splitting: JobKeys) {
  const [split, share] = [`split${ending}`, `plan-share${ending}`];
  const artifacts = () => ({ expire_in: '1 day', paths: inline([JOB_PATHS.shares]) });
  const needs = (...names: string[]) => inline(names.map((name) => jobName(name, spec.suffix)));
  return {
    jobs: [
      job(spec, split, {
        command: 'split',
        ...common(),
        ...splitting,
        artifacts: { ...artifacts(), reports: { dotenv: JOB_PATHS.outputs } },
      }),
      job(spec, share, {
        command: 'plan-share',
        ...common(),
        needs: needs(split),
        parallel: spec.shares,
        artifacts: artifacts(),
        // GitLab starts all jobs of a `parallel`, however few units there are.
        first: `test "$CI_NODE_INDEX" -le "$${variableOf('shares')}" || exit 0`,
      }),
    ],
    // It also runs after a share has died, to show that share's units as failed.
    joining: { needs: needs(split, share), when: 'always' },
  };
}

/** A copy runs unmerged code, so its jobs stay in the merge request's pipeline, which has no protected variable. */
function copyJobs(spec: PipelineSpec): Entry[] {
  const { copySeconds, slug, suffix } = spec;
  if (copySeconds === undefined) return [];
  const name = `${slug}/pr-$CI_MERGE_REQUEST_IID`;
  const conditions = [
    IN_MERGE_REQUEST,
    '$CI_MERGE_REQUEST_EVENT_TYPE != "merge_train"',
    '$CI_MERGE_REQUEST_SOURCE_PROJECT_ID == $CI_MERGE_REQUEST_PROJECT_ID',
  ];
  const common = () => ({
    extends: toCopy(spec),
    rules: shared('copied', [{ if: conditions.join(' && ') }]),
    resource_group: name,
  });
  return [
    job(spec, 'copy', {
      about: "Makes or updates the merge request's copy.",
      needs: [{ job: jobName('plan', suffix), artifacts: false }],
      ...common(),
      environment: { name, on_stop: jobName('copy-down', suffix), auto_stop_in: `${copySeconds} seconds` },
    }),
    job(spec, 'copy-down', {
      about: 'GitLab runs it when the merge request is merged or closed, or the copy expires.',
      ...common(),
      environment: { name, action: 'stop' },
      when: 'manual',
      allow_failure: true,
    }),
  ];
}

function branchJobs(spec: PipelineSpec): Entry[] {
  const { mapped, comments, shares, suffix } = spec;
  const applies = mapped.length > 0 ? `(${[ON_DEFAULT_BRANCH, ...mapped].join(' || ')})` : ON_DEFAULT_BRANCH;
  // Only the default branch's pipeline hears of a comment. It hands the comment on to a mapped branch.
  const command = comments && mapped.length > 0 ? `(${HAS_CHORE} || ${HAS_COMMENT})` : HAS_CHORE;
  const rollout = () =>
    shared('rollout', [
      { if: command, when: 'never' },
      { if: `${applies} && $CI_PIPELINE_SOURCE =~ /^(push|web|api)$/` },
    ]);
  const daily = () => [{ if: `${applies} && ${schedule(DRIFT)}` }];
  const site = `${JOB_FOLDER}/estate`;
  return [
    ...(shares > 1
      ? sharedWaves(spec, rollout)
      : [job(spec, 'apply', { about: 'Plans and applies each wave. A held wave ends it green.', rules: rollout() })]),
    job(spec, 'resume', {
      about: 'Run it after an approval, to go on. It does not block the pipeline.',
      rules: rollout(),
      when: 'manual',
      allow_failure: true,
    }),
    job(spec, 'comment', {
      about: `${comments ? 'Answers /terragucci comments, and does' : 'Does'} the chore of a pipeline that you start.`,
      rules: [
        // GitLab turns off a webhook whose calls make no pipeline, so the job runs for every comment.
        ...(comments ? [{ if: `${ON_DEFAULT_BRANCH} && ${source('trigger')}` }] : []),
        { if: `${applies} && ${command}` },
      ],
    }),
    job(spec, 'drift', {
      about: 'The jobs below run on the schedules that you create with these descriptions.',
      extends: base(spec),
      rules: daily(),
      timeout: TIMEOUT,
      cache: branchCache(spec),
      parallel: shares > 1 ? shares : undefined,
    }),
    ...(spec.copySeconds !== undefined
      ? [job(spec, 'sweep', { extends: base(spec), rules: daily(), cache: inline([]) })]
      : []),
    job(spec, 'catch-up', {
      about: 'Starts a pipeline for what is approved, was lost, or waited for a window.',
      extends: base(spec),
      rules: [DRIFT, CATCH_UP].map((description) => ({ if: `${ON_DEFAULT_BRANCH} && ${schedule(description)}` })),
      resource_group: `${spec.slug}-catch-up`,
      cache: inline([]),
    }),
    job(spec, 'estate', {
      about: "Publishes the estate page as this project's site on Pages, which may be public.",
      extends: base(spec),
      rules: [{ if: `${ON_DEFAULT_BRANCH} && ${schedule(estateSchedule(suffix))}` }],
      resource_group: `${JOB_PREFIX}-pages`,
      cache: branchCache(spec),
      pages: { publish: site },
      artifacts: { paths: inline([site]) },
    }),
  ];
}

/** A split takes no outputs of the jobs before it. A share also runs where a wave failed in part. */
function sharedWaves(spec: PipelineSpec, rules: () => unknown): Entry[] {
  const named = (name: string) => jobName(name, spec.suffix);
  const after = (number: number) =>
    [`wave-${number}`, `share-${number}`].map((name) => ({ job: named(name), artifacts: false }));
  const count = Math.max(spec.waves, 1);
  const waves = Array.from({ length: count }, (_, index) => index + 1).flatMap((number) => {
    const isFirst = number === 1;
    const { jobs, joining } = sharedPlans(
      spec,
      `-${number}`,
      () => ({ rules: rules() }),
      isFirst
        ? { about: 'Each wave is planned and passes the gate. Several jobs plan and apply a wide one.' }
        : { command: 'next-split', needs: after(number - 1) },
    );
    return [
      ...jobs,
      job(spec, `wave-${number}`, {
        command: isFirst ? 'wave' : 'next-wave',
        ...joining,
        rules: rules(),
        artifacts: { reports: { dotenv: JOB_PATHS.outputs } },
      }),
      job(spec, `share-${number}`, {
        command: 'share',
        needs: inline([named(`wave-${number}`)]),
        rules: rules(),
        when: 'always',
        parallel: spec.shares,
      }),
    ];
  });
  const about = 'Deeper waves, and whatever else is owed.';
  return [...waves, job(spec, 'rest', { about, needs: after(count), rules: rules(), when: 'always' })];
}
