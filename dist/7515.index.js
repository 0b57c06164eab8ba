export const id = 7515;
export const ids = [7515];
export const modules = {

/***/ 97515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   __: () => (/* binding */ DEFAULT_IMAGE),
/* harmony export */   ju: () => (/* binding */ renderPipeline),
/* harmony export */   lh: () => (/* binding */ IN_MERGE_REQUEST),
/* harmony export */   ll: () => (/* binding */ DEFAULT_STAGE),
/* harmony export */   ok: () => (/* binding */ ownPipelines)
/* harmony export */ });
/* harmony import */ var _gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87637);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68741);
/* harmony import */ var _workflows_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55263);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88045);
/* harmony import */ var _schedules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51003);
// The text of the GitLab pipeline that init writes, and of the CI/CD component. examples/gitlab has a result.
//
// The file is included in the user's own, with which it shares all top-level keys. So it has nothing but jobs: no
// `stages`, `default`, `variables` or `workflow`.





const DEFAULT_IMAGE = 'node:24';
/** The last of the stages that a pipeline has unless it names its own. */ const DEFAULT_STAGE = 'deploy';
/** The most that gitlab.com's runners allow. A project's default is one hour. */ const TIMEOUT = '3h';
const source = (name)=>`$CI_PIPELINE_SOURCE == "${name}"`;
const schedule = (description)=>`$CI_PIPELINE_SCHEDULE_DESCRIPTION == "${description}"`;
const IN_MERGE_REQUEST = source('merge_request_event');
const ON_DEFAULT_BRANCH = '$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH';
const HAS_CHORE = `$${(0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .variableOf */ .Qn)(_ci_js__WEBPACK_IMPORTED_MODULE_3__/* .CHORE */ .U8)}`;
const HAS_COMMENT = `$${(0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .variableOf */ .Qn)(_ci_js__WEBPACK_IMPORTED_MODULE_3__/* .STARTED_FOR */ .sq)} =~ /^comment/`;
/** True in the pipelines that are there for terragucci alone. The user's jobs should stay out of them. */ const ownPipelines = (comments)=>[
        '$CI_PIPELINE_SCHEDULE_DESCRIPTION =~ /^terragucci/',
        ...comments ? [
            source('trigger'),
            HAS_COMMENT
        ] : [],
        HAS_CHORE
    ].join(' || ');
function renderPipeline(spec) {
    const entries = [
        ...templates(spec),
        ...mergeRequestJobs(spec),
        ...spec.planOnly ? [] : [
            ...copyJobs(spec),
            ...branchJobs(spec)
        ]
    ];
    return (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .toYaml */ .fE)(new Map(entries.map(([key, value])=>[
            (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .spaced */ .ji)(key),
            value
        ])), {
        anchors: true
    });
}
const install = ({ program })=>(0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('install', (0,_program_js__WEBPACK_IMPORTED_MODULE_2__/* .installScript */ .tH)(program));
const base = ({ suffix })=>`.${_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PREFIX */ .Pn}${suffix}`;
const toCopy = ({ suffix })=>`.${_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PREFIX */ .Pn}-copy${suffix}`;
const branchCache = ({ slug })=>({
        key: `${slug}-branches`
    });
const toApply = ({ suffix })=>`.${_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PREFIX */ .Pn}-apply${suffix}`;
function templates(spec) {
    const { stage, image, directory, audiences, slug } = spec;
    const tokens = audiences.map((aud, index)=>[
            `${_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .ID_TOKEN_PREFIX */ .Rv}_${index + 1}`,
            {
                aud
            }
        ]);
    const every = {
        stage,
        needs: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .commented */ .ni)((0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)([]), 'waits for none of your jobs'),
        inherit: {
            default: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)([
                'tags'
            ]),
            variables: false
        },
        image: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .commented */ .ni)(image, 'any image with Node 20 or later and git'),
        variables: {
            [(0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .variableOf */ .Qn)('working-directory')]: directory,
            [_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPONENT_VARIABLE */ .fJ]: spec.isComponent && 'true',
            GIT_STRATEGY: 'clone'
        },
        id_tokens: tokens.length > 0 ? Object.fromEntries(tokens) : undefined,
        cache: {
            key: `${slug}-merge-requests`,
            paths: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)([
                _gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PATHS */ .nA.cache
            ])
        },
        artifacts: {
            when: 'always',
            access: 'developer',
            expire_in: '14 days',
            paths: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)([
                _gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PATHS */ .nA.artifacts
            ])
        }
    };
    const changing = (cache)=>({
            extends: base(spec),
            interruptible: false,
            timeout: TIMEOUT,
            variables: {
                RUNNER_AFTER_SCRIPT_TIMEOUT: '10m'
            },
            cache,
            after_script: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('stop', [
                (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .commented */ .ni)('test "$CI_JOB_STATUS" != success || exit 0', 'the rest lets a cancelled apply save its state'),
                install(spec),
                'terragucci job stop',
                _program_js__WEBPACK_IMPORTED_MODULE_2__/* .REMOVE_PROGRAM */ .Cb
            ])
        });
    const how = 'To add tags, variables or a cloud log-in, repeat this key or the next in .gitlab-ci.yml with just those.';
    const entries = [
        [
            (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .explained */ .to)(`.${_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PREFIX */ .Pn}-install${spec.suffix}`, 'Fetches the pinned program.'),
            {
                script: install(spec)
            }
        ],
        [
            (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .explained */ .to)(base(spec), 'What every job has.', how),
            every
        ]
    ];
    if (spec.planOnly) return entries;
    entries.push([
        (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .explained */ .to)(toApply(spec), 'What the jobs that apply have too.'),
        changing(branchCache(spec))
    ]);
    if (spec.copySeconds !== undefined) entries.push([
        (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .explained */ .to)(toCopy(spec), 'The same for copies.'),
        changing()
    ]);
    return entries;
}
function job(spec, name, { command = name, about, first, ...keys }) {
    const key = (0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .jobName */ .dZ)(name, spec.suffix);
    const script = (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)([
        ...first ? [
            first
        ] : [],
        install(spec),
        `terragucci job ${command}`,
        _program_js__WEBPACK_IMPORTED_MODULE_2__/* .REMOVE_PROGRAM */ .Cb
    ]);
    return [
        about === undefined ? key : (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .explained */ .to)(key, about),
        {
            extends: toApply(spec),
            ...keys,
            script
        }
    ];
}
function mergeRequestJobs(spec) {
    const common = ()=>({
            extends: base(spec),
            rules: [
                {
                    if: IN_MERGE_REQUEST
                }
            ],
            interruptible: true
        });
    const shared = spec.shares > 1 ? sharedPlans(spec, '', common, {
        about: 'Splits what a merge request reaches among the jobs below.'
    }) : undefined;
    return [
        ...shared?.jobs ?? [],
        job(spec, 'plan', {
            about: 'Plans what a merge request changes, and comments with the result.',
            ...common(),
            ...shared?.joining,
            // A fork's result is fetched by an account that has no role in the fork.
            artifacts: {
                access: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .commented */ .ni)('all', 'like its log. It has no saved plan'),
                reports: {
                    terraform: _gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PATHS */ .nA.counts
                }
            }
        }),
        job(spec, 'check', {
            about: 'Checks its format and its inputs.',
            ...common()
        })
    ];
}
/** The jobs that come before a plan which several share, and the keys of the job that joins their results. */ function sharedPlans(spec, ending, common, splitting) {
    const [split, share] = [
        `split${ending}`,
        `plan-share${ending}`
    ];
    const artifacts = ()=>({
            expire_in: '1 day',
            paths: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)([
                _gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PATHS */ .nA.shares
            ])
        });
    const needs = (...names)=>(0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(names.map((name)=>(0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .jobName */ .dZ)(name, spec.suffix)));
    return {
        jobs: [
            job(spec, split, {
                command: 'split',
                ...common(),
                ...splitting,
                artifacts: {
                    ...artifacts(),
                    reports: {
                        dotenv: _gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PATHS */ .nA.outputs
                    }
                }
            }),
            job(spec, share, {
                command: 'plan-share',
                ...common(),
                needs: needs(split),
                parallel: spec.shares,
                artifacts: artifacts(),
                // GitLab starts all jobs of a `parallel`, however few units there are.
                first: `test "$CI_NODE_INDEX" -le "$${(0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .variableOf */ .Qn)('shares')}" || exit 0`
            })
        ],
        // It also runs after a share has died, to show that share's units as failed.
        joining: {
            needs: needs(split, share),
            when: 'always'
        }
    };
}
/** A copy runs unmerged code, so its jobs stay in the merge request's pipeline, which has no protected variable. */ function copyJobs(spec) {
    const { copySeconds, slug, suffix } = spec;
    if (copySeconds === undefined) return [];
    const name = `${slug}/pr-$CI_MERGE_REQUEST_IID`;
    const conditions = [
        IN_MERGE_REQUEST,
        '$CI_MERGE_REQUEST_EVENT_TYPE != "merge_train"',
        '$CI_MERGE_REQUEST_SOURCE_PROJECT_ID == $CI_MERGE_REQUEST_PROJECT_ID'
    ];
    const common = ()=>({
            extends: toCopy(spec),
            rules: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('copied', [
                {
                    if: conditions.join(' && ')
                }
            ]),
            resource_group: name
        });
    return [
        job(spec, 'copy', {
            about: "Makes or updates the merge request's copy.",
            needs: [
                {
                    job: (0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .jobName */ .dZ)('plan', suffix),
                    artifacts: false
                }
            ],
            ...common(),
            environment: {
                name,
                on_stop: (0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .jobName */ .dZ)('copy-down', suffix),
                auto_stop_in: `${copySeconds} seconds`
            }
        }),
        job(spec, 'copy-down', {
            about: 'GitLab runs it when the merge request is merged or closed, or the copy expires.',
            ...common(),
            environment: {
                name,
                action: 'stop'
            },
            when: 'manual',
            allow_failure: true
        })
    ];
}
function branchJobs(spec) {
    const { mapped, comments, shares, suffix } = spec;
    const applies = mapped.length > 0 ? `(${[
        ON_DEFAULT_BRANCH,
        ...mapped
    ].join(' || ')})` : ON_DEFAULT_BRANCH;
    // Only the default branch's pipeline hears of a comment. It hands the comment on to a mapped branch.
    const command = comments && mapped.length > 0 ? `(${HAS_CHORE} || ${HAS_COMMENT})` : HAS_CHORE;
    const rollout = ()=>(0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('rollout', [
            {
                if: command,
                when: 'never'
            },
            {
                if: `${applies} && $CI_PIPELINE_SOURCE =~ /^(push|web|api)$/`
            }
        ]);
    const daily = ()=>[
            {
                if: `${applies} && ${schedule(_schedules_js__WEBPACK_IMPORTED_MODULE_4__/* .DRIFT */ .K0)}`
            }
        ];
    const site = `${_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_FOLDER */ .Pd}/estate`;
    return [
        ...shares > 1 ? sharedWaves(spec, rollout) : [
            job(spec, 'apply', {
                about: 'Plans and applies each wave. A held wave ends it green.',
                rules: rollout()
            })
        ],
        job(spec, 'resume', {
            about: 'Run it after an approval, to go on. It does not block the pipeline.',
            rules: rollout(),
            when: 'manual',
            allow_failure: true
        }),
        job(spec, 'comment', {
            about: `${comments ? 'Answers /terragucci comments, and does' : 'Does'} the chore of a pipeline that you start.`,
            rules: [
                // GitLab turns off a webhook whose calls make no pipeline, so the job runs for every comment.
                ...comments ? [
                    {
                        if: `${ON_DEFAULT_BRANCH} && ${source('trigger')}`
                    }
                ] : [],
                {
                    if: `${applies} && ${command}`
                }
            ]
        }),
        job(spec, 'drift', {
            about: 'The jobs below run on the schedules that you create with these descriptions.',
            extends: base(spec),
            rules: daily(),
            timeout: TIMEOUT,
            cache: branchCache(spec),
            parallel: shares > 1 ? shares : undefined
        }),
        ...spec.copySeconds !== undefined ? [
            job(spec, 'sweep', {
                extends: base(spec),
                rules: daily(),
                cache: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)([])
            })
        ] : [],
        job(spec, 'catch-up', {
            about: 'Starts a pipeline for what is approved, was lost, or waited for a window.',
            extends: base(spec),
            rules: [
                _schedules_js__WEBPACK_IMPORTED_MODULE_4__/* .DRIFT */ .K0,
                _schedules_js__WEBPACK_IMPORTED_MODULE_4__/* .CATCH_UP */ .cB
            ].map((description)=>({
                    if: `${ON_DEFAULT_BRANCH} && ${schedule(description)}`
                })),
            resource_group: `${spec.slug}-catch-up`,
            cache: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)([])
        }),
        job(spec, 'estate', {
            about: "Publishes the estate page as this project's site on Pages, which may be public.",
            extends: base(spec),
            rules: [
                {
                    if: `${ON_DEFAULT_BRANCH} && ${schedule((0,_schedules_js__WEBPACK_IMPORTED_MODULE_4__/* .estateSchedule */ .MD)(suffix))}`
                }
            ],
            resource_group: `${_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PREFIX */ .Pn}-pages`,
            cache: branchCache(spec),
            pages: {
                publish: site
            },
            artifacts: {
                paths: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)([
                    site
                ])
            }
        })
    ];
}
/** A split takes no outputs of the jobs before it. A share also runs where a wave failed in part. */ function sharedWaves(spec, rules) {
    const named = (name)=>(0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .jobName */ .dZ)(name, spec.suffix);
    const after = (number)=>[
            `wave-${number}`,
            `share-${number}`
        ].map((name)=>({
                job: named(name),
                artifacts: false
            }));
    const count = Math.max(spec.waves, 1);
    const waves = Array.from({
        length: count
    }, (_, index)=>index + 1).flatMap((number)=>{
        const isFirst = number === 1;
        const { jobs, joining } = sharedPlans(spec, `-${number}`, ()=>({
                rules: rules()
            }), isFirst ? {
            about: 'Each wave is planned and passes the gate. Several jobs plan and apply a wide one.'
        } : {
            command: 'next-split',
            needs: after(number - 1)
        });
        return [
            ...jobs,
            job(spec, `wave-${number}`, {
                command: isFirst ? 'wave' : 'next-wave',
                ...joining,
                rules: rules(),
                artifacts: {
                    reports: {
                        dotenv: _gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PATHS */ .nA.outputs
                    }
                }
            }),
            job(spec, `share-${number}`, {
                command: 'share',
                needs: (0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)([
                    named(`wave-${number}`)
                ]),
                rules: rules(),
                when: 'always',
                parallel: spec.shares
            })
        ];
    });
    const about = 'Deeper waves, and whatever else is owed.';
    return [
        ...waves,
        job(spec, 'rest', {
            about,
            needs: after(count),
            rules: rules(),
            when: 'always'
        })
    ];
}


/***/ }),

/***/ 88045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ REMOVE_PROGRAM),
/* harmony export */   lf: () => (/* binding */ checksumOf),
/* harmony export */   oQ: () => (/* binding */ programOf),
/* harmony export */   tH: () => (/* binding */ installScript)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17738);
// How a job gets terragucci: from a git repository, by a commit or with a checksum, so that it needs no registry.






/** No character of it means anything to a shell. */ const SOURCE = /^(?:https:\/\/([\w.-]+)(:\d+)?\/)?(\w[\w.-]*(?:\/[\w.-]+)+)@(\w[\w./+-]*)$/;
/**
 * `given` is `OWNER/REPO@REF` on github.com, or an https address with `@REF`. By default it is this release.
 * `ownHost` is the server of the user's project.
 */ async function programOf(given, ownHost) {
    const source = given ?? `terragucci/terragucci@v${await ownVersion()}`;
    const [, host = 'github.com', port = '', project, ref] = SOURCE.exec(source) ?? [];
    if (project === undefined || ref === undefined) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`--actions-from takes OWNER/REPO@REF or https://HOST/PROJECT@REF, not ${JSON.stringify(source)}.`);
    }
    // A private copy on the same server lets a job in by its own token.
    const user = host.toLowerCase() === ownHost && ownHost !== 'github.com' ? 'gitlab-ci-token:$CI_JOB_TOKEN@' : '';
    const url = `https://${user}${host}${port}/${project.replace(/\.git$/, '')}.git`;
    // A tag or a branch can be moved, so with one a job accepts only the very program that is running now.
    return {
        url,
        ref,
        checksum: /^[0-9a-f]{40}$/.test(ref) ? null : await checksumOf(await ownFolder())
    };
}
async function ownFolder() {
    const root = node_path__WEBPACK_IMPORTED_MODULE_2__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(process.argv[1] ?? '.'), '../..');
    if ([
        'bin/terragucci.js',
        'dist/index.js'
    ].every((file)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, file)))) return root;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('This is not an installed terragucci, so it has no checksum to pin. Name a commit with --actions-from OWNER/REPO@COMMIT.');
}
async function ownVersion() {
    const manifest = JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(await ownFolder(), 'package.json'), 'utf8'));
    return zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        version: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    }).parse(manifest).version;
}
/** What `installScript` computes with `sha256sum`. Neither folder has folders. */ async function checksumOf(root, dist = node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, 'dist')) {
    const files = new Map([
        [
            'package.json',
            node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, 'package.json')
        ]
    ]);
    for (const [name, folder] of Object.entries({
        bin: node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, 'bin'),
        dist
    })){
        for (const file of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder)))files.set(`${name}/${file}`, node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, file));
    }
    const lines = [];
    for (const [name, file] of files)lines.push(`${(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file))}  ${name}\n`);
    return (0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(lines.sort().join(''));
}
/** The runner has the authority of the server's certificate in a file, but tells only the git of the checkout. */ const TRUST_SERVER = 'test -z "$CI_SERVER_TLS_CA_FILE" || git -C "$program" config "http.$CI_SERVER_URL.sslCAInfo" "$CI_SERVER_TLS_CA_FILE"';
/** A shell runner's temporary directory outlasts the job. */ const REMOVE_PROGRAM = 'rm -rf "$program"';
/**
 * Gives the lines after it the command `terragucci`. The program stays outside the checkout, where its files would count
 * as the repository's, and outside every cache.
 */ function installScript({ url, ref, checksum }) {
    const files = 'bin dist package.json';
    const fetch = [
        'program=$(mktemp -d) && git init --quiet "$program"',
        ...url.startsWith('https://github.com/') ? [] : [
            TRUST_SERVER
        ],
        `git -C "$program" fetch --quiet --depth 1 "${url}" ${ref}`,
        `git -C "$program" checkout --quiet ${checksum === null ? ref : 'FETCH_HEAD'} -- ${files}`
    ];
    const command = [
        'export NODE_EXTRA_CA_CERTS="${NODE_EXTRA_CA_CERTS:-$CI_SERVER_TLS_CA_FILE}"',
        'terragucci() { node "$program/bin/terragucci.js" "$@"; }'
    ];
    if (checksum === null) return [
        ...fetch,
        ...command
    ];
    return [
        ...fetch,
        `found=$(cd "$program" && find ${files} ! -type d -exec sha256sum {} + | LC_ALL=C sort | sha256sum)`,
        `expected=${checksum}`,
        `test "$found" = "$expected  -" || { echo "${ref} is not the terragucci that wrote this file."; exit 1; }`,
        ...command
    ];
}


/***/ }),

/***/ 51003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K0: () => (/* binding */ DRIFT),
/* harmony export */   MD: () => (/* binding */ estateSchedule),
/* harmony export */   cB: () => (/* binding */ CATCH_UP),
/* harmony export */   wx: () => (/* binding */ schedulesOf)
/* harmony export */ });
/* harmony import */ var _workflows_conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52680);
// GitLab keeps a project's schedules outside its pipeline. A job tells them apart by their descriptions, because a
// project may forbid the variables of a schedule.

const DRIFT = 'terragucci drift';
const CATCH_UP = 'terragucci catch-up';
/** A project has one site on Pages, so the schedule chooses the working directory. */ const estateSchedule = (suffix)=>`terragucci estate${suffix}`;
/** The schedules that the user has to create. All working directories share them. */ function schedulesOf({ planOnly, branch, mapped, windows }) {
    if (planOnly) return [];
    return [
        ...[
            branch,
            ...mapped
        ].map((each)=>({
                description: DRIFT,
                cron: _workflows_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .DAILY_CRON */ .tp,
                branch: each
            })),
        ...[
            _workflows_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .CATCH_UP_CRON */ .DF,
            ...windows
        ].map((cron)=>({
                description: CATCH_UP,
                cron,
                branch
            }))
    ];
}


/***/ })

};
