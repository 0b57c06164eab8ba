export const id = 9310;
export const ids = [9310];
export const modules = {

/***/ 59310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  drift: () => (/* binding */ drift_drift)
});

// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./core/diff/describe.js + 6 modules
var describe = __webpack_require__(40535);
// EXTERNAL MODULE: ./core/units/waves.js
var waves = __webpack_require__(48844);
// EXTERNAL MODULE: ./ledger/drift.js
var drift = __webpack_require__(76683);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger_ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./ledger/waves.js
var ledger_waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./workflow/checks/former-dependencies.js
var former_dependencies = __webpack_require__(39241);
// EXTERNAL MODULE: ./workflow/migrations/examine.js
var examine = __webpack_require__(34283);
// EXTERNAL MODULE: ./workflow/notify/notify.js + 5 modules
var notify = __webpack_require__(29238);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/checkouts.js + 11 modules
var repository_checkouts = __webpack_require__(95952);
// EXTERNAL MODULE: ./workflow/repository/commit-position.js
var commit_position = __webpack_require__(91362);
// EXTERNAL MODULE: ./workflow/repository/unrecorded-commits.js
var unrecorded_commits = __webpack_require__(60057);
// EXTERNAL MODULE: ./workflow/steps/steps.js
var steps = __webpack_require__(71275);
// EXTERNAL MODULE: ./core/plan/address.js
var plan_address = __webpack_require__(51944);
// EXTERNAL MODULE: ./lib/json.js
var json = __webpack_require__(93528);
;// CONCATENATED MODULE: ./cloud/cloudtrail/provider.js
// How the provider block of a resource signs in, as far as a plan's `configuration` tells.


/**
 * Adds the provider block's settings to the unit's credentials. `plan` is the output of `show -json`, which has values
 * only for literals and for the root module's variables.
 */ function providerAccess(plan, address, unit) {
    const { calls, type, name } = (0,plan_address/* parseAddress */.or)(address);
    const module = at(plan, 'configuration', 'root_module', ...calls.flatMap((it)=>[
            'module_calls',
            it,
            'module'
        ]));
    const block = items(at(module, 'resources')).find((each)=>at(each, 'address') === `${type}.${name}`);
    const key = at(block, 'provider_config_key');
    const provider = at(plan, 'configuration', 'provider_config', typeof key === 'string' ? key : 'aws');
    const computed = new Set();
    const setting = (decides, ...steps)=>{
        const expression = at(provider, 'expressions', ...steps);
        const value = provider_valueOf(expression, at(provider, 'module_address') ? null : at(plan, 'variables'));
        if (decides && expression !== undefined && value === undefined) computed.add(decides);
        return typeof value === 'string' && value !== '' ? value : undefined;
    };
    const keys = {
        AWS_PROFILE: setting('account', 'profile'),
        AWS_ACCESS_KEY_ID: setting('account', 'access_key'),
        AWS_SECRET_ACCESS_KEY: setting(null, 'secret_key'),
        AWS_SESSION_TOKEN: setting(null, 'token')
    };
    const hasOwnCredentials = (keys.AWS_PROFILE ?? keys.AWS_ACCESS_KEY_ID) !== undefined;
    const env = {
        ...unit.env,
        ...hasOwnCredentials ? keys : {},
        AWS_REGION: [
            setting('region', 'region'),
            unit.env.AWS_REGION,
            unit.env.AWS_DEFAULT_REGION
        ].find(Boolean),
        AWS_ENDPOINT_URL_STS: setting(null, 'endpoints', 0, 'sts') ?? unit.env.AWS_ENDPOINT_URL_STS,
        AWS_ENDPOINT_URL_CLOUDTRAIL: setting(null, 'endpoints', 0, 'cloudtrail') ?? unit.env.AWS_ENDPOINT_URL_CLOUDTRAIL
    };
    const roles = (0,json/* keysOf */.YD)(at(provider, 'expressions', 'assume_role')).flatMap((index)=>{
        const arn = setting('account', 'assume_role', index, 'role_arn');
        return arn === undefined ? [] : {
            arn,
            externalId: setting(null, 'assume_role', index, 'external_id')
        };
    });
    return {
        env,
        roles: [
            ...hasOwnCredentials ? [] : unit.roles,
            ...roles
        ],
        computed: [
            ...computed
        ]
    };
}
const at = (start, ...steps)=>steps.reduce(json/* childOf */.GG, start);
const items = (list)=>(0,json/* keysOf */.YD)(list).map((index)=>(0,json/* childOf */.GG)(list, index));
/**
 * A plan lists only the variables that an expression reads. If it reads a single variable whose value is a whole region
 * or role ARN, that is taken to be the expression's value.
 */ function provider_valueOf(expression, variables) {
    const [reference, ...more] = items(at(expression, 'references'));
    if (typeof reference !== 'string') return at(expression, 'constant_value');
    const value = more.length === 0 ? at(variables, reference.replace(/^var\./, ''), 'value') : undefined;
    return typeof value === 'string' && /^(?:[a-z]{2}(?:-[a-z]+)+-\d|arn:aws[\w-]*:iam::\d+:role\/.+)$/.test(value) ? value : undefined;
}

// EXTERNAL MODULE: ./ledger/file.js
var file = __webpack_require__(24608);
// EXTERNAL MODULE: ./ledger/history.js
var ledger_history = __webpack_require__(23188);
;// CONCATENATED MODULE: ./features/drift/attribution.js
// For `respond.drift: attribute`: who last changed each drifted resource, according to CloudTrail.






const NOT_AWS = {
    kind: 'unknown',
    why: 'CloudTrail knows only the resources of the AWS provider.'
};
/** It throws only when the run is cancelled: any other error becomes that resource's answer. */ async function attributeDrift(run, drifted) {
    const { signal } = run.context.workspace;
    const attributions = new Map();
    let opened;
    for (const [path, { drift: resources, planned }] of drifted){
        const ofUnit = new Map(resources.map(({ address })=>[
                address,
                NOT_AWS
            ]));
        attributions.set(path, ofUnit);
        let unitAccess;
        for (const resource of resources.filter(({ type })=>type.startsWith('aws_'))){
            try {
                const lookup = await (opened ??= openLookup(run));
                const access = await (unitAccess ??= accessOf(run, path, planned));
                ofUnit.set(resource.address, await lookup.lastChangeOf(path, resource, access(resource.address)));
            } catch (error) {
                signal.throwIfAborted();
                const why = `CloudTrail could not be asked. ${describeError(run, error)}`;
                ofUnit.set(resource.address, {
                    kind: 'unknown',
                    why
                });
            }
        }
    }
    return attributions;
}
async function openLookup({ context }) {
    const { workspace, logger } = context;
    logger.say('Asking CloudTrail who changed what has drifted.');
    const tip = await new file/* LedgerBranch */.em(workspace.git).tip();
    const { applies } = await (0,ledger_history/* readHistory */.Lu)(workspace, tip, await (0,branches/* applyingBranch */.Tp)(context));
    // The AWS SDK is slow to load.
    const { CloudTrailLookup } = await Promise.all(/* import() */[__webpack_require__.e(2811), __webpack_require__.e(7004), __webpack_require__.e(8544)]).then(__webpack_require__.bind(__webpack_require__, 48544));
    return new CloudTrailLookup(applies, workspace.signal);
}
/** Signs in as the provider does: the unit's plan identity, then Terragrunt's role, then the provider block's role. */ async function accessOf({ checkouts }, path, planned) {
    const { driver } = checkouts.head;
    const env = await driver.environmentOf(path, 'plan');
    const plan = (0,json/* parseJson */.qF)(planned.json());
    // Terragrunt's variables win over its configuration.
    const own = await driver.roleOf(path);
    const arn = [
        env.TG_IAM_ASSUME_ROLE,
        env.TERRAGRUNT_IAM_ROLE,
        own?.arn
    ].find(Boolean);
    const token = [
        env.TG_IAM_ASSUME_ROLE_WEB_IDENTITY_TOKEN,
        own?.token
    ].find(Boolean);
    return (address)=>providerAccess(plan, address, {
            env,
            roles: arn ? [
                {
                    arn,
                    token
                }
            ] : []
        });
}
function describeError({ reportBuilder }, error) {
    const name = error instanceof Error && error.name !== 'Error' ? error.name : '';
    // Redact first, because a secret that is cut in two would no longer be recognized.
    const redacted = reportBuilder.secrets.redact((0,errors/* messageOf */.bD)(error));
    const message = redacted.replace(/[\s\p{C}]+/gu, ' ').slice(0, 500);
    const text = [
        name,
        message
    ].filter(Boolean).join(': ');
    if (name.startsWith('AccessDenied') && !text.includes('sts:')) {
        return `The plan identity needs the permission cloudtrail:LookupEvents. ${text}`;
    }
    if (text.includes('from any providers')) {
        return "The unit has no AWS credentials. To use the machine's role, set AWS_EC2_METADATA_DISABLED=false.";
    }
    return text;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./core/plan/drift.js
var plan_drift = __webpack_require__(18203);
// EXTERNAL MODULE: ./core/plan/plan.js
var plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./hcl/parser.js + 3 modules
var hcl_parser = __webpack_require__(10003);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./execution/binary/module-files.js
var module_files = __webpack_require__(34253);
;// CONCATENATED MODULE: ./execution/binary/ignore-changes.js
// Reads a resource's `ignore_changes` from the code, because the JSON of a plan does not have it.




/** Read from the modules that the binary planned with, so also from fetched ones. An empty path stands for `all`. */ async function ignoredChanges(planned, address) {
    const { calls, type, name } = (0,plan_address/* parseAddress */.or)(address);
    const directory = installedDirectory(planned, calls);
    if (directory === undefined) return [];
    const parser = await hcl_parser.HclParser.open();
    return (0,module_files/* moduleIn */.w6)(parser, directory).flatMap((file)=>(0,syntax/* blocksOf */.SH)(file, 'resource')).filter(({ labels })=>labels[0] === type && labels[1] === name).flatMap(listsIn).flatMap((list)=>list.kind === 'tuple' ? list.items.map((item)=>pathOf(parser, item)) : [
            []
        ]);
}
function installedDirectory({ workingDirectory: root, dataDirectory }, calls) {
    if (root === undefined || dataDirectory === undefined || calls.length === 0) return root;
    return (0,module_files/* installedModules */.c8)(root, dataDirectory).get(calls.join('.'));
}
function listsIn(resource) {
    // In JSON a block looks like an object.
    const json = (0,syntax/* attributeOf */.w4)(resource, 'lifecycle')?.value;
    const items = (json ? (0,syntax/* expressionsIn */.l$)(json) : []).flatMap((each)=>each.kind === 'object' ? each.items : []);
    return [
        ...(0,syntax/* blocksOf */.SH)(resource, 'lifecycle').flatMap((block)=>(0,syntax/* attributeOf */.w4)(block, 'ignore_changes')?.value ?? []),
        ...items.filter(({ key })=>key.kind === 'literal' && key.value === 'ignore_changes').map(({ value })=>value)
    ];
}
function pathOf(parser, expression) {
    if (expression?.kind === 'variable') return [
        expression.name
    ];
    if (expression?.kind === 'index' && expression.key.kind === 'literal') {
        const { value } = expression.key;
        return [
            ...pathOf(parser, expression.target),
            typeof value === 'number' ? value : String(value)
        ];
    }
    // JSON, and old code, put each path in a string.
    const text = expression?.kind === 'literal' ? expression.value : null;
    return typeof text === 'string' ? pathOf(parser, parser.file(`path = ${text}\n`).attributes[0]?.value) : [
        ''
    ];
}

// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./workflow/plans/outdated-state.js
var outdated_state = __webpack_require__(33715);
;// CONCATENATED MODULE: ./features/drift/detect.js
// Finds the drift of units. A refresh-only plan shows what changed outside the code, and an ordinary plan then shows
// which of those changes the code would undo.












const MAX_ROUNDS = 3;
/** Twice what a lease lasts without a renewal, because mistaking an apply for drift is worse than checking later. */ const STALE_MS = 10 * 60_000;
const APPLYING = {
    kind: 'deferred',
    cause: 'It was being applied during the check. The next check takes it up.'
};
const PLAN_FAILED = 'Its resources have changed, but the plan that tells whether the code manages what changed has failed.';
/**
 * An apply changes a resource before it writes the state, and for that while it looks like drift. So a drifted unit is
 * deferred while it is being applied, and is checked again if anything was applied during its check.
 */ async function detectDrift(run, ledger, paths) {
    const outcomes = new Map();
    for(let round = 1, left = paths; left.length > 0; round++){
        const before = ledger.state;
        const found = await refreshAndCompare(run, left);
        for (const [path, outcome] of found)outcomes.set(path, outcome);
        const drifted = new Map(checkedUnits(found).filter(([, { drift }])=>drift.length > 0));
        if (drifted.size === 0) break;
        const after = await ledger.read();
        const applying = unitsBeingApplied(after);
        const ledgerChanged = !(0,external_node_util_.isDeepStrictEqual)(activityIn(before), activityIn(after));
        for (const [path, result] of drifted){
            outcomes.set(path, applying.has(path) || ledgerChanged ? APPLYING : withoutUnmergedChanges(path, result, after));
        }
        if (!ledgerChanged || round === MAX_ROUNDS) break;
        left = [
            ...drifted.keys()
        ].filter((path)=>!applying.has(path));
    }
    return outcomes;
}
function checkedUnits(results) {
    return [
        ...results
    ].filter((entry)=>entry[1].kind === 'checked');
}
/** The parts of the ledger that an apply changes. */ const activityIn = (state)=>[
        state.seen,
        state.rollouts,
        state.proposals,
        state.runs,
        state.lease?.token
    ];
function unitsBeingApplied(state) {
    if (state.lease === null || Date.now() - Date.parse(state.lease.renewed) > STALE_MS) return new Set();
    const waves = (0,ledger_state/* allRollouts */.EQ)(state).flatMap(ledger_waves/* activeWavesOf */.wO);
    const running = waves.filter(({ wave })=>wave.progress.status !== 'held');
    return new Set(running.flatMap(({ roots })=>roots.map(({ path })=>path)));
}
/** If an open pull request has applied the unit, only the values on which its code and ours agree can be judged. */ function withoutUnmergedChanges(path, checked, { proposals }) {
    const proposal = proposals.find(({ units })=>units.some((unit)=>unit.path === path));
    if (proposal === undefined) return checked;
    const drift = checked.drift.map((resource)=>({
            ...resource,
            attributes: resource.attributes.filter(({ pending })=>!pending)
        })).filter(({ deleted, attributes })=>deleted || attributes.length > 0);
    if (drift.length > 0) return {
        ...checked,
        drift
    };
    const cause = `${(0,threads/* PullNoun */.iD)()} ${(0,threads/* threadName */.CB)(proposal.number)} has applied it before a merge, so this is not the code that it runs.`;
    return {
        kind: 'deferred',
        cause
    };
}
/** The drift of each unit against the working tree. Its values are not redacted yet. */ async function refreshAndCompare(run, paths) {
    const { context, checkouts, outdated } = run;
    const { driver, discovery } = checkouts.head;
    const found = new Map();
    // One unit's missing token or release fails the whole call before anything runs. Halving lets the other units go on.
    const refresh = async (units)=>{
        try {
            return [
                ...await driver.refresh(units)
            ];
        } catch (error) {
            if (!(error instanceof errors/* UserError */.yo) || context.workspace.signal.aborted) throw error;
            if (units.length === 1) return units.map((unit)=>[
                    unit,
                    {
                        kind: 'failed',
                        cause: error.message,
                        log: ''
                    }
                ]);
            const [first = [], second = []] = (0,group/* halves */.AP)(units);
            return [
                ...await refresh(first),
                ...await refresh(second)
            ];
        }
    };
    for (const wave of (0,waves/* cutWaves */.F3)(discovery.units, paths, [])){
        const changed = new Map();
        for (const [path, planned] of (await refresh(wave))){
            if (planned.kind === 'failed') found.set(path, planned);
            else if ((0,plan_drift/* changedOutside */.gI)(planned.plan).length > 0 || outdated?.has(path)) changed.set(path, planned);
            else found.set(path, {
                kind: 'checked',
                drift: [],
                planned,
                outdated: ()=>[]
            });
        }
        const compared = await driver.compare([
            ...changed.keys()
        ]);
        for (const [path, refreshed] of changed){
            const code = compared.get(path) ?? {
                kind: 'failed',
                cause: '',
                log: ''
            };
            if (code.kind === 'failed') found.set(path, {
                ...code,
                cause: `${PLAN_FAILED}\n${code.cause}`
            });
            else found.set(path, await managedDrift(run, path, refreshed, code).catch(failUnreadable));
        }
    }
    return found;
}
/** Fails only this unit, as when a file of its fetched module is not UTF-8. */ function failUnreadable(error) {
    if (!(error instanceof errors/* UserError */.yo)) throw error;
    return {
        kind: 'failed',
        cause: `Its ignore_changes cannot be read: ${error.message}`,
        log: ''
    };
}
/** Of what the refresh found, the changes that the code manages. */ async function managedDrift(run, path, refreshed, code) {
    const outdated = new outdated_state/* OutdatedValues */.H(run, path, run.outdated?.get(path));
    const changed = new Set((0,plan_drift/* changedOutside */.gI)(refreshed.plan).map(({ address })=>address));
    const replaced = code.plan.resource_changes.filter((each)=>(changed.has(each.address) || outdated.hashes.length > 0) && (0,plan/* actionOf */.qj)(each) === 'replace');
    const ignored = new Map();
    for (const { address } of replaced)ignored.set(address, await ignoredChanges(code, address));
    const configuration = (0,json/* childOf */.GG)((0,json/* parseJson */.qF)(code.json()), 'configuration');
    const drift = (0,plan_drift/* driftOf */.$p)(refreshed.plan, {
        plan: code.plan,
        ignored,
        configuration
    }, outdated.has);
    // A plan does not mark as sensitive what came from an upstream's sensitive output, or what `redact` names.
    for (const attribute of drift.flatMap(({ attributes })=>attributes)){
        attribute.sensitive ||= [
            attribute.was,
            attribute.live
        ].some((value)=>run.reportBuilder.secrets.isIn(value));
    }
    return {
        kind: 'checked',
        drift,
        planned: code,
        outdated: ()=>outdated.after(code.plan, false)
    };
}

// EXTERNAL MODULE: ./lib/hash.js
var hash = __webpack_require__(17738);
// EXTERNAL MODULE: ./report/drift.js
var report_drift = __webpack_require__(48520);
// EXTERNAL MODULE: ./report/note/note.js + 4 modules
var note = __webpack_require__(12626);
;// CONCATENATED MODULE: ./features/drift/issue.js
// The drift issue: one for each applying branch and working directory, with a section a unit that its share rewrites.





const INTRO = 'These units were changed outside the code, or could not be checked. ' + `Each check updates this issue, and closes it once every unit is clean. ${report_drift/* LEGEND */.Ix}`;
const CLEAN = 'No unit has drifted any more.';
const OPEN = 'No drift is known now. This issue closes once every unit has been checked.';
const SECTION = /^<!-- unit (\w+) (\w+) -->\n([^]*?)\n\n(?=<!-- (?:unit \w+ \w+|end) -->$)/gm;
/** The hashes are in the hidden lines of issues that are already open, so their form must stay. */ const hashOf = (text)=>(0,hash/* sha256 */.s)(text).slice(0, 12);
const stampOf = ({ status, resources })=>hashOf(JSON.stringify([
        status,
        resources
    ]));
/** Opens, edits or closes the issue. Returns its number while it is open. */ async function updateIssue(forge, contents) {
    const { branch, report } = contents;
    const marker = `<!-- terragucci drift 1 ${hashOf(JSON.stringify([
        branch,
        report.directory
    ]))} -->`;
    const issues = await forge.ownIssues(marker);
    // There is a second issue only if shares could not take the ledger's lock and each opened one.
    const [issue, ...duplicates] = issues;
    const earlier = issues.map(({ body })=>body.replaceAll('\r\n', '\n'));
    const sections = (0,report_drift/* fitForms */.Hy)(sectionsOf(contents, earlier.join('\n')), note/* COMMENT_LIMIT */.W - 1000);
    const isClean = sections.length === 0 && isAllChecked(contents);
    const text = sections.length > 0 ? INTRO : isClean ? CLEAN : OPEN;
    const body = [
        marker,
        text,
        ...sections,
        '<!-- end -->'
    ].join('\n\n');
    if (issue === undefined) return sections.length === 0 ? null : forge.openIssue(titleOf(report), body);
    if (earlier[0]?.trim() !== body) await forge.editIssue(issue.number, body);
    for (const { number } of isClean ? issues : duplicates)await forge.closeIssue(number);
    return isClean ? null : issue.number;
}
function titleOf({ directory, drift }) {
    const suffix = `${directory === '.' ? '' : ` in ${directory}`}${drift?.mapped_branch ? ` on ${drift.mapped_branch}` : ''}`;
    return (0,report_text/* clip */.$Q)((0,report_text/* visible */.RK)(`terragucci: drift${suffix}`), 200);
}
function isAllChecked({ report, units, partial, record }) {
    const own = new Map(report.roots.map(({ path, status })=>[
            path,
            status
        ]));
    return !partial && units.every((path)=>(own.get(path) ?? record?.get(path)?.status) === 'unchanged');
}
/**
 * Each unit's section, in its long and its shorter forms. The ledger has attribute names but no values, so the values
 * that another share saw come from `earlier`, the issue's present body.
 */ function sectionsOf({ report, units, partial, record }, earlier) {
    const setting = (0,report_drift/* driftContextOf */.e3)(report);
    const own = new Map(report.roots.filter(({ status })=>status !== 'deferred').map((root)=>[
            root.path,
            root
        ]));
    const oldSections = new Map([
        ...earlier.matchAll(SECTION)
    ].map(([, id, stamp = '', text = ''])=>[
            id,
            {
                stamp,
                text
            }
        ]));
    const paths = new Set([
        ...units,
        ...partial ? record?.keys() ?? [] : []
    ]);
    return [
        ...paths
    ].sort().flatMap((path)=>{
        const id = hashOf(path);
        const marked = (stamp, forms)=>[
                forms.map((form)=>`<!-- unit ${id} ${stamp} -->\n${form}`)
            ];
        const [root, before] = [
            own.get(path),
            oldSections.get(id)
        ];
        const check = record?.get(path) ?? (root && (0,drift/* checkOf */.EG)(root));
        if (!check) return before && record === null ? marked(before.stamp, [
            before.text
        ]) : [];
        if (check.status === 'unchanged') return [];
        const recorded = {
            cause: null,
            ...root,
            ...fromRecord(path, check)
        };
        const forms = (0,report_drift/* driftForms */.hZ)(root?.status === 'drifted' ? root : recorded, setting);
        const isCurrent = root === undefined && before?.stamp === stampOf(check);
        // The last two forms are single lines.
        return marked(stampOf(check), isCurrent ? [
            before.text,
            ...forms.slice(-2)
        ] : forms);
    });
}
function fromRecord(path, { status, resources }) {
    const drift = resources.map(({ address, attributes })=>({
            address,
            deleted: attributes.length === 0,
            attributes: attributes.map((name)=>({
                    name,
                    before: null,
                    after: null
                })),
            caused_by: null,
            fixes: []
        }));
    return {
        path,
        status,
        drift
    };
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./lib/git/commit.js
var git_commit = __webpack_require__(80314);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/repository/format.js
var format = __webpack_require__(49010);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./features/drift/write-back/unit-file.js


/** A file of the working tree that is edited, and can be put back. */ class UnitFile {
    location;
    name;
    bytes;
    written;
    /** `name` is relative to the repository. */ constructor(location, name){
        this.location = location;
        this.name = name;
        this.written = this.bytes = external_node_fs_.readFileSync(location);
    }
    get original() {
        return this.bytes.toString();
    }
    get text() {
        return this.written.toString();
    }
    /** Whether it is valid UTF-8, so that writing `original` restores every byte. */ get isText() {
        return Buffer.from(this.original).equals(this.bytes);
    }
    write(text) {
        if (text === this.text) return;
        if (!external_node_fs_.readFileSync(this.location).equals(this.written)) {
            throw new errors/* UserError */.yo(`${this.name} was changed while an edit to it was being tried. Look it over, and run again.`);
        }
        external_node_fs_.writeFileSync(this.location, text);
        this.written = Buffer.from(text);
    }
    /** Restores every file that it can, and then throws the first error. */ static restore(files) {
        const errors = [];
        for (const file of files){
            try {
                file.write(file.original);
            } catch (error) {
                errors.push(error);
            }
        }
        if (errors.length > 0) throw errors[0];
    }
}

;// CONCATENATED MODULE: ./features/drift/pull-request.js
// The drift pull request: one for each applying branch and working directory, with the edits that a plan has proven.














const MAX_ATTEMPTS = 5;
const WRITE_FAILED = 'The pull request could not be written. Run `terragucci drift --fix` to have the edit.';
const MAX_TABLE_LENGTH = 30_000;
const MAX_HASHES = 2500;
const MARKER = /<!-- terragucci-fix 1 ([\da-f ]*) -->/;
const CLOSED_BODY = 'Nothing is left to write: the drift is gone, or the code has the live values.';
const HANDS_OFF_MARKER = '<!-- terragucci-fix 1 hands-off -->';
/**
 * Takes the edits out of the working tree and into the pull request, whose number it returns. The outcome of an edit
 * that does not get there gets the reason why. HEAD must be on the applying branch, because it is pushed as the parent.
 */ async function proposeFixes(run, fixes, report) {
    const { context, reportBuilder } = run;
    const edits = [
        ...fixes.edited
    ].map(([unit, file])=>({
            unit,
            file,
            text: file.text
        }));
    const withhold = (units, reason)=>{
        for (const outcome of [
            ...units
        ].flatMap((unit)=>fixes.outcomes.get(unit) ?? [])){
            if (outcome.written) Object.assign(outcome, {
                written: null,
                reason
            });
        }
    };
    let result = {
        number: null,
        withheld: WRITE_FAILED
    };
    try {
        UnitFile.restore(fixes.edited.values());
        const [forge, { workspace }] = [
            (0,workflow_context/* forgeIn */.NP)(context),
            context
        ];
        const [base, head] = [
            await (0,branches/* applyingBranch */.Tp)(context),
            await (0,git_history/* headOf */.Uo)(workspace.git)
        ];
        const entries = [];
        for (const { unit, file, text } of edits)entries.push(await unitEditOf(run, fixes, unit, file, text));
        const fresh = await rebaseEdits(workspace, head, entries);
        const conflicting = entries.filter(({ unit })=>!fresh.some((each)=>each.unit === unit)).map(({ unit })=>unit);
        withhold(conflicting, "The unit's file has uncommitted changes in the way. Commit them first.");
        const known = report.roots.filter(({ status })=>status === 'drifted' || status === 'unchanged');
        const checked = new Set([
            ...known.map(({ path })=>path),
            ...fixes.edited.keys()
        ]);
        const branch = branchFor(base, workspace.prefix);
        const update = {
            run,
            forge,
            base,
            branch,
            head,
            fresh,
            checked
        };
        for(let tries = 0; tries < MAX_ATTEMPTS; tries++){
            const done = await updatePullRequest(update);
            if (done === 'branch-moved') continue;
            result = done;
            if (done.withheld !== undefined) reportBuilder.warnings.push(done.withheld);
            return done.number;
        }
        throw new errors/* UserError */.yo(`The branch ${branch} keeps moving, so the drift ${(0,threads/* pullNoun */.Cp)()} was not updated. Run again.`);
    } finally{
        if (result.withheld !== undefined) withhold(fixes.edited.keys(), result.withheld);
    }
}
/** Brings the branch and its pull request up to date. `branch-moved` means that someone else pushed meanwhile. */ async function updatePullRequest(update) {
    const { run, forge, base, branch, head, fresh, checked } = update;
    const { workspace, discovery } = run.checkouts.head;
    const obstacle = await forge.whyNoPullRequest?.();
    if (obstacle) return {
        number: null,
        withheld: fresh.length > 0 ? obstacle : undefined
    };
    const [tip, pull] = await Promise.all([
        (0,git_history/* tipOf */.nM)(workspace.git, branch),
        forge.pullRequestFrom(branch)
    ]);
    const open = pull?.state === 'open' ? pull : null;
    const isMerged = pull?.state === 'merged' && pull.head === tip;
    const old = tip === null || isMerged ? [] : await readEdits(workspace, tip);
    if (old === null) {
        const handsOff = `The branch ${branch} has commits that terragucci did not make, so it is no longer updated. ` + `Merge its ${(0,threads/* pullNoun */.Cp)()}, or delete the branch.`;
        if (open && !(await forge.ownComments(open.number)).some(({ body })=>body.includes(HANDS_OFF_MARKER))) {
            await forge.addComment(open.number, `${(0,markdown/* prose */.CS)(handsOff)}\n\n${HANDS_OFF_MARKER}`);
        }
        return {
            number: open?.number ?? null,
            withheld: open || fresh.length > 0 ? handsOff : undefined
        };
    }
    const others = old.filter(({ unit })=>!checked.has(unit) && discovery.units.get(unit)?.excluded === null);
    const entries = [
        ...fresh,
        ...await rebaseEdits(workspace, head, others)
    ];
    entries.sort((a, b)=>a.unit < b.unit ? -1 : 1);
    if (entries.length === 0) {
        // The new body has no marker, so a later run does not take this for a pull request that a person declined.
        if (open) await forge.editPullRequest(open.number, {
            body: CLOSED_BODY,
            state: 'closed'
        });
        return tip === null || await moveBranch(workspace, branch, tip, null) ? {
            number: null
        } : 'branch-moved';
    }
    const proposed = new Set(MARKER.exec(pull?.body ?? '')?.[1]?.split(' '));
    if (pull?.state === 'closed' && hashesOf(entries).every((hash)=>proposed.has(hash))) {
        const withheld = `${(0,threads/* PullNoun */.iD)()} ${(0,threads/* threadName */.CB)(pull.number)} proposed these edits and was closed. Reopen it to have them.`;
        return {
            number: null,
            withheld
        };
    }
    const blobsOf = (all)=>JSON.stringify(all.map(({ file, from, to })=>[
                file,
                from,
                to
            ]));
    if (blobsOf(old) !== blobsOf(entries)) {
        const commit = await commitEdits(workspace, head, entries);
        if (!await moveBranch(workspace, branch, tip, commit)) return 'branch-moved';
    }
    const text = titleAndBody(entries, workspace.prefix);
    if (!open) return {
        number: await forge.openPullRequest(branch, base, text)
    };
    // A person may have given it a better title.
    if (open.body !== text.body) await forge.editPullRequest(open.number, {
        body: text.body
    });
    return {
        number: open.number
    };
}
async function unitEditOf(run, fixes, unit, file, text) {
    const { workspace } = run.context;
    const writes = (fixes.outcomes.get(unit) ?? []).flatMap(({ address, attribute, written })=>written ? {
            address: (0,plan_address/* redactKeys */.iY)(address, run.reportBuilder.secrets),
            attribute: attribute ?? '',
            input: written.input
        } : []);
    const before = new Set(file.original.split('\n'));
    const added = text.split('\n').filter((line)=>!before.has(line));
    return {
        unit,
        file: file.name,
        hash: (0,drift/* shortHash */.BC)(unit, JSON.stringify(writes), ...added),
        writes,
        from: await (0,git_commit/* writeBlob */.Zh)(workspace, file.name, file.original),
        to: await (0,git_commit/* writeBlob */.Zh)(workspace, file.name, text)
    };
}
/** Rebases the edits onto `commit`, dropping those that it has already and those that conflict. */ async function rebaseEdits(workspace, commit, entries) {
    const files = entries.length > 0 ? await (0,git_commit/* listTree */.nT)(workspace, commit) : undefined;
    const fitting = [];
    for (const entry of entries){
        const from = files?.get(entry.file)?.blob;
        const to = from === undefined ? null : await (0,git_commit/* mergeBlobs */.$b)(workspace, entry, from);
        if (from !== undefined && to !== null && to !== from) fitting.push({
            ...entry,
            from,
            to
        });
    }
    return fitting;
}
function titleAndBody(entries, prefix) {
    const all = entries.flatMap(({ unit, writes })=>writes.map(({ address, attribute, input })=>[
                unit,
                address,
                attribute,
                input
            ].map(markdown/* code */.aY)));
    let size = 0;
    const rows = all.filter((row)=>(size += row.join(' | ').length + 5) <= MAX_TABLE_LENGTH);
    const body = [
        `Resources of ${(0,report_text/* plural */.LS)(entries.length, 'unit')} were changed outside the code. This writes the live values into ` + "the units' `inputs`, and a plan has shown that each edit settles its drift.",
        (0,markdown/* table */.tp)([
            'unit',
            'resource',
            'attribute',
            'input'
        ], rows),
        ...rows.length < all.length ? [
            (0,markdown/* more */.OS)(all.length - rows.length)
        ] : [],
        'Merge it to keep the live values. To undo them instead, close it and run `terragucci apply --unit GLOB`.',
        'Only the values change, so the format check may ask for `terragucci fmt` to line their neighbours up.',
        `Each drift check updates it, until someone else adds a commit. ${ci_terms/* ciTerms */.wl.startChecks}`.trim(),
        `<!-- terragucci-fix 1 ${hashesOf(entries).join(' ')} -->`
    ];
    return {
        title: prefix === '.' ? TITLE : `${TITLE} of ${prefix}`,
        body: body.join('\n\n')
    };
}
const hashesOf = (entries)=>entries.slice(0, MAX_HASHES).map(({ hash })=>hash);
// The branch of the drift pull request: one commit on top of the applying branch, with a trailer that lists its edits.
const FORMAT = 1;
const TRAILER = 'Terragucci-Drift: ';
const TITLE = 'Write drift back into the inputs';
const entrySchema = schemas/* object */.Ikc({
    unit: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    /** Identifies the values that were written, whatever else is in the file. */ hash: schemas/* string */.YjP(),
    writes: schemas/* array */.YOg(schemas/* object */.Ikc({
        address: schemas/* string */.YjP(),
        attribute: schemas/* string */.YjP(),
        input: schemas/* string */.YjP()
    }))
});
const recordSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(FORMAT),
    entries: schemas/* array */.YOg(entrySchema)
});
/** Git cannot have both `a` and `a/b`, so the name has no further slash. */ function branchFor(applying, prefix) {
    const name = prefix === '.' ? applying : `${applying}/${prefix}`;
    const plain = name.replace(/[^\w-]+/g, '-').slice(0, 80);
    return `terragucci/drift-${plain === name ? name : `${plain}-${(0,drift/* shortHash */.BC)(applying, prefix)}`}`;
}
/** What the branch proposes, or null where it has a commit that terragucci did not make, or that was amended. */ async function readEdits(workspace, tip) {
    // Unlike `git log`, the raw commit names its parent even in a shallow clone.
    const [head = '', ...paragraphs] = (await workspace.git.run([
        'cat-file',
        'commit',
        tip
    ])).split('\n\n');
    const lines = (field)=>head.split('\n').filter((line)=>line.startsWith(`${field} `));
    const isOwn = [
        ...lines('author'),
        ...lines('committer')
    ].every((line)=>line.includes(`<${ci_terms/* ciTerms */.wl.author.email}>`));
    const [first, second] = lines('parent').map((line)=>line.slice('parent '.length));
    const parent = isOwn && first && !second ? await (0,git_history/* findCommit */.fq)(workspace.git, first) : null;
    if (parent === null) return null;
    const last = paragraphs.at(-1) ?? '';
    if (last === format/* FORMAT_MESSAGE */.w6) return readEdits(workspace, parent);
    const trailer = last.startsWith(TRAILER) ? Buffer.from(last.slice(TRAILER.length), 'base64').toString() : '';
    const record = (0,errors/* orUndefined */.y0)(()=>recordSchema.parse(JSON.parse(trailer)));
    if (record === undefined) return null;
    const [before, after] = await Promise.all([
        (0,git_commit/* listTree */.nT)(workspace, parent),
        (0,git_commit/* listTree */.nT)(workspace, tip)
    ]);
    const named = new Set(record.entries.map(({ file })=>file));
    const isKept = (file)=>named.has(file) || before.get(file)?.blob === after.get(file)?.blob;
    if (![
        ...before.keys(),
        ...after.keys()
    ].every(isKept)) return null;
    const blobIn = (tree, file)=>tree.get(file)?.blob ?? '';
    return record.entries.map((entry)=>({
            ...entry,
            from: blobIn(before, entry.file),
            to: blobIn(after, entry.file)
        }));
}
function commitEdits(workspace, parent, entries) {
    const record = recordSchema.parse({
        format: FORMAT,
        entries
    });
    // Encoded, because GitHub acts on words such as "fixes #1" in a commit message, and a live tag's key can be anything.
    const trailer = TRAILER + Buffer.from(JSON.stringify(record)).toString('base64');
    const message = [
        TITLE,
        'These values were changed outside the code. A plan has proven each edit.',
        trailer
    ];
    return (0,git_commit/* commitBlobs */.Ef)(workspace, parent, new Map(entries.map(({ file, to })=>[
            file,
            to
        ])), message.join('\n\n'));
}
/** Moves the branch to `commit`, or deletes it. Returns false if the branch is no longer at `tip`. */ async function moveBranch({ git }, branch, tip, commit) {
    const ref = `refs/heads/${branch}`;
    const flags = [
        '--no-verify',
        '--no-follow-tags',
        `--force-with-lease=${ref}:${tip ?? ''}`
    ];
    const { code, stderr } = await git.attempt([
        'push',
        ...flags,
        'origin',
        `${commit ?? ''}:${ref}`
    ], {
        purpose: 'proposal'
    });
    if (code === 0) return true;
    const [now = ''] = (await git.run([
        'ls-remote',
        'origin',
        ref
    ])).split('\t');
    if (now !== (tip ?? '')) return false;
    throw new errors/* UserError */.yo(`The branch ${branch} could not be pushed. The job needs ${ci_terms/* ciTerms */.wl.toPush}, and the branch's ` + `rules must let it force-push and delete.\n${stderr.trim()}`);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./features/drift/record.js
// Records a drift check in the ledger. Shares of a check run side by side: each adds its own units, and holds the
// record's `writer` lock while it updates the issue and the pull request.




/** The lock is held for a few calls to the forge. If it is held for longer, its run was killed. */ const LOCK_TIMEOUT_MS = 120_000;
const HASHES_KEPT = 100;
class LockTaken extends Error {
}
/** Records the report's units and drops the units that no longer exist. With a forge it also takes the lock. */ async function recordDrift(context, { branch, units, partial }, report, writtenHashes = new Map(), outdated = new Map()) {
    const { workspace, forge, logger } = context;
    const file = (0,drift/* driftFile */.Kd)(workspace, branch);
    const existing = new Set(units);
    const exists = ({ path })=>partial || existing.has(path);
    const token = forge === null ? null : (0,external_node_crypto_.randomUUID)();
    const releaseLock = async ()=>{
        if (token === null) return;
        await file.update('Release the lock on the drift issue', (data)=>data.writer === token ? {
                ...data,
                writer: null
            } : data);
    };
    let holder = {
        writer: null,
        since: 0
    };
    for(;;){
        const { writer } = await file.read();
        if (token !== null && writer !== null && writer !== holder.writer) {
            if (holder.writer === null) logger.say('Waiting for another check to write the issue.');
            holder = {
                writer,
                since: Date.now()
            };
        }
        if (token !== null && writer !== null && Date.now() - holder.since < LOCK_TIMEOUT_MS) {
            await (0,promises_.setTimeout)(500 + Math.random() * 1500, undefined, {
                signal: workspace.signal
            });
            continue;
        }
        try {
            const record = await file.update('Record a check for drift', (data)=>{
                if (token !== null && data.writer !== null && data.writer !== writer) throw new LockTaken();
                return {
                    ...data,
                    outdated: (0,drift/* withOutdated */.zZ)(data, outdated).outdated.filter(exists),
                    units: withNewChecks(data, report, writtenHashes, (0,workflow_context/* runKey */.r7)(context)).filter(exists),
                    writer: token ?? data.writer
                };
            });
            return {
                checks: (0,drift/* checksOf */.tg)(record),
                releaseLock
            };
        } catch (error) {
            if (!(error instanceof LockTaken)) throw error;
        }
    }
}
function withNewChecks(record, { roots, commit }, hashes, run) {
    const checks = (0,drift/* checksOf */.tg)(record);
    const stamp = {
        at: new Date().toISOString(),
        commit: commit ?? '',
        ...run !== null && {
            run
        }
    };
    for (const root of roots){
        const earlier = checks.get(root.path);
        const check = (0,drift/* checkOf */.EG)(root, earlier);
        const written = [
            ...new Set([
                ...hashes.get(root.path) ?? [],
                ...earlier?.written ?? []
            ])
        ].slice(0, HASHES_KEPT);
        if (check) checks.set(root.path, {
            ...check,
            ...stamp,
            ...written.length > 0 && {
                written
            }
        });
    }
    return [
        ...checks
    ].map(([path, check])=>({
            path,
            ...check
        })).sort((a, b)=>a.path < b.path ? -1 : 1);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./discovery/files/tree.js
var files_tree = __webpack_require__(49781);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./discovery/modules/code.js
var code = __webpack_require__(56022);
// EXTERNAL MODULE: ./hcl/evaluate.js
var evaluate = __webpack_require__(68089);
// EXTERNAL MODULE: ./hcl/value.js
var hcl_value = __webpack_require__(19737);
;// CONCATENATED MODULE: ./features/drift/write-back/values.js
// Paths into the JSON values of plans and inputs, and comparisons that overlook what Terraform converts by itself.

function partAt(value, path) {
    return path.reduce(json/* childOf */.GG, value);
}
/** A copy with another part at `path`, or without that part. */ function withPart(value, [key, ...rest], part) {
    if (key === undefined) return part;
    const child = withPart((0,json/* childOf */.GG)(value, key), rest, part);
    if (Array.isArray(value)) return value.map((item, index)=>index === Number(key) ? child ?? null : item);
    const entries = new Map(Object.entries((0,json/* isObject */.Gv)(value) ? value : {}));
    if (child === undefined) entries.delete(String(key));
    else entries.set(String(key), child);
    return Object.fromEntries(entries);
}
/** Whether one path is a prefix of the other. */ function overlap(one, other) {
    return one.every((key, index)=>index >= other.length || String(key) === String(other[index]));
}
function keysOfBoth(one, other) {
    return [
        ...new Set([
            ...(0,json/* keysOf */.YD)(one),
            ...(0,json/* keysOf */.YD)(other)
        ])
    ];
}
/**
 * The same text for values that a variable's type converts into each other, such as 5 and "5", and for null and an
 * empty collection, which providers swap at will. It goes into hashes in the ledger, so its form must stay.
 */ function normalized(value) {
    if (value === undefined || value === null) return '';
    if (!(0,json/* isCollection */.P3)(value)) return JSON.stringify(typeof value === 'string' ? value : (0,json/* canonical */.$N)(value));
    if (Array.isArray(value)) return value.length === 0 ? '' : `[${value.map(normalized).join()}]`;
    const members = Object.keys(value).sort().flatMap((key)=>normalized(value[key]) === '' ? [] : `${JSON.stringify(key)}:${normalized(value[key])}`);
    return members.length === 0 ? '' : `{${members.join()}}`;
}
function equivalent(one, other) {
    return normalized(one) === normalized(other);
}
function resourcesIn(plan) {
    return new Map(plan.resource_changes.flatMap((each)=>each.deposed === undefined ? [
            [
                each.address,
                each
            ]
        ] : []));
}

;// CONCATENATED MODULE: ./features/drift/write-back/trace.js
// Traces an attribute of one resource instance to a variable of the root module.









/** `state` is the resource in the state. Its values tell which of several nested blocks `path` is in. */ function trace(unit, address, path, state) {
    const parts = addressParts(unit.parser, address);
    const calls = [];
    let code = unit.modules('');
    let names = namesIn(code, (name)=>({
            value: ()=>(0,hcl_value/* fromData */.Bw)(unit.variables[name]?.value),
            sources: (keys)=>[
                    {
                        kind: 'variable',
                        input: [
                            name,
                            ...keys
                        ]
                    }
                ]
        }));
    for(;;){
        const [type = '', label = ''] = parts.splice(0, 2).map(String);
        const body = withOverrides(type === 'module' ? code.blocks(type, label) : code.blocks('resource', type, label));
        const isRepeated = [
            'count',
            'for_each'
        ].some((name)=>(0,syntax/* attributeOf */.w4)(body, name));
        const inner = isRepeated ? withInstanceNames(body, parts.shift() ?? 0, names) : names;
        if (type !== 'module') return sourcesInBlock(body, inner, path, state);
        calls.push(label);
        code = unit.modules(calls.join('.'));
        names = namesIn(code, (name)=>{
            const argument = (0,syntax/* attributeOf */.w4)(body, name);
            return argument && bind(argument.value, inner);
        });
    }
}
/** Splits a resource address into its names and keys, by parsing it as the HCL expression that it is. */ function addressParts(parser, address) {
    const within = (expression)=>{
        if (expression?.kind === 'variable') return [
            expression.name
        ];
        if (expression?.kind !== 'index' || expression.key.kind !== 'literal') return [];
        const { value } = expression.key;
        return [
            ...within(expression.target),
            typeof value === 'number' ? value : String(value)
        ];
    };
    return within(parser.file(`address = ${address}\n`).attributes[0]?.value);
}
/** A block, merged with its counterparts in override files. */ function withOverrides(bodies) {
    const definerOf = (type)=>bodies.findLast(({ blocks })=>blocks.some((block)=>block.type === type));
    return {
        attributes: bodies.toReversed().flatMap(({ attributes })=>attributes),
        blocks: bodies.flatMap((body)=>body.blocks.filter(({ type })=>definerOf(type) === body))
    };
}
/** `var` and `local` of a module. `given` is what its caller passes for a variable. */ function namesIn(code, given) {
    const names = (name)=>name === 'var' ? variables : name === 'local' ? locals : undefined;
    const variableOf = (name)=>{
        const body = withOverrides(code.blocks('variable', name));
        const fallback = (0,syntax/* attributeOf */.w4)(body, 'default');
        const binding = given(name) ?? (fallback ? bind(fallback.value, names) : constant(hcl_value/* UNKNOWN */.HV));
        return {
            ...binding,
            value: ()=>(0,evaluate/* convertToType */.dC)(binding.value(), (0,syntax/* attributeOf */.w4)(body, 'type')?.value)
        };
    };
    const variables = objectOf(new Map(code.labels('variable').map((name)=>[
            name,
            variableOf(name)
        ])));
    const definitions = [
        ...code.locals
    ].flatMap(([name, all])=>all.map(({ value })=>[
                name,
                value
            ]));
    const locals = objectOf(new Map(definitions.map(([name, value])=>[
            name,
            bind(value, names)
        ])));
    return names;
}
/** Adds `count` or `each` for one instance of a resource or a module call. */ function withInstanceNames(body, key, names) {
    const collection = (0,syntax/* attributeOf */.w4)(body, 'for_each');
    if (!collection) return withNames(names, {
        count: recordOf({
            index: constant(key)
        })
    });
    const value = partOf(bind(collection.value, names), key);
    return withNames(names, {
        each: recordOf({
            key: constant(key),
            value
        })
    });
}
const recordOf = (bindings)=>objectOf(new Map(Object.entries(bindings)));
function sourcesInBlock(body, names, [name = '', ...rest], state) {
    const attribute = (0,syntax/* attributeOf */.w4)(body, String(name));
    if (attribute) return bind(attribute.value, names).sources(rest);
    const blocks = body.blocks.filter(({ type, labels })=>(type === 'dynamic' ? labels[0] : type) === name);
    if (blocks.length === 0) return [
        {
            kind: 'absent'
        }
    ];
    // A plan may give a block that can occur only once as an object, not as a list.
    const index = typeof rest[0] === 'number' ? rest[0] : undefined;
    const inner = index === undefined ? rest : rest.slice(1);
    if (inner.length === 0) return COMPUTED;
    const own = index === undefined ? (0,json/* childOf */.GG)(state, name) : (0,json/* childOf */.GG)((0,json/* childOf */.GG)(state, name), index);
    const instances = blocks.flatMap((block)=>{
        const [collection, content] = [
            (0,syntax/* attributeOf */.w4)(block, 'for_each'),
            block.blocks.find(({ type })=>type === 'content')
        ];
        if (block.type !== 'dynamic' || !collection || !content) return [
            {
                body: block,
                names
            }
        ];
        const alias = (0,syntax/* attributeOf */.w4)(block, 'iterator')?.value;
        const label = alias?.kind === 'variable' ? alias.name : String(name);
        const iterations = iterationsOf(bind(collection.value, names));
        if (iterations.length === 0) return [
            {
                body: content,
                names
            }
        ];
        return iterations.map((iteration)=>({
                body: content,
                names: withNames(names, {
                    [label]: recordOf(iteration)
                })
            }));
    });
    // A provider may keep the blocks as a set in its own order, so equal values count for more than the position.
    const scores = instances.map((each, at)=>{
        const fitting = each.body.attributes.filter(({ name: key, value })=>{
            const [text, part] = [
                (0,hcl_value/* exactText */.ns)(bind(value, each.names).value()),
                (0,json/* childOf */.GG)(own, key)
            ];
            return text !== null && !(0,json/* isCollection */.P3)(part) && equivalent(text, part);
        });
        return 2 * fitting.length + (at === index ? 1 : 0);
    });
    const best = instances[scores.indexOf(Math.max(...scores))];
    return best ? sourcesInBlock(best.body, best.names, inner, own) : COMPUTED;
}
const manifestSchema = schemas/* object */.Ikc({
    Modules: schemas/* array */.YOg(schemas/* object */.Ikc({
        Key: schemas/* string */.YjP(),
        Dir: schemas/* string */.YjP()
    }))
});
/** The modules as the binary has just run them: fetched, and with the generated files. */ function modulesIn(tree, workingDirectory, dataDirectory) {
    const manifest = tree.text(external_node_path_.join(dataDirectory, 'modules/modules.json')) ?? '{"Modules":[]}';
    const { Modules: installed } = (0,json/* parseAs */.gf)(manifestSchema, manifest, 'The list of installed modules');
    return (0,files_tree/* memoize */.Bj)((calls)=>{
        const dir = calls === '' ? '.' : installed.find(({ Key })=>Key === calls)?.Dir;
        const { files } = (0,code/* codeOf */.$N)(tree, dir === undefined ? null : external_node_path_.resolve(workingDirectory, dir));
        return new code/* ModuleCode */.yc(new Map([
            ...files
        ].sort(([a], [b])=>precedenceOf(a) - precedenceOf(b))));
    });
}
/** A variable's default as written in the module. The plan's copy has every optional attribute filled in. */ function defaultOf(code, variable) {
    const defaults = code.blocks('variable', variable).flatMap((block)=>(0,syntax/* attributeOf */.w4)(block, 'default') ?? []);
    return constantOf(defaults.at(-1)?.value);
}
function constantOf(expression) {
    if (expression?.kind === 'literal') return expression.value;
    if (expression?.kind === 'tuple') {
        const items = expression.items.map(constantOf);
        return items.every((item)=>item !== undefined) ? items : undefined;
    }
    if (expression?.kind !== 'object') return undefined;
    const entries = expression.items.map(({ key, value })=>[
            constantOf(key),
            constantOf(value)
        ]);
    return entries.flat().includes(undefined) ? undefined : Object.fromEntries(entries);
}
/** Orders a module's files so that the one that wins comes last: .tofu over .tf, and override files over both. */ function precedenceOf(file) {
    return (/(^|_)override\.(tf|tofu)(\.json)?$/.test(file) ? 2 : 0) + (/\.tofu(\.json)?$/.test(file) ? 1 : 0);
}
const COMPUTED = [
    {
        kind: 'expression'
    }
];
/** The functions that pass their argument on, at most in another type or order. */ const CONVERSIONS = [
    'tostring',
    'tonumber',
    'tobool',
    'tolist',
    'toset',
    'tomap',
    'sort',
    'distinct',
    'compact'
];
const inputsAmong = (sources)=>sources.flatMap((it)=>it.kind === 'variable' ? [
            it.input
        ] : []);
function bind(expression, names) {
    let value;
    let isBusy = false;
    /** Stops the endless recursion of a local that refers to itself. */ const guarded = (fallback, work)=>{
        if (isBusy) return fallback;
        isBusy = true;
        const result = work();
        isBusy = false;
        return result;
    };
    const scope = {
        variable: (name)=>names(name)?.value() ?? hcl_value/* UNKNOWN */.HV,
        call: ()=>undefined
    };
    return {
        value: ()=>guarded(hcl_value/* UNKNOWN */.HV, ()=>value ??= (0,evaluate/* evaluate */._3)(expression, scope)),
        sources: (path)=>follow(expression, path, names)
    };
}
function partOf(binding, key) {
    return {
        value: ()=>(0,hcl_value/* valueAt */.fK)(binding.value(), key),
        sources: (path)=>binding.sources([
                key,
                ...path
            ])
    };
}
function constant(value) {
    return {
        value: ()=>value,
        sources: ()=>COMPUTED
    };
}
/** An object of bindings, such as `var` or `each`. */ function objectOf(bindings) {
    const entries = new Map([
        ...bindings
    ].map(([key, binding])=>[
            key,
            ()=>binding.value()
        ]));
    return {
        value: ()=>({
                kind: 'fields',
                entries,
                open: false
            }),
        sources: ([key, ...rest])=>bindings.get(String(key))?.sources(rest) ?? COMPUTED
    };
}
function withNames(names, more) {
    return (name)=>Object.hasOwn(more, name) ? more[name] : names(name);
}
/** The key and the element of each iteration of a `for` or a `for_each`. */ function iterationsOf(collection) {
    return ((0,hcl_value/* pairsOf */.fq)(collection.value()) ?? []).map(([key])=>({
            key: constant(key),
            value: partOf(collection, typeof key === 'number' ? key : (0,hcl_value/* exactText */.ns)(key) ?? '')
        }));
}
function follow(expression, path, names) {
    const valueOf = (each)=>bind(each, names).value();
    const [key, ...rest] = path;
    switch(expression.kind){
        case 'literal':
            return [
                {
                    kind: 'literal'
                }
            ];
        case 'variable':
            return names(expression.name)?.sources(path) ?? COMPUTED;
        case 'index':
            return followKey(expression.target, expression.key, path, names);
        case 'tuple':
            {
                const item = key === undefined ? undefined : expression.items[Number(key)];
                if (item) return follow(item, rest, names);
                return expression.items.every(({ kind })=>kind === 'literal') ? [
                    {
                        kind: 'literal'
                    }
                ] : COMPUTED;
            }
        case 'object':
            {
                if (key === undefined) return COMPUTED;
                const item = expression.items.findLast((each)=>(0,hcl_value/* exactText */.ns)(valueOf(each.key)) === String(key));
                return item ? follow(item.value, rest, names) : [
                    {
                        kind: 'literal'
                    }
                ];
            }
        case 'conditional':
            {
                const { condition, yes, no } = expression;
                // The other branch counts too: in `var.x != null ? var.x : 5`, setting the variable turns the condition.
                const branches = (0,hcl_value/* truthOf */.D)(valueOf(condition)) === false ? [
                    no,
                    yes
                ] : [
                    yes,
                    no
                ];
                return branches.flatMap((branch)=>follow(branch, path, names));
            }
        case 'for':
            return followLoop(expression, path, names);
        case 'call':
            return expression.spread ? COMPUTED : followCall(expression.name, expression.args, path, names);
        default:
            return COMPUTED;
    }
}
function followKey(target, key, path, names) {
    const value = bind(key, names).value();
    const name = typeof value === 'number' ? value : (0,hcl_value/* exactText */.ns)(value);
    return name === null ? COMPUTED : follow(target, [
        name,
        ...path
    ], names);
}
function followCall(name, args, path, names) {
    const all = (list)=>list.flatMap((each)=>follow(each, path, names));
    const [first, second, ...others] = args;
    if (CONVERSIONS.includes(name) || name === 'try' || name === 'coalesce') return all(args);
    if ([
        'lookup',
        'element'
    ].includes(name) && first && second) {
        return [
            ...followKey(first, second, path, names),
            ...all(others)
        ];
    }
    if (name !== 'merge' || path.length === 0) return COMPUTED;
    const has = (option)=>(0,hcl_value.is)(option, 'fields') && option.entries.has(String(path[0]));
    const owner = args.findLast((each)=>(0,hcl_value/* optionsOf */.cz)(bind(each, names).value()).some(has));
    return all(owner ? [
        owner
    ] : args.toReversed());
}
function followLoop(loop, [key, ...rest], names) {
    if (key === undefined || loop.grouped) return COMPUTED;
    const iterations = iterationsOf(bind(loop.collection, names)).map((each)=>withNames(names, {
            [loop.keyName ?? '']: each.key,
            [loop.valueName]: each.value
        })).filter((inner)=>!loop.condition || (0,hcl_value/* truthOf */.D)(bind(loop.condition, inner).value()) !== false);
    const iteration = iterations.find((inner, index)=>loop.key ? (0,hcl_value/* exactText */.ns)(bind(loop.key, inner).value()) === String(key) : index === Number(key));
    return iteration ? follow(loop.value, rest, iteration) : COMPUTED;
}

;// CONCATENATED MODULE: ./features/drift/write-back/draft.js
// Works out which inputs would settle a unit's drift. Nothing is written or planned here.



/** Where providers keep a resource's own tags together with their defaults. */ const WITH_PROVIDER_DEFAULTS = new Map([
    [
        'tags',
        'tags_all'
    ],
    [
        'labels',
        'terraform_labels'
    ]
]);
/** The writes that give the attribute its live value, or why there are none. */ function writesFor(unit, resource, attribute) {
    const { address, before } = resource;
    const [top = '', key = ''] = attribute.path;
    const merged = WITH_PROVIDER_DEFAULTS.get(String(top));
    const isDefault = merged && partAt(before, [
        merged,
        key
    ]) !== undefined && partAt(before, [
        top,
        key
    ]) === undefined;
    if (isDefault || [
        ...WITH_PROVIDER_DEFAULTS.values()
    ].includes(String(top))) return REASONS.defaultTags;
    const within = (path, was, live)=>{
        const sources = trace(unit, address, path, before);
        const parts = inputsAmong(sources).length > 0 ? [] : changedParts(was, live);
        if (parts.length === 0) return [
            pickInput(unit, sources, was, live)
        ];
        return parts.flatMap((part)=>within([
                ...path,
                part.key
            ], part.was, part.live));
    };
    const now = resourcesIn(unit.plan).get(address)?.change.before;
    const isGone = attribute.live === null && partAt(now, attribute.path) === undefined;
    const found = within(attribute.path, attribute.was, isGone ? undefined : attribute.live);
    return found.find((each)=>typeof each === 'string') ?? found.filter((each)=>typeof each !== 'string');
}
/** Merges the writes into one edit an input. An input that would need two different values is `contested`. */ function mergeWrites(wanted) {
    const all = new Map();
    for (const { target, write } of wanted){
        const key = `${inputName(write.input)} ${normalized(write.value)}`;
        all.set(key, {
            ...write,
            targets: [
                ...all.get(key)?.targets ?? [],
                target
            ]
        });
    }
    const list = [
        ...all.values()
    ];
    const contested = list.filter((edit)=>list.some((other)=>other !== edit && overlap(edit.input, other.input)));
    return {
        edits: list.filter((edit)=>!contested.includes(edit)),
        contested
    };
}
/** The changed elements of a list or block, which the module may have put together from several variables. */ function changedParts(was, live) {
    if ((0,json/* isObject */.Gv)(was) && (0,json/* isObject */.Gv)(live)) {
        const parts = keysOfBoth(was, live).map((key)=>({
                key,
                was: (0,json/* childOf */.GG)(was, key),
                live: (0,json/* childOf */.GG)(live, key)
            }));
        return parts.filter((part)=>!equivalent(part.was, part.live));
    }
    if (!Array.isArray(was) || !Array.isArray(live) || was.length !== live.length) return [];
    const [old, next] = [
        new Set(was.map((item)=>(0,json/* canonical */.$N)(item))),
        new Set(live.map((item)=>(0,json/* canonical */.$N)(item)))
    ];
    const added = live.filter((item)=>!old.has((0,json/* canonical */.$N)(item)));
    const gone = [
        ...was.entries()
    ].filter(([, item])=>!next.has((0,json/* canonical */.$N)(item)));
    return gone.length === added.length ? gone.map(([key, item], at)=>({
            key,
            was: item,
            live: added[at]
        })) : [];
}
/** Picks the input to write among the sources of a value, or says why there is none. */ function pickInput(unit, sources, was, live) {
    const options = inputsAmong(sources).map((input)=>writeTo(unit, input, was, live));
    if (options.includes(REASONS.sensitive)) return REASONS.sensitive;
    const writes = options.filter((option)=>typeof option !== 'string');
    // A new key could go into any map that the module merges. Prefer a map that the unit sets already.
    const own = writes.find(({ input })=>unit.inputs.declares(String(input[0])));
    const chosen = was === null || was === undefined ? own ?? writes[0] ?? options[0] : options[0];
    if (chosen !== undefined) return chosen;
    if (sources.some(({ kind })=>kind === 'expression')) return REASONS.computed;
    return sources.some(({ kind })=>kind === 'literal') ? REASONS.literal : REASONS.unset;
}
function writeTo(unit, input, was, value) {
    const { plan, inputs } = unit;
    const [variable, name] = [
        String(input[0]),
        inputName(input.slice(0, 1))
    ];
    const declared = plan.configuration?.root_module?.variables?.[variable];
    // A map's keys come from the live resource too, and may hold a secret.
    const texts = [
        value ?? null,
        ...input.slice(1).map(String)
    ];
    if (declared?.sensitive === true || texts.some((each)=>unit.isSecret(variable, each))) return REASONS.sensitive;
    const source = unit.inputSourceOf(input);
    if (source.kind === 'override') return REASONS.overridden(name, source.source);
    if (source.kind === 'included') return REASONS.shared(name, source.file);
    const write = {
        input,
        value,
        was,
        fallback: defaultOf(unit.modules(''), variable) ?? declared?.default
    };
    const isDeclared = inputs.declares(variable);
    if (!inputs.accepts(write) || source.kind === 'own' && !isDeclared) {
        return source.kind === 'own' && source.from !== null ? REASONS.readFrom(name, source.from) : REASONS.expression(name);
    }
    return isDeclared || equivalent(plan.variables[variable]?.value, declared?.default) ? write : REASONS.elsewhere(name);
}
function inputName([first, ...rest]) {
    const step = (key)=>typeof key === 'string' && /^[A-Za-z_][\w-]*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
    return String(first) + rest.map(step).join('');
}
/** Why a live value is not written. None of them quotes a value. */ const REASONS = {
    deleted: 'It is a deleted resource, which no input brings back.',
    sensitive: 'It is a sensitive value.',
    decrypts: 'The unit decrypts a file with sops, so it may be a sensitive value.',
    plain: 'Only the inputs of a Terragrunt unit are written. Edit the code or the var files of this root.',
    generated: (stackFile)=>`It is a generated unit. Edit its stack file, ${stackFile}.`,
    shared: (input, file)=>`The input ${input} comes from a shared file, ${file}.`,
    sharedWith: (file, units)=>`${file} is a shared file: it also configures ${units}.`,
    linked: (file)=>`The unit's file is a link to a shared file, ${file}.`,
    needless: 'The code has the live value already.',
    expression: (input)=>`The input ${input} is set by an expression.`,
    readFrom: (input, file)=>`The input ${input} is set by an expression, from a shared file, ${file}.`,
    overridden: (input, source)=>`The variable ${input} is set by ${source}, which overrides inputs.`,
    elsewhere: (input)=>`The variable ${input} is set outside the unit's own inputs: by an expression, a shared file or a tfvars file.`,
    computed: 'The module computes it with an expression.',
    literal: 'It is a literal in the module, not a variable.',
    unset: 'No variable of the module feeds it.',
    defaultTags: "It comes from the provider's default tags, not from the unit.",
    unapplied: 'The code has another value, which is merged and not yet applied. Writing the live one would undo that.',
    unreadable: (file)=>`${file} cannot be edited: it is not HCL in UTF-8 that terragucci can read.`,
    contested: (input)=>`The input ${input} feeds attributes whose live values differ.`,
    unsettled: (input)=>`Writing ${input} does not settle the drift: the plan still changes the attribute.`,
    effect: (address)=>`The edit would also change ${address}.`,
    failed: (cause)=>`The plan fails with the live value. ${cause}`.trim()
};

// EXTERNAL MODULE: ./core/diff/align.js
var align = __webpack_require__(4821);
// EXTERNAL MODULE: ./hcl/spell.js
var spell = __webpack_require__(65166);
;// CONCATENATED MODULE: ./features/drift/write-back/inputs.js
// Writes values into the `inputs` of a unit's file, and changes no other byte of it.




/** The text of a unit's file. It never changes: each edit returns a new `Inputs`. */ class Inputs {
    parser;
    text;
    outline;
    dialect;
    constructor(parser, text){
        this.parser = parser;
        this.text = text;
        this.outline = parser.outline(text);
        this.dialect = {
            json: this.outline?.has('') ?? false,
            eol: /\r?\n/.exec(text)?.[0] ?? '\n'
        };
    }
    /** Whether `inputs` has a literal key of that name, rather than getting it from an expression. */ declares(variable) {
        return this.spanAt([
            variable
        ]) !== undefined;
    }
    /** Whether the write would replace no expression: the value and all that encloses it are literals, or are missing. */ accepts({ input }) {
        if (this.outline === null || this.inputsSpan !== undefined && this.objects.length === 0) return false;
        let span = this.spanAt(input.slice(0, 1));
        for (const key of input.slice(1)){
            if (span === undefined || isNull(span)) return true;
            if (span.kind !== 'object' && span.kind !== 'tuple') return false;
            span = entryOf(span, key)?.value;
        }
        return span === undefined || inputs_valueOf(span) !== undefined;
    }
    /** Makes the writes, each of which must have passed `accepts`. */ with(writes) {
        // What the file does not set yet is written in one piece, so that its equals signs line up.
        const fresh = new Map();
        const rest = writes.filter(({ input: [name, ...keys], value, fallback })=>{
            const variable = String(name);
            const span = this.spanAt([
                variable
            ]);
            if (span !== undefined && !isNull(span)) return true;
            fresh.set(variable, withPart(fresh.has(variable) ? fresh.get(variable) : fallback, keys, value));
            return false;
        });
        const added = [
            ...fresh
        ].map(([name, value])=>[
                name,
                value ?? null
            ]);
        if (this.inputsSpan === undefined) return added.length > 0 ? this.withNewInputs(Object.fromEntries(added)) : this;
        const edited = rest.reduce((file, { input, value, was })=>file.put(input, value, was), this);
        return added.reduce((file, [name, value])=>file.put([
                name
            ], value), edited);
    }
    get inputsSpan() {
        const top = this.outline?.get('');
        return top?.kind === 'object' ? entryOf(top, 'inputs')?.value : this.outline?.get('inputs');
    }
    /** The object literals that make up `inputs`: several, if it is a `merge()`. The last to set a key wins. */ get objects() {
        const within = (span)=>span?.kind === 'object' ? [
                span
            ] : span?.kind === 'merge' ? span.args.flatMap(within) : [];
        return within(this.inputsSpan);
    }
    parentOf(input) {
        if (input.length > 1) return this.spanAt(input.slice(0, -1));
        return this.objects.findLast((object)=>entryOf(object, input[0] ?? '')) ?? this.objects.at(-1);
    }
    spanAt(input) {
        const parent = this.parentOf(input);
        return isCollectionSpan(parent) ? entryOf(parent, input.at(-1) ?? '')?.value : undefined;
    }
    next(text) {
        return text === this.text ? this : new Inputs(this.parser, text);
    }
    withNewInputs(inputs) {
        const { text, dialect } = this;
        const top = this.outline?.get('');
        if (isCollectionSpan(top)) return this.next(withEntry(text, top, 'inputs', inputs, dialect));
        const gap = text.trim() === '' || /\n\r?\n$/.test(text) ? 0 : text.endsWith('\n') ? 1 : 2;
        const hcl = (0,spell/* toHcl */.pB)(inputs, {
            ...dialect,
            indent: ''
        });
        return this.next(`${text}${dialect.eol.repeat(gap)}inputs = ${hcl}${dialect.eol}`);
    }
    put(input, value, was) {
        const { text, dialect } = this;
        const [parent, key = ''] = [
            this.parentOf(input),
            input.at(-1)
        ];
        if (!isCollectionSpan(parent)) {
            return value === undefined || input.length === 1 ? this : this.put(input.slice(0, -1), withPart({}, [
                key
            ], value));
        }
        const entry = entryOf(parent, key);
        if (!entry) return value === undefined ? this : this.next(withEntry(text, parent, key, value, dialect));
        if (value === undefined && input.length > 1) return this.next(withoutEntry(text, parent, entry, dialect));
        const span = entry.value;
        if (span.kind === 'tuple' && Array.isArray(value)) return this.putItems(input, span, value, was);
        if (span.kind === 'object' && (0,json/* isObject */.Gv)(value)) {
            const keys = new Set([
                ...span.entries.flatMap((each)=>each.key ?? []),
                ...Object.keys(value)
            ]);
            const parts = new Map(Object.entries(value));
            return [
                ...keys
            ].reduce((file, each)=>file.put([
                    ...input,
                    each
                ], parts.get(each)), this);
        }
        const [old, typed] = [
            text.slice(span.start, span.end),
            inTypeOf(span, value ?? null)
        ];
        const style = {
            ...dialect,
            indent: isMultiLine(text, parent) ? indentAt(text, entry.start) : null
        };
        const isHeredoc = old.startsWith('<<');
        if (span.kind === 'literal' && span.value === typed && !isHeredoc) return this;
        const heredoc = isHeredoc && typeof typed === 'string' ? (0,spell/* rewriteHeredoc */.po)(old, typed, style) : null;
        return this.next(spliced(text, span, heredoc ?? (0,spell/* toHcl */.pB)(typed, style)));
    }
    putItems(input, list, live, was) {
        const written = list.entries.map(({ value })=>inputs_valueOf(value) ?? null);
        const [old, sorted] = [
            written.map(normalized),
            (items)=>items.map(normalized).sort().join()
        ];
        const isSet = Array.isArray(was) && !equivalent(was, written) && sorted(was) === sorted(written);
        const rank = (item)=>old.includes(normalized(item)) ? old.indexOf(normalized(item)) : old.length;
        const items = isSet ? live.toSorted((one, other)=>rank(one) - rank(other)) : live;
        let removed = 0;
        return (0,align/* alignLists */.F7)(old, items.map(normalized)).reduce((file, [before, after])=>{
            if (after === null) return file.put([
                ...input,
                (before ?? 0) - removed++
            ], undefined);
            if (before !== null) return file.put([
                ...input,
                after
            ], items[after]);
            removed--;
            const [now, item] = [
                file.spanAt(input),
                inTypeOf(list.entries[0]?.value, items[after] ?? null)
            ];
            return isCollectionSpan(now) ? file.next(withEntry(file.text, now, after, item, file.dialect)) : file;
        }, this);
    }
}
const isCollectionSpan = (span)=>span?.kind === 'object' || span?.kind === 'tuple';
const isNull = (span)=>span.kind === 'literal' && span.value === null;
const isMultiLine = (text, { opened })=>/^[ \t]*\r?\n/.test(text.slice(opened));
function entryOf({ kind, entries }, key) {
    return kind === 'tuple' ? entries[Number(key)] : entries.findLast((entry)=>entry.key === String(key));
}
/** Undefined where any part of it is an expression. */ function inputs_valueOf(span) {
    if (span.kind === 'literal') return span.value;
    if (!isCollectionSpan(span)) return undefined;
    const parts = [];
    for (const { key, value } of span.entries){
        const part = inputs_valueOf(value);
        if (part === undefined || key === null && span.kind === 'object') return undefined;
        parts.push([
            key ?? '',
            part
        ]);
    }
    return span.kind === 'tuple' ? parts.map(([, part])=>part) : Object.fromEntries(parts);
}
/** Keeps the type that the file uses: "60" where it has "30", and 60 where it has 30. */ function inTypeOf(span, value) {
    if (span?.kind !== 'literal' || value === null || (0,json/* isCollection */.P3)(value)) return value;
    const text = typeof value === 'string' ? value : (0,json/* canonical */.$N)(value);
    if (typeof span.value === 'string') return text;
    if (typeof span.value === 'boolean' && [
        'true',
        'false'
    ].includes(text)) return text === 'true';
    return typeof span.value === 'number' && /^-?\d/.test(text) && String(Number(text)) === text ? Number(text) : value;
}
function spliced(text, { start, end }, insert) {
    return text.slice(0, start) + insert + text.slice(end);
}
const insertedAt = (text, at, insert)=>spliced(text, {
        start: at,
        end: at
    }, insert);
const lineBefore = (text, at)=>text.slice(text.lastIndexOf('\n', at - 1) + 1, at);
const endsLine = (text, at)=>/^[ \t]*\r?\n/.test(text.slice(at));
const startsLine = (text, at)=>lineBefore(text, at).trim() === '';
const blanksAfter = (text, at)=>text.slice(at).search(/[^ \t]|$/);
function indentAt(text, at) {
    return /^[ \t]*/.exec(lineBefore(text, at))?.[0] ?? '';
}
/** Adds an entry in the layout of its neighbours. `key` is its name in an object, or its index in a list. */ function withEntry(text, into, key, value, dialect) {
    const { entries, kind } = into;
    const index = kind === 'tuple' ? Number(key) : entries.length;
    const [previous, next] = [
        entries[index - 1],
        entries[index]
    ];
    const neighbour = previous ?? next;
    const gap = previous?.after ?? into.opened;
    const entry = (indent)=>{
        const style = {
            ...dialect,
            indent
        };
        const hcl = (0,spell/* toHcl */.pB)(value, style);
        if (kind === 'tuple') return hcl;
        const name = (0,spell/* keyToHcl */.SE)(String(key), style);
        if (dialect.json || previous && text[previous.sign] === ':') return `${name}: ${hcl}`;
        const isAligned = previous && indent !== null && !(hcl + text.slice(previous.start, previous.end)).includes('\n');
        return `${name.padEnd(isAligned ? previous.sign - previous.start - 1 : 0)} = ${hcl}`;
    };
    if (endsLine(text, gap)) {
        const indent = neighbour && startsLine(text, neighbour.start) ? indentAt(text, neighbour.start) : `${indentAt(text, into.start)}  `;
        const needsCommas = kind === 'tuple' || dialect.json;
        const hasComma = next !== undefined || (previous ? previous.comma !== null : needsCommas && !dialect.json);
        const line = `${dialect.eol}${indent}${entry(indent)}${hasComma ? ',' : ''}`;
        const longer = insertedAt(text, gap + blanksAfter(text, gap), line);
        if (!needsCommas || previous?.comma !== null) return longer;
        // Nothing may follow a heredoc's last word.
        return insertedAt(longer, previous.end, text.startsWith('<<', previous.start) ? `${dialect.eol}${indent},` : ',');
    }
    if (previous) return insertedAt(text, previous.end, `, ${entry(null)}`);
    if (next) return insertedAt(text, next.start, `${entry(null)}, `);
    if (kind === 'tuple') return insertedAt(text, gap, entry(null));
    return insertedAt(text, gap, ` ${entry(null)}${blanksAfter(text, gap) > 0 ? '' : ' '}`);
}
/** Removes an entry and its comma. A comment beside the entry stays. */ function withoutEntry(text, from, entry, { json }) {
    const previous = from.entries[from.entries.indexOf(entry) - 1];
    const isLast = entry === from.entries.at(-1);
    const { comma } = entry;
    const isJoined = comma !== null && comma === entry.end + blanksAfter(text, entry.end);
    let { start } = entry;
    let end = isJoined ? comma + 1 : entry.end;
    const ownsLine = startsLine(text, start);
    if (ownsLine && endsLine(text, end)) {
        [start, end] = [
            start - lineBefore(text, start).length,
            text.indexOf('\n', end) + 1
        ];
    } else if (ownsLine || !isLast && !endsLine(text, end)) end += blanksAfter(text, end);
    else start = text.slice(0, start).trimEnd().length;
    const cuts = [
        {
            start,
            end
        }
    ];
    if (comma !== null && !isJoined) cuts.unshift({
        start: comma,
        end: comma + 1
    });
    const dangling = isLast && comma === null && (json || !ownsLine) ? previous?.comma ?? null : null;
    if (dangling !== null) cuts.push({
        start: dangling,
        end: dangling + 1
    });
    return cuts.reduce((shorter, cut)=>spliced(shorter, cut, ''), text);
}

// EXTERNAL MODULE: ./core/plan/marks.js
var marks = __webpack_require__(25298);
;// CONCATENATED MODULE: ./features/drift/write-back/prove.js
// Proves edits by planning them: an edit is kept if the plan no longer changes its attribute, and changes nothing new.






/**
 * Leaves each file with the edits that are kept. The units of a wave are planned together, in one run of Terragrunt a
 * round. If it throws, the caller must restore the files.
 */ async function proveEdits(driver, wave) {
    const results = new Map();
    const searches = [
        ...wave
    ].map(([path, candidate])=>{
        const search = bisectEdits(candidate.edits);
        return {
            path,
            candidate,
            search,
            step: search.next()
        };
    });
    while(results.size < wave.size){
        const unfinished = searches.filter(({ path })=>!results.has(path));
        for (const { path, candidate, step } of unfinished){
            candidate.file.write(candidate.unit.inputs.with(step.done ? step.value.kept : step.value).text);
            if (step.done) results.set(path, step.value);
        }
        const plans = await driver.compare(unfinished.flatMap(({ path, step })=>step.done ? [] : path));
        for (const each of unfinished){
            const { path, candidate, step, search } = each;
            if (step.done) continue;
            const planned = plans.get(path);
            each.step = search.next(planned?.kind === 'planned' ? judgePlan(candidate.unit, step.value, planned.plan) : {
                blamed: new Map(),
                fault: REASONS.failed(candidate.excerpt(planned?.cause ?? ''))
            });
        }
    }
    return results;
}
/** Compares the plan of the edited inputs with the unit's plan from before the edits. */ function judgePlan(unit, edits, tried) {
    const verdict = {
        blamed: new Map(),
        fault: null
    };
    for (const edit of edits){
        if (edit.targets.every((target)=>settles(tried, target))) continue;
        verdict.blamed.set(edit, REASONS.unsettled(inputName(edit.input.slice(0, 1))));
    }
    const planned = resourcesIn(unit.plan);
    const varies = ([name = '', ...keys])=>!equivalent(partAt(unit.variables[name]?.value, keys), partAt(tried.variables[name]?.value, keys));
    for (const { address, path, wasPending } of sideEffectsOf(unit.plan, tried)){
        const sources = path.length > 0 ? trace(unit, address, path, planned.get(address)?.change.after) : [];
        const inputs = inputsAmong(sources);
        const causes = edits.filter((edit)=>inputs.some((input)=>overlap(input, edit.input)));
        // An input such as `timestamp()` differs in every plan, and a provider copies `tags` into `tags_all`.
        const isUnrelated = wasPending && (inputs.some(varies) || sources[0]?.kind === 'absent');
        for (const edit of causes)if (!verdict.blamed.has(edit)) verdict.blamed.set(edit, REASONS.effect(address));
        if (causes.length === 0 && !isUnrelated) verdict.fault ??= REASONS.effect(address);
    }
    return verdict;
}
/** Yields each set of edits that it wants planned: all at first, then halves of those that fail. */ function* bisectEdits(edits) {
    const result = {
        kept: [],
        dropped: new Map()
    };
    const verdicts = new Map();
    const queue = [
        [
            ...edits
        ]
    ];
    for(let group = queue.shift(); group !== undefined; group = queue.shift()){
        if (group.length === 0) continue;
        const tried = [
            ...result.kept,
            ...group
        ];
        const key = tried.map((edit)=>edits.indexOf(edit)).join();
        const verdict = verdicts.get(key) ?? (yield tried);
        verdicts.set(key, verdict);
        const blamed = [
            ...verdict.blamed
        ].filter(([edit])=>group.includes(edit));
        const [fault = null] = verdict.fault === null ? verdict.blamed.values() : [
            verdict.fault
        ];
        if (blamed.length > 0) {
            for (const [edit, reason] of blamed)result.dropped.set(edit, reason);
            queue.unshift(group.filter((edit)=>!result.dropped.has(edit)));
        } else if (fault === null) result.kept = tried;
        else if (group.length === 1) for (const edit of group)result.dropped.set(edit, fault);
        else queue.unshift(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
    }
    return result;
}
/** Whether the plan keeps the attribute as it is live. */ function settles(plan, { address, path }) {
    const resource = resourcesIn(plan).get(address);
    return resource !== undefined && !plannedChangesOf(resource).some((each)=>overlap(each.path, path));
}
/** What the `tried` plan would do to resources that `baseline` would not. Outputs may follow the inputs. */ function sideEffectsOf(baseline, tried) {
    const [old, next] = [
        resourcesIn(baseline),
        resourcesIn(tried)
    ];
    // A resource that was to be created vanishes from the plan if an edit makes its `count` 0.
    const lost = [
        ...old
    ].filter(([address, each])=>!next.has(address) && (0,plan/* actionOf */.qj)(each) === 'create');
    const effects = [
        ...next
    ].flatMap(([address, resource])=>{
        const before = old.get(address);
        const [was, is] = [
            before ? (0,plan/* actionOf */.qj)(before) : null,
            (0,plan/* actionOf */.qj)(resource)
        ];
        if (is === null || is === 'read') return [];
        const pending = before && was !== null ? plannedChangesOf(before) : [];
        const changed = plannedChangesOf(resource).flatMap(({ path, after })=>{
            const earlier = pending.filter((each)=>overlap(each.path, path));
            const planned = path.reduce(marks/* sideAt */.Hi, before ? (0,plan/* afterOf */.Wo)(before.change) : {
                value: null
            });
            const isSame = planned.unknown === true || after.unknown !== true && equivalent(planned.value, after.value);
            // A computed attribute turns unknown with any change to its resource, and that change is listed by itself.
            if (after.unknown === true && was === null) return [];
            return earlier.length > 0 && isSame ? [] : {
                address,
                path,
                wasPending: earlier.length > 0
            };
        });
        const isMilder = is === was || was === 'replace' && is === 'update' || [
            'import',
            'move'
        ].includes(is);
        return isMilder || is === 'update' && changed.length > 0 ? changed : [
            ...changed,
            wholeResource(address)
        ];
    });
    return [
        ...effects,
        ...lost.map(([address])=>wholeResource(address))
    ];
}
const wholeResource = (address)=>({
        address,
        path: [],
        wasPending: false
    });
function plannedChangesOf(resource) {
    const within = (path, before, after)=>{
        const [one = null, other = null] = [
            before.value,
            after.value
        ];
        const areMaps = [
            one,
            other
        ].every((value)=>value === null || (0,json/* isObject */.Gv)(value));
        const areLists = Array.isArray(one) && Array.isArray(other) && one.length === other.length;
        if (after.unknown === true) return [
            {
                path,
                after
            }
        ];
        if (!areMaps && !areLists) return equivalent(one, other) ? [] : [
            {
                path,
                after
            }
        ];
        const keys = new Set([
            ...keysOfBoth(one, other),
            ...(0,json/* keysOf */.YD)(after.unknown)
        ]);
        return [
            ...keys
        ].flatMap((key)=>within([
                ...path,
                key
            ], (0,marks/* sideAt */.Hi)(before, key), (0,marks/* sideAt */.Hi)(after, key)));
    };
    return (0,plan/* actionOf */.qj)(resource) === null ? [] : within([], {
        value: resource.change.before
    }, (0,plan/* afterOf */.Wo)(resource.change));
}

;// CONCATENATED MODULE: ./features/drift/write-back/write-back.js
// Writes live values back into the units' own `inputs`. For each drifted attribute, draft.ts finds the input that feeds
// it, inputs.ts edits the unit's file, and prove.ts keeps the edit only if a plan shows that it settles the drift.


















const MAX_CAUSE_LENGTH = 400;
/** Leaves the proven edits in the working tree. */ async function fixDrift(run, drifted) {
    const { workspace, discovery, driver } = run.checkouts.head;
    const tree = await files_tree/* Tree */.PH.open(workspace);
    const fixes = new Map([
        ...drifted
    ].map(([unit, { drift }])=>[
            unit,
            fixesFor(run, tree, unit, drift)
        ]));
    const fixable = (unit)=>fixes.get(unit)?.filter(({ reason })=>reason === null) ?? [];
    const giveReason = (all, reason)=>{
        for (const fix of all)fix.reason ??= reason;
    };
    const pending = (unit)=>fixable(unit).filter(({ drift })=>drift?.pending);
    const units = [
        ...fixes.keys()
    ];
    giveReason(await awaitingApply(run, new Map(units.map((unit)=>[
            unit,
            pending(unit)
        ])), drifted), REASONS.unapplied);
    const files = new Map();
    try {
        const unitsToEdit = units.filter((unit)=>fixable(unit).length > 0);
        for (const wave of (0,waves/* cutWaves */.F3)(discovery.units, unitsToEdit, [])){
            const candidates = new Map();
            for (const [unit, { planned }] of [
                ...drifted
            ].filter(([each])=>wave.includes(each))){
                const location = unitFilePath(run, unit);
                const file = new UnitFile(location, external_node_path_.relative(workspace.git.root, location));
                if (!file.isText || !tree.parser.outline(file.original)) {
                    giveReason(fixable(unit), REASONS.unreadable(file.name));
                    continue;
                }
                const editable = editableUnitOf(run, tree, unit, planned, file);
                const excerpt = (cause)=>{
                    const line = run.reportBuilder.secrets.redact(cause).replace(/\s+/g, ' ').trim();
                    return run.reportBuilder.showsValues(unit, run.checkouts.head) ? (0,report_text/* clip */.$Q)(line, MAX_CAUSE_LENGTH) : '';
                };
                candidates.set(unit, {
                    unit: editable,
                    file,
                    excerpt,
                    edits: draftEdits(editable, fixable(unit))
                });
                files.set(unit, file);
            }
            for (const [unit, { dropped }] of (await proveEdits(driver, candidates))){
                for (const [edit, reason] of dropped)giveReason(fixable(unit).filter(isTargetOf(edit)), reason);
            }
        }
    } catch (error) {
        UnitFile.restore(files.values());
        throw error;
    }
    const edited = new Map([
        ...files
    ].filter(([, file])=>file.text !== file.original));
    const outcomes = new Map([
        ...fixes
    ].map(([unit, all])=>[
            unit,
            all.map((fix)=>fixOutcomeOf(run, fix, edited.get(unit)))
        ]));
    const hashesOf = (unit)=>fixable(unit).map((fix)=>writtenHashOf(fix, fix.drift?.live));
    const writtenHashes = new Map([
        ...edited.keys()
    ].map((unit)=>[
            unit,
            hashesOf(unit)
        ]));
    return {
        outcomes,
        edited,
        writtenHashes
    };
}
function fixesFor(run, tree, unit, drifted) {
    const notEditable = whyNotEditable(run, tree, unit);
    const stack = run.checkouts.head.discovery.units.get(unit)?.stack;
    const gone = stack ? `${REASONS.deleted} ${REASONS.generated(stack.file)}` : REASONS.deleted;
    return drifted.flatMap((resource)=>{
        const { address, deleted, attributes } = resource;
        if (deleted) return [
            {
                address,
                path: [],
                resource,
                drift: null,
                reason: gone
            }
        ];
        const reasonFor = ({ sensitive })=>sensitive ? REASONS.sensitive : notEditable;
        return attributes.map((drift)=>({
                address,
                path: drift.path,
                resource,
                drift,
                reason: reasonFor(drift)
            }));
    });
}
/** Why the unit's file must not be edited at all, or null. */ function whyNotEditable(run, tree, unit) {
    const { head } = run.checkouts;
    const { stack, decrypts, plain } = head.discovery.units.get(unit) ?? {};
    if (plain) return REASONS.plain;
    if (stack) return REASONS.generated(stack.file);
    if (decrypts) return REASONS.decrypts;
    // With `note.values` on, values are hidden only if the unit's secrets are not known. Any value may then be a secret.
    if (head.workspace.config.note.values && !run.reportBuilder.showsValues(unit, head)) return REASONS.sensitive;
    const location = unitFilePath(run, unit);
    const [real, sharers] = [
        tree.real(location),
        head.discovery.sharersOf(unit)
    ];
    if (sharers.length > 0) return REASONS.sharedWith(tree.name(real), (0,errors/* someOf */.yU)(sharers));
    return real.normalize() === location.normalize() ? null : REASONS.linked(tree.name(real));
}
function unitFilePath({ checkouts: { head } }, unit) {
    return external_node_path_.join(head.workspace.dir, unit, head.discovery.units.get(unit)?.configFile ?? '');
}
/**
 * In `pending`, the code has a value that is neither the state's nor the live one. That is either a merged change that
 * has yet to apply, which this returns, or an earlier drift fix. A plan cannot tell them apart, so the ledger does.
 */ async function awaitingApply(run, pending, drifted) {
    if ([
        ...pending.values()
    ].flat().length === 0) return [];
    const { workspace, discovery } = run.checkouts.head;
    const { git, prefix } = workspace;
    const branch = await (0,branches/* applyingBranch */.Tp)(run.context);
    const { seen, rollouts } = await new ledger_ledger/* Ledger */.O(workspace, branch).read();
    // A damaged file is reported later, when the check is recorded.
    const checks = await (0,drift/* readDrift */.kR)(workspace, branch).catch(()=>new Map());
    const owed = (0,gate_context/* owedPaths */.Yu)(rollouts);
    const since = seen === null ? null : await (0,git_history/* findCommit */.fq)(git, seen);
    const changed = since === null ? [] : await git.list([
        'diff-tree',
        '-r',
        '-z',
        '--name-only',
        since,
        'HEAD'
    ]);
    return [
        ...pending
    ].flatMap(([unit, targets])=>{
        const file = external_node_path_.posix.join(prefix, unit, discovery.units.get(unit)?.configFile ?? '');
        if (!owed.includes(unit) && !changed.includes(file)) return [];
        const plan = drifted.get(unit)?.planned.plan;
        const resources = plan && resourcesIn(plan);
        return targets.filter((target)=>{
            const change = resources?.get(target.address)?.change;
            return !change || !checks.get(unit)?.written?.includes(writtenHashOf(target, partAt(change.after, target.path)));
        });
    });
}
function editableUnitOf(run, tree, unit, planned, file) {
    const { secrets } = run.reportBuilder;
    const { plan, workingDirectory = '', dataDirectory = '' } = planned;
    return {
        parser: tree.parser,
        modules: modulesIn(tree, workingDirectory, dataDirectory),
        variables: plan.variables,
        plan,
        inputs: new Inputs(tree.parser, file.original),
        inputSourceOf: (input)=>run.checkouts.head.discovery.inputSourceOf(unit, input),
        isSecret (variable, value) {
            // `redact` may name this variable although it has had no value so far.
            secrets.addVariables({
                [variable]: value
            });
            return secrets.has(value) || secrets.within((0,json/* canonical */.$N)(value)).length > 0;
        }
    };
}
/** The edits to try. Each fix that has no edit is given the reason why. */ function draftEdits(unit, fixes) {
    const wanted = fixes.flatMap((fix)=>{
        const writes = fix.drift ? writesFor(unit, fix.resource, fix.drift) : [];
        if (typeof writes === 'string') fix.reason = writes;
        else fix.input = writes[0]?.input ?? [];
        return typeof writes === 'string' ? [] : writes.map((write)=>({
                target: fix,
                write
            }));
    });
    const { edits, contested } = mergeWrites(wanted);
    for (const edit of contested){
        for (const fix of fixes.filter(isTargetOf(edit)))fix.reason = REASONS.contested(inputName(edit.input));
    }
    return edits;
}
const isTargetOf = (edit)=>(fix)=>edit.targets.includes(fix);
function fixOutcomeOf({ reportBuilder }, fix, file) {
    const { address, path: keys, drift, input = [] } = fix;
    const { secrets } = reportBuilder;
    const written = fix.reason === null && file ? {
        file: file.name,
        input: secrets.redact(inputName(input))
    } : null;
    const reason = written ? null : secrets.redact(fix.reason ?? REASONS.needless);
    return {
        address,
        attribute: drift && (0,describe/* attributeName */.CK)(keys, secrets),
        path: keys,
        written,
        reason
    };
}
/** How the ledger remembers a value that was written back. */ const writtenHashOf = ({ address, path: keys }, value)=>(0,drift/* shortHash */.BC)(address, JSON.stringify(keys), normalized(value));

;// CONCATENATED MODULE: ./features/drift/drift.js
// `terragucci drift`: chooses the units, checks them, and publishes what it found to the ledger, the drift pull request
// and the drift issue.


























/** Checks all units, or a share of them, for drift. It never writes to a state. */ async function drift_drift(context, options = {}) {
    const reportBuilder = new report_builder/* ReportBuilder */.e('drift', context);
    const progress = {
        waves: [],
        issue: null,
        pull_request: null,
        mapped_branch: null
    };
    await reportBuilder.attempt(()=>check(context, reportBuilder, progress, options));
    return reportOf(reportBuilder, progress);
}
function reportOf(reportBuilder, { waves, ...summary }) {
    const report = reportBuilder.report([
        {
            id: null,
            waves
        }
    ]);
    for (const wave of report.waves){
        const statuses = new Set(report.roots.filter((root)=>root.wave === wave.number).map(({ status })=>status));
        if (statuses.has('failed')) wave.status = 'failed';
        else if (statuses.has('drifted')) wave.status = 'planned';
        else if (statuses.size === 1 && statuses.has('unchanged')) wave.status = 'unchanged';
    }
    return {
        ...report,
        drift: summary
    };
}
async function check(context, reportBuilder, progress, options) {
    const { workspace, forge, logger } = context;
    const { fix = false, share = ledger_waves/* WHOLE */.Ef } = options;
    reportBuilder.commit = await workspace.git.commit('HEAD');
    const branch = await (0,branches/* applyingBranch */.Tp)(context);
    if (branch !== await (0,branches/* defaultBranchOf */.dV)(context)) progress.mapped_branch = branch;
    const ledger = new ledger_ledger/* Ledger */.O(workspace, branch);
    const checkouts = await repository_checkouts/* Checkouts */.g.open(workspace, reportBuilder.secrets, logger.progress, true);
    const { discovery } = checkouts.head;
    await discovery.confirm([
        ...discovery.units.keys()
    ]);
    reportBuilder.graph = discovery.units;
    const { stacks } = discovery.problems();
    if (stacks !== null) reportBuilder.error(`Not all units are checked. ${stacks}`);
    const otherBranchOf = await (0,branches/* otherBranchLookup */.dv)(context, branch, null);
    const own = [
        ...discovery.units.values()
    ].filter(({ path, excluded })=>excluded === null && !otherBranchOf(path));
    const units = own.map(({ path })=>path);
    const paths = (0,ledger_waves/* partOf */.BU)(units, share);
    await discovery.synthesize(paths);
    progress.waves = (0,waves/* cutWaves */.F3)(discovery.units, paths, []).map((layer, index)=>({
            number: index + 1,
            roots: layer.map((path)=>(0,ledger_state/* dueRoot */.d6)({
                    path,
                    stack: discovery.units.get(path)?.stack ?? null
                })),
            progress: {
                status: 'pending'
            }
        }));
    const whyNot = await whyNotRecord(checkouts.head, branch, await ledger.read());
    if (whyNot !== null) reportBuilder.warnings.push(`This check is not recorded and changes no issue, as ${whyNot}.`);
    reportBuilder.warnings.push(...await (0,unrecorded_commits/* unrecordedCommits */.Sc)(context, ledger));
    const proposes = !fix && whyNot === null && forge !== null && workspace.config.respond.drift !== 'issue';
    // A damaged file is reported later, when the check is recorded.
    const record = await (0,drift/* driftFile */.Kd)(workspace, branch).read().catch(()=>null);
    const outdated = new Map(record?.outdated.map(({ path, hashes })=>[
            path,
            hashes
        ]));
    const run = {
        context,
        reportBuilder,
        checkouts,
        outdated
    };
    const findings = await checkUnits(run, ledger, paths, fix ? 'keep' : proposes ? 'propose' : null);
    addToReport(run, findings);
    if (whyNot === null) await publish(run, findings, {
        branch,
        units,
        partial: stacks !== null
    }, progress);
}
async function publish(run, findings, scope, progress) {
    const { context, reportBuilder } = run;
    const report = ()=>reportOf(reportBuilder, progress);
    const { fixes, edits } = findings;
    const warn = (error)=>{
        reportBuilder.warnings.push(`This check is not fully recorded. ${(0,errors/* messageOf */.bD)(error)}`);
        return null;
    };
    const outdated = new Map(checkedUnits(findings.outcomes).map(([path, unit])=>[
            path,
            unit.outdated()
        ]));
    const recorded = await recordDrift(context, scope, report(), fixes?.writtenHashes, outdated).catch(warn);
    try {
        if (edits === 'propose' && fixes !== null) {
            progress.pull_request = await reportBuilder.attempt(()=>proposeFixes(run, fixes, report())) ?? null;
            // An edit that did not get into the pull request now has a reason instead.
            addToReport(run, findings);
        }
        context.workspace.signal.throwIfAborted();
        if (context.forge === null) return;
        const record = recorded?.checks ?? null;
        progress.issue = await updateIssue(context.forge, {
            ...scope,
            report: report(),
            record
        });
    } finally{
        await recorded?.releaseLock().catch(warn);
        reportBuilder.warnings.push(...await (0,notify/* notifyOfDrift */.i6)(context, scope, report()));
    }
}
/** Between the steps of a drift check, finds the drift, who caused it and the edits that settle it. */ async function checkUnits(run, ledger, paths, edits) {
    const { context, reportBuilder, checkouts } = run;
    const outcomes = new Map();
    const fail = (causes)=>{
        for (const [path, cause] of causes)outcomes.set(path, {
            kind: 'failed',
            cause,
            log: ''
        });
    };
    const remaining = ()=>paths.filter((path)=>(outcomes.get(path)?.kind ?? 'checked') === 'checked');
    const stepContext = {
        context,
        reportBuilder,
        checkout: checkouts.head,
        rollout: null,
        wave: 1
    };
    const problems = checkouts.head.discovery.problems().units;
    const own = new Set(paths);
    fail([
        ...problems
    ].filter(([path])=>own.has(path)));
    reportBuilder.warnings.push(...(0,identity/* warnWithoutToken */.Wk)(context.workspace, paths));
    fail((await (0,steps/* runSteps */.rl)(stepContext, 'before drift', remaining())).failed);
    for (const [path, cause] of (await (0,examine/* awaitingMigration */.DZ)(checkouts, ledger.state, remaining()))){
        outcomes.set(path, {
            kind: 'deferred',
            cause
        });
    }
    // The state of a unit that is still owed may hold a secret of an upstream that its code no longer reads.
    const owed = (0,former_dependencies/* owedSourcesOf */.pe)(checkouts.head.discovery.units, ledger.state.rollouts, paths);
    await (0,former_dependencies/* collectOldSecrets */.Zb)(checkouts, owed, reportBuilder);
    context.logger.say(`Checking ${(0,report_text/* plural */.LS)(remaining().length, 'unit')} for drift.`);
    for (const [path, outcome] of (await detectDrift(run, ledger, remaining())))outcomes.set(path, outcome);
    const checked = checkedUnits(outcomes);
    const plans = new Map(checked.map(([path, { planned }])=>[
            path,
            planned
        ]));
    const drifted = new Map(checked.filter(([, { drift }])=>drift.length > 0));
    const asksWho = context.workspace.config.respond.drift === 'attribute';
    const attributions = asksWho ? await attributeDrift(run, drifted) : undefined;
    // Proving an edit plans again, so it must happen before the `after drift` steps take down what the plans need.
    const fixes = edits ? await reportBuilder.attempt(()=>fixDrift(run, drifted)) ?? null : null;
    try {
        fail((await (0,steps/* runSteps */.rl)(stepContext, 'after drift', remaining(), plans)).failed);
    } catch (error) {
        if (edits === 'propose') UnitFile.restore(fixes?.edited.values() ?? []);
        throw error;
    }
    return {
        outcomes,
        attributions,
        edits,
        fixes
    };
}
/** Why the findings are only reported and not recorded: the checkout is not the code that the branch has applied. */ async function whyNotRecord({ workspace, discovery }, branch, { seen }) {
    const { git } = workspace;
    const [head, tip] = [
        await git.commit('HEAD'),
        await (0,git_history/* tipOf */.nM)(git, branch)
    ];
    if (head === null || tip === null || !await (0,git_history/* isAncestor */.QX)(git, head, tip)) {
        return `HEAD is not on the branch ${branch}`;
    }
    if (seen !== null && head !== tip && !await (0,git_history/* isAncestor */.QX)(git, seen, head)) {
        return `a newer commit of ${branch} than HEAD has been rolled out`;
    }
    const [unit] = await discovery.uncommitted([
        ...discovery.units.keys()
    ]);
    if (unit !== undefined) return `${unit} is not committed`;
    return (0,commit_position/* refuseUncommitted */.Gi)(git).then(()=>null, ()=>'the working tree has uncommitted changes');
}
/** Call this only once all plans are made, because any plan can reveal a secret that another unit's drift holds. */ function addToReport(run, findings) {
    const { reportBuilder } = run;
    for (const [path, outcome] of findings.outcomes){
        if (outcome.kind === 'checked') {
            const drift = driftReportsOf(run, findings, path, outcome.drift);
            const { reads, remarks } = outcome.planned;
            reportBuilder.root(null, path, {
                status: drift.length > 0 ? 'drifted' : 'unchanged',
                drift,
                reads,
                remarks
            });
            reportBuilder.warned(null, path, outcome.planned.warnings);
        } else if (reportBuilder.ofRoot(null, path).status === undefined) reportBuilder.ended(null, path, outcome);
    }
}
function driftReportsOf(run, findings, path, drift) {
    const { reportBuilder, checkouts } = run;
    const { attributions, fixes } = findings;
    const { secrets } = reportBuilder;
    const values = reportBuilder.showsValues(path, checkouts.head);
    return drift.map((resource)=>{
        const attribution = attributions?.get(path)?.get(resource.address) ?? null;
        const outcomes = fixes?.outcomes.get(path)?.filter(({ address })=>address === resource.address) ?? [];
        return {
            ...(0,describe/* describeDrift */.ZP)(resource, secrets, values),
            caused_by: attribution && redacted(attribution, secrets),
            fixes: outcomes.map(({ path: steps, written, reason })=>({
                    attribute: steps.length === 0 ? null : (0,describe/* attributeName */.CK)(steps, secrets),
                    written: written && {
                        ...written,
                        input: secrets.redact(written.input)
                    },
                    reason: reason && secrets.redact(reason)
                }))
        };
    });
}
function redacted(attribution, secrets) {
    if (attribution.kind === 'found') return {
        ...attribution,
        principal: secrets.redact(attribution.principal)
    };
    return attribution.kind === 'unknown' ? {
        ...attribution,
        why: secrets.redact(attribution.why)
    } : attribution;
}


/***/ }),

/***/ 49010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ isTerraformFile),
/* harmony export */   Rf: () => (/* binding */ reformat),
/* harmony export */   w6: () => (/* binding */ FORMAT_MESSAGE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49781);
/* harmony import */ var _execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13888);
/* harmony import */ var _execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36187);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
/* harmony import */ var _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79159);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96759);
/* harmony import */ var _toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66166);
// Runs `terragrunt hcl fmt` and `tofu fmt` or `terraform fmt` on a copy of the code, and commits the result.











const BOM = Buffer.from('\uFEFF');
const GENERATED = [
    '.terragrunt-cache',
    '.terragrunt-stack',
    '.terraform'
];
const NOT_TERRAGRUNT_FILE = /\.(terraform\.lock|tftest|tofutest|tflint)\.hcl$/;
/** These variables would make the formatters skip files, or write none. */ const SWITCHES = [
    'TG_CHECK',
    'TG_FILE',
    'TG_STDIN',
    'TF_CLI_ARGS',
    'TF_CLI_ARGS_fmt'
];
const isTerraformFile = (file)=>/\.(tf|tofu|tfvars)$/.test(file);
/**
 * What the formatters would make of the working directory. They run on a copy, so that nothing here changes, and
 * they meet no ignored file, no submodule and no link that leads elsewhere. Without `binary`, only Terragrunt's files.
 * `tools` is the checkout that chooses the formatters, and in which they start.
 */ async function reformat(workspace, { binary = true, tools = workspace } = {}) {
    const copy = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.scratch, 'format-'));
    const [files, tree] = await Promise.all([
        formattable(workspace),
        _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH.open(workspace)
    ]);
    // The formatters would choke on a file past a limit. A var file is data, and may be as large as it likes.
    const isWithinLimits = (file)=>!(file.endsWith('.tfvars') ? tree.hcl(file) : tree.code(file))?.excess;
    const within = files.filter((file)=>(binary || !isTerraformFile(file)) && isWithinLimits(node_path__WEBPACK_IMPORTED_MODULE_2__.join(tree.root, file)));
    const refusal = (0,_discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .oversizedRefusal */ .ut)(workspace, tree);
    if (refusal) throw refusal;
    const sources = within.map((file)=>{
        const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.git.root, file));
        // The formatters drop a BOM, which would make it a finding.
        const mark = content.subarray(0, content.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0);
        const text = content.subarray(mark.length);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, file)), {
            recursive: true
        });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, file), text);
        return {
            file,
            mark,
            text
        };
    });
    const root = node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, workspace.prefix);
    const hasHcl = sources.some(({ file })=>file.endsWith('.hcl') && !NOT_TERRAGRUNT_FILE.test(file));
    const faults = [
        ...hasHcl ? await runTerragrunt(tools, root) : [],
        ...sources.some(({ file })=>isTerraformFile(file)) ? await runBinary(tools, root) : []
    ];
    // Later faults of a file mostly follow from its first.
    const firstFaults = new Map(faults.reverse().map((it)=>[
            node_path__WEBPACK_IMPORTED_MODULE_2__.relative(copy, node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(root, it.path)),
            it
        ]));
    return {
        changed: sources.flatMap(({ file, mark, text })=>{
            const formatted = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, file));
            if (formatted.equals(text)) return [];
            return {
                file,
                line: firstDifference(text, formatted),
                content: Buffer.concat([
                    mark,
                    formatted
                ])
            };
        }),
        unparsed: [
            ...firstFaults
        ].map(([file, it])=>({
                file,
                line: it.line,
                message: `${it.summary}. ${it.detail}`
            }))
    };
}
async function formattable({ git, prefix, env }) {
    const skipped = [
        ...GENERATED,
        ...env.TG_EXCLUDE_DIR?.split(',') ?? []
    ];
    const listed = await git.list([
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard',
        '--',
        prefix
    ]);
    return [
        ...new Set(listed)
    ].sort().filter((file)=>{
        if (!file.endsWith('.hcl') && !isTerraformFile(file)) return false;
        const names = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(prefix, file).split('/');
        if (names.some((name)=>skipped.includes(name))) return false;
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, file), {
            throwIfNoEntry: false
        })?.isFile();
    });
}
async function runTerragrunt(workspace, root) {
    try {
        await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__/* .checkTerragrunt */ .Xw)(workspace);
    } catch (error) {
        // Plain roots need no Terragrunt, though they may have a backend.hcl.
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo && !(await _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH.open(workspace)).hasTerragrunt()) return [];
        throw error;
    }
    const args = [
        'hcl',
        'fmt',
        `--working-dir=${root}`,
        '--no-filters-file',
        ..._execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .LOG_FLAGS */ .ZA
    ];
    const spared = {
        ...workspace,
        env: (0,_toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_9__/* .withTofuStub */ .J2)(workspace, {
            again: true
        })
    };
    return run(await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultTerragrunt */ .aT)(workspace), args, spared, (stderr)=>(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .terragruntDiagnostics */ .FN)((0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)));
}
async function runBinary(workspace, root) {
    const binary = await new _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_7__/* .BinaryChoice */ .Bp(workspace).defaultProgram();
    return run(binary, [
        `-chdir=${root}`,
        'fmt',
        '-recursive',
        '-no-color'
    ], workspace, _execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .binaryDiagnostics */ .O0);
}
async function run(program, args, workspace, read) {
    const { dir, env, signal } = workspace;
    const own = {
        ...(0,_execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .terragruntEnv */ .U7)(env, undefined),
        ...Object.fromEntries(SWITCHES.map((name)=>[
                name,
                undefined
            ]))
    };
    // The formatter starts in the working directory, since a version manager picks the release by that directory.
    const { code, stderr } = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)(program, args, {
        cwd: dir,
        env: own,
        signal
    });
    if (code === 0) return [];
    const diagnostics = read(stderr);
    if (diagnostics.length === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`${program} could not format the files: ${(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)}`);
    return diagnostics;
}
function firstDifference(before, after) {
    const [old, formatted] = [
        before.toString().split('\n'),
        after.toString().split('\n')
    ];
    return old.findIndex((line, index)=>line !== formatted[index]) + 1 || old.length;
}
const FORMAT_MESSAGE = 'Format with terragucci fmt';


/***/ })

};
