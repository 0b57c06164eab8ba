export const id = 2837;
export const ids = [2837];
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

/***/ 83797:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ unifiedDiff),
/* harmony export */   m: () => (/* binding */ hasFewLines)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _align_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4821);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70044);
// The change of a text of several lines, as a unified diff. Each hunk is headed by the keys or blocks that it is in.



/** How many unchanged lines are shown on each side of a change. */ const AROUND = 3;
/** Whether a text is short enough to be shown by its lines, each of which takes some 400 bytes to compare. */ function hasFewLines(text) {
    return text.split('\n', _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.comparedLines + 1).length <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.comparedLines;
}
/** Takes redacted texts. It is empty if they have the same lines. */ function unifiedDiff(before, after) {
    // Unless both texts have only CRLF, a changed line keeps its CR, since that may be all that changes.
    const lineEnd = [
        before,
        after
    ].some((text)=>/(?<!\r)\n/.test(text)) ? '\n' : '\r\n';
    const endsAlike = before.endsWith('\n') && after.endsWith('\n');
    const linesOf = (text)=>text.split(lineEnd).slice(0, endsAlike ? -1 : undefined);
    const [old, next] = [
        linesOf(before),
        linesOf(after)
    ];
    const [oldSections, newSections] = [
        sectionsOf(old),
        sectionsOf(next)
    ];
    const lines = [];
    const add = (sign, text, start, end)=>{
        for (const line of text.slice(start, end))lines.push(sign + (sign === ' ' ? line.replace(/\r$/, '') : line));
    };
    for (const hunk of hunksOf((0,_align_js__WEBPACK_IMPORTED_MODULE_2__/* .editsBetween */ .yx)(old, next))){
        const [first, last = first] = [
            hunk[0],
            hunk.at(-1)
        ];
        const lead = Math.min(AROUND, first.after[0]);
        const trail = Math.min(AROUND, next.length - last.after[1]);
        const range = (side)=>`${first[side][0] - lead + 1},${last[side][1] - first[side][0] + lead + trail}`;
        const section = first.after[1] > first.after[0] ? newSections[first.after[0]] : oldSections[first.before[0]];
        lines.push(`@@ -${range('before')} +${range('after')} @@ ${headingOf(section)}`.trimEnd());
        let from = first.after[0] - lead;
        for (const edit of hunk){
            add(' ', next, from, edit.after[0]);
            add('-', old, ...edit.before);
            add('+', next, ...edit.after);
            from = edit.after[1];
        }
        add(' ', next, from, from + trail);
    }
    return lines;
}
function hunksOf(edits) {
    const hunks = [];
    for (const edit of edits){
        const hunk = hunks.at(-1);
        if (hunk && edit.after[0] - (hunk.at(-1)?.after[1] ?? 0) <= 2 * AROUND) hunk.push(edit);
        else hunks.push([
            edit
        ]);
    }
    return hunks;
}
const KEY = /^["']?([^\s"':]{1,80})["']?:(?:\s+["']?(.{0,60}?)["']?)?$/;
const NAME_KEYS = new Set([
    'name',
    'id',
    'key',
    'path',
    'sid',
    'job_name',
    'alert',
    'host'
]);
const LONGEST_LABEL = 60;
const MOST_LABELS = 8;
/** The section that each line is in. It goes by indentation, since a template or a redacted text may not parse. */ function sectionsOf(lines) {
    const newDocument = (label = '')=>({
            kind: 'document',
            depth: -2,
            label,
            parent: undefined
        });
    let open = newDocument();
    const enter = (kind, depth, label)=>{
        while(open.parent && open.depth >= depth)open = open.parent;
        const parent = open;
        open = {
            kind,
            depth,
            label,
            parent
        };
        return parent;
    };
    return lines.map((line)=>{
        const content = line.trim();
        if (content === '' || content.startsWith('#')) return open.kind === 'line' ? open.parent ?? open : open;
        if (/^---(?:\s|$)/.test(line)) return open = newDocument();
        const part = /^Content-Disposition:.*filename="([^"]{1,60})"/i.exec(line)?.[1];
        if (part !== undefined) return open = newDocument(part);
        if (/^\[{1,2}[\w .:"-]{1,60}\]{1,2}\r?$/.test(line)) return enter('item', -1, content);
        const indent = line.length - line.trimStart().length;
        const dash = /^-\s+/.exec(content)?.[0].length ?? 0;
        // YAML lets the items of a list stand as far left as their key.
        if (dash > 0) enter('item', indent + 0.5, '');
        const rest = content.slice(dash);
        const [, key, value = ''] = KEY.exec(rest) ?? [];
        const parent = enter('line', indent + dash, key ?? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(rest, LONGEST_LABEL));
        if (key !== undefined) nameAfter(parent, key, value);
        return parent;
    });
}
/** Names an item after its `name`, and a Kubernetes manifest after its kind and name, wherever in it they stand. */ function nameAfter(section, key, value) {
    const { kind, label, parent } = section;
    if (value === '') return;
    if (kind === 'item' && section.depth >= 0) {
        if (key === 'name' || label === '' && NAME_KEYS.has(key.toLowerCase())) section.label = `${key}: ${value}`;
    } else if (kind === 'document' && key === 'kind') section.label = `${value} ${label}`.trim();
    else if (label === 'metadata' && key === 'name' && parent?.kind === 'document') {
        parent.label = `${parent.label} ${value}`.trim();
    }
}
function headingOf(innermost) {
    const labels = [];
    for(let section = innermost; section; section = section.parent)if (section.label !== '') labels.push(section.label);
    labels.reverse();
    if (labels.length > MOST_LABELS) labels.splice(1, labels.length - MOST_LABELS, _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ELLIPSIS */ .Gr);
    return labels.join(' > ');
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

/***/ 47466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ expressionsOf)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
// What a plan's `configuration` says of the code of a resource. It omits dynamic blocks and `lifecycle`.


/** The arguments of the resource's block, by name. Undefined if the configuration does not have the block. */ function expressionsOf(configuration, address) {
    const { calls, type, name } = (0,_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(address);
    const steps = [
        'root_module',
        ...calls.flatMap((call)=>[
                'module_calls',
                call,
                'module'
            ]),
        'resources'
    ];
    const resources = steps.reduce(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG, configuration);
    const own = `${type}.${name}`;
    const block = Array.isArray(resources) ? resources.find((it)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(it, 'address') === own) : undefined;
    return block === undefined ? undefined : (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(block, 'expressions') ?? {};
}


/***/ }),

/***/ 18203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ driftOf),
/* harmony export */   Kj: () => (/* binding */ driftUndoneBy),
/* harmony export */   Z5: () => (/* binding */ outdatedValues),
/* harmony export */   gI: () => (/* binding */ changedOutside),
/* harmony export */   h1: () => (/* binding */ DERIVED_FROM),
/* harmony export */   w1: () => (/* binding */ startsWith)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
/* harmony import */ var _configuration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47466);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25298);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76197);
// Which of the changes that a refresh finds are drift: those that an apply of the code would undo.





/** Attributes that providers compute from another attribute and their own defaults. */ const DERIVED_FROM = new Map([
    [
        'tags_all',
        'tags'
    ],
    [
        'effective_labels',
        'labels'
    ],
    [
        'terraform_labels',
        'labels'
    ],
    [
        'effective_annotations',
        'annotations'
    ]
]);
/** The resources that a refresh-only plan finds deleted or changed, without those that only moved. */ function changedOutside(refreshed) {
    return refreshed.resource_drift.filter(({ change })=>!isSame(change.before, change.after));
}
function driftOf(refreshed, intended, isOutdated = ()=>false) {
    const planned = currentIn(intended.plan);
    const changed = new Map(changedOutside(refreshed).map(({ address, change })=>[
            address,
            change
        ]));
    return [
        ...new Set([
            ...changed.keys(),
            ...planned.keys()
        ])
    ].flatMap((address)=>{
        const [next, change] = [
            planned.get(address),
            changed.get(address)
        ];
        // A resource that the code no longer has cannot drift from it.
        if (next === undefined || ![
            'create',
            'update',
            'replace'
        ].includes((0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)(next) ?? '')) return [];
        const deleted = change?.actions.includes('delete') ?? false;
        const differences = [
            ...change ? differencesIn(change) : [],
            ...revertedIn(next, change, isOutdated)
        ];
        const attributes = deleted ? [] : undoneBy(next, differences, intended);
        const { module, type, name } = (0,_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(address);
        const before = (change ?? next.change).before ?? null;
        return deleted || attributes.length > 0 ? [
            {
                address,
                module,
                type,
                name,
                deleted,
                before,
                attributes
            }
        ] : [];
    });
}
/** The drift that an ordinary plan both finds and undoes, by address. */ function driftUndoneBy(plan) {
    const found = new Set(plan.resource_drift.map(({ address })=>address));
    const drifted = {
        ...plan,
        resource_changes: plan.resource_changes.filter(({ address })=>found.has(address))
    };
    const intended = {
        plan: drifted,
        configuration: undefined,
        ignored: new Map()
    };
    return new Map(driftOf(plan, intended).map((drift)=>[
            drift.address,
            drift
        ]));
}
/** The values of a plan's state that differ from the live ones, or did so until a resource went back to them. */ function outdatedValues(plan, isOutdated) {
    const changed = new Map(changedOutside(plan).map(({ address, change })=>[
            address,
            change
        ]));
    return [
        ...currentIn(plan)
    ].flatMap(([address, next])=>{
        const change = changed.get(address);
        const found = change && !change.actions.includes('delete') ? differencesIn(change) : [];
        return [
            ...found,
            ...revertedIn(next, change, isOutdated)
        ].map(({ path, was, live, isReverted })=>({
                address,
                path,
                value: (isReverted ? live : was).value ?? null,
                sensitive: (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(was.sensitive) || (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(live.sensitive),
                /** Whether an apply of the plan would leave the resource with another value than the live one that was found. */ isPutBack: !isReverted && !agrees(path.reduce(_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi, (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .afterOf */ .Wo)(next.change)), live.value)
            }));
    });
}
function currentIn({ resource_changes }) {
    return new Map(resource_changes.filter(({ deposed })=>deposed === undefined).map((each)=>[
            each.address,
            each
        ]));
}
const differencesIn = (change)=>differencesOf([], (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .beforeOf */ .v8)(change), (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .afterOf */ .Wo)(change));
/**
 * The attributes that are back at an outdated value of the state. The value that they had in between is assumed to be
 * the code's.
 */ function revertedIn(next, found, isOutdated) {
    if (![
        'update',
        'replace'
    ].includes((0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)(next) ?? '')) return [];
    const others = found ? differencesIn(found) : [];
    return differencesOf([], (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .afterOf */ .Wo)(next.change), (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .beforeOf */ .v8)(next.change)).filter(({ path, was })=>!(0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(was.unknown) && !others.some((other)=>overlap(other.path, path))).filter(({ path, live })=>isOutdated({
            address: next.address,
            path,
            value: live.value ?? null
        })).map((difference)=>({
            ...difference,
            isReverted: true
        }));
}
function undoneBy(next, differences, { configuration, ignored }) {
    const { replace_paths: forcing = [] } = next.change;
    const isReplaced = (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)(next) === 'replace';
    const isDerived = ([top = '', ...rest])=>differences.some(({ path })=>path[0] === DERIVED_FROM.get(String(top)) && overlap(path.slice(1), rest));
    return differences.flatMap(({ path, was, live, isReverted = false })=>{
        if (isDerived(path)) return [];
        // A replacement is planned from the code alone, without `ignore_changes`.
        if (ignored.get(next.address)?.some((each)=>startsWith(path, each))) return [];
        const code = path.reduce(_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi, (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .afterOf */ .Wo)(next.change));
        const forces = forcing.some((each)=>overlap(each, path));
        // Unknown alone proves nothing: a computed attribute is unknown whenever the resource changes for any other reason.
        const isUndone = code.unknown === true ? forces || mayBeUnknown(configuration, next.address, path) : !agrees(code, live.value);
        // A refresh turns what was never set into a zero, and a replacement turns it back.
        const isUnset = isReplaced && !forces && !live.value && !code.value && (was.value ?? null) === null;
        if (!isUndone || isUnset) return [];
        return {
            path,
            was: was.value ?? null,
            live: live.value ?? null,
            sensitive: [
                was,
                live,
                code
            ].some((side)=>(0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(side.sensitive)),
            pending: isReverted || !agrees(code, was.value)
        };
    });
}
function differencesOf(path, was, live) {
    if (isSame(was.value, live.value)) return [];
    // The keys of a sensitive map are secret too.
    const keys = was.sensitive === true || live.sensitive === true ? null : partsOf(was.value ?? null, live.value ?? null);
    if (keys === null) return [
        {
            path,
            was,
            live
        }
    ];
    return keys.flatMap((key)=>differencesOf([
            ...path,
            key
        ], (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(was, key), (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(live, key)));
}
/** The keys by which to compare two values, or null if they can only be compared whole. */ function partsOf(was, live) {
    if ([
        was,
        live
    ].every((value)=>value === null || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))) return keysOfBoth(was, live);
    if (!Array.isArray(was) || !Array.isArray(live) || was.length !== live.length) return null;
    // A set is sorted by value, so one item that changes can shift the others.
    const before = new Set(was.map((item)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(item)));
    const hasShifted = live.some((item, index)=>!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(item, was[index]) && before.has((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(item)));
    return [
        ...was,
        ...live
    ].every(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) && !hasShifted ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(was) : null;
}
/** Whether a planned value is `value`, as far as it is known. */ function agrees(code, value) {
    if (!(0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(code.unknown)) return isSame(code.value, value);
    if (code.unknown === true) return true;
    if (Array.isArray(code.value)) {
        const items = Array.isArray(value) ? value : [];
        const fits = (index)=>items.some((item)=>agrees((0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(code, index), item));
        return items.length === code.value.length && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(code.value).every(fits);
    }
    return keysOfBoth(code.value, value).every((key)=>agrees((0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(code, key), (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key)));
}
/** Providers write an empty value as null, `{}` or `[]`, and reformat a policy's JSON. Neither is a difference. */ function isSame(one = null, other = null) {
    if ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(one, other) || isEmpty(one) && isEmpty(other)) return true;
    if (typeof one === 'string' && typeof other === 'string') {
        const document = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .embeddedJson */ .Dx)(one);
        return document !== undefined && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(document, (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .embeddedJson */ .Dx)(other));
    }
    const areAlike = Array.isArray(one) ? Array.isArray(other) && one.length === other.length : (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(one) && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(other);
    return areAlike && keysOfBoth(one, other).every((key)=>isSame((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(one, key), (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(other, key)));
}
const isEmpty = (value)=>value === null || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(value) && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value).length === 0;
const keysOfBoth = (one, other)=>[
        ...new Set([
            ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(one),
            ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(other)
        ])
    ].sort();
const startsWith = (path, start)=>start.every((key, index)=>key === path[index]);
const overlap = (one, other)=>startsWith(one, other) || startsWith(other, one);
const KNOWN_REFERENCE = /^(?:var|local|each|count|path|terraform)\./;
/**
 * Whether the code sets this attribute from another resource, whose values a plan may not know. A plan's
 * `configuration` omits dynamic blocks and `lifecycle`, so those are not seen.
 */ function mayBeUnknown(configuration, address, path) {
    let expression = (0,_configuration_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsOf */ .B)(configuration, address);
    for (const key of path){
        expression = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(expression, key);
        const references = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(expression, 'references');
        if (Array.isArray(references)) return references.some((each)=>typeof each === 'string' && !KNOWN_REFERENCE.test(each));
    }
    return false;
}


/***/ }),

/***/ 66738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ PathIndex),
/* harmony export */   FG: () => (/* binding */ reasonsFor),
/* harmony export */   Q5: () => (/* binding */ onlyMayRead),
/* harmony export */   VN: () => (/* binding */ linkFollower),
/* harmony export */   kv: () => (/* binding */ doubtOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31924);
// Claims: the paths that a unit reads. A change reaches a unit directly when a changed file matches one of its claims.





/** Paths relative to the repository's root, ready to be matched against many claims. */ class PathIndex {
    kindOf;
    reserved;
    /** Sorted, and in Unicode's composed form (NFC), which HCL uses for its strings. */ keys;
    spelling = new Map();
    selections = new Map();
    /** The `reserved` paths, such as terragucci.yml, are matched only by a claim that names them in full. */ constructor(paths, kindOf = ()=>null, reserved = []){
        this.kindOf = kindOf;
        this.reserved = reserved;
        for (const each of paths)this.spelling.set(each.normalize(), each);
        this.keys = [
            ...this.spelling.keys()
        ].sort();
    }
    /** The paths that match a claim. An equal claim gets the very same array. */ select(claim) {
        const cacheKey = `${claim.extent}\n${claim.path}\n${claim.glob ?? ''}\n${claim.except?.join('\n') ?? ''}`;
        return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(this.selections, cacheKey, ()=>{
            const top = claim.path.normalize();
            const isLeftOut = (key)=>claim.except?.some((each)=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .fits */ .lA)(each.normalize(), top === '' ? key : key.slice(top.length + 1)));
            const keys = this.find(top, claim.extent, claim.glob).filter((key)=>!isLeftOut(key));
            return keys.map((key)=>this.spelling.get(key) ?? key);
        });
    }
    find(pattern, extent, glob) {
        const start = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .knownStart */ .ai)(pattern);
        // A symbolic link or a submodule among the parents matches too, since changing it changes everything below it.
        const above = [
            ...(0,_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(start),
            ...start === pattern ? [
                start
            ] : []
        ].filter((key)=>this.spelling.has(key));
        let under;
        if (!(0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(pattern)) {
            const forms = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .formsOf */ .XP)(pattern);
            const all = extent === 'file' ? forms : forms.flatMap((form)=>[
                    form,
                    `${form}/${_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY */ .x4}`
                ]);
            under = this.startingWith(start).filter((key)=>all.some((form)=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .fits */ .lA)(form, key)));
        } else {
            const prefix = pattern === '' ? '' : `${pattern}/`;
            const wanted = glob === undefined ? ()=>true : (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .fileMatcher */ .tH)(glob);
            under = (extent === 'file' ? [] : this.startingWith(prefix)).filter((key)=>wanted(key.slice(prefix.length)) && !this.isInOtherUnitOrModule(key, pattern, extent));
        }
        return [
            ...above,
            ...under.filter((key)=>!this.reserved.includes(key))
        ];
    }
    isInOtherUnitOrModule(key, top, extent) {
        if (extent !== 'unit' && extent !== 'module') return false;
        return (0,_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(this.spelling.get(key) ?? key).some((directory)=>{
            const kind = directory.normalize().length > top.length ? this.kindOf(directory) : null;
            return kind === 'unit' || kind === extent;
        });
    }
    startingWith(prefix) {
        const firstFrom = (text)=>{
            let [low, high] = [
                0,
                this.keys.length
            ];
            while(low < high){
                const middle = low + high >> 1;
                if ((this.keys[middle] ?? '') < text) low = middle + 1;
                else high = middle;
            }
            return low;
        };
        return this.keys.slice(firstFrom(prefix), firstFrom(`${prefix}\uffff`));
    }
}
/** Why a claim may be wider than what is really read. */ function doubtOf({ path: pattern, doubt }) {
    return doubt ?? ((0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(pattern) ? undefined : 'a path cannot be fully evaluated');
}
const MOST_REASONS = 5;
const MAY_READ = 'may read ';
const MORE = 'and further files';
/** Whether a unit is reached only by changed files that it may or may not read. */ function onlyMayRead(reasons) {
    return reasons.length > 0 && reasons.every((reason)=>reason.startsWith(MAY_READ) || reason === MORE);
}
/** Why the changed files reach a unit with these claims. Paths are shown from the working directory `prefix`. */ function reasonsFor(claims, changed, prefix) {
    const shown = (file)=>prefix === '.' ? file || '.' : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${file}`) || '.';
    const causes = new Map();
    const rank = (claim)=>doubtOf(claim) ? 2 : claim.verb === 'looks for' ? 1 : 0;
    const matching = claims.filter((claim)=>changed.select(claim).length > 0);
    for (const claim of matching.sort((a, b)=>rank(a) - rank(b))){
        for (const file of changed.select(claim).slice(0, MOST_REASONS + 1))if (!causes.has(file)) causes.set(file, claim);
    }
    const reasons = [
        ...causes
    ].slice(0, MOST_REASONS).map(([file, claim])=>{
        const through = claim.through === undefined ? '' : ` through ${shown(claim.through)}`;
        const doubt = doubtOf(claim);
        if (doubt) return `${MAY_READ}${shown(file)}${through}: ${doubt}`;
        return claim.verb === 'holds' ? `${shown(file)} changed` : `${claim.verb} ${shown(file)}${through}`;
    });
    return causes.size > MOST_REASONS ? [
        ...reasons,
        MORE
    ] : reasons;
}
/** Linux gives up on a path after this many links. */ const MOST_HOPS = 40;
/** Returns a function that extends a unit's claims with the targets of the symbolic links inside them or above them. */ function linkFollower(links, index = new PathIndex(links.keys())) {
    const directories = [
        ...links
    ].filter(([, { toDirectory }])=>toDirectory);
    const crossings = new Map();
    /** The links that a glob or an unknown part may pass through, and what it could match behind them. */ const across = ({ glob, ...claim })=>{
        if (glob === undefined && (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .isExact */ .u0)(claim.path)) return [];
        const patterns = glob === undefined ? [
            claim.path
        ] : (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .patternsOfGlob */ .vn)(glob).map((each)=>join(claim.path, each));
        const start = glob === undefined ? (0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .knownStart */ .ai)(claim.path) : join(claim.path, '');
        const crossed = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(crossings, `${claim.path}\n${glob ?? ''}`, ()=>directories.flatMap(([link, { target }])=>{
                const rests = link.startsWith(start) ? patterns.flatMap((each)=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .patternsInside */ .Kh)(link, each)) : [];
                return rests.length > 0 ? [
                    {
                        link,
                        paths: rests.map((rest)=>join(target, rest))
                    }
                ] : [];
            }));
        const extent = glob === undefined ? claim.extent : 'file';
        return crossed.flatMap(({ link, paths })=>[
                {
                    ...claim,
                    path: link,
                    extent: 'file',
                    doubt: doubtOf(claim)
                },
                ...paths.map((path)=>({
                        ...claim,
                        path,
                        extent,
                        through: link
                    }))
            ]);
    };
    const behind = (claim)=>index.select(claim).flatMap((link)=>{
            const target = links.get(link)?.target;
            if (target === undefined) return [];
            const verb = claim.verb === 'holds' ? 'reads' : claim.verb;
            const isAbove = `${claim.path}/`.startsWith(`${link}/`);
            if (!isAbove) return [
                {
                    path: target,
                    extent: 'tree',
                    verb,
                    through: link,
                    doubt: doubtOf(claim)
                }
            ];
            return [
                {
                    ...claim,
                    path: (target + claim.path.slice(link.length)).replace(/^\//, ''),
                    verb,
                    through: link
                }
            ];
        });
    return (claims)=>{
        if (links.size === 0) return claims;
        const all = new Map();
        const isNew = (claim)=>{
            const key = `${claim.extent}\n${claim.path}\n${claim.glob ?? ''}`;
            return !all.has(key) && !!all.set(key, claim);
        };
        let round = claims;
        for(let hop = 0; hop < MOST_HOPS && round.length > 0; hop++){
            round = [
                ...round.flatMap(behind),
                ...round.flatMap(across)
            ].filter(isNew);
        }
        return [
            ...claims,
            ...all.values()
        ];
    };
}
function join(directory, rest) {
    return directory === '' ? rest : `${directory}/${rest}`;
}


/***/ }),

/***/ 59735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   printJsonOnError: () => (/* binding */ printJsonOnError),
/* harmony export */   printReport: () => (/* binding */ printReport),
/* harmony export */   withContext: () => (/* binding */ withContext)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64514);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _report_published_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7325);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70975);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99021);
/* harmony import */ var _workflow_repository_working_directory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11956);
/* harmony import */ var _workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8734);
/* harmony import */ var _cancel_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(22085);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28049);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9401);
// What all commands share: opening the checkout, printing the result, and the exit code.











async function withContext({ workingDir, branch }, work, { isNew = false } = {}) {
    const { env } = process;
    const signal = (0,_cancel_js__WEBPACK_IMPORTED_MODULE_9__/* .cancellation */ .W)();
    const logger = (0,_logger_js__WEBPACK_IMPORTED_MODULE_8__/* .streamLogger */ .V)(process.stderr);
    const { forge, ci, gitLogin, close } = await (0,_connect_js__WEBPACK_IMPORTED_MODULE_7__/* .openAccess */ .bg)(env, (0,_connect_js__WEBPACK_IMPORTED_MODULE_7__.tokenOf)(env), (0,_connect_js__WEBPACK_IMPORTED_MODULE_7__.appOf)(env), {
        signal,
        say: logger.say
    });
    let workspace;
    try {
        const isNamed = workingDir !== undefined;
        const directory = await (0,_workflow_repository_working_directory_js__WEBPACK_IMPORTED_MODULE_5__/* .findWorkingDirectory */ .c)({
            directory: workingDir ?? '.',
            env,
            gitLogin,
            isNamed,
            isNew
        });
        if (!isNamed && directory !== process.cwd()) {
            process.stderr.write(`${(0,_logger_js__WEBPACK_IMPORTED_MODULE_8__/* .escapeForLog */ .z)(`The working directory is ${directory}. Units are named from there.`)}\n`);
        }
        workspace = await (0,_workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .openWorkspace */ .OH)({
            directory,
            env,
            gitLogin,
            signal
        });
        return await work({
            workspace,
            logger,
            forge,
            ci,
            run: (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_1__/* .ciJobOf */ .R)(env).run,
            store: null,
            branch
        });
    } finally{
        await Promise.all([
            workspace && (0,_workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .closeWorkspace */ .MJ)(workspace),
            close()
        ]);
    }
}
/** Prints the work's report as the flags ask, and returns the exit code. */ async function printReport(name, flags, work) {
    const { json, note } = flags;
    let directory = flags.workingDir ?? '.';
    const report = await withContext(flags, (context)=>{
        directory = context.workspace.prefix;
        return work(context);
    }).catch(printJsonOnError(flags, (error)=>(0,_report_published_js__WEBPACK_IMPORTED_MODULE_2__/* .failureReport */ .L)(name, directory, error)));
    const { stdout } = process;
    // A note that is written from a workflow says that the run's log has the whole plan.
    const full = flags.full ?? (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_1__/* .ciJobOf */ .R)(process.env).run !== null;
    if (note !== undefined) {
        const { renderNote } = await __webpack_require__.e(/* import() */ 2626).then(__webpack_require__.bind(__webpack_require__, 12626));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(note, renderNote(report)).catch((error)=>{
            report.errors.push(`The note could not be written: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)}`);
        });
    }
    const colour = process.env.FORCE_COLOR ? process.env.FORCE_COLOR !== '0' : stdout.isTTY && stdout.hasColors();
    stdout.write(json ? asJson((0,_report_published_js__WEBPACK_IMPORTED_MODULE_2__/* .published */ .H)(report)) : (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .renderTerminal */ .bF)(report, {
        colour,
        full
    }));
    if (json && (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOf */ .F)(report) !== 0) process.stderr.write((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .renderTerminal */ .bF)(report, {
        colour: false,
        full
    }));
    return (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOf */ .F)(report);
}
const asJson = (value)=>`${JSON.stringify(value, null, 2)}\n`;
/** Under `--json`, an error that ends in exit code 1 still leaves `answer` on standard output. It is thrown again. */ function printJsonOnError({ json }, answer) {
    return (error)=>{
        if (json && !(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb)) process.stdout.write(asJson(answer((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error))));
        throw error;
    };
}


/***/ }),

/***/ 28049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   appOf: () => (/* binding */ appOf),
/* harmony export */   appSignInCheck: () => (/* binding */ appSignInCheck),
/* harmony export */   bg: () => (/* binding */ openAccess),
/* harmony export */   tokenOf: () => (/* binding */ tokenOf)
/* harmony export */ });
/* unused harmony export gitCredentials */
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91206);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80492);
/* harmony import */ var _lib_api_token_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16174);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96545);
// Connects to the forge, the CI host and git's remote, and decides which account does what.
// With a GitHub App, the App pushes, merges and opens pull requests, since only that starts workflows and can pass a
// ruleset. The token does the rest, so notes have one author in every job.






function appOf(env) {
    const [id, privateKey] = [
        env[_config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .APP_VARIABLES */ .s.id] ?? '',
        env[_config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .APP_VARIABLES */ .s.privateKey] ?? ''
    ];
    return {
        id: id.trim(),
        privateKey: privateKey.trim(),
        names: _config_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .APP_VARIABLES */ .s
    };
}
/** `mask` gets each new secret before it is used. */ async function openAccess(env, token, given, { mask, ...waitSettings } = {}) {
    (0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .useTermsOf */ .Ct)((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind);
    (0,_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .useCiTermsOf */ .yz)((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind);
    const app = await signIn(env, given, !token, mask);
    const close = async ()=>app?.revoke();
    try {
        const { forge = null, ci = null } = await connect(env, token, app, waitSettings) ?? {};
        if (app) return {
            forge,
            ci,
            gitLogin: renewingLogin(env, app),
            close
        };
        return {
            forge,
            ci,
            gitLogin: forge && token ? fixedLogin(env, token) : undefined,
            close
        };
    } catch (error) {
        await close();
        throw error;
    }
}
/** For `doctor`: gets a token of the App and revokes it. Null where no App is given. */ function appSignInCheck(env, token, given) {
    return isGiven(given) ? async ()=>(await signIn(env, given, !token))?.revoke() : null;
}
const isGiven = ({ id, privateKey })=>id !== '' || privateKey !== '';
async function signIn(env, given, isAlone, mask) {
    const { id, privateKey, names } = given;
    if (!isGiven(given)) return undefined;
    if (id === '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${names.privateKey} is given without ${names.id}. Give both, or neither.`);
    if (privateKey === '') {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${names.id} is given, but ${names.privateKey} is empty. Check that the secret exists, and that this job names ` + "the environment that holds it. Give neither of the two to a pull request's job.");
    }
    const { kind, repository, apiUrl } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env);
    const lack = kind === 'gitlab' ? 'GitLab has' : 'Forgejo and Gitea have';
    if (kind !== 'github') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${lack} no Apps. Remove ${names.id}, and give a token.`);
    if (!repository) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`With ${names.id}, set GITHUB_REPOSITORY to OWNER/REPO.`);
    const onToken = (token)=>{
        mask?.(token);
        mask?.(basicOf(token));
    };
    const { signInAsApp } = await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(6307), __webpack_require__.e(833)]).then(__webpack_require__.bind(__webpack_require__, 80833));
    return signInAsApp({
        ...given,
        apiUrl,
        repository,
        isAlone,
        onToken
    });
}
/** On a 401 git looks for a password, and often reports only that it found none. */ const isRefused = ({ code, stderr })=>code !== 0 && /could not read (Username|Password)|Authentication failed|(error:|HTTP) 401/.test(stderr);
const explained = (result, cause)=>({
        ...result,
        stderr: `${cause}\n${result.stderr}`
    });
/**
 * Any Developer can open a merge request from the ledger's branch into a branch of their own. With merged results, each
 * push to the ledger would then run their jobs with the pusher's rights.
 */ const SKIP_PIPELINES = [
    'push.pushOption',
    'ci.skip'
];
function fixedLogin(env, token) {
    const cause = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind === 'github' ? _lib_api_token_js__WEBPACK_IMPORTED_MODULE_2__/* .TOKEN_REFUSED */ .NO : 'The forge does not accept the token. It is wrong or has expired.';
    const { copies, developer } = _ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .GITLAB_TOKENS */ .f3;
    // On GitLab a push starts a pipeline with the pusher's rights. So of `GITLAB_TOKENS`, the one that writes the ledger
    // never stands in for the Developer's.
    const tokens = {
        records: [
            env[copies],
            token
        ].find(Boolean),
        proposal: env[developer]
    };
    const isGitLab = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind === 'gitlab';
    const isApart = isGitLab && (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitLabJob */ .ls)(env);
    return async (run, purpose)=>{
        const own = purpose && isApart ? tokens[purpose] : token;
        const result = await run(gitCredentials(env, own, isGitLab && !purpose ? [
            SKIP_PIPELINES
        ] : []));
        return isRefused(result) ? explained(result, cause) : result;
    };
}
function renewingLogin(env, token) {
    return async (run)=>{
        let last;
        try {
            const result = await (0,_lib_api_token_js__WEBPACK_IMPORTED_MODULE_2__/* .withToken */ .ub)(token, async (value)=>last = await run(gitCredentials(env, value)), isRefused);
            return isRefused(result) ? explained(result, "GitHub does not accept the App's new token.") : result;
        } catch (error) {
            // A renewal that failed is a failure of the command, which the caller may repeat.
            if (last === undefined) throw error;
            return explained(last, `The App's token has expired. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        }
    };
}
/** The token that the command line uses. */ function tokenOf(env) {
    if ((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind === 'gitlab') return gitLabTokenOf(env);
    const { FORGEJO_TOKEN, GITEA_TOKEN, GITHUB_TOKEN, GH_TOKEN } = env;
    return ((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env).kind === 'gitea' ? [
        FORGEJO_TOKEN,
        GITEA_TOKEN,
        GITHUB_TOKEN
    ] : [
        GITHUB_TOKEN,
        GH_TOKEN
    ]).find(Boolean);
}
/** In a job, `GITLAB_TOKEN` belongs to the Terraform provider for GitLab, and may be another server's. */ function gitLabTokenOf(env) {
    const { ledger, notes, personal } = _ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .GITLAB_TOKENS */ .f3;
    if ((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitLabJob */ .ls)(env)) return [
        env[ledger],
        env[notes]
    ].find(Boolean);
    if (env[personal] && !env.GITLAB_HOST) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`Set GITLAB_HOST to the server that ${personal} belongs to, such as gitlab.com.`);
    }
    return env[personal];
}
/** Null without a token or a repository. */ async function connect(env, given, app, waitSettings = {}) {
    const { kind, repository, apiUrl } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env);
    const token = [
        given,
        app
    ].find(Boolean);
    if (!token || !repository) return null;
    const settings = {
        token,
        repository,
        apiUrl,
        ...waitSettings
    };
    switch(kind){
        case 'github':
            return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(4608), __webpack_require__.e(484)]).then(__webpack_require__.bind(__webpack_require__, 44608))).gitHub(settings, app);
        case 'gitea':
            {
                const commentEvent = env.GITHUB_EVENT_NAME === 'issue_comment' ? env.GITHUB_EVENT_PATH : undefined;
                return (await Promise.all(/* import() */[__webpack_require__.e(3483), __webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(5474), __webpack_require__.e(79)]).then(__webpack_require__.bind(__webpack_require__, 5474))).gitea({
                    ...settings,
                    commentEvent
                });
            }
        case 'gitlab':
            {
                // Only GitHub has Apps.
                if (!given) return null;
                const [noteToken, developerToken] = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitLabJob */ .ls)(env) ? [
                    env[_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .GITLAB_TOKENS */ .f3.notes],
                    env[_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .GITLAB_TOKENS */ .f3.developer]
                ] : [];
                const { gitLab } = await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(8665), __webpack_require__.e(2724), __webpack_require__.e(8416)]).then(__webpack_require__.bind(__webpack_require__, 2724));
                const { forge, api } = gitLab({
                    ...settings,
                    token: given,
                    noteToken,
                    developerToken
                });
                return {
                    forge,
                    ci: (await Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(8665), __webpack_require__.e(2155)]).then(__webpack_require__.bind(__webpack_require__, 52155))).gitLabCi(api, env)
                };
            }
    }
}
const basicOf = (token)=>Buffer.from(`x-access-token:${token}`).toString('base64');
/** Lets our own git reach the forge, without a credential on disk where a unit's code could read it. */ function gitCredentials(env, token, more = []) {
    const { serverUrl, repository } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(env);
    if (!token || !repository) return {};
    const header = `http.${serverUrl}/.extraheader`;
    // The empty value drops a header that the checkout left: the forge refuses two.
    const settings = [
        [
            header,
            ''
        ],
        [
            header,
            `AUTHORIZATION: basic ${basicOf(token)}`
        ],
        ...more
    ];
    const count = Number(env.GIT_CONFIG_COUNT ?? 0);
    const variables = {
        GIT_CONFIG_COUNT: String(count + settings.length)
    };
    for (const [index, [key, value]] of settings.entries()){
        variables[`GIT_CONFIG_KEY_${count + index}`] = key;
        variables[`GIT_CONFIG_VALUE_${count + index}`] = value;
    }
    return variables;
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

/***/ 24608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ LedgerFile),
/* harmony export */   as: () => (/* binding */ recordedDirectories),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   em: () => (/* binding */ LedgerBranch),
/* harmony export */   h4: () => (/* binding */ LedgerRestricted),
/* harmony export */   jF: () => (/* binding */ LEDGER_BRANCH),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31421);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77232);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80314);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93528);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83006);
// The ledger's branch and its JSON files. Each write is a git commit and a compare-and-swap of the branch.








/** A rule of the repository leaves the ledger to other accounts. */ class LedgerRestricted extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo {
}
const RACES = 30;
const REJECTIONS = 3;
const FAULTS_SHOWN = 10;
const TOO_LARGE = `larger than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .inMegabytes */ .BD)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.ledgerBytes)}`;
/**
 * A release that knows no freezes would apply straight through one, but it refuses a newer format. So state.json is
 * written with this format for as long as it says `frozen`.
 */ const FROZEN_FORMAT = 2;
const isFrozen = (data)=>zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        frozen: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(true)
    }).safeParse(data).success;
/** A JSON file of the ledger, in the folder of one applying branch and working directory. */ class LedgerFile {
    kind;
    branch;
    folder;
    /** As last read or written. */ known;
    /** While it is set, each commit is made only if this does not throw for the commit's parent. */ precondition;
    path;
    queue = Promise.resolve();
    constructor({ git, prefix }, applying, kind){
        this.kind = kind;
        this.branch = new LedgerBranch(git);
        this.folder = folderOf(prefix, applying);
        this.path = `${this.folder}/${kind.name}`;
    }
    read() {
        return this.queued(async ()=>(await this.load()).data);
    }
    /**
   * `edit` gets the newest content, and runs again whenever another writer came first. It must not change its argument.
   * `beside` gives further files for the same commit, and `others` gives them from the commit that is its parent.
   */ update(message, edit, beside, others) {
        return this.queued(async ()=>{
            // The other files may have been read at a newer commit than this file.
            let { tip, data } = others || !this.known ? await this.load() : this.known;
            for(let tries = 1, rejections = 0;; tries++){
                await this.precondition?.(tip);
                const next = edit(data);
                const files = {
                    ...this.filesOf(next),
                    ...beside?.(data, next),
                    ...await others?.(tip)
                };
                const commit = await this.branch.commit(tip, files, message);
                const complaint = await this.branch.swap(tip, commit);
                if (complaint === null) return (this.known = {
                    tip: commit,
                    data: next
                }).data;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(Math.random() * 100 * tries);
                const before = tip;
                ({ tip, data } = await this.load());
                // A push can land although its answer is lost.
                if (await this.branch.contains(tip, commit)) return data;
                if (tries === RACES || tip === before && ++rejections === REJECTIONS) throw this.branch.refusalOf(complaint);
            }
        });
    }
    /** The file with that content, for a commit. */ filesOf(data) {
        const text = textOf(isFrozen(data) ? {
            ...data,
            format: FROZEN_FORMAT
        } : data);
        // No later run could read a larger file.
        if (Buffer.byteLength(text) <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.ledgerBytes) return {
            [this.path]: text
        };
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${this.where} would be ${TOO_LARGE}. Apply fewer units at once.`);
    }
    /** The content at a commit of the ledger. */ async at(tip) {
        if (this.known?.tip === tip) return this.known.data;
        const text = await this.branch.read(tip, this.path, (bytes)=>{
            if (bytes <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.ledgerBytes) return;
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${this.where} is ${TOO_LARGE}. Revert the commit that made it so, or ${this.kind.remedy}.`);
        });
        return text === null ? this.kind.empty() : this.parse(text);
    }
    get where() {
        return `${this.path} on the branch ${LEDGER_BRANCH}`;
    }
    /** Runs one read or write at a time, since the lease's timer writes while the run does. */ queued(work) {
        const done = this.queue.then(work);
        this.queue = done.catch(()=>undefined);
        return done;
    }
    async load() {
        const tip = await this.branch.tip();
        return this.known = {
            tip,
            data: await this.at(tip)
        };
    }
    parse(text) {
        const { schema, empty, remedy } = this.kind;
        const { where } = this;
        try {
            const data = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
            const { format } = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
                format: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr()
            }).parse(data);
            if (format <= empty().format) return schema.parse(data);
            if (format === FROZEN_FORMAT && isFrozen(data)) return schema.parse({
                ...data,
                format: empty().format
            });
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${where} has format ${format}, from a newer terragucci. Upgrade this one.`);
        } catch (error) {
            if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo) throw error;
            const issues = error instanceof zod__WEBPACK_IMPORTED_MODULE_8__/* .ZodError */ .G ? error.issues.slice(0, FAULTS_SHOWN) : null;
            const fault = issues ? zod__WEBPACK_IMPORTED_MODULE_9__/* .prettifyError */ .S1({
                issues
            }) : (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error);
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${where} is damaged. Revert the commit that broke it, or ${remedy}.\n${fault}`);
        }
    }
}
function refusalOf(complaint) {
    // GitHub's codes for a branch protection rule and for a ruleset.
    if (/\bGH(006|013)\b/.test(complaint)) {
        return new LedgerRestricted(`The ledger could not be written: a rule of the repository keeps this account from pushing to ${LEDGER_BRANCH}. ` + 'If only a GitHub App may, give this step the inputs app-id and app-private-key. The jobs of a pull request ' + `must not have that key, so \`locks: plan\` and \`ephemeral\` cannot be used with such a rule. git said: ${complaint}`);
    }
    if (/^remote: GitLab: .*protected branch/im.test(complaint)) {
        return new LedgerRestricted(`The ledger could not be written: this account may not push to the protected branch ${LEDGER_BRANCH}. ` + `Use an account that may, as a rule a Maintainer's. git said: ${complaint}`);
    }
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`The ledger could not be written. The token needs the permission contents: write, and no branch rule may ` + `keep it from pushing to ${LEDGER_BRANCH}. git said: ${complaint}`);
}
function folderOf(prefix, applying) {
    return `${encodeURIComponent(applying)}/${prefix === '.' ? 'root' : `in-${encodeURIComponent(prefix)}`}`;
}
const textOf = (data)=>`${JSON.stringify(data, null, 1)}\n`;
const LEDGER_BRANCH = 'terragucci/ledger';
const REF = `refs/heads/${LEDGER_BRANCH}`;
const COMMITTER = 'terragucci <terragucci@localhost>';
/** The ledger's branch, written with plumbing, so that the user's index and working tree are never touched. */ class LedgerBranch {
    git;
    constructor(git){
        this.git = git;
    }
    tip() {
        return (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .tipOf */ .nM)(this.git, LEDGER_BRANCH, {
            history: false
        });
    }
    async read(tip, file, admit) {
        return tip === null ? null : (await this.git.file(tip, file, admit))?.toString() ?? null;
    }
    commit(parent, files, message) {
        // Without the nonce two runs could make the very same commit, and both would win the swap.
        return this.git.write(parent, files, `${message}\n\nNonce: ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}\n`, COMMITTER);
    }
    /** Moves the branch only if it is still at `from`. Returns git's complaint, or null. */ async swap(from, to) {
        const { code, stderr } = await this.git.attempt(await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOrigin */ .TN)(this.git) ? [
            ..._lib_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .PUSH */ .LB,
            `--force-with-lease=${REF}:${from ?? ''}`,
            this.git.remote,
            `${to}:${REF}`
        ] : [
            'update-ref',
            REF,
            to,
            from ?? ''
        ]);
        return code === 0 ? null : stderr.trim();
    }
    /** The error for a complaint of `swap`. */ refusalOf(complaint) {
        const { remote } = this.git;
        if (remote === 'origin') return refusalOf(complaint);
        return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`The copies' records could not be written to ${remote}. Give this job a token that may push to ` + `${LEDGER_BRANCH} there. git said: ${complaint}`);
    }
    async mentions(tip, folder, text) {
        if (tip === null) return false;
        const grep = [
            'grep',
            '--quiet',
            '--fixed-strings',
            '-e',
            text,
            tip,
            '--',
            folder
        ];
        const { code, stderr } = await this.git.attempt(grep);
        if (code !== 0 && code !== 1) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`git grep failed: ${stderr.trim()}`);
        return code === 0;
    }
    async contains(tip, commit) {
        return tip !== null && (await this.git.attempt([
            'merge-base',
            '--is-ancestor',
            commit,
            tip
        ])).code === 0;
    }
}
/**
 * The working directories that the ledger has records of, from the repository's root. Without `fetch`, or where
 * `origin` does not answer, they are those that this clone has seen.
 */ async function recordedDirectories(git, { fetch }) {
    const fetched = fetch ? await new LedgerBranch(git).tip().catch(()=>null) : null;
    const refs = [
        `refs/remotes/origin/${LEDGER_BRANCH}`,
        REF
    ];
    const [tip = ''] = fetched ? [
        fetched
    ] : (await git.run([
        'for-each-ref',
        '--format=%(objectname)',
        ...refs
    ])).split('\n').reverse();
    if (tip === '') return [];
    // The reverse of `folderOf`.
    return (await git.list([
        'ls-tree',
        '-r',
        '-d',
        '-z',
        '--name-only',
        tip
    ])).flatMap((folder)=>{
        const [, name = '', ...deeper] = folder.split('/');
        if (deeper.length > 0) return [];
        if (!name.startsWith('in-')) return name === 'root' ? '.' : [];
        // No run writes a name that cannot be decoded.
        return (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .orUndefined */ .y0)(()=>decodeURIComponent(name.slice('in-'.length))) ?? [];
    });
}


/***/ }),

/***/ 16174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ky: () => (/* binding */ signingWith),
/* harmony export */   NO: () => (/* binding */ TOKEN_REFUSED),
/* harmony export */   ub: () => (/* binding */ withToken)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);

const TOKEN_REFUSED = "GitHub does not accept the token. It is wrong or has expired. A GitHub App's token expires after an hour: " + 'in place of the input token, give the inputs app-id and app-private-key, and terragucci renews it. ' + 'The command line takes them as TERRAGUCCI_APP_ID and TERRAGUCCI_APP_PRIVATE_KEY.';
/** GitHub can refuse a token in its first seconds, until all of its servers know it. */ const SPREAD_MS = 3000;
/** Does `work` with the token of the moment. Where `isRefused` says so of its result, it renews the token once. */ async function withToken(token, work, isRefused) {
    const first = await token.current();
    const result = await work(first);
    if (!isRefused(result)) return result;
    const second = await token.replace(first);
    const again = await work(second);
    return isRefused(again) ? (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(SPREAD_MS).then(()=>work(second)) : again;
}
/** The options by which Octokit signs each attempt of a call with the token of that moment. */ function signingWith(token) {
    const hook = async (request, options)=>{
        const send = (value)=>request({
                ...options,
                headers: {
                    ...options.headers,
                    authorization: `token ${value}`
                }
            }).then((reply)=>({
                    reply,
                    error: null
                }), (error)=>({
                    reply: null,
                    error: error
                }));
        const { reply, error } = await withToken(token, send, (sent)=>sent.error?.status === 401);
        if (error !== null) throw error;
        return reply;
    };
    return {
        authStrategy: ()=>({
                hook
            })
    };
}


/***/ }),

/***/ 80314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ mergeBlobs),
/* harmony export */   AP: () => (/* binding */ ownAuthor),
/* harmony export */   Ef: () => (/* binding */ commitBlobs),
/* harmony export */   LB: () => (/* binding */ PUSH),
/* harmony export */   Zh: () => (/* binding */ writeBlob),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   or: () => (/* binding */ deleteKeptRefs),
/* harmony export */   pf: () => (/* binding */ keepUnderRef)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _ci_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47732);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
// Making commits without moving a branch or touching the index and the working tree, and keeping them on the remote.




/** The variables that make a commit terragucci's own. */ function ownAuthor() {
    const { name, email } = _ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.author;
    return {
        GIT_AUTHOR_NAME: name,
        GIT_AUTHOR_EMAIL: email,
        GIT_COMMITTER_NAME: name,
        GIT_COMMITTER_EMAIL: email
    };
}
/** Stores the content as `git add` would, and returns the blob's id. `file` is relative to the repository. */ async function writeBlob({ git, scratch }, file, content) {
    const copy = node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'blob-')), 'blob');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, content);
    // `--path` makes the file's attributes apply: line endings, or a filter that encrypts it.
    return git.run([
        'hash-object',
        '-w',
        `--path=${file}`,
        copy
    ]);
}
/** The mode and the blob of each file of a commit. */ async function listTree({ git }, commit) {
    const entries = await git.list([
        'ls-tree',
        '-rz',
        commit
    ]);
    return new Map(entries.map((entry)=>{
        const [mode = '', , blob = ''] = entry.slice(0, entry.indexOf('\t')).split(' ');
        return [
            entry.slice(entry.indexOf('\t') + 1),
            {
                mode,
                blob
            }
        ];
    }));
}
/** A commit on `parent` that changes these files alone. */ async function commitBlobs(repository, parent, blobs, message) {
    const { git, scratch } = repository;
    const env = {
        GIT_INDEX_FILE: node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'commit-')), 'index'),
        ...ownAuthor()
    };
    await git.run([
        'read-tree',
        parent
    ], {
        env
    });
    const files = await listTree(repository, parent);
    const input = [
        ...blobs
    ].map(([file, blob])=>`${files.get(file)?.mode ?? '100644'} ${blob}\t${file}\0`).join('');
    await git.run([
        'update-index',
        '-z',
        '--index-info'
    ], {
        env,
        input
    });
    const tree = await git.run([
        'write-tree'
    ], {
        env
    });
    return git.run([
        'commit-tree',
        '--no-gpg-sign',
        '-p',
        parent,
        tree
    ], {
        env,
        input: `${message}\n`
    });
}
/** Applies the change from the blob `from` to `to` onto a third blob. Returns the new blob, or null on a conflict. */ async function mergeBlobs({ git, scratch }, { from, to }, onto) {
    if (onto === from || onto === to) return to;
    const work = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'merge-'));
    const copies = [
        onto,
        from,
        to
    ].map((blob, index)=>({
            blob,
            copy: node_path__WEBPACK_IMPORTED_MODULE_1__.join(work, String(index))
        }));
    for (const { blob, copy } of copies){
        const { code, stdout } = await git.attempt([
            'cat-file',
            'blob',
            blob
        ]);
        // Bytes that are not UTF-8 would not come back the same.
        if (code !== 0 || stdout.includes('\uFFFD')) return null;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, stdout);
    }
    const merged = await git.attempt([
        'merge-file',
        '--stdout',
        ...copies.map(({ copy })=>copy)
    ]);
    return merged.code === 0 ? git.run([
        'hash-object',
        '-w',
        '--stdin'
    ], {
        input: merged.stdout
    }) : null;
}
const PUSH = [
    'push',
    '--quiet',
    '--no-verify',
    '--no-follow-tags',
    '--no-signed',
    '--recurse-submodules=no'
];
/**
 * Keeps a commit from being garbage-collected once its branch is gone, with the ref `FOLDER/COMMIT`, which is neither a
 * branch nor a tag. The ref is made on `origin` if there is one.
 */ async function keepUnderRef(git, folder, commit) {
    const ref = `${folder}/${commit}`;
    await git.run(await (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOrigin */ .TN)(git) ? [
        ...PUSH,
        'origin',
        `${commit}:${ref}`
    ] : [
        'update-ref',
        ref,
        commit
    ]);
}
/** Deletes the refs that `keepUnderRef` made in the folder, except those of the `needed` commits. */ async function deleteKeptRefs(git, folder, needed) {
    const isRemote = await (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .hasOrigin */ .TN)(git);
    const listed = await git.run(isRemote ? [
        'ls-remote',
        'origin',
        `${folder}/*`
    ] : [
        'for-each-ref',
        `${folder}/`
    ]);
    const refs = listed.split('\n').flatMap((line)=>line.split('\t')[1] ?? []).filter((ref)=>!needed.some((commit)=>ref === `${folder}/${commit}`));
    if (refs.length === 0) return;
    if (isRemote) await git.run([
        ...PUSH,
        'origin',
        ...refs.map((ref)=>`:${ref}`)
    ]);
    else await git.run([
        'update-ref',
        '--stdin'
    ], {
        input: refs.map((ref)=>`delete ${ref}\n`).join('')
    });
}


/***/ }),

/***/ 68938:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ findShell),
/* harmony export */   KE: () => (/* binding */ describeExit),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   d1: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87573);
// The shell: running the commands that the user configured, quoting for it, and choosing one for the shim.






/** How long a cancelled command may take to stop. The runner kills a cancelled job after ten seconds. */ const GRACE_MS = 5000;
/** Runs a command with no input or terminal, and captures its output. A cancel reaches every process that it starts. */ async function runCommand({ scratch, signal }, { run, cwd, env, merged }) {
    signal.throwIfAborted();
    // The output goes to files, because a tunnel that the command leaves running would keep a pipe open for ever.
    const directory = node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_3__.join(scratch, 'command-'));
    const [stdout, stderr] = [
        node_path__WEBPACK_IMPORTED_MODULE_3__.join(directory, 'stdout'),
        node_path__WEBPACK_IMPORTED_MODULE_3__.join(directory, 'stderr')
    ];
    const [out, err] = [
        node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync(stdout, 'a', 0o600),
        node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync(stderr, 'a', 0o600)
    ];
    let group;
    let deadline;
    const interrupt = ()=>{
        signalGroup(group, 'SIGINT');
        deadline = setTimeout(signalGroup, GRACE_MS, group, 'SIGKILL');
    };
    signal.addEventListener('abort', interrupt);
    try {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', [
            '-ec',
            run
        ], {
            cwd,
            env,
            detached: true,
            stdio: [
                'ignore',
                out,
                merged ? out : err
            ]
        });
        group = child.pid;
        const [code] = await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit');
        // What a shell starts in the background ignores SIGINT.
        if (signal.aborted) signalGroup(group, 'SIGTERM');
        return {
            code,
            stdout: node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync(stdout, 'utf8'),
            stderr: node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync(stderr, 'utf8')
        };
    } finally{
        signal.removeEventListener('abort', interrupt);
        clearTimeout(deadline);
        for (const file of [
            out,
            err
        ])node_fs__WEBPACK_IMPORTED_MODULE_2__.closeSync(file);
        node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync(directory, {
            recursive: true,
            force: true
        });
    }
}
/** Such as `exited with 2`. */ function describeExit({ code }) {
    return code === null ? 'was ended by a signal' : `exited with ${code}`;
}
function signalGroup(group, name) {
    // It throws where every process of the group has already ended.
    if (group !== undefined) (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .orUndefined */ .y0)(()=>process.kill(-group, name));
}
function shellQuote(text) {
    return `'${text.replaceAll("'", `'\\''`)}'`;
}
/**
 * What follows `#!` in the shim. dash drops every variable with a hyphen in its name, and the binary would then plan
 * on the default of a variable such as `node-count`. With -p, bash reads no start-up file, option or function from
 * the environment.
 */ async function findShell({ cwd, env, signal }) {
    // Without SHLVL, bash takes the socket on its input for an ssh session and runs ~/.bashrc.
    const launch = {
        cwd,
        signal,
        env: {
            PATH: env.PATH,
            SHLVL: '1',
            'TF_VAR_a-b': 'kept'
        }
    };
    const script = 'command -v "$0" && env';
    for (const [program = '', ...flags] of [
        [
            'bash',
            '-p'
        ],
        [
            '/bin/bash',
            '-p'
        ],
        [
            '/bin/sh'
        ]
    ]){
        const answer = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .capture */ .Fg)(program, [
            ...flags,
            '-c',
            script,
            program
        ], launch).catch(()=>null);
        signal?.throwIfAborted();
        const [file = '', ...variables] = answer?.stdout.split('\n') ?? [];
        if (/^\/\S+$/.test(file) && variables.includes('TF_VAR_a-b=kept')) return [
            file,
            ...flags
        ].join(' ');
    }
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('/bin/sh drops variables with a hyphen in their name, and bash was not found. Install bash.');
}


/***/ }),

/***/ 96545:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ commitPath),
/* harmony export */   A4: () => (/* binding */ isIssueApart),
/* harmony export */   CB: () => (/* binding */ threadName),
/* harmony export */   Cp: () => (/* binding */ pullNoun),
/* harmony export */   Ct: () => (/* binding */ useTermsOf),
/* harmony export */   DN: () => (/* binding */ headRefOf),
/* harmony export */   HU: () => (/* binding */ threadOfIssue),
/* harmony export */   K$: () => (/* binding */ threadPath),
/* harmony export */   iD: () => (/* binding */ PullNoun),
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
/* unused harmony export runPath */
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27165);
// A thread is a pull request or an issue, as one number. GitLab numbers the two apart, so there a merge request keeps
// its number, and an issue's thread is its number plus `ISSUES_FROM`.

const ISSUES_FROM = 1_000_000_000;
const threadOfIssue = (number)=>ISSUES_FROM + number;
/** Whether the thread is an issue of a host that numbers its issues apart. */ const isIssueApart = (thread)=>thread > ISSUES_FROM;
/** The number that the host shows. */ const numberOf = (thread)=>thread % ISSUES_FROM;
const PULL_REQUESTS = {
    sign: '#',
    noun: 'pull request',
    refs: 'refs/pull',
    commits: 'commit',
    runs: 'actions/runs',
    // The address of an issue leads on to the pull request with that number.
    pathOf: (thread)=>`issues/${thread}`
};
const MERGE_REQUESTS = {
    sign: '!',
    noun: 'merge request',
    refs: 'refs/merge-requests',
    commits: '-/commit',
    runs: '-/pipelines',
    pathOf: (thread)=>`-/${isIssueApart(thread) ? 'issues' : 'merge_requests'}/${numberOf(thread)}`
};
let terms = PULL_REQUESTS;
/** A process serves one host, so its terms are chosen once, as a locale is. */ function useTermsOf(host) {
    terms = host === 'gitlab' ? MERGE_REQUESTS : PULL_REQUESTS;
}
/** `#12`, or `!12` for a merge request. */ const threadName = (thread)=>`${isIssueApart(thread) ? '#' : terms.sign}${numberOf(thread)}`;
/** `pull request` or `merge request`. */ const pullNoun = ()=>terms.noun;
/** The same, to begin a sentence. */ const PullNoun = ()=>(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l)(terms.noun);
/** The ref at which the host keeps the head of a pull request. */ const headRefOf = (number)=>`${terms.refs}/${number}/head`;
// Pages, below the repository's.
const threadPath = (thread)=>terms.pathOf(thread);
const commitPath = (commit)=>`${terms.commits}/${commit}`;
const runPath = (run)=>`${terms.runs}/${run}`;


/***/ }),

/***/ 68186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   OS: () => (/* binding */ more),
/* harmony export */   SE: () => (/* binding */ MOST_NAMED),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   i2: () => (/* binding */ LONGEST_LINE),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   tb: () => (/* binding */ LONGEST_CODE),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   vQ: () => (/* binding */ unitsText),
/* harmony export */   xE: () => (/* binding */ alert),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);
// Markdown for a note. A user's text enters a note only through these functions, which show it as code wherever a forge
// might find a mention, reference or link in it.


const LONGEST_CODE = 400;
const LONGEST_PROSE = 1000;
const LONGEST_LINE = 1000;
/** Inline code, also for a table's cell. */ function code(text) {
    const line = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text), LONGEST_CODE);
    return /^$|^ | $|[`|<]/.test(line) ? htmlCode(line) : `\`${line}\``;
}
/** Inline code inside HTML, where Markdown's own is not read. */ function htmlCode(text) {
    const line = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text), LONGEST_CODE);
    // GitHub links an email address even when it is spelt in entities, unless a tag divides it.
    const entity = (sign)=>`${sign === '@' ? '<wbr>' : ''}&#${sign.charCodeAt(0)};`;
    return `<code>${line.replace(/[!-,:-@[-`{-~]|(?<=www)\./g, entity)}</code>`;
}
const WORD = /^[("']*[\p{L}\p{M}\p{N}]+(?:[-',][\p{L}\p{M}\p{N}]+)*[)"']*[.,:;?]?$/u;
/** Words that a forge links: `GH-12`, `GL-12`, the key of an issue in another tracker, and the hash of a commit. */ const REFERENCE = /\b(?:[Gg][HhLl]|[A-Z][A-Z\d]+)-\d|\b[\dA-Fa-f]{7,}\b/;
/** A sentence on one line. Every word that is not plain, such as a path, becomes code. */ function prose(text) {
    const words = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(text).join(' '), LONGEST_PROSE).split(/ +/);
    return words.map((word, index)=>{
        const startsList = index === 0 && /^\d+[.)]$/.test(word);
        if (word === '' || WORD.test(word) && !REFERENCE.test(word) && !startsList) return word;
        const [, body = word, stop = ''] = (startsList ? null : /^(.+?)([.,:;]?)$/.exec(word)) ?? [];
        return code(/^`([^`]+)`$/.exec(body)?.[1] ?? body) + stop;
    }).join(' ');
}
/** A block of code, from lines that went through `visible`. */ function fenced(language, lines) {
    const body = lines.map((line)=>(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(line, LONGEST_LINE)).join('\n')// GitHub ends any block at 255 backticks, however many opened it.
    .replace(/(`{200})`/g, `$1${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeOf */ .FP)('`')}`)// terragucci keeps its own records in the note's HTML comments, so no value may look like one.
    .replaceAll('<!--', `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeOf */ .FP)('<')}!--`);
    const longest = (body.match(/`+/g) ?? []).reduce((length, run)=>Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
function details(summary, body, open = false) {
    return `<details${open ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function alert(kind, ...blocks) {
    return `[!${kind}]\n${blocks.join('\n\n')}`.split('\n').map((line)=>`> ${line}`.trimEnd()).join('\n');
}
function table(head, rows) {
    const used = head.map((_, column)=>rows.some((row)=>row[column]));
    const line = (cells)=>`| ${cells.filter((_, column)=>used[column]).join(' | ')} |`;
    return [
        head,
        head.map(()=>':--'),
        ...rows
    ].map(line).join('\n');
}
function link(text, url) {
    return `[${text}](${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(url).replace(/[\s()<>\\"`]/g, (sign)=>`%${Buffer.from(sign).toString('hex')}`)})`;
}
function more(count) {
    return `and ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} more`;
}
const MOST_NAMED = 3;
/** Such as `a, b` or `40 units (a, b, c, and 37 more)`. `quote` formats a path. */ function unitsText(paths, quote) {
    const named = paths.slice(0, MOST_NAMED).map((path)=>quote(path)).join(', ');
    return paths.length <= MOST_NAMED ? named : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(paths.length, 'unit')} (${named}, ${more(paths.length - MOST_NAMED)})`;
}


/***/ }),

/***/ 7325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ published),
/* harmony export */   L: () => (/* binding */ failureReport)
/* harmony export */ });
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96545);
// The report as it leaves the program, with `--json` or as a job's output.

/** The report as users get it. Inside the program its numbers are threads (see lib/threads.ts), which no host shows. */ function published(report) {
    const { drift } = report;
    const waves = report.waves.map((wave)=>{
        const issues = wave.asked_on.filter(_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .isIssueApart */ .A4).map(_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl);
        return {
            ...wave,
            asked_on: wave.asked_on.map(_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl),
            ...issues.length > 0 && {
                asked_on_issues: issues
            }
        };
    });
    return {
        ...report,
        waves,
        drift: drift && {
            ...drift,
            issue: drift.issue && (0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)(drift.issue)
        }
    };
}
/** The report of a run that stopped before it had one of its own. */ function failureReport(command, directory, error) {
    return {
        schema: 1,
        command,
        directory,
        commit: null,
        outdated: null,
        ahead: null,
        locks: [],
        drift: null,
        roots: [],
        waves: [],
        warnings: [],
        errors: [
            error
        ]
    };
}


/***/ }),

/***/ 99021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HX: () => (/* binding */ differsFromWhole),
  Qf: () => (/* binding */ renderPlainText),
  bF: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./core/gate/freezes.js
var gate_freezes = __webpack_require__(15416);
// EXTERNAL MODULE: ./core/units/claim.js
var claim = __webpack_require__(66738);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./lib/group.js
var lib_group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./report/cautions.js
var cautions = __webpack_require__(56177);
// EXTERNAL MODULE: ./report/diff.js + 1 modules
var diff = __webpack_require__(68547);
// EXTERNAL MODULE: ./report/drift.js
var drift = __webpack_require__(48520);
// EXTERNAL MODULE: ./report/groups.js + 1 modules
var report_groups = __webpack_require__(54888);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/summary.js
var report_summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./report/waves.js
var report_waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./report/next-step.js
// What to do next, in plain text: how to approve a wave, and the line that ends the terminal view.





function afterDrift(report) {
    const drifted = (0,tally/* withStatus */.zC)(report.roots, 'drifted');
    const [first] = drifted;
    if (first === undefined) return 'Nothing more to do.';
    const { issue, pull_request: pull } = report.drift ?? {};
    const fixes = drifted.flatMap(({ drift })=>drift.flatMap((resource)=>resource.fixes));
    const edits = pull ? `merge ${(0,threads/* pullNoun */.Cp)()} ${(0,threads/* threadName */.CB)(pull)}` : 'review and commit the edits';
    const mayWrite = fixes.length === 0 && drifted.some(({ drift })=>drift.some(({ deleted })=>!deleted));
    const other = mayWrite ? 'run terragucci drift --fix' : 'change the code';
    const keep = fixes.some(({ written })=>written) ? edits : other;
    const undo = (0,drift/* undoCommand */.Eb)(first.path, (0,drift/* driftContextOf */.e3)({
        ...report,
        directory: '.'
    }));
    return `${issue ? `Issue ${(0,threads/* threadName */.CB)(issue)} lists it. ` : ''}Next: to keep a change, ${keep}. To undo one, run: ${undo}`;
}
function nextStep(report) {
    const { command, roots, waves } = report;
    const isOutsideRollout = [
        'export',
        'unlock',
        'restore',
        'ephemeral'
    ].includes(command);
    if ((0,report_summary/* exitCodeOf */.F)(report) === 1) {
        if (isOutsideRollout) return 'Next: fix what failed, then run the command again.';
        return `Next: fix what failed, then run terragucci ${command === 'status' ? 'apply' : command} again.`;
    }
    if (command === 'drift') return afterDrift(report);
    const held = waves.filter(({ status })=>status === 'held');
    // A hotfix comes first, and a wave that an approval frees comes before one that waits whatever is approved.
    const free = held.filter((wave)=>!(0,report_waves/* isWaiting */.Gu)(wave));
    const next = free.find(({ first })=>first) ?? free[0];
    if (next?.approved_by.length === 0) return nextApproval(next);
    if (next) return `Next: run ${next.errand?.command ?? 'terragucci apply'} to go on.`;
    if (held[0]) return afterWait(held[0]);
    const released = waves.find(({ status, errand })=>status === 'planned' && errand)?.errand;
    if (command === 'status' && released) return `Next: run ${released.command} to go on.`;
    const [restored] = roots;
    if (command === 'restore' && restored && waves.some(({ status })=>status === 'applied')) {
        return `Next: to bring it and its readers in line with the code, run: ${(0,drift/* undoCommand */.Eb)(restored.path, {
            flags: []
        })}`;
    }
    if (isOutsideRollout) return 'Nothing more to do.';
    const moving = (0,report_waves/* migrationsIn */.nm)(report, 'pending', 'planned');
    if ((0,tally/* withStatus */.zC)(roots, 'pending', 'changes', 'deferred', 'drifted').length + moving.length === 0) {
        const parked = (0,tally/* withStatus */.zC)(roots, 'parked').length > 0;
        return parked ? 'Next: a parked unit runs once it is no longer excluded.' : 'Nothing more to do.';
    }
    if (command === 'detect') return 'Next: run terragucci plan, with the same flags, to see the changes.';
    if (command === 'plan') return 'Next: merge the change. Then terragucci apply rolls it out, wave by wave.';
    return 'Next: run terragucci apply to go on.';
}
const optionText = (option, where)=>(0,report_waves/* approvalInstruction */.qv)(option, where) + (option.command === null ? '.' : `: ${option.command}`);
function whereToComment({ asked_on }) {
    return asked_on.length === 0 ? '' : ` on ${asked_on.map(threads/* threadName */.CB).join(' or ')}`;
}
function gateText(wave, { command }) {
    const options = (0,report_waves/* openApprovalOptions */.C8)(wave);
    const isAhead = ({ mode })=>command === 'plan' && mode !== 'environment';
    return [
        ...wave.digest !== null && options.every((option)=>option.command === null) ? [
            `Digest: ${wave.digest}`
        ] : [],
        ...wave.approved_by.length > 0 ? [
            `Approved by ${wave.approved_by.join(', ')}`
        ] : [],
        ...(0,report_waves/* isWaiting */.Gu)(wave) ? [
            `It applies only once ${(0,report_waves/* waitEnd */.H1)(wave)}. No approval changes that.`
        ] : [],
        ...(wave.waits ?? []).map(({ reason })=>`  ${reason}`),
        ...(0,report_waves/* thawCommands */.j4)(wave).map(report_waves/* howToThaw */.or),
        ...(0,report_waves/* approvalHolds */.qg)(wave).map((hold)=>`Needs an approval whatever gate says: ${hold}`),
        ...wave.missing,
        ...options.map((option)=>`To approve${isAhead(option) ? ' ahead' : ''}, ${optionText(option, whereToComment(wave))}`)
    ];
}
function aheadText(report) {
    const lines = (0,report_waves/* aheadOptions */.Q5)(report).map((option)=>`To approve ${(0,report_waves/* aheadScope */.a1)(report)} at once, ${optionText(option, '')}`);
    return lines.length === 0 ? [] : [
        ...lines,
        report_waves/* AHEAD_TERMS */.gk
    ];
}
function afterWait(held) {
    const approval = (0,report_waves/* openApprovalOptions */.C8)(held).length > 0 ? ' It also needs an approval, which can be given now.' : '';
    return `Next: once ${(0,report_waves/* waitEnd */.H1)(held)}, run ${held.errand?.command ?? 'terragucci apply'}.${approval}`;
}
function nextApproval(held) {
    const [option] = (0,report_waves/* openApprovalOptions */.C8)(held);
    const again = held.errand?.command ?? 'terragucci apply';
    if (option === undefined) return `Next: run ${again} to go on.`;
    const then = held.errand ? `${option.command === null ? '' : '.'} Then run: ${again}` : '';
    const resume = option.mode === 'ledger' || option.mode === 'sealed' ? ` && ${again}` : then;
    return `Next: review ${held.errand?.name ?? `wave ${held.number}`}, then ${optionText(option, whereToComment(held))}${resume}`;
}

// EXTERNAL MODULE: ./report/progress.js
var progress = __webpack_require__(20152);
// EXTERNAL MODULE: ./report/stages.js
var stages = __webpack_require__(64212);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./report/warnings.js
var warnings = __webpack_require__(40982);
;// CONCATENATED MODULE: ./report/terminal.js
// A report for a terminal or a job's log.


















const STYLES = {
    bold: 1,
    dim: 2,
    red: 31,
    green: 32,
    yellow: 33
};
const SIGN_STYLES = {
    '-': 'red',
    '+': 'green',
    '!': 'yellow',
    '#': 'dim'
};
const BLANK = [
    ''
];
const INDENT = '    ';
const MOST_CAUTIONS = 20;
const newView = (full)=>({
        full,
        shortened: false,
        shared: false
    });
function renderTerminal(report, options) {
    const { colour, full = false, whereWhole = 'The flag --full prints the whole plan.' } = options;
    const view = newView(full);
    const failed = (0,report_summary/* exitCodeOf */.F)(report) === 1;
    const body = [
        ...waveLines(report, view),
        ...warningLines(report),
        ...cautionLines(report, view)
    ];
    const why = view.shortened ? 'This view is shortened.' : 'Units with the same change share a diff.';
    const lines = [
        ...body,
        ...noticeLines(report),
        ...view.shortened || view.shared ? [
            [
                `${why} ${whereWhole}`,
                'dim'
            ]
        ] : [],
        ...report.errors.length > 0 ? [] : [
            [
                `${(0,report_summary/* summaryLine */.d)(report)}.`,
                failed ? 'red' : 'bold'
            ]
        ],
        [
            nextStep(report)
        ]
    ];
    return painted(lines, colour);
}
/** The report in plain text without the next step. The outcome comes first, in case the end is cut off. */ function renderPlainText(report, { full = false } = {}) {
    const view = newView(full);
    const summary = report.errors.length > 0 ? [] : [
        [
            `${(0,report_summary/* summaryLine */.d)(report)}.`
        ],
        BLANK
    ];
    const top = [
        ...summary,
        ...noticeLines(report),
        ...cautionLines(report, view),
        ...warningLines(report)
    ];
    const lines = [
        ...top,
        ...waveLines(report, view)
    ];
    return painted(view.shortened ? [
        ...lines,
        [
            "This view is shortened. The run's log has the whole plan."
        ]
    ] : lines, false);
}
/** Whether the terminal view lacks any line of any unit's own diff. */ function differsFromWhole(report) {
    const view = newView(false);
    waveLines(report, view);
    cautionLines(report, view);
    return view.shortened || view.shared;
}
function painted(lines, colour) {
    const paint = ([text, style])=>{
        const safe = (0,report_text/* escapeRunnerCommands */.WF)((0,report_text/* visible */.RK)(text));
        return colour && style && safe ? `\x1b[${STYLES[style]}m${safe}\x1b[0m\n` : `${safe}\n`;
    };
    return lines.map(paint).join('');
}
function waveLines(report, view) {
    const ahead = aheadText(report).map((text)=>[
            text
        ]);
    return [
        ...(0,report_waves/* sectionsOf */.Ks)(report).flatMap((section, index, all)=>{
            const stage = (0,report_waves/* stageStartedBy */.$m)(section, all[index - 1]);
            const title = stage ? [
                [
                    `Stage ${stage.number}: ${stage.name}`,
                    'bold'
                ],
                BLANK
            ] : [];
            return [
                ...title,
                ...sectionLines(section, report, view),
                BLANK
            ];
        }),
        ...stageLines(report),
        ...(0,tally/* afterFailure */.HP)(report).flatMap(([label, paths])=>[
                [
                    `${label}: ${(0,markdown/* unitsText */.vQ)(paths, String)}`
                ],
                BLANK
            ]),
        ...ahead.length > 0 ? [
            ...ahead,
            BLANK
        ] : [],
        ...lockLines(report),
        ...freezeLines(report)
    ];
}
/** Where each change has got to. A preview has got nowhere yet. */ function stageLines(report) {
    if (report.command !== 'apply' && report.command !== 'status') return [];
    return (0,report_waves/* wavesByRollout */.H$)(report).flatMap(([rollout, waves])=>{
        const lines = (0,stages/* stagesOf */.Z)(waves).map(({ number, name, text })=>[
                `  ${number}. ${name}  ${text}`
            ]);
        return lines.length === 0 ? [] : [
            [
                `Stages${rollout && ` of rollout ${rollout}`}`,
                'bold'
            ],
            ...lines,
            BLANK
        ];
    });
}
function noticeLines(report) {
    const notices = [
        ...report.outdated === null ? [] : labelled('Outdated: ', report.outdated, 'yellow'),
        ...report.warnings.flatMap((warning)=>labelled('Warning: ', warning, 'yellow')),
        ...report.errors.flatMap((error)=>labelled('Error: ', error, 'red'))
    ];
    return notices.length > 0 ? [
        ...notices,
        BLANK
    ] : [];
}
function labelled(label, text, style) {
    return (0,report_text/* linesOf */.Dx)(text).map((line, index)=>[
            line && (index === 0 ? label : ' '.repeat(label.length)) + line,
            style
        ]);
}
function sectionLines({ wave, rollout, roots }, report, view) {
    const units = unitLines(roots, report, view);
    if (report.command === 'drift') return units;
    if (!wave) return [
        [
            'In no wave',
            'bold'
        ],
        ...units
    ];
    const state = report.command === 'detect' ? (0,report_text/* plural */.LS)(wave.roots.length, 'unit') : (0,report_waves/* waveStatusText */.P1)(wave, roots);
    const owner = wave.errand?.name ?? (rollout === null ? null : `rollout ${rollout}`);
    const title = `Wave ${wave.number}${owner === null ? '' : ` of ${owner}`}${wave.moves ? ', migrations' : ''}${wave.first ? ', hotfix' : ''}: ${state}`;
    const moves = (0,report_waves/* moveRows */.vX)(wave).map((row)=>[
            `  ${(0,report_waves/* moveText */.nQ)(row)}`
        ]);
    const cost = (0,tally/* waveCostText */.gC)(wave, roots);
    const sum = cost === null ? [] : labelled('  Cost: ', cost);
    return [
        [
            title,
            'bold'
        ],
        ...moves,
        ...units,
        ...sum,
        ...gateLines(wave, report)
    ];
}
function howReached({ direct, reasons }) {
    return (0,claim/* onlyMayRead */.Q5)(reasons) ? 'may read a changed file' : direct ? 'direct' : 'dependent';
}
/** Units share a diff where they get the same change. A unit without a diff has a line of its own. */ function unitLines(roots, report, view) {
    const skipped = view.full || roots.filter(tally/* isSkipped */.JR).length < 2 ? [] : roots.filter(tally/* isSkipped */.JR);
    const rest = skipped.length > 0 ? roots.filter((root)=>!(0,tally/* isSkipped */.JR)(root)) : roots;
    const groups = view.full || report.command === 'drift' ? rest.map(report_groups/* groupOfOne */.LO) : (0,report_groups/* groupUnits */.be)(rest);
    const lines = groups.flatMap((group)=>(0,report_groups/* hasDiff */.EB)(group.changes) ? [
            group
        ] : group.units.map(({ root })=>(0,report_groups/* groupOfOne */.LO)(root))).flatMap((group)=>[
            ...group.units.length > 1 ? groupLines(group, report) : rootLines(group.sample, report),
            ...diffLines(group, report, view).map(signed)
        ]);
    return [
        ...lines,
        ...skippedLines(skipped)
    ];
}
/** A network can have hundreds of unaffected dependents, and the same is true of each. */ function skippedLines(roots) {
    const [first] = roots;
    if (first === undefined) return [];
    return [
        [
            `  ${(0,report_text/* plural */.LS)(roots.length, 'unit')}  ${(0,tally/* outcomeOf */.sG)(first)}`
        ],
        ...labelled(INDENT, first.cause ?? ''),
        ...labelled(INDENT, roots.map(({ path })=>path).join(', '), 'dim')
    ];
}
const signed = (line)=>[
        line && INDENT + line,
        SIGN_STYLES[line.charAt(0)]
    ];
function diffLines(group, { command }, view) {
    const { sample, units, changes } = group;
    if (command === 'drift') return (0,drift/* driftLines */.$m)(sample.drift);
    if (view.full) return (0,diff/* wholeDiffOf */.gI)(changes);
    const { lines, whole } = (0,diff/* diffOf */.n_)(changes);
    view.shortened ||= !whole || !group.whole;
    view.shared ||= units.length > 1;
    return lines;
}
function rootLines(root, report) {
    const facts = [
        ...commonFacts(root, report),
        ...ownFacts(root)
    ];
    return [
        [
            `  ${root.path}  ${facts.join('; ')}`,
            styleOf(root)
        ],
        ...detailsOf(root, report).flat()
    ];
}
/** What all the units have is said once, and the rest beside each unit. */ function groupLines(group, report) {
    const { sample, units } = group;
    const areFactsShared = (0,report_groups/* sharedText */.b8)(group, (root)=>ownFacts(root).join()) !== null;
    const facts = [
        ...commonFacts(sample, report),
        ...areFactsShared ? ownFacts(sample) : []
    ];
    const details = units.map(({ root })=>detailsOf(root, report));
    const counts = (0,lib_group/* groupBy */.$z)(details.flatMap((blocks)=>[
            ...new Set(blocks.map(String))
        ]), String);
    const isShared = (block)=>counts.get(String(block))?.length === units.length;
    const unit = ({ root, values }, place)=>{
        const own = [
            ...values.map((value, index)=>`${(0,report_groups/* placeholder */.qf)(index)} = ${value}`),
            ...areFactsShared ? [] : ownFacts(root)
        ];
        const lines = (details[place] ?? []).filter((block)=>!isShared(block)).flat();
        return [
            [
                `${INDENT}${root.path}  ${own.join('; ')}`.trimEnd()
            ],
            ...lines.map(([text, style])=>[
                    `  ${text}`,
                    style
                ])
        ];
    };
    return [
        [
            `  The same change in ${(0,report_text/* plural */.LS)(units.length, 'unit')}: each ${facts.join('; ')}`,
            styleOf(sample)
        ],
        ...units.flatMap(unit),
        ...(details[0] ?? []).filter(isShared).flat()
    ];
}
const styleOf = ({ status })=>status === 'failed' ? 'red' : undefined;
/** The facts that are equal for all units of a group. */ function commonFacts(root, report) {
    const { command } = report;
    return [
        ...command === 'detect' && root.status === 'pending' ? [
            howReached(root)
        ] : [
            (0,tally/* outcomeOf */.sG)(root)
        ],
        ...(0,tally/* isDeleted */.oy)(root, report) ? [
            'deleted unit'
        ] : [],
        ...root.provisional && root.forecast === null && !(0,tally/* isSkipped */.JR)(root) && command === 'plan' ? [
            'provisional'
        ] : []
    ];
}
function ownFacts(root) {
    const planned = (0,tally/* plannedReads */.qj)(root);
    return [
        ...root.cost === null ? [] : [
            (0,tally/* costText */.rs)(root)
        ],
        ...planned.length > 0 ? [
            `on the planned outputs of ${planned.join(', ')}`
        ] : [],
        ...root.terragrunt.stack_file === null ? [] : [
            `from ${root.terragrunt.stack_file}`
        ]
    ];
}
/** The reasons, the cause and each remark, as a block of lines. */ function detailsOf(root, { command }) {
    const yellow = (label, texts = [])=>texts.map((text)=>labelled(`${INDENT}${label}: `, text, 'yellow'));
    return [
        ...(command === 'detect' || command === 'plan' ? root.reasons : []).map((it)=>labelled(INDENT, it, 'dim')),
        ...root.cause === null ? [] : [
            labelled(INDENT, root.cause)
        ],
        ...root.progress.length > 0 ? [
            [
                ...labelled(INDENT, (0,progress/* progressText */.l)(root.progress)),
                ...(0,progress/* progressLines */.L)(root.progress).map(signed)
            ]
        ] : [],
        ...(0,tally/* replaceText */.ee)(root, (addresses)=>addresses.join(', ')).map((text)=>labelled(INDENT, text)),
        ...(0,tally/* unknownText */.qL)(root, (names)=>names.join(', ')).map((text)=>labelled(INDENT, text)),
        ...yellow('The policy would deny', root.forecast ? root.policy?.deny : []),
        ...yellow('Policy warning', root.policy?.warn),
        ...yellow('Note', [
            ...(0,tally/* owedText */.dW)(root, (paths)=>paths.join(', ')),
            ...root.remarks
        ])
    ];
}
function warningLines({ roots }) {
    return (0,warnings/* warningsOf */.n)(roots).flatMap(({ summary, detail, addresses, paths })=>[
            ...labelled('Warning: ', summary, 'yellow'),
            ...detail.trim() === '' ? [] : labelled(INDENT, detail),
            ...addresses.length > 0 ? labelled(`${INDENT}At: `, addresses.join(', '), 'dim') : [],
            ...labelled(`${INDENT}In: `, paths.join(', '), 'dim'),
            BLANK
        ]);
}
function cautionLines({ roots }, view) {
    const first = (items, render)=>{
        const most = view.full ? Infinity : MOST_CAUTIONS;
        view.shortened ||= items.length > most;
        const rest = items.length > most ? [
            [
                `  ${(0,markdown/* more */.OS)(items.length - most)}`
            ]
        ] : [];
        return [
            ...items.slice(0, most).flatMap(render),
            ...rest
        ];
    };
    const list = (caution, style)=>caution ? [
            [
                caution.title,
                style
            ],
            ...first(caution.items, (item)=>[
                    [
                        `  ${item}`
                    ]
                ]),
            BLANK
        ] : [];
    return [
        ...list((0,cautions/* lossesOf */.Rr)(roots, String), 'red'),
        ...first((0,cautions/* renamesOf */.fD)(roots, String), ({ sentence, block })=>[
                [
                    sentence
                ],
                ...labelled('  ', block),
                BLANK
            ]),
        ...list((0,cautions/* undoneDriftOf */.uq)(roots, String), 'yellow'),
        ...(0,tally/* forecastsIn */.GD)(roots).length > 0 ? [
            [
                tally/* FORECAST_TERMS */.SO,
                'dim'
            ],
            BLANK
        ] : []
    ];
}
function gateLines(wave, report) {
    const lines = [];
    if (wave.preview && wave.preview.differences.length > 0) {
        lines.push([
            `  This differs from the preview in ${(0,threads/* pullNoun */.Cp)()} ${wave.preview.pull_request}:`,
            'yellow'
        ]);
        for (const { root, resource, attribute, previewed, planned } of wave.preview.differences){
            const values = `previewed ${previewed ?? 'no value'}, now ${planned ?? 'no value'}`;
            lines.push([
                `    ${root}  ${resource}${attribute === null ? '' : `  ${attribute}`}: ${values}`,
                'yellow'
            ]);
        }
    } else if (wave.preview) lines.push([
        `  No difference from the preview in ${(0,threads/* pullNoun */.Cp)()} ${wave.preview.pull_request}.`
    ]);
    if (wave.unstable.length > 0) {
        lines.push([
            '  These values differ on every plan, so no approval can match the next one:',
            'yellow'
        ]);
        for (const { root, resource, attribute } of wave.unstable)lines.push([
            `    ${root}  ${resource}  ${attribute}`
        ]);
        lines.push([
            `  Make them stable, or set the ${ci_terms/* ciTerms */.wl.input('plan-key')} so that the approved plans are kept.`
        ]);
    }
    return [
        ...lines,
        ...gateText(wave, report).map((text)=>[
                `  ${text}`
            ])
    ];
}
function freezeLines({ freezes = [] }) {
    return freezes.flatMap((freeze)=>[
            [
                'Freeze',
                'bold'
            ],
            [
                `  ${(0,gate_freezes/* freezeText */.BG)(freeze)}`
            ],
            [
                `  ${(0,report_waves/* howToThaw */.or)(freeze.command)}`
            ],
            BLANK
        ]);
}
function lockLines({ locks }) {
    return locks.flatMap(({ pull_request, roots })=>[
            [
                `Locked by ${(0,threads/* pullNoun */.Cp)()} ${(0,threads/* threadName */.CB)(pull_request)}`,
                'bold'
            ],
            ...roots.map((root)=>[
                    `  ${root}`
                ]),
            BLANK
        ]);
}


/***/ }),

/***/ 11956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ findWorkingDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3935);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24608);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21403);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8734);
// Finds the working directory that a run belongs to. In any other folder the run would go without that directory's
// rules, and would start a second ledger.









const HOW_TO_SEPARATE = `To make a folder a working directory of its own, commit a ${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2} in it, which may be empty.`;
/** The nearest working directory at or above `directory`, as an absolute path. */ async function findWorkingDirectory(search) {
    const start = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .realDirectory */ .Ut)(search.directory);
    if ((0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .hasConfig */ .jx)(start) && !isCopy(start)) return start;
    const git = await _lib_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .Git */ .TU.open(start, (0,_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .inheritable */ .c5)(search.env), search.gitLogin);
    const name = (dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.relative(git.root, dir) || '.';
    // Terragrunt's copies of the repository have its terragucci.yml too.
    const chain = upwards(start, git.root).filter((dir)=>!isCopy(name(dir)));
    const { configured, recorded, automated } = await findKnownDirectories(git, chain);
    const known = [
        ...new Set([
            ...configured,
            ...recorded,
            ...search.isNew ? [] : automated
        ])
    ];
    const nearest = chain.find((dir)=>known.includes(dir) || automated.includes(dir));
    if (nearest !== undefined && (nearest === start || !search.isNamed)) {
        const outer = chain.find((dir)=>configured.includes(dir)) ?? nearest;
        if (outer === nearest || await excludes(outer, nearest)) return nearest;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${name(nearest)} has a ledger or a workflow of its own, but is inside the working directory at ${shown(name(outer))}, ` + `whose rules its units come under. Run the command there. ${HOW_TO_SEPARATE}`);
    }
    if (search.isNamed) {
        const outer = chain.find((dir)=>configured.includes(dir) || recorded.includes(dir));
        if (outer !== undefined && !await excludes(outer, start)) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${name(start)} is inside the working directory at ${shown(name(outer))}, whose rules and ledger its units come under. ` + `Name that folder instead, and choose units with --unit. ${HOW_TO_SEPARATE}`);
        }
    }
    const inside = (dir)=>known.filter((other)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(dir, other));
    const top = search.isNamed ? undefined : rootConfigurationIn(chain);
    if (top !== undefined && inside(top).length === 0) return top;
    const others = search.isNamed || search.isNew ? inside(start) : known;
    if (others.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`No working directory is at or above ${shown(name(start))}. This repository has ${others.map(name).sort().join(', ')}: ` + `run the command there, or name that folder with --working-dir or the input working-directory. ${HOW_TO_SEPARATE}`);
    }
    const superproject = search.isNamed ? '' : await git.run([
        'rev-parse',
        '--show-superproject-working-tree'
    ]);
    if (superproject !== '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`This is a submodule of ${superproject}. Run the command there. ${HOW_TO_SEPARATE}`);
    return start;
}
/** The working directories by what marks them: a terragucci.yml, a workflow of `init`, or a ledger. All are absolute. */ async function findKnownDirectories(git, chain) {
    const absolute = (dirs)=>dirs.map((dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(git.root, dir)).filter((dir)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir));
    const files = await git.run([
        'ls-files',
        '-z',
        '--',
        `:(glob)**/${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2}`
    ], {
        env: GLOBS
    });
    const folders = files.split('\0').flatMap((file)=>file === '' ? [] : node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file));
    const configured = [
        ...chain,
        ...absolute(folders)
    ].filter(_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .hasConfig */ .jx);
    const { automatedDirectories } = await Promise.all(/* import() */[__webpack_require__.e(6698), __webpack_require__.e(3429)]).then(__webpack_require__.bind(__webpack_require__, 26698));
    const automated = absolute(await automatedDirectories(git.root));
    const seen = absolute(await (0,_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedDirectories */ .as)(git, {
        fetch: false
    }));
    // The usual run, at a root that this clone knows as the only working directory, does not wait for `origin`.
    const known = new Set([
        ...configured,
        ...automated,
        ...seen
    ]);
    const isAlone = chain.length === 1 && known.size === 1 && known.has(git.root);
    const recorded = isAlone ? seen : absolute(await (0,_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedDirectories */ .as)(git, {
        fetch: true
    }));
    return {
        configured,
        automated,
        recorded
    };
}
const shown = (name)=>name === '.' ? "the repository's root" : name;
const GLOBS = {
    GIT_LITERAL_PATHSPECS: '0'
};
function upwards(start, root) {
    return start === root || !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, start) ? [
        start
    ] : [
        start,
        ...upwards(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(start), root)
    ];
}
const isCopy = (dir)=>dir.split('/').some((each)=>each === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX || _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CACHES */ .Io.includes(each));
/** Before the first run, only the file that the units include tells where they belong. */ function rootConfigurationIn(chain) {
    const has = (file)=>(dir)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, file));
    return chain.find(has('root.hcl')) ?? chain.slice(1).findLast(has(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP));
}
/** Whether the working directory `outer` leaves every unit of `inner` alone. */ async function excludes(outer, inner) {
    return (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)((await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__.loadConfig)(outer)).terragrunt.exclude)(`${node_path__WEBPACK_IMPORTED_MODULE_1__.relative(outer, inner)}/\0/\0`);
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


/***/ })

};
