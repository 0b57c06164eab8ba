export const id = 8134;
export const ids = [8134,7558];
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

/***/ 37558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FormerUnits: () => (/* binding */ FormerUnits),
/* harmony export */   filesAt: () => (/* binding */ filesAt),
/* harmony export */   likelyUnits: () => (/* binding */ likelyUnits),
/* harmony export */   moduleFolders: () => (/* binding */ moduleFolders)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85281);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10003);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90433);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47281);
// The units of a commit as git alone tells them, for where discovering that commit would cost too much or has failed.








function isUnitFile({ env }, file) {
    return [
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP,
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .JSON_UNIT_FILE */ .Nc,
        node_path__WEBPACK_IMPORTED_MODULE_0__.basename(env.TG_CONFIG ?? '')
    ].includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file));
}
/** Stands for the units that the stack in that folder generates, which git does not have. */ const unitOfStack = (folder)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX, '\0');
/** Relative to the working directory. Null stands for the working tree. */ async function filesAt({ git, prefix }, commit) {
    const list = commit === null ? [
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard'
    ] : [
        'ls-tree',
        '-r',
        '-z',
        '--name-only',
        commit
    ];
    return (await git.list([
        ...list,
        '--',
        prefix
    ])).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${file}`));
}
const moduleFolders = (files)=>foldersWith(files, (file)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file)));
function foldersWith(files, test) {
    return [
        ...new Set(files.filter(test).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)))
    ];
}
/** Templates are among them, and without Terragrunt every module is. */ async function likelyUnits(workspace, commit, { projects }) {
    const files = await filesAt(workspace, commit);
    const stacks = foldersWith(files, (file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ).map(unitOfStack);
    const folders = foldersWith(files, (file)=>isUnitFile(workspace, file));
    const declared = projects.map(_config_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .rootNameOf */ .FP);
    const modules = new Set(moduleFolders(files));
    if (folders.length + stacks.length === 0) return [
        ...modules,
        ...declared
    ];
    const firstBelow = new Map();
    for (const folder of folders){
        for(let above = folder; above !== '.';){
            above = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(above);
            if (!firstBelow.has(above)) firstBelow.set(above, folder);
        }
    }
    const units = [
        ...stacks,
        ...declared
    ];
    for (const folder of folders){
        const below = modules.has(folder) ? undefined : firstBelow.get(folder);
        if (below === undefined || !await isRootOf(workspace, commit, folder, below)) units.push(folder);
    }
    return units;
}
/** Whether the terragrunt.hcl of `folder` is only there for the units below it to include. */ async function isRootOf({ git, prefix }, commit, folder, below) {
    const parser = await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__.HclParser.open();
    const read = async (dir)=>{
        const content = await git.file(commit, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP));
        return parser.file((content && (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeOrNull */ .X2)(content)) ?? '');
    };
    const own = await read(folder);
    // Terragrunt allows one level of includes.
    if ((0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(own, 'include').length > 0) return false;
    if (!(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(own, 'terraform').some((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .attributeOf */ .w4)(block, 'source'))) return true;
    return (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(await read(below), 'include').length > 0;
}
/** What the history says of an `exclude` glob that matches no unit of the working tree. */ class FormerUnits {
    workspace;
    known;
    constructor(workspace){
        this.workspace = workspace;
    }
    /** Whether the glob matches a folder that has or had a configuration or a module, or a unit that a stack had. */ async explains(glob) {
        const { text } = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseGlob */ .qF)(glob);
        const names = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutName */ .u_)(text));
        if ((await this.folders()).some((folder)=>names(folder.path))) return true;
        const [stack = '', ...below] = ((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(text) ?? text).split(`${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX}/`);
        const name = below.at(-1)?.split('/').at(-1);
        if (name === undefined) return false;
        // Its stack is there or was, but only the stack file's history has the names of the units.
        const { git, prefix } = this.workspace;
        const isStack = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(`${stack}${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX}/*`);
        const stacks = (await this.folders()).filter((folder)=>folder.path.endsWith('\0') && isStack(folder.path));
        const files = stacks.map((folder)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, folder.path, '../..', _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ));
        return files.length > 0 && await git.run([
            'log',
            '-1',
            '--format=%H',
            `-S${name}`,
            'HEAD',
            '--',
            ...files
        ]) !== '';
    }
    /** Whether the glob matches what was a unit, and no mere root configuration. */ async hadUnit(glob) {
        const names = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(glob);
        const commits = (await this.folders()).filter((folder)=>names(folder.path)).map(({ commit })=>commit);
        for (const commit of new Set(commits)){
            if ((await likelyUnits(this.workspace, commit, this.workspace.config)).some(names)) return true;
        }
        return false;
    }
    folders() {
        return this.known ??= this.read();
    }
    async read() {
        const { workspace } = this;
        const { git, prefix } = workspace;
        if (await git.commit('HEAD') === null) return [];
        const files = (await filesAt(workspace, 'HEAD')).map((file)=>({
                file,
                commit: 'HEAD'
            }));
        const deletions = [
            'log',
            '-z',
            '--name-only',
            '--no-renames',
            '--diff-filter=D',
            '--format=/%H',
            'HEAD'
        ];
        let commit = '';
        for (const entry of (await git.list([
            ...deletions,
            '--',
            prefix
        ]))){
            // No path in a commit begins with a slash.
            if (entry.startsWith('/')) commit = `${entry.slice(1)}^`;
            else files.push({
                file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${entry.replace(/^\n/, '')}`),
                commit
            });
        }
        return files.flatMap(({ file, commit })=>{
            const [folder, name] = [
                node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file),
                node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file)
            ];
            if (name === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ) return [
                folder,
                unitOfStack(folder)
            ].map((each)=>({
                    path: each,
                    commit
                }));
            return isUnitFile(workspace, file) || (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(name) ? {
                path: folder,
                commit
            } : [];
        });
    }
}


/***/ }),

/***/ 53775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: () => (/* binding */ scratchesOf),
/* harmony export */   KH: () => (/* binding */ newPlansDirectory),
/* harmony export */   ZF: () => (/* binding */ closeScratch),
/* harmony export */   gA: () => (/* binding */ handOverPlans),
/* harmony export */   jd: () => (/* binding */ openScratch),
/* harmony export */   q$: () => (/* binding */ removeWithRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24275);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
// A run's private directories. They hold plans, states and variables in clear, so the next run removes a killed run's.








const PREFIX = 'terragucci-';
const OWNER = 'owner.json';
/** This folder has a link to each file or directory elsewhere that is to be removed with the run. */ const OUTSIDE = 'outside';
const HEARTBEAT_MS = 60_000;
/** How long a run whose process cannot be seen from here, as in another container, may go without a heartbeat. */ const SILENCE_MS = 60 * HEARTBEAT_MS;
const ownerSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(1),
    machine: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    host: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().positive()
});
/** The scratch directories of this process, with their heartbeats. */ const open = new Map();
/** A directory of mode 0700, which `closeScratch` removes. */ async function openScratch(env) {
    const parent = await parentOf(env);
    await removeAbandoned(parent, env);
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, PREFIX));
    const file = node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER);
    const beat = ()=>{
        node_fs__WEBPACK_IMPORTED_MODULE_1__.utimes(file, new Date(), new Date(), ()=>undefined);
    };
    open.set(scratch, setInterval(beat, HEARTBEAT_MS).unref());
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(file, JSON.stringify({
        format: 1,
        machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .machineId */ .xt)(),
        host: node_os__WEBPACK_IMPORTED_MODULE_3__.hostname(),
        pid: process.pid
    }));
    return scratch;
}
async function closeScratch(scratch, env) {
    await removeOutside(scratch);
    await remove(scratch, env);
    clearInterval(open.get(scratch));
    open.delete(scratch);
    // A killed run whose binary was still saving its state when this run began can be cleaned up now.
    await removeAbandoned(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(scratch), env);
}
/** The scratch directories that the process `pid` of this machine has open, or has left. */ async function scratchesOf(pid, env) {
    const parent = await parentOf(env);
    const all = (await namesIn(parent)).filter((name)=>name.startsWith(PREFIX)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, name));
    return all.filter((scratch)=>{
        try {
            return ownerOf(scratch).pid === pid;
        } catch  {
            // It is no scratch directory, or was just removed.
            return false;
        }
    });
}
const parentOf = (env)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir());
const ownerOf = (scratch)=>ownerSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER), 'utf8')));
/** A directory for saved plans. It lies beside `scratch`, so that it can outlast the run: see `handOverPlans`. */ async function newPlansDirectory(scratch) {
    const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(outermost(scratch)), PREFIX));
    removeWithRun(scratch, directory);
    return directory;
}
/** Leaves the plans for a later step of the job. A runner empties `RUNNER_TEMP` when the job ends. */ function handOverPlans(scratch, directory) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(recordOf(scratch, directory), {
        force: true
    });
}
/**
 * Has a file or directory outside `scratch` removed when the run ends, or by the next run if this one is killed.
 * Call it before the file is written, with an absolute path that no other run uses.
 */ function removeWithRun(scratch, target) {
    const record = recordOf(scratch, target);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(record), {
        recursive: true
    });
    node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(record, {
        force: true
    });
    // The record is a link because a link is written atomically. Half of a path would name some other file.
    node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync(target, record);
}
function recordOf(scratch, target) {
    return node_path__WEBPACK_IMPORTED_MODULE_4__.join(outermost(scratch), OUTSIDE, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(target).digest('hex'));
}
/** The checkout of an older commit has a scratch directory inside the run's. */ const outermost = (scratch)=>[
        ...open.keys()
    ].find((each)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(each, scratch)) ?? scratch;
async function removeAbandoned(parent, env) {
    for (const name of (await namesIn(parent))){
        const scratch = node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, name);
        try {
            if (!name.startsWith(PREFIX) || !isAbandoned(scratch)) continue;
            await removeOutside(scratch);
            const { copiesOfPreviews, isStillRunning } = await Promise.all(/* import() */[__webpack_require__.e(3), __webpack_require__.e(3903)]).then(__webpack_require__.bind(__webpack_require__, 3903));
            if (isStillRunning(scratch)) continue;
            for (const file of copiesOfPreviews(scratch))await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(file, {
                force: true
            });
            await remove(scratch, env);
        } catch  {
        // It is no scratch directory, or another run is removing it too. Neither is a reason to stop this run.
        }
    }
}
function isAbandoned(scratch) {
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(scratch);
    if (open.has(scratch) || !stats.isDirectory() || stats.uid !== process.getuid?.()) return false;
    const { machine, host, pid } = ownerOf(scratch);
    if (machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .machineId */ .xt)()) return !(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunning */ .W_)(pid);
    const silence = Date.now() - node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER)).mtimeMs;
    const isFromBeforeBoot = host === node_os__WEBPACK_IMPORTED_MODULE_3__.hostname() && silence > node_os__WEBPACK_IMPORTED_MODULE_3__.uptime() * 1000;
    return isFromBeforeBoot || silence > SILENCE_MS;
}
async function removeOutside(scratch) {
    for (const name of (await namesIn(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OUTSIDE)))){
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readlink)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OUTSIDE, name)), {
            recursive: true,
            force: true
        });
    }
}
/** The owner's file goes last, so that the next run finishes a removal that was cut short. */ async function remove(scratch, env) {
    const names = (await namesIn(scratch)).filter((name)=>name !== OWNER);
    // Node takes several times as long as rm over the thousands of files of an old commit.
    const checkouts = names.filter((name)=>name.startsWith('checkout-'));
    if (checkouts.length > 0) await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)('rm', [
        '-rf',
        ...checkouts
    ], {
        cwd: scratch,
        env
    }).catch(()=>undefined);
    await Promise.all(names.map((name)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, name), {
            recursive: true,
            force: true
        })));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(scratch, {
        recursive: true,
        force: true
    });
}
const namesIn = (directory)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(directory).catch(()=>[]);


/***/ }),

/***/ 9278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I7: () => (/* binding */ branchesFor),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   g3: () => (/* binding */ commitsOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5154);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88739);
/* harmony import */ var _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37558);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23188);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87179);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(39075);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51831);
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(24639);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(58014);
/* harmony import */ var _workflow_repository_scan_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(29620);
/* harmony import */ var _workflow_selection_unit_flag_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(75998);
// The applying branches and their units, as git and the ledger tell them: a freeze must work where no tool does.

















/** Refuses a glob that matches no unit. `known` are further units, such as those of an earlier freeze. */ async function branchesFor(context, globs, known = []) {
    const { workspace } = context;
    const found = [];
    // This fails for a stack or a broken file. Then git's list is used, although it may have modules and templates too.
    const checkedOut = await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__/* .staticUnits */ .o)(workspace).catch(()=>null);
    const isElsewhere = (unit)=>checkedOut === null || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, unit));
    const all = new Set([
        ...known,
        ...checkedOut?.keys() ?? []
    ]);
    for (const [index, name] of (await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_12__/* .applyingBranches */ .$v)(context)).entries()){
        // A repository that was never pushed has only HEAD.
        const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__/* .tipOf */ .nM)(workspace.git, name) ?? (index === 0 ? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__/* .headOf */ .Uo)(workspace.git) : null);
        if (tip === null) continue;
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_7__/* .Ledger */ .O(workspace, name);
        for (const unit of [
            ...(await unitsAt(context, tip)).filter(isElsewhere),
            ...(0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_11__/* .owedPaths */ .Yu)((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_8__/* .allRollouts */ .EQ)(await ledger.read()))
        ])all.add(unit);
        found.push({
            name,
            tip,
            ledger
        });
    }
    // git does not have the units of a stack. The history has those that have applied, and Terragrunt can tell the rest.
    const hasUnmatched = ()=>globs.some((glob)=>glob !== '' && (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .checkGlob */ .pY)(glob, [
                ...all
            ]).kind !== 'matches');
    for (const { name, ledger } of hasUnmatched() ? found : []){
        const applied = (await (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_6__/* .readHistory */ .Lu)(workspace, ledger.tip, name)).applies.flatMap((apply)=>apply.applied);
        for (const unit of applied)if (unit.includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_DIRECTORY */ .tX)) all.add(unit);
    }
    if (hasUnmatched()) {
        // Where Terragrunt fails or is missing, the glob is refused below.
        for (const unit of (await (0,_workflow_repository_scan_js__WEBPACK_IMPORTED_MODULE_14__/* .withScan */ .a)(workspace, ({ units })=>[
                ...units.keys()
            ]).catch(()=>[])))all.add(unit);
    }
    refuseWrongGlobs(globs, [
        ...all
    ]);
    // A freeze holds the units to come too, so it must be possible to thaw before the first unit is merged.
    if (all.size === 0) all.add('**');
    const branches = [];
    for (const branch of found){
        const otherBranchOf = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_12__/* .otherBranchLookup */ .dv)(context, branch.name, null);
        branches.push({
            ...branch,
            units: [
                ...all
            ].filter((unit)=>otherBranchOf(unit) === null).sort()
        });
    }
    return branches;
}
async function unitsAt({ workspace }, commit) {
    const config = await (0,_workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_13__/* .configAt */ .ES)(workspace, commit) ?? workspace.config;
    const roots = config.roots ? (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_5__.moduleFolders)(await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_5__.filesAt)(workspace, commit)).filter((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(config.roots)) : [];
    const units = await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_5__.likelyUnits)(workspace, commit, config);
    // One name stands for all the units of a stack.
    return [
        ...roots,
        ...units.map((unit)=>unit.endsWith('\0') ? node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(unit, '../*') : unit)
    ];
}
function refuseWrongGlobs(globs, units) {
    (0,_workflow_selection_unit_flag_js__WEBPACK_IMPORTED_MODULE_15__/* .refuseWrongFlag */ .c)('glob', globs, units);
    const unmatched = globs.filter((glob)=>(0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .checkGlob */ .pY)(glob, units).kind === 'unmatched');
    if (unmatched.length > 0) {
        const lines = unmatched.map((glob)=>`${glob} matches no unit.`);
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .UsageError */ .eb([
            ...lines,
            'Nothing was changed. List the units with: terragucci detect --all'
        ].join(' '));
    }
    if (globs.length > 0 && !units.some((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(globs))) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .UsageError */ .eb(`Together, ${globs.join(' and ')} leave no unit. Nothing was changed.`);
    }
}
const commitsOf = (branches)=>Object.fromEntries(branches.map(({ name, tip })=>[
            name,
            tip
        ]));
/** What the history says of a freeze or a thaw, beside `details`. */ function entryOf(context, { tip }, details) {
    return {
        ..._ledger_history_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_WAVE */ .YW,
        commit: tip,
        run: (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_10__/* .runKey */ .r7)(context),
        ...details
    };
}


/***/ }),

/***/ 42530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nextAfterThaw: () => (/* binding */ nextAfterThaw),
/* harmony export */   thaw: () => (/* binding */ thaw)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15416);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24608);
/* harmony import */ var _ledger_freezes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12848);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39075);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(5507);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96545);
/* harmony import */ var _workflow_approvals_ssh_signature_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1754);
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(24639);
/* harmony import */ var _workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(27139);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8734);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(9278);
// `terragucci thaw`: lets frozen units apply again. It refuses a thaw that the gate would not count.

















async function thaw(context, request) {
    const { workspace } = context;
    const { globs } = request;
    if (request.sign === '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UsageError */ .eb('--sign needs the file of an SSH key.');
    const log = await (0,_ledger_freezes_js__WEBPACK_IMPORTED_MODULE_5__/* .readFreezes */ .D)(workspace, await new _ledger_file_js__WEBPACK_IMPORTED_MODULE_4__/* .LedgerBranch */ .em(workspace.git).tip());
    const branches = await (0,_branches_js__WEBPACK_IMPORTED_MODULE_14__/* .branchesFor */ .I7)(context, globs, (0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_3__/* .unended */ .o_)(log).flatMap(({ units })=>units));
    const frozen = await frozenOn(context, branches, log);
    const matches = (0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_3__/* .unitMatcher */ .jQ)(globs);
    const idsOf = (list)=>[
            ...new Set(list.map(({ freeze })=>freeze.id))
        ];
    const affected = frozen.filter(({ paths })=>paths.some(matches));
    const lasting = idsOf(frozen.filter(({ paths })=>!paths.every(matches)));
    const freezes = idsOf(affected);
    const ends = freezes.filter((id)=>!lasting.includes(id));
    const draft = {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        at: new Date().toISOString(),
        globs,
        commits: (0,_branches_js__WEBPACK_IMPORTED_MODULE_14__/* .commitsOf */ .g3)(branches),
        freezes,
        ends
    };
    const proof = await proofOf(context, request, (0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_3__/* .thawStatement */ .mz)(draft));
    const record = {
        kind: 'thaw',
        ...draft,
        by: request.by ?? await (0,_workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_13__/* .userOf */ .Z5)(workspace),
        proof
    };
    if (affected.length === 0) {
        await markUnfrozen(branches, frozen);
        const text = globs.length === 0 ? 'Nothing is frozen.' : `No unit of ${globs.join(', ')} is frozen.`;
        return {
            text: [
                text,
                ...stillFrozen(frozen)
            ].join('\n'),
            resume: []
        };
    }
    const after = {
        ...log,
        thaws: [
            ...log.thaws,
            record
        ]
    };
    const entries = new Map();
    for (const [branch, held] of (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_16__/* .groupBy */ .$z)(affected, (each)=>each.branch)){
        const units = [
            ...new Set(held.flatMap(({ paths })=>paths.filter(matches)))
        ];
        const approvals = await approvalsOf(context, after, record, branch.name, units);
        if (proof.kind === 'signature') record.by = approvals[0]?.by ?? record.by;
        entries.set(branch.name, (0,_branches_js__WEBPACK_IMPORTED_MODULE_14__/* .entryOf */ .Ms)(context, branch, {
            thaw: {
                globs,
                by: record.by,
                units
            },
            approvals
        }));
    }
    await (0,_ledger_freezes_js__WEBPACK_IMPORTED_MODULE_5__/* .addToFreezes */ .P)(workspace, record, entries);
    const left = await frozenOn(context, branches, after);
    await markUnfrozen(branches, left);
    const isFree = (unit)=>matches(unit) && !left.some(({ paths })=>paths.includes(unit));
    const freed = new Set(affected.flatMap(({ paths })=>paths.filter(isFree)));
    const owesFreed = (rollouts)=>(0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_10__/* .owedPaths */ .Yu)(rollouts).some((unit)=>freed.has(unit));
    const resume = branches.filter(({ ledger: { state } })=>owesFreed([
            ...state.rollouts,
            ...state.errands.filter(({ stateChange })=>stateChange)
        ]));
    const proposals = branches.flatMap(({ ledger })=>ledger.state.proposals);
    const open = proposals.filter(({ rollouts })=>owesFreed(rollouts));
    const text = [
        `${record.by} thawed ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .someOf */ .yU)([
            ...freed
        ])}.`,
        ...stillFrozen(left),
        ...open.map(({ number })=>`To go on with ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_8__/* .threadName */ .CB)(number)}, comment /terragucci apply there.`),
        ...await countsOnlyHere(context) ? [
            ONLY_HERE
        ] : []
    ];
    return {
        text: text.join('\n'),
        resume: resume.map(({ name })=>name)
    };
}
async function markUnfrozen(branches, frozen) {
    for (const branch of branches){
        if (!branch.ledger.state.frozen || frozen.some((each)=>each.branch === branch)) continue;
        await branch.ledger.update('Mark the branch as thawed', (state)=>delete state.frozen);
    }
}
/** As the gate of each branch sees it. */ async function frozenOn(context, branches, log) {
    const frozen = [];
    for (const branch of branches){
        for (const each of (await (0,_workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_11__/* .frozenAmong */ .ti)(context, log, branch.units, branch.name)))frozen.push({
            ...each,
            branch
        });
    }
    return frozen;
}
const stillFrozen = (frozen)=>frozen.map(({ paths, wait })=>`Still frozen: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .someOf */ .yU)(paths)}. ${wait.reason}`);
async function proofOf({ workspace, run }, request, statement) {
    if (request.sign !== undefined) {
        // A shell leaves the tilde of `--sign=~/key` alone.
        const key = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(request.sign.replace(/^~(?=\/)/, ()=>node_os__WEBPACK_IMPORTED_MODULE_1__.homedir()));
        return {
            kind: 'signature',
            signature: await (0,_workflow_approvals_ssh_signature_js__WEBPACK_IMPORTED_MODULE_9__/* .sign */ ._)(workspace, key, statement)
        };
    }
    if (request.comment) return {
        kind: 'comment',
        thread: request.comment.thread,
        id: request.comment.id
    };
    return run ? {
        kind: 'run',
        id: run.id
    } : {
        kind: 'none'
    };
}
/** Who the history names for the thaw. It throws unless the thaw counts for all the units. */ async function approvalsOf(context, log, record, branch, units) {
    const refused = await (0,_workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_11__/* .refusedUnits */ .m9)(context, log, record, branch, units);
    const { people } = await (0,_workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_11__/* .thawersOf */ .Y2)(context, log, record, branch);
    if (refused.size === 0 && typeof people !== 'string') {
        return people.map(({ by, modes: [mode = 'ledger'] })=>({
                mode,
                by,
                id: `thaw/${record.id}`
            }));
    }
    const lead = `Nothing was thawed: a thaw takes someone who could approve ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .someOf */ .yU)([
        ...refused.keys()
    ])}.`;
    const hint = refused.size < units.length ? [
        'To thaw the other units, name them with a glob.'
    ] : [];
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UserError */ .yo([
        lead,
        ...new Set(refused.values()),
        ...hint
    ].join('\n'));
}
const ONLY_HERE = 'With `approval` unset, a run that has a token for the forge does not count this thaw. If a workflow applies these units, comment /terragucci thaw.';
const countsOnlyHere = async ({ forge, workspace })=>forge === null && workspace.config.approval === undefined && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .hasOrigin */ .TN)(workspace.git);
/** How to take up what waited, from the command line. */ async function nextAfterThaw(context, resume) {
    const main = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_12__/* .defaultBranchOf */ .dV)(context);
    return resume.map((branch)=>branch === main ? `Next: run terragucci apply, or the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_6__/* .ciTerms */ .wl.workflow}, to take up what waited.` : `Next: on the branch ${branch}, run terragucci apply, or the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_6__/* .ciTerms */ .wl.workflow}, to take up what waited.`);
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

/***/ 50245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GD: () => (/* binding */ forecastsIn),
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   HP: () => (/* binding */ afterFailure),
/* harmony export */   JR: () => (/* binding */ isSkipped),
/* harmony export */   KQ: () => (/* binding */ statusesText),
/* harmony export */   LW: () => (/* binding */ totalCostText),
/* harmony export */   Lu: () => (/* binding */ rolloutRoots),
/* harmony export */   SO: () => (/* binding */ FORECAST_TERMS),
/* harmony export */   TI: () => (/* binding */ isDestructive),
/* harmony export */   WN: () => (/* binding */ countsText),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   bv: () => (/* binding */ urgencyOf),
/* harmony export */   dW: () => (/* binding */ owedText),
/* harmony export */   ee: () => (/* binding */ replaceText),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   gC: () => (/* binding */ waveCostText),
/* harmony export */   oy: () => (/* binding */ isDeleted),
/* harmony export */   qL: () => (/* binding */ unknownText),
/* harmony export */   qj: () => (/* binding */ plannedReads),
/* harmony export */   rs: () => (/* binding */ costText),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   td: () => (/* binding */ byUrgency),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);
// Counts and short phrases about roots: their changes, statuses, cost and policy results.


/** The most dangerous action comes first. */ const VERBS = [
    [
        'delete',
        'destroy',
        'destroyed'
    ],
    [
        'replace',
        'replace',
        'replaced'
    ],
    [
        'create',
        'create',
        'created'
    ],
    [
        'update',
        'update',
        'updated'
    ],
    [
        'import',
        'import',
        'imported'
    ],
    [
        'move',
        'move',
        'moved'
    ],
    [
        'forget',
        'forget',
        'forgotten'
    ]
];
const STATUS_WORDS = {
    failed: 'failed',
    changes: 'with changes',
    drifted: 'drifted',
    applied: 'applied',
    deferred: 'deferred',
    pending: 'pending',
    parked: 'parked',
    unchanged: 'unchanged'
};
function total(roots, kind) {
    return roots.reduce((sum, { counts })=>sum + (counts?.[kind] ?? 0), 0);
}
function isDestructive(root) {
    return total([
        root
    ], 'delete') + total([
        root
    ], 'replace') > 0;
}
/** What the root's plan changes, or its forecast. */ function changesOf(root) {
    const { resources, outputs } = root.forecast ?? root;
    return {
        resources,
        outputs
    };
}
function forecastsIn(roots) {
    return roots.flatMap(({ forecast })=>forecast ?? []);
}
function withStatus(roots, ...statuses) {
    return roots.filter(({ status })=>statuses.includes(status));
}
/** Such as `1 to destroy, 2 to create, 1 output`. Empty where nothing is counted. */ function countsText(roots) {
    const done = roots.every(({ status })=>status === 'applied');
    const resources = VERBS.flatMap(([kind, verb, past])=>{
        const count = total(roots, kind);
        return count === 0 ? [] : [
            `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${done ? past : `to ${verb}`}`
        ];
    });
    const outputs = total(roots, 'outputs');
    return [
        ...resources,
        ...outputs > 0 ? [
            (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(outputs, 'output')
        ] : []
    ].join(', ');
}
/** Such as `1 failed, 20 unchanged`. */ function statusesText(roots) {
    return Object.entries(STATUS_WORDS).map(([status, word])=>[
            roots.filter((root)=>root.status === status).length,
            word
        ]).filter(([count])=>count > 0).map(([count, word])=>`${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${word}`).join(', ');
}
/** Whether the unit was deleted from the code. Destroying an ephemeral copy does not mean that. */ function isDeleted({ action, rollout }, { waves }) {
    return action === 'destroy' && !waves.some((wave)=>wave.errand && wave.rollout === rollout);
}
/** Whether the root is a dependent that a preview has not planned, because no output that it reads changes. */ function isSkipped({ status, provisional, counts, cause }) {
    return status === 'unchanged' && provisional && counts === null && cause !== null;
}
function outcomeOf(root) {
    if (isSkipped(root)) return 'unchanged, not planned';
    if (root.forecast) return `deferred, with a forecast: ${countsText([
        root.forecast
    ]) || 'no changes'}`;
    const counts = countsText([
        root
    ]);
    if (root.status === 'changes') return counts || 'changes';
    if (root.status === 'unchanged') return 'no changes';
    return root.status === 'applied' && counts ? `applied: ${counts}` : root.status;
}
/** Failures first, then what destroys or is forecast to, then what changes. */ function urgencyOf(root) {
    const statuses = Object.keys(STATUS_WORDS);
    if (root.forecast && isDestructive(root.forecast)) return statuses.indexOf('changes') * 3 + 1;
    return statuses.indexOf(root.status) * 3 + (isDestructive(root) || root.forecast ? 0 : 2);
}
function byUrgency(roots) {
    return roots.toSorted((a, b)=>urgencyOf(a) - urgencyOf(b));
}
const FORECAST_TERMS = 'A forecast is a plan on inputs that are unknown until an earlier wave has applied. It is not approved and never ' + 'applied: the unit is planned again after the merge. Its policy results and its cost are only advice.';
/** A sentence on the inputs that a forecast did not know. `list` formats their names. */ function unknownText({ forecast }, list) {
    return forecast && forecast.unknown.length > 0 ? [
        `Inputs that are not wholly known: ${list(forecast.unknown)}.`
    ] : [];
}
/** Without the roots of requests that wait outside any rollout, such as a restore. Those owe nothing. */ function rolloutRoots({ command, roots, waves }) {
    const requests = command === 'status' ? waves.filter(({ errand })=>errand).map(({ rollout })=>rollout) : [];
    return roots.filter(({ rollout })=>!requests.includes(rollout));
}
/** After a failure in a rollout: the units that wait for the failed ones, and those that do not. */ function afterFailure(report) {
    const { command } = report;
    const roots = rolloutRoots(report);
    if (command !== 'apply' && command !== 'status' || withStatus(roots, 'failed').length === 0) return [];
    const owed = withStatus(roots, 'pending', 'changes');
    const stopped = roots.filter(({ status, stopped_by = [] })=>status !== 'failed' && stopped_by.length > 0);
    const lists = [
        [
            'Stopped by the failure',
            stopped
        ],
        [
            'Applied',
            withStatus(roots, 'applied')
        ],
        [
            'Still owed, and not stopped by the failure',
            owed.filter((root)=>!stopped.includes(root))
        ]
    ];
    return lists.flatMap(([label, units])=>units.length > 0 ? [
            [
                label,
                units.map(({ path })=>path)
            ]
        ] : []);
}
/** A sentence on what `--replace` asked for. `list` formats the addresses. */ function replaceText({ replace = [] }, list) {
    return replace.length > 0 ? [
        `A replacement of ${list(replace)} was asked for.`
    ] : [];
}
function plannedReads(root) {
    return root.reads.filter(({ source })=>source === 'planned').map(({ path })=>path);
}
/** A sentence on the upstreams that still owe a change. `list` formats their paths. */ function owedText({ owed_upstreams: owed }, list) {
    if (owed.length === 0) return [];
    const verb = owed.length === 1 ? 'owes' : 'owe';
    return [
        `${list(owed)} still ${verb} a change. This unit was planned without it, and may plan differently after it.`
    ];
}
/** Such as `+1,204.50 USD`. */ function amountText({ monthly, currency }) {
    const [whole = '', cents = '00'] = Math.abs(monthly).toFixed(2).split('.');
    const sign = Number(`${whole}.${cents}`) === 0 ? '' : monthly < 0 ? '-' : '+';
    return `${sign}${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(Number(whole))}.${cents} ${currency}`;
}
/** What the root adds a month. Empty without a price. */ function costText({ cost, forecast }) {
    return cost === null ? '' : `${amountText(cost)} a month${forecast ? ' by the forecast' : ''}`;
}
/** A wave's cost, and how many units it leaves out: a preview cannot price a unit that it could not plan. */ function waveCostText({ cost }, roots) {
    if (cost === null) return null;
    const isLeft = (root)=>root.cost === null || root.forecast !== null;
    const left = withStatus(roots, 'deferred', 'pending', 'failed').filter(isLeft).length;
    return `${amountText(cost)} a month${left > 0 ? `, without ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(left, 'unit')} not yet planned` : ''}`;
}
/** The total cost. Null unless every changing root or forecast has a price, all in one currency. */ function totalCostText(roots) {
    const costs = roots.flatMap(({ cost })=>cost ?? []);
    const currency = costs[0]?.currency;
    if (currency === undefined || costs.some((cost)=>cost.currency !== currency)) return null;
    const changing = roots.filter(({ status, forecast })=>forecast ? forecast.resources.length > 0 : status === 'changes' || status === 'applied');
    if (changing.some(({ cost })=>cost === null)) return null;
    return `${amountText({
        monthly: costs.reduce((sum, { monthly })=>sum + monthly, 0),
        currency
    })} a month`;
}
/** The policy denies no forecast: it only says what it would deny. */ function isDenied({ policy, forecast }) {
    return policy !== null && policy.deny.length > 0 && forecast === null;
}


/***/ }),

/***/ 94201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ stageStartedBy),
/* harmony export */   C8: () => (/* binding */ openApprovalOptions),
/* harmony export */   F0: () => (/* binding */ waveWords),
/* harmony export */   Gu: () => (/* binding */ isWaiting),
/* harmony export */   H$: () => (/* binding */ wavesByRollout),
/* harmony export */   H1: () => (/* binding */ waitEnd),
/* harmony export */   K2: () => (/* binding */ approvalOptions),
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   Nr: () => (/* binding */ thawInstruction),
/* harmony export */   P1: () => (/* binding */ waveStatusText),
/* harmony export */   Q5: () => (/* binding */ aheadOptions),
/* harmony export */   a1: () => (/* binding */ aheadScope),
/* harmony export */   gk: () => (/* binding */ AHEAD_TERMS),
/* harmony export */   j4: () => (/* binding */ thawCommands),
/* harmony export */   kP: () => (/* binding */ isForecast),
/* harmony export */   nQ: () => (/* binding */ moveText),
/* harmony export */   nm: () => (/* binding */ migrationsIn),
/* harmony export */   or: () => (/* binding */ howToThaw),
/* harmony export */   qg: () => (/* binding */ approvalHolds),
/* harmony export */   qv: () => (/* binding */ approvalInstruction),
/* harmony export */   vX: () => (/* binding */ moveRows),
/* harmony export */   wl: () => (/* binding */ approveCommands)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5507);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96545);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50245);
// A report's waves, with how to approve them and what they migrate, as both the note and the terminal show them.



function sectionsOf({ waves, roots }) {
    const several = new Set(waves.map(({ rollout })=>rollout)).size > 1;
    const sections = waves.map((wave)=>{
        const rollout = several ? wave.rollout?.replace(/^([\da-f]{7})[\da-f]{33,}$/, '$1') ?? null : null;
        return {
            wave,
            rollout,
            roots: []
        };
    });
    const rest = {
        wave: null,
        rollout: null,
        roots: []
    };
    const byKey = new Map(sections.map((section)=>[
            `${section.wave?.number ?? ''} ${section.wave?.rollout ?? ''}`,
            section
        ]));
    for (const root of (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .byUrgency */ .td)(roots))(byKey.get(`${root.wave} ${root.rollout ?? ''}`) ?? rest).roots.push(root);
    return rest.roots.length > 0 ? [
        ...sections,
        rest
    ] : sections;
}
/** The waves of each rollout, by its short name. The name is empty where the report has one rollout. */ function wavesByRollout(report) {
    const groups = [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(sectionsOf(report), ({ rollout })=>rollout ?? '')
    ];
    return groups.map(([name, sections])=>[
            name,
            sections.flatMap(({ wave })=>wave ?? [])
        ]);
}
/** The stage that starts with this section, if the one before it is of another stage or rollout. */ function stageStartedBy({ wave }, before) {
    const goesOn = before?.wave?.rollout === wave?.rollout && before?.wave?.stage?.number === wave?.stage?.number;
    return goesOn ? undefined : wave?.stage;
}
/** Why the wave needs an approval whatever `gate` says: its holds, without those that no approval passes. */ function approvalHolds({ holds, waits = [] }) {
    return holds.filter((hold)=>!waits.some(({ reason })=>reason === hold));
}
const isWaiting = ({ waits = [] })=>waits.length > 0;
const thawCommands = ({ waits = [] })=>[
        ...new Set(waits.flatMap(({ command })=>command ?? []))
    ];
/** Where a command of `thawCommand` is given. */ function thawInstruction(command) {
    if (command.startsWith('/')) return `comment on a ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .pullNoun */ .Cp)()} or an issue`;
    if (command.startsWith('thaw')) return "start a manual run, which the environment's reviewer approves, with the chore";
    return command.endsWith(' --sign KEY') ? 'run, with your SSH key as KEY' : 'run';
}
const howToThaw = (command)=>`To lift the freeze, ${thawInstruction(command)}: ${command}`;
/** What ends the wave's wait, such as `the freeze is lifted and its window is open`. */ function waitEnd({ waits = [] }) {
    const freezes = waits.filter(({ kind })=>kind === 'freeze').length;
    return [
        ...freezes > 0 ? [
            freezes > 1 ? 'the freezes are lifted' : 'the freeze is lifted'
        ] : [],
        ...freezes < waits.length ? [
            'its window is open'
        ] : []
    ].join(' and ');
}
function approvalOptions(modes, digest) {
    const commands = {
        comment: `/terragucci approve ${digest}`,
        ledger: `terragucci approve ${digest}`,
        sealed: `terragucci approve ${digest} --sign KEY`,
        'pr-review': null,
        environment: null
    };
    return modes.map((mode)=>({
            mode,
            command: commands[mode]
        }));
}
/** The options for approving the wave, of which any one is enough. Empty if it needs no approval. */ function openApprovalOptions(wave) {
    const { digest, status, approved_by, approval } = wave;
    // A wave that has its approvals stays held until a run takes it up, and while it waits for a freeze or a window.
    const open = [
        'held',
        'planned'
    ].includes(status) && approved_by.length === 0;
    return digest !== null && open ? approvalOptions(approval, digest) : [];
}
/** The options that are commands. */ function approveCommands(wave) {
    return openApprovalOptions(wave).flatMap(({ mode, command })=>command === null ? [] : [
            {
                mode,
                command
            }
        ]);
}
/** What the approver must do, worded to precede the command if there is one. `where` says where to comment. */ function approvalInstruction({ mode }, where) {
    const instructions = {
        comment: `comment${where}`,
        ledger: 'run',
        sealed: 'run, with your SSH key as KEY',
        'pr-review': `give an approving review${where || ` on the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .pullNoun */ .Cp)()}`}`,
        environment: "approve the deployment in the rollout's workflow run"
    };
    return instructions[mode];
}
/** The options for approving ahead. An environment is none: its job is given the digest of a single wave. */ function aheadOptions({ ahead }) {
    return ahead ? approvalOptions(ahead.approval, ahead.digest).filter(({ mode })=>mode !== 'environment') : [];
}
function aheadScope({ ahead }) {
    const numbers = ahead?.waves.map(({ number })=>number) ?? [];
    const last = numbers.pop() ?? 0;
    return numbers.length === 0 ? `wave ${last}` : `waves ${numbers.join(', ')} and ${last}`;
}
const AHEAD_TERMS = 'Each wave passes if its real plans hash the same as their preview. Any other is held.';
const WAVE_WORDS = {
    pending: 'not planned yet',
    unchanged: 'no changes',
    planned: 'planned',
    held: 'held for approval',
    applied: 'applied',
    failed: 'failed'
};
function waveWords(wave) {
    const { status, waits = [], approved_by = [] } = wave;
    if (status !== 'held') return WAVE_WORDS[status];
    if (waits.length === 0) return approved_by.length > 0 ? 'approved and not yet applied' : WAVE_WORDS.held;
    return waits.some(({ kind })=>kind === 'freeze') ? 'held by a freeze' : 'held for an apply window';
}
/** Whether the wave's units have forecasts in place of plans. */ function isForecast(roots) {
    return roots.length > 0 && roots.every(({ forecast })=>forecast !== null);
}
function waveStatusText(wave, roots) {
    return isForecast(roots) ? 'forecast' : waveWords(wave);
}
function moveRows({ moves = [] }) {
    return moves.flatMap(({ addresses, ...move })=>{
        if (addresses === null) return [
            {
                ...move,
                address: null,
                renamed: null
            }
        ];
        return addresses.map(({ from, to })=>({
                ...move,
                address: from,
                renamed: from === to ? null : to
            }));
    });
}
function moveText({ migration, from, to, address, renamed }) {
    const where = from === to ? `in ${from}` : `from ${from} to ${to}`;
    return `${migration}: ${address ?? 'the whole state'} moves ${where}${renamed === null ? '' : `, as ${renamed}`}`;
}
/** The names of the migrations in the waves of these statuses. */ function migrationsIn({ waves }, ...statuses) {
    const moves = waves.flatMap(({ status, moves = [] })=>statuses.includes(status) ? moves : []);
    return [
        ...new Set(moves.map(({ migration })=>migration))
    ];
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

/***/ 37706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U8: () => (/* binding */ withFileAndLine),
/* harmony export */   YD: () => (/* binding */ checkedDiscovery),
/* harmony export */   ZU: () => (/* binding */ refuseWrongGlobs),
/* harmony export */   Zq: () => (/* binding */ unmatchedGlobs),
/* harmony export */   oD: () => (/* binding */ globWarningsSince)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3935);
/* harmony import */ var _config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32791);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88739);
/* harmony import */ var _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37558);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58014);
// Checks the globs of terragucci.yml against the units. A glob that matches nothing would silently guard nothing.








const EXCLUDE = 'terragrunt.exclude';
/** Discovers the units, and refuses the globs that cannot be right for them. See `refuseWrongGlobs`. */ async function checkedDiscovery(workspace, options) {
    const discovery = await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__.discoverUnits)(workspace, options).catch(async (error)=>{
        // The unit that makes discovery fail may be the very unit that a wrong glob was meant to exclude.
        const head = await workspace.git.commit('HEAD');
        if (head !== null && !workspace.signal.aborted && workspace.newest === undefined) {
            await refuseWrongGlobs(workspace, await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.likelyUnits)(workspace, head, workspace.config));
        }
        throw error;
    });
    await refuseWrongGlobs(workspace, [
        ...discovery.units.keys()
    ]);
    return discovery;
}
/** Refuses a glob that names a folder of these units in place of the units, or that can be read in two ways. */ async function refuseWrongGlobs(workspace, units) {
    // The configuration of an earlier commit can no longer be corrected. See `withFolderGlobs`.
    if (workspace.newest !== undefined) return;
    const badGlobs = await findBadGlobs(workspace, units);
    const former = new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace);
    const errors = [];
    for (const { fit, ...each } of badGlobs){
        if (!('problem' in fit)) continue;
        // Excluding the old path of a unit that was split into several units below its folder keeps it from being
        // destroyed.
        if (fit.kind === 'folder' && each.setting === EXCLUDE && await former.hadUnit(each.glob)) continue;
        errors.push(located(workspace, each, `${fit.problem}, or remove it.`));
    }
    if (errors.length === 0) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb([
        ...errors,
        ...await warningsOf(workspace, badGlobs, former)
    ].map(withFileAndLine).join('\n'));
}
/** A warning for each glob that matches no unit. */ async function unmatchedGlobs(workspace, discovery) {
    const badGlobs = outsideFailedStacks(await findBadGlobs(workspace, [
        ...discovery.units.keys()
    ]), discovery);
    // A shallow clone cannot tell whether the units of an `exclude` were deleted.
    const isShallow = badGlobs.length > 0 && await workspace.git.isShallow();
    const certain = badGlobs.filter(({ setting })=>!isShallow || setting !== EXCLUDE);
    return warningsOf(workspace, certain);
}
/**
 * Refuses as `refuseWrongGlobs` does, with the units that are `gone` since `base` among the units. Returns a warning
 * for each glob without a match that the change has added, or whose last unit it has taken away.
 */ async function globWarningsSince(workspace, base, discovery, gone) {
    const units = [
        ...discovery.units.keys()
    ];
    if (gone.length > 0) await refuseWrongGlobs(workspace, [
        ...units,
        ...gone
    ]);
    const badGlobs = outsideFailedStacks(await findBadGlobs(workspace, units), discovery);
    if (badGlobs.length === 0) return [];
    const before = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .configAt */ .ES)(workspace, base);
    const isOld = before === null ? ()=>false : (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .hasGlob */ .bz)(before);
    const brought = badGlobs.filter((each)=>gone.some((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .namedBy */ .T)(each.glob)) ? each.setting !== EXCLUDE : !isOld(each));
    return (await warningsOf(workspace, brought)).map(withFileAndLine);
}
const withFileAndLine = ({ line, message })=>`${_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2}:${line}: ${message}`;
async function findBadGlobs(workspace, units) {
    const { config } = workspace;
    // `roots` decides what the units are, so its globs are checked against the module folders.
    const modules = config.roots ? [
        ...units,
        ...(0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.moduleFolders)(await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.filesAt)(workspace, null))
    ] : [];
    return (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .unitGlobsOf */ .fC)(config).map((each)=>({
            ...each,
            fit: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .checkGlob */ .pY)(each.glob, each.setting === 'roots' ? modules : units)
        })).filter(({ fit })=>fit.kind !== 'matches');
}
/** The units of a stack that cannot be generated are not known, so a glob that could match one may be right. */ function outsideFailedStacks(badGlobs, discovery) {
    const folders = discovery.failedStacks().map(({ directory })=>directory === '.' ? '' : `${directory}/`);
    return badGlobs.filter(({ glob })=>{
        const [start = ''] = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).text.split(/[*?[{(\\]/, 1);
        return !folders.some((folder)=>folder.startsWith(start) || start.startsWith(folder));
    });
}
async function warningsOf(workspace, badGlobs, former = new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace)) {
    const { prefix } = workspace;
    const warnings = [];
    for (const { fit, ...each } of badGlobs){
        if (fit.kind !== 'unmatched' || each.setting === EXCLUDE && await former.explains(each.glob)) continue;
        const hint = each.glob.startsWith(`${prefix}/`) && prefix !== '.' ? ` Paths are relative to ${prefix}.` : '';
        warnings.push(located(workspace, each, `${each.glob} matches no unit, so it has no effect.${hint}`));
    }
    return warnings;
}
function located({ dir }, { setting, keys }, text) {
    return {
        line: (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .lineInConfig */ .mB)(dir, keys),
        message: `${setting}: ${text}`
    };
}


/***/ }),

/***/ 29620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ findUnits),
/* harmony export */   a: () => (/* binding */ withScan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88739);
/* harmony import */ var _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49781);
/* harmony import */ var _toolchain_identify_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99718);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37706);
// Lists the units of a repository that may not be set up yet, for `init` and `import`.








/**
 * Discovery generates the stacks, which git may not ignore yet. So the folders that it made are removed after `work`.
 */ async function withScan(workspace, work) {
    const { git, prefix, dir } = workspace;
    const files = await git.list([
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard',
        '--',
        prefix
    ]);
    const isNeeded = (await _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .Tree */ .PH.open(workspace)).hasTerragrunt();
    const guessed = isNeeded && (await (0,_toolchain_identify_js__WEBPACK_IMPORTED_MODULE_6__/* .probe */ .d)('terragrunt', workspace)).kind === 'missing';
    const absent = files.filter((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.basename(file) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file), _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX)).filter((folder)=>!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder));
    try {
        const { discovery, units, problems } = await findUnits(workspace, !guessed);
        const synthesize = async ()=>{
            const apps = [
                ...units.values()
            ].flatMap(({ plain })=>plain?.wrapper ? plain.directory : []);
            absent.push(...new Set(apps.map((app)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(dir, app, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CDKTF_OUTPUT */ .tn)).filter((each)=>!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each))));
            return discovery?.synthesize(units.keys());
        };
        const readAmong = (unit, among)=>units.has(unit) ? discovery?.readAmong(unit, among) ?? [] : [];
        return await work({
            units,
            files,
            guessed,
            problems,
            readAmong,
            synthesize
        });
    } finally{
        await Promise.all(absent.map((folder)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, {
                recursive: true,
                force: true
            })));
    }
}
/** Without `canDiscover`, as where Terragrunt is missing, the units are only read from the files. */ async function findUnits(workspace, canDiscover) {
    const discovery = canDiscover ? await (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .checkedDiscovery */ .YD)(workspace) : null;
    const units = discovery?.units ?? await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__/* .staticUnits */ .o)(workspace);
    if (discovery === null) await (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseWrongGlobs */ .ZU)(workspace, [
        ...units.keys()
    ]);
    return {
        discovery,
        units,
        problems: discovery?.problems().units ?? new Map()
    };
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

/***/ 75998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ refuseWrongFlag),
/* harmony export */   g: () => (/* binding */ selectUnits)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);



/**
 * The units that `--unit` names, each with its reason. A glob that names no unit is probably a typo, and stops the run.
 */ function selectUnits(globs, units, otherBranchOf = ()=>null) {
    const all = [
        ...units.keys()
    ];
    const running = all.filter((path)=>units.get(path)?.excluded === null);
    refuseWrongFlag('--unit', globs, all);
    const isSelected = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(globs);
    const selected = new Map(running.filter(isSelected).map((path)=>[
            path,
            'it was asked for'
        ]));
    for (const glob of globs){
        const matches = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
            glob
        ]);
        const paths = running.filter(matches);
        if (paths.length === 0) {
            const why = all.some(matches) ? 'only excluded units' : 'no unit';
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${glob} matches ${why}. ${LIST_THEM}`);
        }
        const [owner = null] = paths.some((path)=>otherBranchOf(path) === null) ? [] : paths.map(otherBranchOf);
        if (owner !== null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${glob} matches only units that the branch ${owner} applies. Run there.`);
    }
    if (globs.length > 0 && selected.size === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Together, ${globs.join(' and ')} leave no unit.`);
    return selected;
}
const LIST_THEM = 'List the units with: terragucci detect --all';
/** Refuses the globs of a flag where one is empty, names a folder of units, or leaves out no unit with its `!`. */ function refuseWrongFlag(flag, globs, units) {
    if (globs.includes('')) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('A glob of units is empty. Give a path, such as live/app.');
    const fits = globs.map((glob)=>({
            glob,
            fit: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .checkGlob */ .pY)(glob, units)
        }));
    const problems = fits.flatMap(({ fit })=>'problem' in fit ? `${flag}: ${fit.problem}` : []);
    const unmatched = fits.filter(({ fit })=>fit.kind === 'unmatched').map(({ glob })=>glob);
    if (problems.length === 0 && !unmatched.some((glob)=>(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated)) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb([
        ...problems,
        ...unmatched.map((glob)=>`${glob} matches no unit. ${LIST_THEM}`)
    ].join('\n'));
}


/***/ })

};
