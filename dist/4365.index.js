export const id = 4365;
export const ids = [4365,6047,7270];
export const modules = {

/***/ 685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ Tokens),
/* harmony export */   ds: () => (/* binding */ claimsOf),
/* harmony export */   hJ: () => (/* binding */ withClaimsOnRefusal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97765);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64514);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5507);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17738);
// The job's OIDC tokens: keeps them fresh on disk, and explains a cloud's refusal by the claims of the token.








const RENEWAL_MS = {
    soonest: 500,
    latest: 60_000
};
/**
 * Each audience's token is in a private file that is kept fresh until the run ends. A cloud's SDK reads the file
 * again whenever its own session expires, so one apply may outlast both the token and the session.
 */ class Tokens {
    env;
    directory;
    signal;
    withheld;
    #firstRequests = new Map();
    #issued = [];
    #claims = new Map();
    #secretSets = new Set();
    #closing = new AbortController();
    /** `env` is the job's own: terragucci.yml has no say in where the job's bearer token is sent. */ constructor(env, directory, signal, /** The job's other tokens, which `env` lacks. */ withheld = []){
        this.env = env;
        this.directory = directory;
        this.signal = signal;
        this.withheld = withheld;
    }
    get available() {
        return (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_3__/* .ciJobOf */ .R)(this.env).oidc.available;
    }
    fileOf(audience) {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.directory, `oidc-${(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .s)(audience).slice(0, 12)}`);
    }
    keep(audience) {
        return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(this.#firstRequests, audience, ()=>this.#renew(audience, this.signal).then((wait)=>void this.#keepFresh(audience, wait), (error)=>{
                this.#firstRequests.delete(audience);
                throw error;
            }));
    }
    addTo(secrets) {
        this.#secretSets.add(secrets);
        secrets.add([
            ...this.#issued,
            ...this.withheld
        ]);
    }
    describeRefused(error) {
        if (this.#claims.size === 0 || error.includes(CLAIMS_INTRO)) return '';
        // Terraform wraps the lines of an error and draws a frame beside them.
        const text = error.replace(/[\s│]+/g, ' ');
        const refusing = Object.values(REFUSALS).filter(({ wording })=>wording.test(text));
        return [
            ...this.#claims.values()
        ].filter(({ aud })=>refusing.some(({ audience })=>aud?.startsWith(audience))).map(describeToken).join('');
    }
    close() {
        this.#closing.abort();
    }
    /** Renewal goes on after a cancel, since Terraform may still have to save its state. */ async #keepFresh(audience, first) {
        const { signal } = this.#closing;
        for(let wait = first; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(wait, true, {
            ref: false,
            signal
        }).catch(()=>false);){
            // A failed renewal can wait for the next round: the token in the file lasts for two more.
            wait = await this.#renew(audience, signal).catch(()=>wait);
        }
    }
    /** Returns how long to wait for the next renewal. */ async #renew(audience, signal) {
        const token = await (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_3__/* .ciJobOf */ .R)(this.env).oidc.request(audience, signal);
        const claims = claimsOf(token) ?? {};
        this.#issued.push(token);
        this.#claims.set(audience, claims);
        for (const secrets of this.#secretSets)secrets.add(token);
        const file = this.fileOf(audience);
        // The file is replaced atomically, since a provider may be reading it.
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(`${file}.next`, token, {
            mode: 0o600
        });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(`${file}.next`, file);
        const { exp = Infinity, iat = Date.now() / 1000 } = claims;
        return Math.min(Math.max((exp - iat) * 1000 / 3, RENEWAL_MS.soonest), RENEWAL_MS.latest);
    }
}
/** The claims are not secret, unlike the token. */ const claimsSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    iss: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    sub: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    aud: zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).transform((all)=>all.join(', '))
    ]).optional(),
    pipeline_source: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    exp: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().optional(),
    iat: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().optional()
});
/** Null for anything but a JWT. The signature is not checked. */ function claimsOf(token) {
    const payload = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
    return (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .orUndefined */ .y0)(()=>claimsSchema.parse(JSON.parse(payload))) ?? null;
}
/** Each cloud's error for a token that it does not trust, and the prefix of the cloud's audience. */ const REFUSALS = {
    aws: {
        wording: /Not authorized to perform sts:AssumeRoleWithWebIdentity|InvalidIdentityToken|AssumeRoleWithWebIdentity.{0,200}AccessDenied/,
        audience: 'sts.amazonaws.com'
    },
    azure: {
        wording: /AADSTS7002(?:1\d*|5)\b/,
        audience: 'api://AzureADTokenExchange'
    },
    gcp: {
        wording: /iam\.serviceAccounts\.getAccessToken|rejected by the attribute condition|mapped attribute|google\.subject|invalid_target|(?:issuer|audience) in ID Token/,
        audience: 'https://iam.googleapis.com/'
    }
};
const CLAIMS_INTRO = "The job's OIDC token has";
/** Adds the token's claims to the error if a cloud refuses a sign-in that terragucci itself makes. */ function withClaimsOnRefusal(token, signIn) {
    const refusal = /answered 40[013]\b|^AccessDenied|^InvalidIdentityToken/;
    return signIn.catch((error)=>{
        if (error instanceof Error && refusal.test(`${error.name} ${error.message}`)) error.message += describeToken(claimsOf(token));
        throw error;
    });
}
/** Text for the end of an error, which the user can compare with a trust policy. Empty if the token has no subject. */ function describeToken(claims) {
    if (claims?.sub === undefined) return '';
    const issuer = claims.iss === undefined ? '' : `, from the issuer ${claims.iss}`;
    return `\n${CLAIMS_INTRO} sub "${claims.sub}" and aud "${claims.aud ?? ''}"${issuer}. ` + 'Compare them with what the role trusts: terragucci init --dry-run prints what it should.';
}


/***/ }),

/***/ 15416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ freezeText),
/* harmony export */   Nq: () => (/* binding */ freezeSchema),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   jQ: () => (/* binding */ unitMatcher),
/* harmony export */   kx: () => (/* binding */ freezeViewSchema),
/* harmony export */   lB: () => (/* binding */ openFreezes),
/* harmony export */   m3: () => (/* binding */ thawCommand),
/* harmony export */   mz: () => (/* binding */ thawStatement),
/* harmony export */   o_: () => (/* binding */ unended),
/* harmony export */   pE: () => (/* binding */ waitOf),
/* harmony export */   uq: () => (/* binding */ freedBy),
/* harmony export */   yx: () => (/* binding */ thawSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73477);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68938);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
// Freezes and thaws, and which units they leave frozen. The ledger stores both as they are here.



const common = {
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .uuid */ .uRe(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** None stands for every unit. */ globs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1)),
    /** The newest commit of each applying branch at the time. */ commits: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/))
};
const freezeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('freeze'),
    ...common,
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The units that it matched at the time. It also holds those that its globs match later. */ units: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
});
/** Where the gate can check who thawed. */ const proofSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('none')
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('signature'),
        signature: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('comment'),
        thread: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('run'),
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
    })
]);
const thawSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('thaw'),
    ...common,
    /** The ids of the freezes from which it frees its units. It does nothing to a later freeze. */ freezes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The ids of those among them that it leaves without a unit. They do not hold a unit that is added later. */ ends: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    proof: proofSchema
});
const unitMatcher = (globs)=>globs.length === 0 ? ()=>true : (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(globs);
/** Those of the paths that the thaw frees from the freeze, if the thaw counts. */ function freedBy({ freezes, ends, globs }, { id }, paths) {
    if (!freezes.includes(id)) return [];
    return ends.includes(id) ? [
        ...paths
    ] : paths.filter(unitMatcher(globs));
}
const freezeViewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    globs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe('Empty for every unit.'),
    except: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())).describe('The globs of each thaw of a part of it.'),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('What ends it, as `approval` asks: a comment, a command line, or the chore of a manual run.')
});
const unended = ({ freezes, thaws })=>freezes.filter(({ id })=>!thaws.some(({ ends })=>ends.includes(id)));
/** The freezes in force, to be shown. It takes each thaw as the ledger has it, which the gate does not. */ function openFreezes(log, modes) {
    return unended(log).map((freeze)=>viewOf(freeze, log.thaws, modes));
}
/** `thaws` are those that count. */ function viewOf({ id, globs, reason, by, at }, thaws, modes) {
    const except = thaws.filter(({ freezes })=>freezes.includes(id)).map((thaw)=>thaw.globs);
    return {
        globs,
        except,
        reason,
        by,
        at,
        command: thawCommand(globs, modes)
    };
}
const asArgument = (glob)=>/^[\w./][\w./:-]*$/.test(glob) ? glob : (0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(glob);
/** For the first of the ways to approve. No review can show a thaw, so a comment stands in. */ function thawCommand(globs, [mode = 'ledger']) {
    const chore = [
        'thaw',
        ...globs.map(asArgument)
    ].join(' ');
    return ({
        comment: `/terragucci ${chore}`,
        'pr-review': `/terragucci ${chore}`,
        ledger: `terragucci ${chore}`,
        sealed: `terragucci ${chore} --sign KEY`,
        environment: chore
    })[mode];
}
function freezeText({ globs, except, reason, by, at }) {
    const units = globs.length === 0 ? 'every unit' : globs.join(', ');
    const thawed = except.length === 0 ? '' : ` (thawed since: ${except.flat().join(', ')})`;
    return `${by} froze ${units}${thawed} on ${at.slice(0, 10)} at ${at.slice(11, 16)} UTC: "${reason}".`;
}
/** `flaws` are sentences that say why a thaw does not count. */ function waitOf(freeze, flaws) {
    return {
        kind: 'freeze',
        reason: [
            freezeText(freeze),
            ...flaws
        ].join(' '),
        command: freeze.command
    };
}
/** What is signed. It names the freezes, so a copy of the signature thaws no later one. */ function thawStatement({ id, at, globs, commits, freezes, ends }) {
    return `terragucci thaw 1\n${JSON.stringify({
        id,
        at,
        globs,
        commits,
        freezes,
        ends
    })}\n`;
}


/***/ }),

/***/ 65778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ refuseUnitOfOtherBranch)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39075);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78581);
// The approvers, the freezes and the lease that guard a unit's state are those of the branch that applies it.



async function refuseUnitOfOtherBranch(context, branch, unit) {
    const owner = (await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .otherBranchLookup */ .dv)(context, branch, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(context.workspace.git, branch)))(unit);
    if (owner !== null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The branch ${owner} applies ${unit}. Ask in a checkout of that branch.`);
}


/***/ }),

/***/ 8243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  approvedStateChanges: () => (/* binding */ approvedStateChanges),
  changeState: () => (/* binding */ changeState),
  nameOf: () => (/* binding */ nameOf)
});

// EXTERNAL MODULE: ./ledger/history.js
var ledger_history = __webpack_require__(23188);
// EXTERNAL MODULE: ./ledger/lease.js
var ledger_lease = __webpack_require__(61010);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger_ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/hash.js
var hash = __webpack_require__(17738);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./workflow/approvals/requests.js
var requests = __webpack_require__(47237);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./workflow/gate/answers.js
var answers = __webpack_require__(81205);
// EXTERNAL MODULE: ./workflow/gate/apply.js
var apply = __webpack_require__(74278);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/checkouts.js + 11 modules
var repository_checkouts = __webpack_require__(95952);
// EXTERNAL MODULE: ./workflow/repository/commit-position.js
var commit_position = __webpack_require__(91362);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var repository_rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./workflow/repository/workspace.js + 1 modules
var workspace = __webpack_require__(8734);
// EXTERNAL MODULE: ./features/state/branch.js
var branch = __webpack_require__(65778);
// EXTERNAL MODULE: ./core/plan/address.js
var plan_address = __webpack_require__(51944);
// EXTERNAL MODULE: ./lib/json.js
var json = __webpack_require__(93528);
// EXTERNAL MODULE: ./core/state/state-file.js
var state_file = __webpack_require__(67172);
;// CONCATENATED MODULE: ./core/state/difference.js
// How two versions of a state differ, without any of their values.




function differenceOf(before, after) {
    const [old, next] = [
        resourcesOf(before),
        resourcesOf(after)
    ];
    const [oldOutputs, nextOutputs] = [
        outputsOf(before),
        outputsOf(after)
    ];
    const outputs = new Set([
        ...oldOutputs.keys(),
        ...nextOutputs.keys()
    ]);
    return {
        enter: [
            ...next.keys()
        ].filter((address)=>!old.has(address)).sort(),
        leave: [
            ...old.keys()
        ].filter((address)=>!next.has(address)).sort(),
        change: [
            ...next.keys()
        ].filter((address)=>old.has(address) && old.get(address) !== next.get(address)).sort(),
        outputs: [
            ...outputs
        ].filter((name)=>oldOutputs.get(name) !== nextOutputs.get(name)).sort()
    };
}
/** Equal for two states exactly if `differenceOf` finds nothing. */ function contentHash(state) {
    return (0,hash/* sha256 */.s)((0,json/* canonical */.$N)([
        Object.fromEntries(resourcesOf(state)),
        Object.fromEntries(outputsOf(state))
    ]));
}
/** The binary adds fields of its own release to a state that it prints, so only these are compared. */ function resourcesOf({ instances }) {
    return new Map(instances.filter(state_file/* isManaged */.yF).map(({ steps, resource: { provider = null }, object })=>{
        const { deposed, status = null, attributes = object.attributes_flat ?? null } = object;
        const address = (0,plan_address/* addressText */.GI)(steps) + (typeof deposed === 'string' ? ` (deposed object ${deposed})` : '');
        return [
            address,
            (0,json/* canonical */.$N)([
                provider,
                status,
                attributes
            ])
        ];
    }));
}
function outputsOf({ outputs }) {
    return new Map(Object.entries(outputs).map(([name, output])=>[
            name,
            (0,json/* canonical */.$N)((0,json/* childOf */.GG)(output, 'value') ?? null)
        ]));
}

// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./execution/binary/lock.js
var binary_lock = __webpack_require__(19008);
;// CONCATENATED MODULE: ./features/state/restore.js
// `terragucci state restore`: writes the content of an earlier version over a state, under its lineage and a higher serial.








/** How many names of one kind a hold lists. The report has them all. */ const MOST_NAMED = 20;
/** Null where the version has the resources and outputs that the state has now. */ async function planRestore(target, version) {
    const { unit, checkout, reportBuilder } = target;
    const wanted = await readVersion(target, version);
    const current = (await checkout.driver.pull([
        unit
    ])).get(unit);
    if (current?.kind !== 'pulled') {
        throw new errors/* UserError */.yo(`The state of ${unit} cannot be read, so only force could replace it. ${current?.cause ?? ''}`);
    }
    const before = current.text === null ? state_file/* NO_STATE */.S_ : (0,state_file/* parseStateFile */.ne)(current.text, unit);
    const after = (0,state_file/* parseStateFile */.ne)(wanted.text, unit);
    // Some backends put an empty state with a new lineage in the place of one that was deleted.
    if (before.instances.length > 0 && wanted.lineage !== current.lineage) {
        throw new errors/* UserError */.yo(`Version ${version} has the lineage ${wanted.lineage}, and the state of ${unit} has ${current.lineage ?? ''}. It is a version of another state, so it is not restored.`);
    }
    if (contentHash(before) === contentHash(after)) return null;
    const found = differenceOf(before, after);
    const shown = (addresses)=>addresses.map((address)=>(0,plan_address/* redactKeys */.iY)(address, reportBuilder.secrets));
    const difference = {
        ...found,
        enter: shown(found.enter),
        leave: shown(found.leave),
        change: shown(found.change)
    };
    const isLong = Object.values(difference).some(({ length })=>length > MOST_NAMED);
    const { address } = current;
    const expected = current.text === null ? null : {
        lineage: current.lineage,
        serial: current.serial
    };
    const now = expected ? `is at serial ${expected.serial}` : 'is missing';
    return {
        facts: {
            address,
            expected,
            version,
            before: contentHash(before),
            after: contentHash(after)
        },
        description: [
            `The state at ${address} ${now}, and gets the content of version ${version} (serial ${wanted.serial}). No real resource changes.`,
            ...describe(difference, MOST_NAMED)
        ],
        report: {
            restore: {
                version,
                ...difference
            },
            remarks: isLong ? describe(difference, Infinity) : []
        },
        details: {
            version
        },
        async check () {
            const found = await checkout.driver.lockOf(unit, 'apply');
            if (found.kind === 'failed') throw new errors/* UserError */.yo(`${unit} cannot be restored now. ${found.cause}`);
            if (found.lock === null) return;
            throw new errors/* UserError */.yo(`The state of ${unit} is locked ${(0,binary_lock/* holderOf */.Kd)(found.lock)}. If that run is over, ask to unlock it with: terragucci state unlock${(0,report_text/* shellWords */.CH)([
                unit
            ])}`);
        },
        async carryOut () {
            const pushed = await checkout.driver.push(unit, wanted.text, expected);
            if (pushed.kind === 'failed') return pushed;
            const { lineage, serial, warning } = pushed;
            if (warning) reportBuilder.warnings.push(`${unit}: ${warning}`);
            const readers = [
                ...checkout.discovery.units.values()
            ].filter(({ upstreams })=>upstreams.includes(unit));
            const affected = [
                unit,
                ...found.outputs.length > 0 ? readers.map(({ path })=>path) : []
            ];
            const hadPlans = wavesWithPlans(target.ledger.state, affected).length > 0;
            return {
                kind: 'done',
                states: {
                    [unit]: {
                        address,
                        lineage,
                        serial,
                        version: pushed.version
                    }
                },
                remarks: [
                    `Its state is now at serial ${serial}, with the content of version ${version}.`,
                    ...hadPlans ? [
                        'The plans that waited on the old state are dropped. The next run plans them again.'
                    ] : [],
                    ...affected.length > 1 ? [
                        `These units read its outputs: ${(0,errors/* someOf */.yU)(affected.slice(1), MOST_NAMED)}.`
                    ] : [],
                    'It is not planned again until a change reaches it, or someone applies it by name.'
                ],
                edit (state) {
                    for (const wave of wavesWithPlans(state, affected))(0,wave_progress/* advanceWave */.is)(wave, {
                        kind: 'plans-dropped'
                    });
                }
            };
        }
    };
}
async function readVersion({ unit, checkout: { driver } }, version) {
    let pulled = await driver.pullVersion(unit, version);
    if (pulled.kind === 'failed' && /answered 40[045]|no such version|no object versions/.test(pulled.cause)) {
        throw new errors/* UsageError */.eb(`${pulled.cause} List the versions with: terragucci state versions${(0,report_text/* shellWords */.CH)([
            unit
        ])}`);
    }
    if (pulled.kind === 'pulled' && pulled.text !== null && (0,state_file/* isEncrypted */.ph)(pulled.text)) {
        pulled = await driver.decrypt(unit, pulled.text);
    }
    if (pulled.kind === 'failed') throw new errors/* UserError */.yo(`${unit} cannot be restored to version ${version}. ${pulled.cause}`);
    if (pulled.text === null) throw new errors/* UserError */.yo(`Version ${version} of ${pulled.address} holds no state.`);
    return pulled;
}
function describe({ enter, leave, change, outputs }, most) {
    const lists = [
        [
            'These resources enter the state',
            enter
        ],
        [
            'These resources leave the state, and are not destroyed',
            leave
        ],
        [
            'These resources get their earlier attributes',
            change
        ],
        [
            'These outputs change',
            outputs
        ]
    ];
    return lists.flatMap(([lead, names])=>names.length > 0 ? `${lead}: ${(0,errors/* someOf */.yU)(names, most)}.` : []);
}
/** The waves that wait at the gate with a plan of any of the units. */ function wavesWithPlans(state, units) {
    return (0,ledger_state/* allRollouts */.EQ)(state).flatMap(({ waves })=>waves).filter(({ progress, roots })=>(0,wave_progress/* isAtGate */.pn)(progress) && roots.some(({ path })=>units.includes(path)));
}

// EXTERNAL MODULE: ./execution/call/failure.js
var failure = __webpack_require__(48624);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./workflow/state-locks.js
var state_locks = __webpack_require__(85448);
;// CONCATENATED MODULE: ./features/state/unlock.js
// `terragucci state unlock`: frees the lock that a state has now, and no other.





/** Null where the state is not locked. */ async function planUnlock({ unit, checkout, ledger, reportBuilder }) {
    const found = await checkout.driver.lockOf(unit, 'plan');
    if (found.kind === 'failed') throw new errors/* UserError */.yo(`${unit} cannot be unlocked. ${found.cause}`);
    if (found.lock === null) return null;
    const { address } = found;
    const { id, who, since, operation } = found.lock;
    const lock = {
        id,
        who: who && reportBuilder.secrets.redact(who),
        since,
        operation
    };
    const run = ledger.state.stateLocks?.find((each)=>each.unit === unit && each.id === id)?.run;
    const purpose = operation === null ? '' : `, for ${operation}`;
    return {
        facts: {
            address,
            id
        },
        description: [
            `The state at ${address} is locked ${(0,binary_lock/* holderOf */.Kd)(lock)}${purpose}. The lock has the id ${id}.`,
            ...run ? [
                `${(0,ci_terms/* RunName */.FE)(run.id)} took this lock.`
            ] : [],
            'Approve only if its holder has stopped. Two processes that write one state can lose resources.'
        ],
        report: {
            state_lock: lock
        },
        details: {
            lock: {
                id,
                who: lock.who,
                since
            }
        },
        async carryOut () {
            const result = await checkout.driver.unlock(unit, id);
            if (result.kind === 'failed') return result;
            if (result.lock?.id === id) return (0,failure/* failed */.gz)(`The lock ${id} is still there after force-unlock.`);
            if (!result.isFreed) return (0,failure/* failed */.gz)(`The lock ${id} has just gone, so nothing was freed.`);
            return {
                kind: 'done',
                remarks: [
                    `Its state was locked ${(0,binary_lock/* holderOf */.Kd)(lock)}.`
                ],
                edit: (0,state_locks/* forgetLocks */.iu)([
                    unit
                ])
            };
        }
    };
}

// EXTERNAL MODULE: ./features/state/versions.js
var versions = __webpack_require__(26047);
;// CONCATENATED MODULE: ./features/state/change.js
// Takes an unlock or a restore through the gate. Both are always held, and are carried out under the lease.























/** What the ledger and the messages call the request. */ const nameOf = (change)=>change.kind === 'unlock' ? (0,requests/* unlockName */.sG)(change.unit) : `the restore of ${change.unit} to version ${change.version}`;
const commandOf = (change)=>`terragucci state ${change.kind}${(0,report_text/* shellWords */.CH)([
        change.unit,
        ...'version' in change ? [
            '--version',
            change.version
        ] : []
    ])}`;
/** Asks for the change, or carries it out if its digest is approved. */ async function changeState(context, asked, origin = {}) {
    if (asked.kind === 'restore' && asked.version.trim() === '') {
        throw new errors/* UsageError */.eb('--version is empty. List the versions with: terragucci state versions');
    }
    const change = {
        ...asked,
        unit: (0,versions/* unitPath */._)(asked.unit)
    };
    const reportBuilder = new report_builder/* ReportBuilder */.e(change.kind, context);
    const request = await reportBuilder.attempt(async ()=>{
        const { git } = context.workspace;
        const ledger = new ledger_ledger/* Ledger */.O(context.workspace, await (0,branches/* applyingBranch */.Tp)(context));
        const head = reportBuilder.commit = await (0,git_history/* headOf */.Uo)(git);
        // The approver goes by the unit's name, so the code that tells where its state is has to be the reviewed one.
        await (0,commit_position/* positionOnBranch */.bi)(git, ledger.applying, head, null);
        await (0,commit_position/* refuseUncommitted */.Gi)(git);
        await ledger.read();
        try {
            const checkout = await checkoutOf(context, ledger, reportBuilder, change.unit);
            return await passGate({
                context,
                change,
                origin,
                head,
                unit: change.unit,
                checkout,
                ledger,
                reportBuilder
            });
        } catch (error) {
            // The unit or the version may have gone since the request. Every later run would try it again.
            if (error instanceof errors/* UsageError */.eb) await (0,requests/* withdrawRequests */.RK)(context, ledger, nameOf(change));
            throw error;
        }
    });
    return reportBuilder.report(request ? [
        request
    ] : []);
}
/** The requests that are approved and need not wait, going by the ledger. `changeState` asks the gate again. */ async function approvedStateChanges(context) {
    const { git } = context.workspace;
    const branch = await (0,branches/* applyingBranch */.Tp)(context);
    const tip = await (0,git_history/* tipOf */.nM)(git, branch) ?? await (0,git_history/* headOf */.Uo)(git);
    const gate = await (0,gate_context/* gateContextAt */.es)(context, branch, tip);
    const approved = [];
    for (const request of gate.ledger.state.errands){
        if (request.stateChange && await (0,answers/* isStateChangeDue */.U)(gate, request)) approved.push(request.stateChange);
    }
    return approved;
}
async function checkoutOf(context, ledger, { secrets }, unit) {
    const { workspace } = context;
    await (0,branch/* refuseUnitOfOtherBranch */.y)(context, ledger.applying, unit);
    // A broken unit elsewhere must not stand between an operator and this state.
    const checkouts = await repository_checkouts/* Checkouts */.g.open(workspace, secrets, undefined, true);
    const { discovery } = checkouts.head;
    if (discovery.units.has(unit)) {
        await discovery.confirm([
            unit
        ]);
        (0,commit_position/* refuseAny */.nV)('This unit is not committed', await discovery.uncommitted([
            unit
        ]));
        return checkouts.head;
    }
    const deleted = ledger.state.rollouts.flatMap(ledger_state/* rootsOf */.RD).find(({ path, destroy })=>path === unit && destroy);
    if (deleted) return checkouts.of([
        deleted
    ]);
    throw new errors/* UsageError */.eb(`${unit} is no unit of this commit. List the units with: terragucci detect --all`);
}
/**
 * A request takes no lease, since a live run may hold it. Once the request is approved, this runs a second time under the
 * lease, and so reads the state and asks the gate again.
 */ async function passGate(run, lease) {
    const { context, change, unit, ledger, reportBuilder } = run;
    const plan = await (change.kind === 'unlock' ? planUnlock(run) : planRestore(run, change.version));
    if (plan === null) {
        await (0,requests/* withdrawRequests */.RK)(context, ledger, nameOf(change));
        return undefined;
    }
    const gate = await gateOf(run, plan);
    const result = await (0,apply/* applyBehindGate */.sn)(gate, {
        // Plans go on during a freeze, and they need the lock.
        changesNothing: change.kind === 'unlock',
        async preApplyChecks () {
            // This spends no approval, and leads to the second pass below.
            if (lease === undefined) return 'stale';
            await plan.check?.();
            return [];
        },
        act: (permit)=>lease ? carryOut(run, plan, gate, permit, lease) : Promise.resolve('failed')
    });
    if (result === 'stale') return underLease(run, (taken)=>passGate(run, taken));
    const { id } = gate.request;
    reportBuilder.root(id, unit, {
        ...plan.report,
        ...reportBuilder.ofRoot(id, unit)
    });
    reportBuilder.wave(id, 1, {
        missing: gate.missing
    });
    return gate.request;
}
async function underLease({ context, ledger, reportBuilder }, work) {
    const lease = await ledger_lease/* Lease */.nD.take(ledger, (0,workflow_context/* leaseTermsOf */.N6)(context));
    reportBuilder.warnings.push(...lease.interrupted.map(ledger_history/* interruptionOf */.nS));
    try {
        return await work(lease);
    } finally{
        await lease.release().catch(()=>{
            context.logger.say('The lease could not be released. The next run takes it over.');
        });
    }
}
async function gateOf(run, { facts, description, details }) {
    const { context, change, origin, head, unit, ledger, reportBuilder } = run;
    const { git, prefix } = context.workspace;
    const name = nameOf(change);
    const earlier = (await ledger.read()).errands.find((each)=>each.name === name);
    // The digest covers who asked, since `prevent_self_review` goes by that and the ledger can be forged.
    const digestFor = (names)=>(0,hash/* sha256 */.s)(JSON.stringify([
            'terragucci state 1',
            prefix,
            change.kind,
            unit,
            facts,
            names
        ]));
    let requesters = earlier?.requesters ?? [];
    if (!earlier || (0,requests/* digestOfRequest */.lS)(earlier) !== digestFor(requesters)) {
        const email = origin.by ? '' : (await git.attempt([
            'config',
            'user.email'
        ])).stdout.trim();
        requesters = [
            ...new Set([
                ...requesters,
                origin.by ?? await (0,workspace/* userOf */.Z5)(context.workspace),
                email
            ])
        ].filter(Boolean);
        const what = change.kind === 'unlock' ? 'lock' : 'state';
        const changed = `The ${what} has changed since the earlier request, so no approval of that counts. This is a new one.`;
        if (earlier) reportBuilder.warnings.push(changed);
    }
    const askedBy = requesters.slice(0, 1);
    const askedOn = earlier?.threads ?? (origin.thread === undefined ? [] : [
        origin.thread
    ]);
    // An older checkout must not bring older rules, and a change that is still owed must not bring looser ones.
    const rules = await (0,git_history/* tipOf */.nM)(git, ledger.applying);
    const owing = ledger.state.rollouts.filter((rollout)=>(0,gate_context/* owedPaths */.Yu)([
            rollout
        ]).includes(unit));
    const stateChange = {
        kind: change.kind,
        unit,
        outcome: 'unknown',
        ...details
    };
    const plan = {
        digest: digestFor(requesters),
        changing: [
            {
                path: unit,
                destroys: false
            }
        ],
        holds: [
            description.join(' ')
        ]
    };
    return new requests/* RequestGate */.dg(await (0,repository_rules/* contextAt */.vP)(context, rules), head, plan, {
        ...{
            name,
            command: commandOf(change),
            stateChange: change,
            thread: origin.thread
        },
        ...{
            ledger,
            rules,
            owing,
            requesters,
            details: {
                slot: (0,ledger_history/* newSlot */.Lx)(),
                askedBy,
                askedOn,
                stateChange
            }
        }
    });
}
async function carryOut(run, plan, gate, permit, lease) {
    const { context, change, head, unit, reportBuilder } = run;
    const { name, details } = gate.terms;
    const { id } = gate.request;
    const { digest } = gate.plan;
    const result = await plan.carryOut();
    const done = result.kind === 'done' ? result : undefined;
    const status = done ? 'applied' : 'failed';
    if (result.kind === 'failed') reportBuilder.ended(id, unit, result);
    else reportBuilder.root(id, unit, {
        status,
        remarks: [
            ...plan.report.remarks ?? [],
            ...result.remarks
        ]
    });
    reportBuilder.wave(id, 1, {
        status,
        digest,
        approved_by: permit.by
    });
    // `details` has the slot of the entry that recorded the start, so this entry replaces that.
    const entry = {
        ...{
            rollout: id,
            wave: 1,
            commit: head,
            digest,
            approvals: permit.approvals,
            run: (0,workflow_context/* runKey */.r7)(context),
            errand: name
        },
        ...{
            ...details,
            applied: [],
            failed: [],
            states: done?.states
        },
        stateChange: {
            kind: change.kind,
            unit,
            outcome: done ? 'done' : 'failed',
            ...plan.details
        }
    };
    await reportBuilder.attempt(()=>lease.update(`End ${name}`, (state)=>done?.edit(state), entry));
    return status;
}


/***/ }),

/***/ 26047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ unitPath),
/* harmony export */   renderListing: () => (/* binding */ renderListing),
/* harmony export */   versionsOf: () => (/* binding */ versionsOf)
/* harmony export */ });
/* unused harmony export listingOf */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24608);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23188);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87179);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96545);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27764);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78581);
// `terragucci state versions`: the versions of a unit's state, from the ledger's history.










/** The states that applies and migrations have left a unit with. For a unit that the ledger knows it needs no tools. */ async function versionsOf(context, typed) {
    const { workspace } = context;
    const unit = unitPath(typed);
    const branches = context.branch === undefined ? await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .applyingBranches */ .$v)(context) : [
        await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .applyingBranch */ .Tp)(context)
    ];
    const tip = await new _ledger_file_js__WEBPACK_IMPORTED_MODULE_2__/* .LedgerBranch */ .em(workspace.git).tip();
    const history = [];
    const warnings = [];
    for (const branch of branches){
        const read = await (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_3__/* .readHistory */ .Lu)(workspace, tip, branch);
        history.push(...read.applies);
        warnings.push(...read.warnings);
    }
    const listing = {
        ...listingOf(unit, history),
        warnings
    };
    const hasApplied = history.some(({ applied, failed, unknown })=>[
            ...applied,
            ...failed,
            ...unknown
        ].includes(unit));
    if (listing.versions.length > 0 || hasApplied || await isUnit(context, unit, branches)) return listing;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${typed} is no unit of this checkout, and the ledger has no record of it. List the units with: terragucci detect --all`);
}
async function isUnit({ workspace }, unit, branches) {
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, unit, 'terragrunt.hcl'))) return true;
    for (const branch of branches){
        const roots = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_5__/* .allRollouts */ .EQ)(await new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .Ledger */ .O(workspace, branch).read()).flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD);
        if (roots.some((root)=>root.path === unit)) return true;
    }
    // Only the tools know a unit that a stack generates, and they may be missing.
    const { discoverUnits } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(9547), __webpack_require__.e(3378), __webpack_require__.e(1064), __webpack_require__.e(8739)]).then(__webpack_require__.bind(__webpack_require__, 88739));
    return discoverUnits(workspace, {
        narrow: true
    }).then(({ units })=>units.has(unit), ()=>false);
}
function listingOf(unit, history) {
    const addresses = new Set(history.map(({ states })=>Object.hasOwn(states, unit) ? states[unit]?.address : null));
    const versions = new Map();
    for (const past of history.toSorted((one, other)=>one.at.localeCompare(other.at))){
        for (const [writer, { address, lineage, serial, version }] of Object.entries(past.states)){
            const key = JSON.stringify([
                address,
                lineage,
                serial,
                version
            ]);
            // An apply that fails before its first change leaves the state of the one before.
            if (!addresses.has(address) || versions.has(key)) continue;
            versions.set(key, {
                lineage,
                serial,
                version,
                commit: past.commit,
                approved_by: [
                    ...new Set(past.approvals.map(({ by })=>by))
                ],
                at: past.at,
                unit: writer,
                address,
                failed: past.failed.includes(writer),
                pull_request: past.pullRequest ?? null,
                migrations: past.migrations
            });
        }
    }
    return {
        schema: 1,
        unit,
        versions: [
            ...versions.values()
        ].reverse(),
        warnings: []
    };
}
function renderListing({ unit, versions }) {
    if (versions.length === 0) return `No state version of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .visible */ .RK)(unit)} is recorded. Its next apply records one.`;
    const rows = versions.map((each)=>{
        const remarks = [
            each.failed && 'the apply failed',
            each.migrations.length > 0 && `migration ${each.migrations.join(', ')}`,
            each.pull_request !== null && `before the merge of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_6__/* .threadName */ .CB)(each.pull_request)}`,
            each.unit !== unit && `as ${each.unit}`
        ];
        return [
            `${each.at.slice(0, 19)}Z`,
            String(each.serial),
            each.version ?? '-',
            each.commit.slice(0, 12),
            each.approved_by.join(', ') || '-',
            each.lineage,
            remarks.filter(Boolean).join('; ')
        ].map(_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .visible */ .RK);
    });
    const head = [
        'time',
        'serial',
        'version',
        'commit',
        'approved by',
        'lineage',
        ''
    ];
    const widths = head.map((_, column)=>Math.max(...[
            head,
            ...rows
        ].map((row)=>row[column]?.length ?? 0)));
    const line = (row)=>`  ${row.map((cell, at)=>cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd();
    return rows.flatMap((row, index)=>{
        const { address = '' } = versions[index] ?? {};
        const isFirst = address !== versions[index - 1]?.address;
        return [
            ...isFirst ? [
                (0,_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .visible */ .RK)(`${unit} at ${address}`),
                line(head)
            ] : [],
            line(row)
        ];
    }).join('\n');
}
/** A unit's path as it may be typed, such as `./live/a/` or `live/a/terragrunt.hcl`. */ function unitPath(typed) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(typed.replace(/(^|\/)terragrunt\.hcl(?:\.json)?$/, '$1')).replace(/(.)\/$/, '$1');
}


/***/ }),

/***/ 67200:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withdraw: () => (/* binding */ withdraw)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47237);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52114);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78581);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8243);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26047);
// `--withdraw` of `state export`, `state unlock` and `state restore`.







/** Takes back a request, whoever made it. Its approvals lapse. */ async function withdraw(context, request) {
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_2__/* .ReportBuilder */ .e(request.kind, context);
    await reportBuilder.attempt(async ()=>{
        const unit = (0,_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .unitPath */ ._)(request.unit);
        const name = request.kind === 'export' ? (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .exportName */ .au)(unit, request.version ?? null) : (0,_change_js__WEBPACK_IMPORTED_MODULE_4__.nameOf)({
            ...request,
            unit
        });
        if (!await (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .withdrawRequests */ .RK)(context, new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .applyingBranch */ .Tp)(context)), name)) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`Nobody has asked for ${name}. See what is held with: terragucci status`);
        }
        context.logger.say(`Withdrew ${name}.`);
    });
    return reportBuilder.report([]);
}


/***/ }),

/***/ 76683:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   EG: () => (/* binding */ checkOf),
/* harmony export */   Kd: () => (/* binding */ driftFile),
/* harmony export */   kR: () => (/* binding */ readDrift),
/* harmony export */   tg: () => (/* binding */ checksOf),
/* harmony export */   zZ: () => (/* binding */ withOutdated)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73477);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17738);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24608);
// What the last check for drift found in each unit. It holds names and hashes, and no value.



const FORMAT = 1;
const checkSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'drifted',
        'unchanged',
        'failed'
    ]),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A resource that was deleted has no attributes. */ resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        attributes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
    })),
    /** After a failed check: when an earlier check found `resources`. */ foundAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$().optional(),
    /** `ID/ATTEMPT` of the workflow run, where there was one. */ run: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Hashes of the latest values that were written back, the newest first. None is of a secret. */ written: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional()
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(FORMAT),
    units: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(checkSchema.extend({
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    })),
    /** For each unit, hashes of the attributes whose live value was last seen to differ from the one in its state. */ outdated: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        hashes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
    })).default([]),
    /** The token of the run that is writing the issue. Shares take turns at that. */ writer: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable()
});
function driftFile(workspace, branch) {
    return new _file_js__WEBPACK_IMPORTED_MODULE_1__/* .LedgerFile */ .SR(workspace, branch, {
        name: 'drift.json',
        schema: recordSchema,
        empty: ()=>({
                format: FORMAT,
                units: [],
                outdated: [],
                writer: null
            }),
        remedy: 'delete the file and check for drift again'
    });
}
async function readDrift(workspace, branch) {
    return checksOf(await driftFile(workspace, branch).read());
}
function checksOf({ units }) {
    return new Map(units.map(({ path, ...check })=>[
            path,
            check
        ]));
}
/** Replaces the `outdated` hashes of these units. */ function withOutdated(record, found) {
    const all = new Map([
        ...record.outdated.map(({ path, hashes })=>[
                path,
                hashes
            ]),
        ...found
    ]);
    const outdated = [
        ...all
    ].flatMap(([path, hashes])=>hashes.length > 0 ? {
            path,
            hashes
        } : []);
    return {
        ...record,
        outdated: outdated.sort((a, b)=>a.path < b.path ? -1 : 1)
    };
}
/** Null where the run has learnt nothing of the unit. One that fails keeps the drift that was known. */ function checkOf({ status, drift }, earlier) {
    if (status === 'failed') {
        const foundAt = earlier?.status === 'drifted' ? earlier.at : earlier?.foundAt;
        return {
            status,
            resources: earlier?.resources ?? [],
            ...foundAt !== undefined && {
                foundAt
            }
        };
    }
    if (status !== 'drifted' && status !== 'unchanged') return null;
    const resources = drift.map(({ address, attributes })=>({
            address,
            attributes: attributes.map(({ name })=>name)
        }));
    return {
        status,
        resources
    };
}
/** The form of the hashes in this record and in the drift pull request. */ function shortHash(...parts) {
    return (0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(JSON.stringify(parts)).slice(0, 10);
}


/***/ }),

/***/ 12848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readFreezes),
/* harmony export */   P: () => (/* binding */ addToFreezes)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15416);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39075);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24608);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23188);
// The freezes and thaws of a working directory. They hold for all its applying branches, so they have a folder of their
// own. Each is a file that is written once, and is read from the commit that added it: to edit or delete it does nothing.






/** No branch can have this name. */ const FOLDER = '.freezes';
const FORMAT = 1;
/** How many of the ledger's commits a shallow clone fetches, to find a freeze whose file was deleted. */ const DEPTH = 1000;
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('kind', [
    _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__/* .freezeSchema */ .Nq,
    _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__/* .thawSchema */ .yx
]);
/** Writes without the lease. The same commit adds each entry to the history of its branch. */ async function addToFreezes(repository, record, entries) {
    const file = new _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LedgerFile */ .SR(repository, FOLDER, {
        name: `${record.at.replace(/[-:.]/g, '')}-${record.id}.json`,
        schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            format: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
        }),
        empty: ()=>({
                format: FORMAT
            }),
        remedy: 'run the command again'
    });
    const history = [
        ...entries
    ].map(([branch, entry])=>(0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .fileOf */ .W7)((0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(repository.prefix, branch), entry));
    const message = record.kind === 'freeze' ? 'Freeze applies' : 'Thaw applies';
    await file.update(message, ()=>({
            format: FORMAT,
            ...record
        }), ()=>Object.fromEntries(history));
}
/** A run asks before each wave, and then reads only the commits that are new. */ const cache = new WeakMap();
/** As of that commit of the ledger. `forDisplay` spares a shallow clone the fetch, so no apply may rely on that answer. */ async function readFreezes({ git, prefix }, tip, { forDisplay = false } = {}) {
    if (tip === null) return {
        freezes: [],
        thaws: []
    };
    const key = `${String(forDisplay)} ${prefix}`;
    const known = cache.get(git)?.get(key);
    const records = new Map(known?.records);
    if (known?.tip !== tip) {
        if (!known && !forDisplay) await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .deepen */ .gN)(git, tip, DEPTH);
        const added = await addedFiles(git, known ? [
            tip,
            `^${known.tip}`
        ] : [
            tip
        ], (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(prefix, FOLDER));
        for (const { path, text } of added)if (!records.has(path)) records.set(path, parse(path, text));
        cache.set(git, new Map(cache.get(git)).set(key, {
            tip,
            records
        }));
    }
    const all = [
        ...records.values()
    ];
    return {
        freezes: all.filter((record)=>record?.kind === 'freeze'),
        thaws: all.filter((record)=>record?.kind === 'thaw')
    };
}
/** Oldest first. */ async function addedFiles(git, range, folder) {
    const which = [
        '--diff-filter=A',
        '--root',
        '--full-history',
        '--topo-order',
        '--reverse'
    ];
    // The user's own git settings must not change the output.
    const how = [
        '--format=',
        '--raw',
        '-z',
        '--no-abbrev',
        '--no-renames',
        '--no-follow',
        '--no-show-signature'
    ];
    const listed = await git.run([
        'log',
        ...which,
        ...how,
        ...range,
        '--',
        folder
    ]);
    const files = [
        ...listed.matchAll(/:0+ 100\d+ 0+ (\w+) A\0([^\0]+)\0/g)
    ].map(([, id = '', path = ''])=>({
            id,
            path
        }));
    if (files.length === 0) return [];
    const texts = await git.texts(files.map(({ id })=>id));
    return files.map(({ path }, index)=>({
            path,
            text: texts[index] ?? ''
        }));
}
function parse(path, text) {
    const data = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .orUndefined */ .y0)(()=>zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
            format: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
        }).parse(JSON.parse(text)));
    if (data && data.format > FORMAT) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${path} on the branch ${_file_js__WEBPACK_IMPORTED_MODULE_2__/* .LEDGER_BRANCH */ .jF} has format ${data.format}, from a newer terragucci. Upgrade this one.`);
    }
    return recordSchema.safeParse(data).data ?? null;
}


/***/ }),

/***/ 61010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iY: () => (/* binding */ holderName),
/* harmony export */   nD: () => (/* binding */ Lease),
/* harmony export */   zI: () => (/* binding */ isAbandoned)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87573);
// The lease: the lock that lets one run at a time change rollouts and apply.





const TIMING = {
    renew: 60_000,
    expire: 300_000,
    poll: 10_000
};
/** The longest pause between two questions to the forge about the holder's run, in polls: 20 questions an hour. */ const MOST_POLLS_UNASKED = 18;
class LeaseTaken extends Error {
}
class Lease {
    ledger;
    token;
    interrupted;
    renewal;
    constructor(ledger, token, every, /** The applies of which earlier holders recorded no end. The history has them now. */ interrupted){
        this.ledger = ledger;
        this.token = token;
        this.interrupted = interrupted;
        // A renewal that fails is tried again, and a lease that is lost stops the next write.
        const renew = ()=>void this.update('Renew the lease', ()=>undefined).catch(()=>undefined);
        this.renewal = setInterval(renew, every).unref();
    }
    /** Waits until the lease is free or its holder is gone. */ static async take(ledger, terms) {
        const { renew, expire, poll } = terms.timing ?? TIMING;
        const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        const { group = null } = terms;
        let watched;
        // The ledger is read over git, which has no quota. Only the question whether a run has ended costs a request.
        const question = {
            due: 0,
            pause: poll
        };
        const runFinished = (id, attempt)=>{
            if (Date.now() < question.due) return Promise.resolve(false);
            question.due = Date.now() + question.pause;
            question.pause = Math.min(question.pause * 2, poll * MOST_POLLS_UNASKED);
            return terms.runFinished(id, attempt);
        };
        for(let pause = 200;; pause = Math.min(pause * 2, poll)){
            terms.signal.throwIfAborted();
            const holder = ledger.state.lease;
            if (holder && holder.token !== watched?.holder.token) terms.say(`The lease is with ${holderName(holder)}.`);
            // Our own clock bounds the wait for a holder whose clock runs ahead.
            if (holder && !same(holder, watched?.holder)) {
                // A holder that has just written is alive. It is asked about again only when its next renewal is late.
                if (watched) question.due = Math.max(question.due, Date.now() + renew * 1.5);
                watched = {
                    holder,
                    since: Math.min(Date.parse(holder.renewed), Date.now())
                };
            }
            const expired = watched !== undefined && Date.now() - watched.since > expire;
            const joins = group !== null && holder?.group === group;
            if (holder === null || joins || expired || await isGone(holder, runFinished)) {
                const verb = joins ? 'Share the lease with' : 'Take over the lease from';
                let interrupted = [];
                try {
                    await ledger.update(holder ? `${verb} ${holderName(holder)}` : 'Take the lease', (state)=>{
                        const { lease } = state;
                        interrupted = [];
                        if (group !== null && lease?.group === group) {
                            Object.assign(lease, {
                                renewed: now(),
                                sharers: [
                                    ...lease.sharers,
                                    token
                                ]
                            });
                            return;
                        }
                        if (lease && lease.token !== token && !same(lease, holder)) throw new LeaseTaken();
                        const own = {
                            token,
                            machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .machineId */ .xt)(),
                            pid: process.pid,
                            run: terms.run
                        };
                        state.lease = {
                            ...own,
                            renewed: now(),
                            group,
                            sharers: []
                        };
                        interrupted = state.started.splice(0);
                    });
                    return new Lease(ledger, token, renew, interrupted);
                } catch (error) {
                    if (!(error instanceof LeaseTaken)) throw error;
                }
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(pause, undefined, {
                signal: terms.signal
            }).catch(()=>undefined);
            await ledger.read();
        }
    }
    /** Whether the ledger, as last read, gives it to another run or to none. */ get isLost() {
        return !this.isIn(this.ledger.state);
    }
    isIn({ lease }) {
        return lease !== null && tokensOf(lease).includes(this.token);
    }
    async update(message, edit, entry, also) {
        const attempt = {
            isRefused: false
        };
        const asHolder = (state)=>{
            attempt.isRefused = true;
            if (state.lease === null || !this.isIn(state)) {
                throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('This run lost its lease to another one and stops. What it left is still owed.');
            }
            state.lease.renewed = now();
            edit(state);
            attempt.isRefused = false;
        };
        try {
            return await this.ledger.update(message, asHolder, entry, also);
        } catch (error) {
            // The lease or the wave is no longer this run's. But what has applied belongs in the history.
            if (entry && attempt.isRefused) await this.ledger.update(`${message}, in the history alone`, ()=>undefined, entry);
            throw error;
        }
    }
    /** `edit` goes into the same write. */ async release(edit) {
        clearInterval(this.renewal);
        await this.ledger.update('Release the lease', (state)=>{
            edit?.(state);
            if (state.lease === null) return;
            const [token, ...sharers] = tokensOf(state.lease).filter((each)=>each !== this.token);
            state.lease = token === undefined ? null : {
                ...state.lease,
                token,
                sharers
            };
        });
    }
}
const now = ()=>new Date().toISOString();
const tokensOf = ({ token, sharers })=>[
        token,
        ...sharers
    ];
const same = (one, other)=>one.token === other?.token && one.renewed === other.renewed;
/** Whether the next run would take the lease over at once. */ async function isAbandoned(holder, { timing = TIMING, runFinished }) {
    return Date.now() - Date.parse(holder.renewed) > timing.expire || isGone(holder, runFinished);
}
async function isGone(holder, runFinished) {
    const { group, machine, pid, run } = holder;
    // A group's lease names the process of its first member only.
    if (group === null && machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .machineId */ .xt)() && !(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunning */ .W_)(pid)) return true;
    return run !== null && runFinished(run.id, run.attempt);
}
function holderName({ run, pid }) {
    return run ? (0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .runName */ .rt)(run.id) : `process ${pid}`;
}


/***/ }),

/***/ 24639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T1: () => (/* binding */ activeWaveIn),
/* harmony export */   Yu: () => (/* binding */ owedPaths),
/* harmony export */   dd: () => (/* binding */ recordedAtGate),
/* harmony export */   es: () => (/* binding */ gateContextAt),
/* harmony export */   tA: () => (/* binding */ refreshed)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58014);





/** The ledger of a branch, with the configuration of its commit `head`, which need not be checked out. No code runs. */ async function gateContextAt(context, branch, head) {
    const configured = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .contextAt */ .vP)(context, head);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(configured.workspace, branch);
    await ledger.read();
    return {
        context: {
            ...configured,
            branch
        },
        ledger,
        head
    };
}
/** The rollout's first wave that may run, among those from that number on. */ function activeWaveIn({ ledger }, id, from = 1) {
    const all = ledger.state.rollouts.filter((rollout)=>rollout.id === id).flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWavesOf */ .wO);
    return all.find(({ wave })=>wave.number >= from) ?? null;
}
/** The wave as the ledger has it now. Null if it may no longer run. */ function refreshed(gate, { rollout, wave }) {
    const active = activeWaveIn(gate, rollout.id, wave.number);
    return active?.wave.number === wave.number ? active : null;
}
/** What the ledger now has of a wave that waits at the gate. Null if the wave does not wait. */ function recordedAtGate(gate, active) {
    const { progress } = (refreshed(gate, active) ?? active).wave;
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(progress) ? progress : null;
}
function owedPaths(rollouts) {
    return rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD).flatMap((root)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(root) ? root.path : []);
}


/***/ }),

/***/ 81205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ gateAnswers),
/* harmony export */   U: () => (/* binding */ isStateChangeDue)
/* harmony export */ });
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55142);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47237);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42041);
/* harmony import */ var _waits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5544);
// What the gate says now of the waves that the ledger has as held. An approval does not change its wave in the ledger.
// These answers are to be shown, or to choose what to take to the gate. Nothing may apply on them.






/** Where the gate cannot be asked, it adds to `warnings` and gives what the ledger has. */ async function gateAnswers(context, ledger, subjects, warnings) {
    const answers = new Map();
    for (const active of subjects.flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWavesOf */ .wO)){
        const { progress } = active.wave;
        if (progress.status !== 'held') continue;
        const unchecked = uncheckedAnswer(ledger.state, progress);
        const answer = await askGate(context, ledger, active, progress, unchecked).catch((error)=>{
            // The error's later lines can quote a damaged file.
            warnings.push(`The approvals of a held wave are not checked: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error).split('\n')[0] ?? ''}`);
            return unchecked;
        });
        answers.set(active.wave, answer);
    }
    return answers;
}
function uncheckedAnswer({ approvals }, { digest, approval, waits = [] }) {
    const names = new Set(approvals.filter((it)=>[
            it.digest,
            ...it.waves
        ].includes(digest)).map(({ by })=>by));
    const recorded = `The ledger has an approval by ${[
        ...names
    ].join(', ')}. Whether that is enough could not be checked.`;
    return {
        waits,
        approvedBy: approval.length === 0 ? [] : null,
        missing: names.size > 0 ? [
            recorded
        ] : []
    };
}
const NO_TOKEN = 'Without a token, an approval by comment or review cannot be seen.';
async function askGate(context, ledger, active, progress, unchecked) {
    const { rollout } = active;
    const gate = await (0,_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_1__/* .gateContextOf */ .Ul)(context, ledger, rollout);
    // A request is always judged under the rules of the branch's tip.
    const ruled = 'name' in rollout ? {
        ...active,
        rollout: {
            ...rollout,
            rules: gate.head
        }
    } : active;
    const isUnlock = ledger.state.errands.some(({ id, stateChange })=>id === rollout.id && stateChange?.kind === 'unlock');
    // No freeze stops an unlock. Without a token a thaw cannot be checked, and is taken as the ledger has it.
    const paths = isUnlock ? [] : active.roots.map(({ path })=>path);
    const rules = [
        ruled.rollout.rules,
        ...rollout.joinedRules
    ];
    const waits = (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(await (context.forge ? (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsOf */ .yI)(gate, ruled.rollout, paths) : (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsAhead */ .cY)(gate.context, rules, paths, ledger.tip)));
    const judgement = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRecorded */ .KM)(gate, ruled);
    if (judgement?.verdict.kind === 'free') return {
        waits,
        approvedBy: [],
        missing: []
    };
    const isOnForge = progress.approval.some((mode)=>mode === 'comment' || mode === 'pr-review');
    const unread = isOnForge && context.forge === null ? [
        NO_TOKEN
    ] : [];
    // The default way to approve depends on whether a run has a token, and the run that holds the wave may differ in that.
    if (!judgement?.approval.some((mode)=>progress.approval.includes(mode))) {
        return {
            ...unchecked,
            waits,
            missing: [
                ...unchecked.missing,
                ...unread
            ]
        };
    }
    const { verdict, missing } = judgement;
    return {
        waits,
        approvedBy: verdict.kind === 'approved' ? verdict.by : null,
        missing: [
            ...missing,
            ...unread
        ]
    };
}
/** Whether a run would carry out an unlock or a restore now. Whoever made any other request runs their command again. */ async function isStateChangeDue(gate, request) {
    const { stateChange, requesters } = request;
    const active = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWaveOf */ .Rh)(request);
    if (!stateChange || active === null || (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLapsed */ .WA)(request)) return false;
    if (stateChange.kind === 'restore' && (await (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsOf */ .yI)(gate, request, [
        stateChange.unit
    ])).size > 0) return false;
    return (await (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRecorded */ .KM)({
        ...gate,
        requesters
    }, active))?.verdict.kind === 'approved';
}


/***/ }),

/***/ 74278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   sn: () => (/* binding */ applyBehindGate),
/* harmony export */   tN: () => (/* binding */ recordMigrated)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24608);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23188);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96545);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47237);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51831);
/* harmony import */ var _notify_notify_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29238);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42041);
/* harmony import */ var _waits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5544);
// The one way to an apply: ask the gate, spend the approvals, act, record. A rollout's wave, a migration, an ephemeral
// copy, an export, an unlock and a restore each supply only their plan (a `Gate`) and their `Action`. Nothing else
// spends an approval.












async function applyBehindGate(gate, action) {
    let result = 'failed';
    const attempt = {
        hasActed: false
    };
    const act = (permit)=>{
        attempt.hasActed = true;
        return action.act(permit);
    };
    try {
        return result = await decideAndApply(gate, {
            ...action,
            act
        });
    } finally{
        if (gate.kind === 'request' && (attempt.hasActed || result !== 'failed')) await (0,_notify_notify_js__WEBPACK_IMPORTED_MODULE_8__/* .notifyOfRequest */ .aD)(gate, result);
    }
}
async function decideAndApply(gate, action) {
    const ledger = gate.kind === 'wave' ? gate.ledger : gate.terms.ledger;
    const waitsAt = action.changesNothing ? ()=>Promise.resolve(new Map()) : waitsAtGate(gate);
    let waits;
    const decision = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_9__/* .decideToApply */ .YN)(gate, async ()=>{
        waits = await waitsAt(ledger.tip);
        // The steps before an apply must not run for one that is going to wait.
        return waits.size > 0 ? [] : await action.preApplyChecks?.() ?? [];
    });
    if (decision.kind === 'stopped') return decision.stop;
    if (decision.kind === 'held') await recordHold(gate, decision);
    waits ??= await waitsAt(ledger.tip);
    if (waits.size > 0) return recordWaits(gate, waits, decision.kind === 'cleared' ? decision.permit.by : []);
    if (decision.kind === 'held') return decision.stop;
    const { permit } = decision;
    const entry = {
        ...entryOf(gate, permit),
        ...action.details
    };
    const started = action.units && {
        slot: (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_2__/* .newSlot */ .Lx)(),
        ...entry,
        units: action.units
    };
    const prepared = await action.prepare?.(permit);
    gate.context.workspace.signal.throwIfAborted();
    const start = (state)=>{
        if (started) state.started = [
            ...state.started.filter(({ slot })=>slot.id !== started.slot.id),
            started
        ];
        prepared?.(state);
    };
    try {
        await (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .unlessWaiting */ .gQ)(action.leasedLedger ?? ledger, waitsAt, ()=>recordStart(gate, permit, action, start));
    } catch (error) {
        if (error instanceof _waits_js__WEBPACK_IMPORTED_MODULE_10__/* .MustWait */ .jt) return recordWaits(gate, error.byUnit, permit.by);
        throw error;
    }
    const outcome = await action.act(permit);
    if (typeof outcome === 'string') return outcome;
    if (gate.kind === 'wave' && action.isResumable) return recordMigrated(gate, permit, outcome);
    const { edit, ...ended } = outcome;
    const isStale = ended.applied.length < (action.units?.length ?? 0);
    const result = ended.failed.length > 0 ? 'failed' : isStale ? 'stale' : 'applied';
    await recordEnd(gate, permit, result, edit, {
        slot: started?.slot,
        ...entry,
        ...ended
    });
    return result;
}
/** Records the start and, unless the action `isResumable`, spends the approvals in the same commit of the ledger. */ async function recordStart(gate, permit, { isResumable }, edit) {
    const { digest, changing } = gate.plan;
    if (gate.kind === 'wave') {
        const { share, head: commit, context } = gate;
        const approvals = idsOf(permit.approvals);
        const start = {
            share,
            digest,
            commit,
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context),
            roots: changing.map(({ path })=>path)
        };
        return gate.write('Start', (wave, rollout, state)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
                kind: 'started',
                ...start,
                approvals,
                approvedBy: permit.by
            });
            if (!isResumable) spendOnWave(wave, rollout, state, digest, approvals);
            edit(state);
        });
    }
    const message = `Start ${gate.terms.name}`;
    const spending = permit.approvals.length > 0 ? spendOnRequest(gate, permit.approvals) : undefined;
    const { ledger, leased } = gate.terms;
    const both = (state)=>{
        spending?.edit(state);
        edit(state);
    };
    // An ephemeral copy has its lease and its record in a ledger file of its own. One commit writes both files.
    if (leased) await leased.lease.update(message, edit, undefined, spending);
    else await ledger.update(message, both, spending?.entry);
    if (spending) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .closeIssues */ .fQ)(gate.context, gate.request);
}
/** The gate refuses an approval whose id is in the rollout's `spent` or in the history. */ function spendOnWave(wave, rollout, state, digest, ids) {
    rollout.spent = [
        ...new Set([
            ...rollout.spent,
            ...ids
        ])
    ];
    // The shares that start later must still find the recorded approvals, so a shared wave keeps them until it ends.
    if ((0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
}
/**
 * The history gets the approvals, and the request is removed from `errands`, which is the ledger's name for the open
 * requests. Of two runs that race, only one finds it there.
 */ function spendOnRequest({ context, terms, plan, request }, approvals) {
    const { ledger, name, details } = terms;
    const edit = (state)=>{
        if (!state.errands.some(({ id })=>id === request.id)) {
            const place = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .threadsOf */ .Dm)(request).length > 0 ? ` on ${(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .threadsOf */ .Dm)(request).map(_lib_threads_js__WEBPACK_IMPORTED_MODULE_5__/* .threadName */ .CB).join(', ')}` : '';
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo(`Another run has just used the approval of ${name}${place}. Ask again.`);
        }
        (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .forgetRequests */ .WX)(state, ({ id })=>id === request.id);
        dropApprovals(state, plan.digest);
    };
    const subject = {
        ...subjectOf(request),
        digest: plan.digest
    };
    const entry = {
        ...subject,
        approvals,
        applied: [],
        failed: [],
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context),
        errand: name,
        ...details
    };
    return {
        ledger,
        edit,
        entry
    };
}
/** Records the hold. Approvals from before a step added it are marked as spent, so that they count no more. */ async function recordHold(gate, { judgement, holds, shown, voided }) {
    if (gate.kind === 'wave') {
        return gate.write('Hold', (wave, rollout)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
                kind: 'held',
                holds,
                approval: judgement.approval,
                shown
            });
            if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedApplyOf */ .X$)(wave) === null) rollout.spent.push(...idsOf(voided));
        });
    }
    if (voided.length > 0) {
        const { ledger, edit, entry } = spendOnRequest(gate, voided);
        await ledger.update(`Void the approvals of ${gate.terms.name}`, edit, entry);
        await gate.read();
    }
    await gate.hold(holds, judgement.approval, {
        asksOnIssue: true
    });
    gate.missing = judgement.missing;
}
function waitsAtGate(gate) {
    const paths = gate.plan.changing.map(({ path })=>path);
    if (gate.kind === 'wave') return (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .waitsInRollout */ .jU)(gate, gate.active.rollout, paths);
    const { ledger, leased, rules } = gate.terms;
    // A window guards the working hours of the real units, which an ephemeral copy does not touch.
    const waitsAt = (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .waitsUnder */ .xw)(gate.context, ledger.applying, leased ? null : [
        rules
    ], paths);
    if (!ledger.isElsewhere) return waitsAt;
    // Freezes are always in this repository's own ledger.
    return async ()=>waitsAt(await new _ledger_file_js__WEBPACK_IMPORTED_MODULE_1__/* .LedgerBranch */ .em(gate.context.workspace.git).tip());
}
/** Records that a freeze or a window holds the plan. Its digest and its approvals stay as they are. */ async function recordWaits(gate, byUnit, approvedBy) {
    const { digest, changing, holds } = gate.plan;
    const waits = (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .distinct */ .dM)(byUnit);
    const wait = (wave)=>{
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'waits-changed',
            waits
        });
    };
    if (gate.kind === 'wave') {
        const { rollout, wave } = gate.active;
        await gate.write('Hold', wait);
        // A wave that waits only in part is going to be split, and its approvals count for neither part.
        if (byUnit.size === changing.length) gate.reportBuilder.wave(rollout.id, wave.number, {
            approved_by: approvedBy
        });
        // The ledger keeps a wave that other shares are applying as it is.
        if (gate.share.of > 1) gate.reportBuilder.wave(rollout.id, wave.number, (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .heldBy */ .Vr)(waits, holds));
        return 'waiting';
    }
    const { request, context, terms } = gate;
    const isMine = ({ id })=>id === request.id;
    const held = {
        status: 'held',
        digest,
        commit: gate.head,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context),
        approval: [],
        holds: [
            ...holds
        ]
    };
    const waiting = {
        ...held,
        reviews: [],
        shown: [],
        saved: null,
        sharing: null
    };
    for (const wave of request.waves){
        // A request that the gate has passed was not held in this run.
        if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress)) (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'planned',
            waiting
        });
        wait(wave);
    }
    if (terms.ledger.state.errands.some(isMine)) {
        await terms.ledger.update(`Hold ${terms.name}`, ({ errands })=>errands.find(isMine)?.waves.forEach(wait));
    }
    return 'waiting';
}
async function recordEnd(gate, permit, result, edit, entry) {
    const verb = result === 'applied' ? 'Apply' : 'Stop';
    if (gate.kind === 'request') {
        await (gate.terms.leased?.lease ?? gate.terms.ledger).update(`${verb} ${gate.terms.name}`, edit, entry);
        return;
    }
    const { share } = gate;
    const { digest, run, applied, failed } = entry;
    // This comes before the write, so that the report tells of the apply even where the ledger cannot be written.
    if (result !== 'stale' && share.of === 1) {
        const status = result === 'applied' ? 'applied' : 'failed';
        gate.reportBuilder.wave(entry.rollout, entry.wave, {
            status,
            digest,
            approved_by: permit.by
        });
    }
    const done = new Set(applied.filter((path)=>!failed.includes(path)));
    const end = (wave, _, state)=>{
        for (const root of wave.roots)if (done.has(root.path)) root.state = 'applied';
        const hasRootsLeft = wave.roots.some((root)=>root.state === 'due');
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'ended',
            share,
            digest,
            run,
            approvedBy: permit.by,
            failed,
            hasRootsLeft
        });
        if (share.of > 1 && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
        edit(state);
    };
    await gate.write(verb, end, entry);
}
/** Ends a wave of migrations and spends its approvals. It also serves where a run died after its last write of state. */ async function recordMigrated(gate, permit, { edit, ...ended }) {
    const entry = {
        ...entryOf(gate, permit),
        ...ended
    };
    const { digest, approvals } = entry;
    const end = (wave, rollout, state)=>{
        for (const root of wave.roots)root.state = 'applied';
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'migrated',
            digest,
            approvedBy: permit.by
        });
        spendOnWave(wave, rollout, state, digest, idsOf(approvals));
        edit(state);
    };
    await gate.write('Apply', end, entry);
    return 'applied';
}
function entryOf(gate, { approvals }) {
    const common = {
        digest: gate.plan.digest,
        approvals,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(gate.context)
    };
    if (gate.kind === 'request') return {
        ...gate.terms.leased?.subject ?? subjectOf(gate.request),
        ...common
    };
    const { active, head, proposal } = gate;
    return {
        rollout: active.rollout.id,
        wave: active.wave.number,
        commit: head,
        pullRequest: proposal?.number,
        mergedRequests: proposal ? undefined : active.rollout.pullRequests,
        ...common
    };
}
const subjectOf = (request)=>({
        rollout: request.id,
        wave: 1,
        commit: request.commits[0] ?? ''
    });
function dropApprovals(state, digest) {
    state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
}
const idsOf = (approvals)=>approvals.map(({ id })=>id);


/***/ }),

/***/ 29238:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i6: () => (/* binding */ notifyOfDrift),
  aD: () => (/* binding */ notifyOfRequest),
  Ak: () => (/* binding */ notifyOfRun),
  hI: () => (/* binding */ unsentOn)
});

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(73477);
// EXTERNAL MODULE: ./config/notify.js
var notify = __webpack_require__(31102);
// EXTERNAL MODULE: ./ledger/file.js
var file = __webpack_require__(24608);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
;// CONCATENATED MODULE: ./ledger/notifications.js
// What the webhooks of `notify` have been told, so that they hear of each thing once. It holds no URL and no value.




const FORMAT = 1;
const notificationSchema = schemas/* object */.Ikc({
    event: notify/* notifyEvent */.y,
    /** What it is about, such as `rollout:ID`. */ subject: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    reasons: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** A unit is posted again when its `version` is another, such as a new digest. */ units: schemas/* array */.YOg(schemas/* object */.Ikc({
        path: schemas/* string */.YjP(),
        version: schemas/* string */.YjP()
    })),
    commit: state/* commit */.cd,
    digest: state/* digest */.br.nullable(),
    /** The pull request or issue that has the details. */ thread: schemas/* int */.Whr().nullable(),
    /** The commits whose `notify` says who hears of it. */ rules: schemas/* array */.YOg(state/* commit */.cd),
    /** The time of an event that leaves no state behind, such as the end of a rollout. */ at: iso/* datetime */.w$().optional()
});
/** One unit of a notification, for one webhook. */ const deliverySchema = schemas/* object */.Ikc({
    /** The webhook's variable and format. */ to: schemas/* string */.YjP(),
    event: notify/* notifyEvent */.y,
    subject: schemas/* string */.YjP(),
    path: schemas/* string */.YjP(),
    version: schemas/* string */.YjP(),
    /** As in the notification. */ at: iso/* datetime */.w$().optional(),
    tries: schemas/* int */.Whr(),
    /** The workflow run of the last try. */ run: state/* runKey */.r7,
    /** It is set before the post, so that two runs cannot both send it, and cleared if the post fails. */ sent: schemas/* boolean */.zMY()
});
const recordSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(FORMAT),
    deliveries: schemas/* array */.YOg(deliverySchema),
    /** The notifications with `at` that a webhook has yet to take. No later run could make them again. */ outbox: schemas/* array */.YOg(notificationSchema)
});
function notificationsFile(workspace, branch) {
    return new file/* LedgerFile */.SR(workspace, branch, {
        name: 'notifications.json',
        schema: recordSchema,
        empty: ()=>({
                format: FORMAT,
                deliveries: [],
                outbox: []
            }),
        remedy: 'delete the file'
    });
}

// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./workflow/approvals/requests.js
var requests = __webpack_require__(47237);
// EXTERNAL MODULE: ./workflow/approvals/rules-commits.js
var rules_commits = __webpack_require__(8443);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./ci/site.js
var ci_site = __webpack_require__(91206);
// EXTERNAL MODULE: ./ledger/drift.js
var ledger_drift = __webpack_require__(76683);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
;// CONCATENATED MODULE: ./workflow/notify/due.js
// Decides which webhook is to hear of which units now, and what the ledger then has on record. It is pure.



const MOST_TRIES = 10;
/** The path of the only unit of a notification that concerns the whole repository. Every webhook hears of it. */ const NO_UNIT = '';
const keyOf = ({ to, event, subject, path, version })=>JSON.stringify([
        to,
        event,
        subject,
        path,
        version
    ]);
const hasExpired = ({ at })=>at !== undefined && (0,state/* isGivenUp */.hF)({
        at
    });
/** The posts to make, the record that counts them as sent, and the variables that are needed but not set. */ function claimPosts(record, input) {
    const { isOver, available, run } = input;
    const kept = record.deliveries.filter((each)=>each.at === undefined ? !isOver(each) : !hasExpired(each));
    const deliveries = new Map(kept.map((each)=>[
            keyOf(each),
            each
        ]));
    const posts = [];
    const unset = new Set();
    const outbox = new Map();
    for (const notification of [
        ...record.outbox,
        ...input.notifications
    ].filter((each)=>!hasExpired(each))){
        for (const post of postsOf(notification, input)){
            const owed = post.deliveries.map((each)=>deliveries.get(keyOf(each)) ?? each).filter(({ sent, tries })=>!sent && tries < MOST_TRIES);
            // The jobs of one workflow run follow each other closely, and would use up the tries during one short outage.
            const due = owed.filter((each)=>run === null || each.run !== run);
            const isPossible = available.has(post.variable);
            if (!isPossible && owed.length > 0) unset.add(post.variable);
            if (owed.length > (isPossible ? due.length : 0)) outbox.set(notification.subject, notification);
            if (!isPossible || due.length === 0) continue;
            const claimed = due.map((each)=>({
                    ...each,
                    tries: each.tries + 1,
                    run,
                    sent: true
                }));
            for (const each of claimed)deliveries.set(keyOf(each), each);
            posts.push({
                ...post,
                deliveries: claimed
            });
        }
    }
    const next = {
        ...record,
        deliveries: [
            ...deliveries.values()
        ],
        outbox: [
            ...outbox.values()
        ].filter(({ at })=>at)
    };
    return {
        posts,
        unset: [
            ...unset
        ],
        record: next
    };
}
/** Entries that share a variable and a format are one webhook, which gets one post with the units of all. */ function postsOf(notification, { endpoints }) {
    const { event, subject, at, rules, units } = notification;
    const listening = rules.flatMap((commit)=>endpoints.get(commit) ?? []).filter(({ on })=>on.includes(event));
    return [
        ...(0,group/* groupBy */.$z)(listening, ({ url_env, format })=>`${url_env} ${format}`)
    ].flatMap(([to, entries])=>{
        const matches = entries.map(({ roots })=>roots ? (0,glob/* matcher */.jN)(roots) : ()=>true);
        const deliveries = units.filter(({ path })=>path === NO_UNIT || matches.some((isWanted)=>isWanted(path))).map((unit)=>({
                to,
                event,
                subject,
                ...unit,
                ...at && {
                    at
                },
                tries: 0,
                run: null,
                sent: false
            }));
        return entries.slice(0, 1).map(({ url_env, format })=>({
                variable: url_env,
                format,
                notification,
                deliveries
            }));
    });
}
/** The failed deliveries that are still of use: those of the outbox, and those about `current`. */ function unsentIn(record, current) {
    const wanted = new Set([
        ...record.outbox.filter((each)=>!hasExpired(each)),
        ...current
    ].flatMap(({ event, subject, units })=>units.map((unit)=>keyOf({
                to: '',
                event,
                subject,
                ...unit
            }))));
    return record.deliveries.filter((each)=>!each.sent && each.tries < MOST_TRIES && wanted.has(keyOf({
            ...each,
            to: ''
        })));
}
/** The record once these posts have failed, from which a later run tries them again. */ function releasePosts(record, failed) {
    const keys = new Set(failed.flatMap(({ deliveries })=>deliveries.map(keyOf)));
    const waiting = [
        ...record.outbox,
        ...failed.map(({ notification })=>notification).filter(({ at })=>at)
    ];
    return {
        ...record,
        deliveries: record.deliveries.map((each)=>keys.has(keyOf(each)) ? {
                ...each,
                sent: false
            } : each),
        outbox: [
            ...new Map(waiting.map((each)=>[
                    each.subject,
                    each
                ])).values()
        ]
    };
}

// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
;// CONCATENATED MODULE: ./workflow/notify/payloads.js
// The body of a notification in each format. It is pure.


// Slack takes 3,000 characters in a block, and escaping can make five of one. Teams takes 28 KB in all.
const LONGEST_LINE = 590;
const MOST_REASONS = 3;
const MOST_UNITS = 10;
function payloadOf(format, message) {
    if (format === 'json') return message;
    const lines = linesOf(message).map((line)=>(0,report_text/* clip */.$Q)(inert(line), LONGEST_LINE));
    return format === 'slack' ? forSlack(lines, message) : forTeams(lines, message);
}
function linesOf({ title, reasons, roots, repository, directory, branch, commit, digest }) {
    const place = [
        repository,
        directory === '.' ? null : directory,
        `${branch} at ${commit.slice(0, 8)}`
    ];
    return [
        title,
        ...reasons.slice(0, MOST_REASONS),
        ...roots.length > 0 ? [
            `${(0,report_text/* plural */.LS)(roots.length, 'unit')}: ${(0,errors/* someOf */.yU)(roots, MOST_UNITS)}`
        ] : [],
        ...digest === null ? [] : [
            `Digest: ${digest}`
        ],
        place.filter((part)=>part !== null).join(', ')
    ];
}
/**
 * The lines go into fields that take no markup. A space of no width also breaks up what a client or a relay may still
 * find there: a mention, a tag, a link, or a date function of Adaptive Cards.
 */ function inert(text) {
    return (0,report_text/* visible */.RK)(text).replace(/[@<]|\](?=\()|\{(?=\{)|:(?=\/\/)|\bwww(?=\.)/gi, '$&\u200b');
}
const escapeForSlack = (text)=>text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const SUMMARIES = {
    held: 'terragucci: a change is held',
    failed: 'terragucci: something has failed',
    applied: 'terragucci: a change has applied',
    drift: 'terragucci: drift was found'
};
function forSlack(lines, { event, url }) {
    const texts = [
        ...lines.map((line)=>({
                type: 'plain_text',
                text: escapeForSlack(line),
                emoji: false
            })),
        ...url === null ? [] : [
            {
                type: 'mrkdwn',
                text: `<${escapeForSlack(url)}|Open the details>`,
                verbatim: true
            }
        ]
    ];
    // Slack reads `text` as markup, and shows it where it cannot show blocks. So it has none of the user's words.
    return {
        text: SUMMARIES[event],
        blocks: texts.map((text)=>({
                type: 'section',
                text
            })),
        unfurl_links: false
    };
}
/** A `TextBlock` would read Markdown, and a `TextRun` does not. */ function forTeams(lines, { url }) {
    const content = {
        $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
        type: 'AdaptiveCard',
        version: '1.2',
        body: lines.map((text, index)=>({
                type: 'RichTextBlock',
                inlines: [
                    {
                        type: 'TextRun',
                        text,
                        weight: index === 0 ? 'Bolder' : 'Default'
                    }
                ]
            })),
        actions: url === null ? [] : [
            {
                type: 'Action.OpenUrl',
                title: 'Open the details',
                url
            }
        ]
    };
    const attachment = {
        contentType: 'application/vnd.microsoft.card.adaptive',
        contentUrl: null,
        content
    };
    return {
        type: 'message',
        attachments: [
            attachment
        ]
    };
}

;// CONCATENATED MODULE: ./workflow/notify/deliver.js
// Posts the notifications that are due, and keeps the ledger's record of them. Nothing here may fail a run.












/** For all of a run's posts to one webhook together. The webhooks are served side by side. */ const TIMEOUT_SECONDS = 4;
/** Returns the warnings. */ async function deliver(context, branch, news) {
    const { workspace } = context;
    const file = notificationsFile(workspace, branch);
    const record = await file.read();
    const endpoints = new Map();
    for (const commit of new Set([
        ...record.outbox,
        ...news.notifications
    ].flatMap(({ rules })=>rules))){
        endpoints.set(commit, (await (0,rules/* settingsAt */.z1)(workspace, commit).catch(()=>workspace.config)).notify);
    }
    const input = {
        ...news,
        endpoints,
        available: new Set(workspace.webhooks.keys()),
        run: (0,workflow_context/* runKey */.r7)(context)
    };
    let claim = claimPosts(record, input);
    if (!(0,external_node_util_.isDeepStrictEqual)(claim.record, record)) {
        await file.update('Record the notifications', (newest)=>(claim = claimPosts(newest, input)).record);
    }
    const warnings = claim.unset.map((name)=>`notify: the variable ${name} is not set in this job, so its webhook was not told.`);
    const failed = [];
    const sendAll = async ([variable, posts])=>{
        const deadline = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
        for (const post of posts){
            const payload = payloadOf(post.format, await messageFor(context, branch, post));
            const fault = await send(workspace.webhooks.get(variable) ?? '', payload, deadline);
            if (fault === null) continue;
            failed.push(post);
            const isLast = post.deliveries.every(({ tries })=>tries >= MOST_TRIES);
            const next = isLast ? `That was the last of ${MOST_TRIES} tries.` : 'A later run tries again.';
            warnings.push(`notify: the webhook in ${variable} did not take a notification: ${fault}. ${next}`);
        }
    };
    await Promise.all([
        ...(0,group/* groupBy */.$z)(claim.posts, ({ variable })=>variable)
    ].map(sendAll));
    if (failed.length > 0) await file.update('Keep the unsent notifications', (newest)=>releasePosts(newest, failed));
    return [
        ...new Set(warnings)
    ];
}
async function messageFor({ workspace, run }, branch, post) {
    const { event, subject, title, reasons, commit, digest, thread } = post.notification;
    const site = (0,ci_site/* siteOf */.zU)(workspace.tokens.env);
    const remote = site.repository === undefined ? (0,ci_site/* remoteOf */.e1)(await workspace.git.originUrl()) : null;
    const repository = site.repository ?? remote?.repository ?? null;
    const home = repository && `${remote ? `https://${remote.host}` : site.serverUrl}/${repository}`;
    const url = home && (thread === null ? run?.url ?? `${home}/${(0,threads/* commitPath */.$Q)(commit)}` : `${home}/${(0,threads/* threadPath */.K$)(thread)}`);
    const roots = post.deliveries.map(({ path })=>path).filter((path)=>path !== NO_UNIT);
    const id = (0,ledger_drift/* shortHash */.BC)(event, subject, ...post.deliveries.flatMap(({ path, version })=>[
            path,
            version
        ]));
    return {
        event,
        roots,
        commit,
        digest,
        url,
        title,
        reasons,
        repository,
        branch,
        directory: workspace.prefix,
        id
    };
}
const networkErrorSchema = schemas/* object */.Ikc({
    cause: schemas/* object */.Ikc({
        code: schemas/* string */.YjP().regex(/^\w+$/)
    })
});
/** Null if the webhook took it. Neither an error's text nor the reply is repeated, since both can quote the URL. */ async function send(address, payload, signal) {
    const url = (0,ci_site/* urlOf */.rs)(address);
    if (url === null || !/^https?:$/.test(url.protocol)) return 'the value is not an http or https URL';
    // `fetch` refuses a URL that has a user.
    const login = url.username + url.password && Buffer.from((0,external_node_querystring_.unescape)(`${url.username}:${url.password}`)).toString('base64');
    url.username = url.password = '';
    try {
        const { HttpClient } = await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(66)]).then(__webpack_require__.bind(__webpack_require__, 40066));
        // `fetch` alone ignores the runner's proxy.
        const proxy = {
            dispatcher: new HttpClient().getAgentDispatcher(url.href)
        };
        const { ok, status, body } = await fetch(url, {
            method: 'POST',
            headers: {
                'content-type': 'application/json',
                ...login && {
                    authorization: `Basic ${login}`
                }
            },
            body: JSON.stringify(payload),
            // A redirect could lead to any host that the runner can reach.
            redirect: 'manual',
            ...proxy,
            signal
        });
        await body?.cancel().catch(()=>null);
        return ok ? null : `it answered ${status}`;
    } catch (error) {
        if (signal.aborted) return `it did not answer in ${TIMEOUT_SECONDS} seconds`;
        const code = networkErrorSchema.safeParse(error).data?.cause.code;
        return `it could not be reached${code === undefined ? '' : ` (${code})`}`;
    }
}

// EXTERNAL MODULE: ./lib/words.js
var words = __webpack_require__(27165);
;// CONCATENATED MODULE: ./workflow/notify/events.js
// What there is to tell of rollouts, requests and drift. It is pure, and takes no text from a plan or a tool.




const DRIFT = 'drift';
const subjectOf = ({ id })=>`rollout:${id}`;
const subjectOfCommit = (commit)=>`commit:${commit}`;
const unitsOf = (paths, version = '')=>[
        ...new Set(paths)
    ].map((path)=>({
            path,
            version
        }));
function about(rollout) {
    const [commit = '', thread = null] = [
        rollout.commits.at(-1),
        (0,state/* threadsOf */.Dm)(rollout).at(-1)
    ];
    return {
        subject: subjectOf(rollout),
        reasons: [],
        commit,
        digest: null,
        thread
    };
}
const AWAITED = {
    freeze: 'a freeze to end',
    window: 'its window'
};
/** The waves of an open rollout or a request that are held or have failed. */ function eventsOf(rollout) {
    return rollout.waves.flatMap(({ number, roots, progress })=>{
        const name = 'name' in rollout ? (0,words/* capitalized */.l)(rollout.name) : `Wave ${number} of rollout ${rollout.id}`;
        const owed = roots.filter(state/* isOwed */.mR).map(({ path })=>path);
        const due = roots.filter(({ state })=>state === 'due').map(({ path })=>path);
        const common = about(rollout);
        if (progress.status === 'failed' && owed.length > 0) {
            // A retry that fails again is no news, but a failure after the next push is.
            const units = unitsOf(progress.roots.length > 0 ? progress.roots : owed, common.commit);
            return [
                {
                    ...common,
                    event: 'failed',
                    title: `${name} has failed.`,
                    units
                }
            ];
        }
        if (progress.status !== 'held') return [];
        const { digest, waits = [] } = progress;
        const awaited = [
            ...new Set(waits.map(({ kind })=>AWAITED[kind]))
        ].sort().join(' and ') || 'an approval';
        // The other reasons for a hold are left out, since they can quote a step or a price.
        const reasons = waits.map(({ reason })=>reason);
        const units = unitsOf(due, (0,ledger_drift/* shortHash */.BC)(digest, awaited));
        return [
            {
                ...common,
                event: 'held',
                title: `${name} waits for ${awaited}.`,
                reasons,
                digest,
                units
            }
        ];
    });
}
/** Whether the unit has since been held where it had failed, or the other way round. */ function supersededBy(events) {
    const keyOf = (subject, path)=>JSON.stringify([
            subject,
            path
        ]);
    const now = new Map(events.flatMap(({ subject, units, event })=>units.map(({ path })=>[
                keyOf(subject, path),
                event
            ])));
    return ({ subject, path, event })=>(now.get(keyOf(subject, path)) ?? event) !== event;
}
const once = (rollout, at)=>({
        ...about(rollout),
        subject: `${subjectOf(rollout)} ${at}`,
        at
    });
/** It has no units, and so is not posted, where the rollout found nothing to change. */ function endOf(rollout, at) {
    const applied = (0,state/* rootsOf */.RD)(rollout).flatMap(({ path, state })=>state === 'applied' ? path : []);
    const digests = rollout.waves.flatMap(({ progress })=>progress.status === 'applied' ? progress.digest : []);
    const title = `Rollout ${rollout.id} has applied.`;
    return {
        ...once(rollout, at),
        event: 'applied',
        title,
        digest: digests.at(-1) ?? null,
        units: unitsOf(applied)
    };
}
function endOfRequest(request, event, digest, at) {
    const title = `${(0,words/* capitalized */.l)(request.name)} ${event === 'applied' ? 'is done' : 'has failed'}.`;
    return {
        ...once(request, at),
        event,
        title,
        digest,
        units: unitsOf((0,state/* rootsOf */.RD)(request).map(({ path })=>path))
    };
}
function eventOfInterruption(rollout, { wave, digest, units }, at) {
    const title = `A run began to apply wave ${wave} of rollout ${rollout.id}, and recorded no end.`;
    return {
        ...once(rollout, at),
        subject: `apply:${digest} ${at}`,
        event: 'failed',
        title,
        digest,
        units: unitsOf(units)
    };
}
/** For an error that stops a run outside any wave. `paths` is empty where it came before the units were known. */ function eventOfError(commit, paths) {
    const units = unitsOf(paths.length > 0 ? paths : [
        NO_UNIT
    ]);
    const title = 'A run stopped with an error before it could roll this commit out.';
    return {
        event: 'failed',
        subject: subjectOfCommit(commit),
        title,
        reasons: [],
        commit,
        digest: null,
        thread: null,
        units
    };
}
/** A unit's drift is news again once other resources or attributes have drifted. */ function eventsOfDrift(roots, commit, issue) {
    const common = {
        subject: DRIFT,
        reasons: [],
        commit,
        digest: null
    };
    const versionOf = ({ drift })=>(0,ledger_drift/* shortHash */.BC)(...drift.flatMap(({ address, attributes })=>[
                address,
                ...attributes.map(({ name })=>name)
            ]));
    const drifted = roots.filter(({ status })=>status === 'drifted');
    const failed = roots.filter(({ status })=>status === 'failed').map(({ path })=>path);
    const units = drifted.map((root)=>({
            path: root.path,
            version: versionOf(root)
        }));
    return [
        {
            ...common,
            event: 'drift',
            title: 'Resources were changed outside the code.',
            thread: issue,
            units
        },
        {
            ...common,
            event: 'failed',
            title: 'The check for drift has failed.',
            thread: null,
            units: unitsOf(failed)
        }
    ];
}

;// CONCATENATED MODULE: ./workflow/notify/notify.js
// Tells the webhooks of `notify` how a run has left things. Each function returns warnings, and none throws.











function notifyOfRun(gate, outcome) {
    return notify_notify(gate.context, gate.ledger.applying, ()=>newsOfRun(gate, outcome));
}
async function newsOfRun(gate, { touched, interrupted, hasError }) {
    const { context, ledger, head, proposal } = gate;
    // A run that had nothing to do took no lease, so another run may have gone on since it read the ledger.
    const { rollouts, errands, untold, approvals, seen } = await ledger.read();
    const now = new Date().toISOString();
    const notifications = [];
    const add = async (found, rollout)=>{
        const commits = found.length > 0 ? (await (0,rules_commits/* rulesCommits */.Y)(gate, rollout)).filter((commit)=>commit !== null) : [];
        notifications.push(...found.map((event)=>({
                ...event,
                rules: commits.length > 0 ? commits : [
                    head
                ]
            })));
    };
    for (const rollout of rollouts){
        const unended = interrupted.filter((started)=>started.rollout === rollout.id);
        await add([
            ...unended.map((each)=>eventOfInterruption(rollout, each, now)),
            ...eventsOf(rollout)
        ], rollout);
    }
    // The outbox also has the rollouts that a run ended just before it died.
    const ended = touched.filter((each)=>!(0,state/* rootsOf */.RD)(each).some(state/* isOwed */.mR) && !untold.some((it)=>it.rollout.id === each.id));
    for (const { rollout, at } of [
        ...proposal ? [] : untold,
        ...ended.map((rollout)=>({
                rollout,
                at: now
            }))
    ]){
        await add([
            endOf(rollout, at)
        ], rollout);
    }
    for (const request of proposal ? [] : errands){
        const waits = !(0,requests/* hasLapsed */.WA)(request) && !approvals.some(({ rollout })=>rollout === request.id);
        if (waits && !isOfCopy(request)) await add(eventsOf(request), request);
    }
    const stalled = rollouts.filter((rollout)=>(0,waves/* activeWavesOf */.wO)(rollout).some(({ wave })=>[
                'pending',
                'planned'
            ].includes(wave.progress.status)));
    if (hasError && (stalled.length > 0 || !proposal && seen !== head)) {
        const ruling = proposal?.base ?? await (0,git_history/* parentOf */.Pp)(context.workspace.git, head) ?? head;
        notifications.push({
            ...eventOfError(head, (0,gate_context/* owedPaths */.Yu)(stalled)),
            rules: [
                ruling
            ]
        });
    }
    const open = new Set([
        ...[
            ...(0,state/* allRollouts */.EQ)(ledger.whole),
            ...errands
        ].map(subjectOf),
        ...[
            head,
            ...ledger.whole.proposals.map((each)=>each.head)
        ].map(subjectOfCommit),
        DRIFT
    ]);
    const isSuperseded = supersededBy(notifications.filter(({ at })=>at === undefined));
    // The approval of a dead run's wave is spent, so that the same digest has to be announced again.
    const wasInterrupted = ({ subject, path, event })=>event === 'held' && interrupted.some(({ rollout: id, units })=>subject === subjectOf({
                id
            }) && units.includes(path));
    return {
        notifications,
        isOver: (each)=>!open.has(each.subject) || isSuperseded(each) || wasInterrupted(each)
    };
}
/** What a webhook has not taken, and a run on the branch would try again. */ async function unsentOn({ context: { workspace }, ledger }) {
    if (workspace.config.notify.length === 0) return [];
    const { rollouts, errands } = ledger.state;
    const current = [
        ...rollouts,
        ...errands.filter((request)=>!(0,requests/* hasLapsed */.WA)(request))
    ].flatMap(eventsOf);
    return unsentIn(await notificationsFile(workspace, ledger.applying).read(), current);
}
/** Nothing is posted about an ephemeral copy, since the jobs of its pull request get no webhook. */ const isOfCopy = ({ command })=>command.startsWith('terragucci ephemeral ');
/** For a digest outside any rollout, once the gated sequence has ended with `result`. It logs its warnings. */ async function notifyOfRequest(gate, result) {
    const { context, request, plan, terms, head } = gate;
    if (isOfCopy(request)) return;
    const warnings = await notify_notify(context, terms.ledger.applying, async ()=>{
        const recorded = (await terms.ledger.read()).errands.filter(({ id })=>id === request.id);
        const found = result === 'applied' || result === 'failed' ? [
            endOfRequest(request, result, plan.digest, new Date().toISOString())
        ] : recorded.flatMap(eventsOf);
        // An export changes nothing, so only its hold is news.
        const wanted = found.filter(({ event })=>event === 'held' || request.stateChange !== undefined);
        return {
            notifications: wanted.map((event)=>({
                    ...event,
                    rules: [
                        terms.rules ?? head
                    ]
                })),
            isOver: ()=>false
        };
    });
    for (const warning of warnings)context.logger.say(`Warning: ${warning}`);
}
/** `units` are those of all shares of the check. Where it is `partial`, it may lack some. */ function notifyOfDrift(context, { branch, units, partial }, { roots, commit, drift }) {
    return notify_notify(context, branch, ()=>{
        const found = commit === null ? [] : eventsOfDrift(roots, commit, drift?.issue ?? null);
        const statuses = new Map(roots.map(({ path, status })=>[
                path,
                status
            ]));
        const versions = new Map(found[0]?.units.map(({ path, version })=>[
                path,
                version
            ]));
        const existing = new Set(units);
        const isOver = ({ subject, path, event, version })=>{
            if (subject !== DRIFT) return false;
            // A check that failed, or was another share's, says nothing about the unit.
            if (!versions.has(path) && statuses.get(path) !== 'unchanged') return !partial && !existing.has(path);
            return event === 'failed' || versions.get(path) !== version;
        };
        return {
            notifications: found.map((event)=>({
                    ...event,
                    rules: [
                        event.commit
                    ]
                })),
            isOver
        };
    });
}
async function notify_notify(context, branch, gather) {
    const { config, webhooks, signal } = context.workspace;
    // A cancelled run has only seconds left, which it needs to release the lease.
    if (config.notify.length === 0 && webhooks.size === 0 || signal.aborted) return [];
    try {
        return await deliver(context, branch, await gather());
    } catch (error) {
        return [
            `notify: the notifications could not be sent or recorded. ${(0,errors/* messageOf */.bD)(error)}`
        ];
    }
}


/***/ }),

/***/ 91362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ refuseUncommitted),
/* harmony export */   bi: () => (/* binding */ positionOnBranch),
/* harmony export */   nV: () => (/* binding */ refuseAny)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39075);
// Checks that a checkout may apply, and compares its commit with the commit that the ledger recorded last.


async function positionOnBranch(git, branch, head, seen) {
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(git, branch);
    if (tip === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, tip)) {
        const where = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOrigin */ .TN)(git) ? `${branch} of origin` : branch;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`HEAD (${head.slice(0, 7)}) is not on the branch ${where}, so it cannot apply for that branch. Merge and push it first.`);
    }
    if (seen === null) return 'first';
    if (seen === head) return 'same';
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, head)) return 'ahead';
    return await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, tip) ? 'behind' : 'rewritten';
}
async function refuseUncommitted(git) {
    const entries = await git.list([
        'status',
        '--porcelain',
        '-z',
        '--no-renames',
        '--untracked-files=no'
    ]);
    // Planning rewrites the lock files.
    const files = entries.map((entry)=>entry.slice(3)).filter((file)=>!/(^|\/)\.terraform\.lock\.hcl$/.test(file));
    refuseAny('These files have uncommitted changes', files);
}
function refuseAny(what, paths) {
    if (paths.length === 0) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${what}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(paths)}. Only what is committed applies, so commit or remove them.`);
}


/***/ }),

/***/ 8734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MJ: () => (/* binding */ closeWorkspace),
  c5: () => (/* binding */ inheritable),
  OH: () => (/* binding */ openWorkspace),
  Ut: () => (/* binding */ realDirectory),
  Fj: () => (/* binding */ secretsOf),
  Z5: () => (/* binding */ userOf)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./ci/gitlab/job.js
var job = __webpack_require__(65650);
// EXTERNAL MODULE: ./ci/gitlab/names.js
var names = __webpack_require__(87637);
// EXTERNAL MODULE: ./ci/job.js
var ci_job = __webpack_require__(64514);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./cloud/credentials/tokens.js
var tokens = __webpack_require__(685);
// EXTERNAL MODULE: ./config/ephemeral.js
var ephemeral = __webpack_require__(33768);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./config/schema.js
var schema = __webpack_require__(80492);
// EXTERNAL MODULE: ./config/workspace.js + 1 modules
var workspace = __webpack_require__(25330);
// EXTERNAL MODULE: ./core/secrets/secrets.js
var secrets_secrets = __webpack_require__(56589);
// EXTERNAL MODULE: ./execution/scratch.js
var execution_scratch = __webpack_require__(53775);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/git.js
var git_git = __webpack_require__(21403);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./config/yaml.js
var yaml = __webpack_require__(47464);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
;// CONCATENATED MODULE: ./workflow/repository/webhooks.js
// Finds the variables that hold the URLs for `notify`, so that they can be kept from every program that a run starts.







/** The runner and the tools set these to URLs in every job, which must not cost each job a fetch of the history. */ const OF_TOOLS = /^(?:GITHUB|GITEA|FORGEJO|ACTIONS|CI|TERRAGUCCI|TF|TG|AWS|ARM|NPM|PIP)_|_(?:PROXY|MIRROR)$/i;
/** How often a shallow clone is deepened in the search. That gives it more than 500 commits. */ const DEEPENINGS = 2;
const namesIn = ({ notify })=>notify.map(({ url_env })=>url_env);
/**
 * The URLs by the name of their variable. A change that removes or renames a `url_env` leaves the secret in the job,
 * so the names in earlier commits count too.
 */ async function webhooksIn(env, config, repository) {
    const valueOf = (name)=>env[name]?.trim() ?? '';
    const names = new Set(namesIn(config));
    const unexplained = ()=>Object.keys(env).filter((name)=>!names.has(name) && /^\w+$/.test(name) && /^https?:/i.test(valueOf(name)));
    const mayBeWebhook = (name)=>{
        const url = (0,site/* urlOf */.rs)(valueOf(name));
        return !OF_TOOLS.test(name) && url?.href !== `${url?.origin ?? ''}/`;
    };
    // A comment's job can check out a branch that is older than the entry, and still has the secret.
    const tips = [
        'HEAD',
        ...[
            env.GITHUB_SHA,
            env.CI_COMMIT_SHA
        ].flatMap((commit)=>commit?.match(/^\w+$/) ?? [])
    ];
    let searches = 0;
    const search = async ()=>{
        for (const name of (await formerNames(repository, tips, unexplained())))names.add(name);
        return searches++ < DEEPENINGS && unexplained().some(mayBeWebhook) ? null : true;
    };
    // Commands such as `fmt` must work where `origin` cannot be reached.
    await (0,git_history/* deepenUntil */.MZ)(repository.git, search).catch(()=>null);
    return new Map([
        ...names
    ].flatMap((name)=>valueOf(name) === '' ? [] : [
            [
                name,
                valueOf(name)
            ]
        ]));
}
/** Those of `candidates` that a commit up to `tips` has had as a `url_env`. */ async function formerNames({ git, prefix }, tips, candidates) {
    if (candidates.length === 0) return [];
    const file = external_node_path_.posix.join(prefix, load/* CONFIG_FILE */.g2);
    const files = await git.withTargets('HEAD', file);
    const which = [
        '-m',
        `-Gurl_env|${candidates.join('|')}`,
        '--ignore-missing',
        ...tips,
        '--',
        ...files
    ];
    const log = [
        'log',
        '--format=%H',
        '--no-patch',
        ...which
    ];
    const names = [];
    for (const commit of new Set((await git.run(log)).match(/^\w+$/gm))){
        const content = await git.file(commit, file, yaml/* refuseLargeYaml */.rS.bind(null, file)).catch(()=>null);
        const text = content && (0,errors/* orUndefined */.y0)(()=>(0,lib_text/* decode */.D4)(content, file));
        // A file that was not valid then may have become valid later, by an edit of another line.
        const named = (0,errors/* orUndefined */.y0)(()=>namesIn((0,load/* parseConfig */.o4)(text ?? '', file))) ?? text?.match(/(?<=url_env\W+)\w+/g);
        names.push(...named ?? []);
    }
    return names.filter((name)=>candidates.includes(name));
}

;// CONCATENATED MODULE: ./workflow/repository/workspace.js
// Opens and closes the working directory of a run: its git repository, configuration, environment and scratch folder.

















/** What the programs that we start may inherit. An action's inputs, and a GitLab job's variables, hold tokens and keys. */ function inheritable(env) {
    const isOurs = (name)=>name.startsWith('INPUT_') || (0,names/* isJobSecret */.Kk)(name) || Object.values(schema/* APP_VARIABLES */.s).includes(name);
    return Object.fromEntries(Object.entries(env).filter(([name])=>!isOurs(name)));
}
function realDirectory(directory) {
    return (0,promises_.realpath)(directory).catch(()=>{
        throw new errors/* UsageError */.eb(`The working directory ${directory} does not exist.`);
    });
}
/** Takes `directory` as it is. An entry gets it from `findWorkingDirectory`. */ async function openWorkspace(options) {
    const { directory, env, signal, gitLogin, config: given } = options;
    const dir = await realDirectory(directory);
    if (env[ephemeral.EPHEMERAL_VARIABLE]) {
        throw new errors/* UsageError */.eb(`${ephemeral.EPHEMERAL_VARIABLE} is set, so this run would take a copy's states for the real ones. Unset it: ` + '`terragucci ephemeral` sets it for the copied units alone.');
    }
    const all = inheritable(env);
    const [opened, config] = await Promise.all([
        git_git/* Git */.TU.open(dir, all, gitLogin),
        given ?? (0,load.loadConfig)(dir)
    ]);
    const prefix = external_node_path_.relative(opened.root, dir) || '.';
    const webhooks = await webhooksIn(all, config, {
        git: opened,
        prefix
    });
    const inherited = Object.fromEntries(Object.entries(all).filter(([name])=>!webhooks.has(name)));
    const git = webhooks.size > 0 ? await git_git/* Git */.TU.open(dir, inherited, gitLogin) : opened;
    const scratch = await (0,execution_scratch/* openScratch */.jd)(env);
    const withheld = Object.entries(env).flatMap(([name, value])=>value && (0,names/* isJobSecret */.Kk)(name) ? value : []);
    return {
        dir,
        prefix,
        git,
        config,
        env: {
            ...inherited,
            ...(0,workspace/* sharedVariables */.t_)(config),
            TF_IN_AUTOMATION: '1'
        },
        tokens: new tokens/* Tokens */.DQ({
            ...inherited,
            ...(0,job/* idTokensIn */.LR)(env)
        }, scratch, signal, withheld),
        webhooks,
        scratch,
        signal
    };
}
async function closeWorkspace({ tokens, scratch, env }) {
    tokens.close();
    await (0,execution_scratch/* closeScratch */.ZF)(scratch, env);
}
/** The name of whoever runs the command. Nothing verifies it. */ async function userOf({ env, git }) {
    const name = (0,ci_job/* ciJobOf */.R)(env).actor ?? (await git.attempt([
        'config',
        'user.name'
    ])).stdout.trim();
    return name || external_node_os_.userInfo().username;
}
function secretsOf(workspace) {
    const secrets = new secrets_secrets/* Secrets */.S(workspace.config.redact);
    (0,identity/* addSecretsOf */.Gc)(workspace, secrets);
    return secrets;
}


/***/ }),

/***/ 85448:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ recordingLocks),
/* harmony export */   iu: () => (/* binding */ forgetLocks),
/* harmony export */   vO: () => (/* binding */ freeAbandonedLocks),
/* harmony export */   xe: () => (/* binding */ watchPlanLocks)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23188);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87573);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47237);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51831);
/* harmony import */ var _gate_context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24639);
// The state locks of terragucci's own plans and applies. A run records the id of each lock while it holds that lock. Once
// the forge says that the run has ended, a later run frees the locks that are left. Any other lock needs an approval.









/** The pause after a write doubles up to this, since GitHub asks for no more than six pushes a minute. */ const LONGEST_PAUSE_MS = 10_000;
const keyOf = ({ run })=>`${run.id}/${run.attempt}`;
const forgetLocks = (units)=>(state)=>{
        state.stateLocks = state.stateLocks?.filter(({ unit })=>!units.includes(unit));
    };
/** Does the work, and meanwhile records its locks. Outside a workflow nobody could tell later that it has ended. */ async function recordingLocks({ context, lease }, work) {
    if (context.run === null) return work();
    const run = {
        id: context.run.id,
        attempt: context.run.attempt
    };
    const ended = new AbortController();
    const unwritten = [];
    let writing = Promise.resolve();
    let pause = 500;
    const write = async ()=>{
        const locks = unwritten.splice(0);
        if (locks.length === 0 || ended.signal.aborted) return;
        pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
        // A lock that is not recorded only needs `state unlock`, so this must not fail the work.
        await lease.update('Note the state locks', (state)=>{
            forgetLocks(locks.map(({ unit })=>unit))(state);
            state.stateLocks = [
                ...state.stateLocks ?? [],
                ...locks
            ];
        }).then(()=>(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause, undefined, {
                signal: ended.signal
            })).catch(()=>undefined);
    };
    try {
        return await work((lock)=>{
            unwritten.push({
                ...lock,
                run,
                machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .machineId */ .xt)()
            });
            writing = writing.then(write);
        });
    } finally{
        ended.abort();
        await writing;
    }
}
/** The same for a plan. An apply forgets its locks in the write that records its end, but a plan has no such write. */ async function watchPlanLocks(run, plan) {
    const results = await recordingLocks(run, plan);
    const recorded = (run.ledger.state.stateLocks ?? []).filter((lock)=>keyOf(lock) === (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .runKey */ .r7)(run.context));
    const released = recorded.map(({ unit })=>unit).filter((unit)=>results.get(unit)?.kind === 'planned');
    if (released.length > 0) await run.lease.update('Forget the state locks', forgetLocks(released));
    return results;
}
/** Frees the recorded locks of the workflow runs that have ended. A failure is a warning: the plan then meets the lock. */ async function freeAbandonedLocks(run) {
    const { runFinished } = (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .leaseTermsOf */ .N6)(run.context);
    const answers = new Map();
    // An open pull request and its base have different code for a unit, so each frees the locks of what it owes.
    const own = (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_7__/* .owedPaths */ .Yu)(run.ledger.state.rollouts);
    const foreign = (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_7__/* .owedPaths */ .Yu)((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .allRollouts */ .EQ)(run.ledger.whole)).filter((unit)=>!own.includes(unit));
    for (const lock of (run.ledger.state.stateLocks ?? []).filter(({ unit })=>!foreign.includes(unit))){
        const { id, attempt } = lock.run;
        const key = keyOf(lock);
        // On a runner that is used again, a binary can outlive its job while it saves its state.
        const isAlive = lock.machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .machineId */ .xt)() && lock.group !== undefined && (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_4__/* .isGroupRunning */ .t1)(lock.group);
        if (isAlive || key === (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .runKey */ .r7)(run.context)) continue;
        try {
            if (!answers.has(key)) answers.set(key, await runFinished(id, attempt));
            if (answers.get(key)) await free(run, lock);
        } catch (error) {
            run.context.workspace.signal.throwIfAborted();
            run.reportBuilder.warnings.push(`${(0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .RunName */ .FE)(id)} may have left the state of ${lock.unit} locked, and that lock could not be freed. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
        }
    }
}
async function free({ context, ledger, lease, head, checkouts, reportBuilder }, lock) {
    const { unit, id } = lock;
    const isCurrent = checkouts.head.discovery.units.has(unit);
    const owed = ledger.state.rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD).filter(({ path })=>!isCurrent && path === unit);
    const { discovery, driver } = await checkouts.of(owed);
    // Most recorded locks are those of failed applies, and are gone. The role that applies is not needed to see that.
    let result = discovery.units.has(unit) ? await driver.lockOf(unit, 'plan') : undefined;
    if (result?.kind === 'lock' && result.lock?.id === id) result = await driver.unlock(unit, id);
    if (result?.kind === 'failed') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(result.cause);
    if (result?.lock?.id === id) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo('It is still there after force-unlock.');
    // Another share of this run may have recorded a lock of its own on the unit meanwhile.
    const forget = (state)=>{
        state.stateLocks = state.stateLocks?.filter((each)=>each.unit !== unit || each.id !== id);
    };
    if (!result?.isFreed) return lease.update('Forget the state locks', forget);
    reportBuilder.warnings.push(`${(0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .RunName */ .FE)(lock.run.id)} ended with the state of ${unit} locked. Its lock is freed.`);
    await lease.update(`Unlock the state of ${unit}`, forget, {
        ..._ledger_history_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_WAVE */ .YW,
        commit: head,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .runKey */ .r7)(context),
        stateChange: {
            kind: 'unlock',
            unit,
            outcome: 'done',
            lock: {
                id
            },
            leftBy: lock.run.id
        }
    });
    return (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .withdrawRequests */ .RK)(context, ledger, (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .unlockName */ .sG)(unit));
}


/***/ })

};
