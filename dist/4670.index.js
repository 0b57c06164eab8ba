export const id = 4670;
export const ids = [4670,7558];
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

/***/ 93765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ki: () => (/* binding */ shownPlanSchema),
/* harmony export */   sv: () => (/* binding */ shownPlanOf),
/* harmony export */   xb: () => (/* binding */ compareShownPlans)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5507);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60390);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30378);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70044);
// Records the outline of a plan, which holds no more than a note shows, so that a later plan can be compared with it.





const shown = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable();
/** The name is null for the value of an output. */ const attributeSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    shown,
    shown
]);
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(attributeSchema)
]);
const shownPlanSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    changes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(entrySchema)
});
const NO_CHANGE = 'no change';
function shownPlanOf(plan, secrets, options) {
    const { resources, outputs } = (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlinePlan */ .u)(plan, secrets, options);
    const changes = resources// Whether a data source is read while planning or while applying makes no difference to the estate.
    .filter(({ action })=>action !== 'read').map(({ address, action, moved_from, importing, attributes })=>{
        const imported = importing && action !== 'import' ? ', import' : '';
        const moved = moved_from === null ? '' : `${action === 'move' ? '' : ', move'} from ${moved_from}`;
        const kept = action === 'delete' ? [] : attributes;
        return [
            address,
            action + imported + moved,
            kept.map(({ name, before, after })=>[
                    name,
                    before,
                    after
                ])
        ];
    });
    const values = outputs.map(({ name, action, before, after })=>{
        return [
            `output.${name}`,
            action,
            action === 'delete' ? [] : [
                [
                    null,
                    before,
                    after
                ]
            ]
        ];
    });
    return {
        version: 1,
        changes: [
            ...changes,
            ...values
        ]
    };
}
/** Where the later plan differs from the previewed one, as far as what was shown of them can tell. */ function compareShownPlans(previewed, planned) {
    return paired(previewed.changes, planned.changes).flatMap(([resource, was, is])=>{
        if (was && is && was[1] === is[1]) return attributeDifferences(resource, was[2], is[2]);
        // An update of only unknown values disappears if those turn out to be the old values.
        if (!is && was?.[1] === 'update' && was[2].length > 0 && was[2].every(isUnknown)) return [];
        return [
            {
                resource,
                attribute: null,
                previewed: was?.[1] ?? NO_CHANGE,
                planned: is?.[1] ?? NO_CHANGE
            }
        ];
    });
}
function attributeDifferences(resource, previewed, planned) {
    // Where one side shows a single line for a whole object, its parts on the other side cannot be compared.
    const hidden = [
        ...previewed,
        ...planned
    ].filter(([, ...values])=>values.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP));
    const wholes = new Set([
        ...previewed.filter(isUnknown),
        ...hidden
    ].map(([name])=>name));
    const unknown = new Set(previewed.filter(isUnknown).map(([name])=>name));
    const partsOf = (attributes)=>new Set(attributes.flatMap(([name])=>parentsOf(name)));
    const split = partsOf([
        ...previewed,
        ...planned
    ]);
    return paired(previewed, planned).flatMap(([attribute, was, is])=>{
        const differ = (previewed, planned)=>[
                {
                    resource,
                    attribute,
                    previewed,
                    planned
                }
            ];
        if (was && is) {
            if (!agree(was[2], is[2])) return differ(was[2], is[2]);
            // An excerpt starts where the sides differ, so it moves once an unknown value is known.
            return agree(was[1], is[1]) || was[2]?.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) ? [] : differ(stepOf(was), stepOf(is));
        }
        if (unknown.has(attribute) || parentsOf(attribute).some((parent)=>wholes.has(parent))) return [];
        if (attribute !== null && wholes.has(attribute) && split.has(attribute)) return [];
        return differ(newValueText(was), newValueText(is));
    });
}
function isUnknown([, , after]) {
    return after === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
}
function parentsOf(name) {
    return name === null ? [] : [
        ...name.matchAll(/[.[]| \(line /g)
    ].map(({ index })=>name.slice(0, index));
}
function stepOf([, before, after]) {
    return `${before ?? 'null'} -> ${after ?? 'null'}`;
}
function newValueText(attribute) {
    if (!attribute) return NO_CHANGE;
    return attribute[2] ?? (attribute[1] === null ? 'a change' : 'null');
}
function agree(previewed, planned) {
    if (previewed === planned || previewed === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) return true;
    if (previewed === null || planned === null) return false;
    if (planned === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP || previewed === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP) return planned !== _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    if (previewed.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) && (previewed + planned).includes(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ELLIPSIS */ .Gr)) return true;
    // One run may know a secret that the other did not meet.
    return fits(planned, previewed.replaceAll(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP)) || fits(previewed, planned);
}
/** Whether `text` is `pattern` with anything in the place of each secret. */ function fits(text, pattern) {
    const [head = '', ...pieces] = pattern.split(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP);
    const tail = pieces.pop();
    if (tail === undefined || !text.startsWith(head)) return false;
    let from = head.length;
    for (const piece of pieces){
        const at = text.indexOf(piece, from);
        if (at < 0) return false;
        from = at + piece.length;
    }
    return text.slice(from).endsWith(tail);
}
/** Pairs items by their first field. If redaction has made several of those equal, they are paired in order. */ function paired(left, right) {
    const [before, after] = [
        (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(left, (item)=>item[0]),
        (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(right, (item)=>item[0])
    ];
    return [
        ...new Set([
            ...before.keys(),
            ...after.keys()
        ])
    ].flatMap((key)=>{
        const [was, is] = [
            before.get(key) ?? [],
            after.get(key) ?? []
        ];
        return Array.from({
            length: Math.max(was.length, is.length)
        }, (_, index)=>[
                key,
                was[index],
                is[index]
            ]);
    });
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

/***/ 84345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resourceProgressSchema),
/* harmony export */   j: () => (/* binding */ progressOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5507);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60390);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16737);
// What became of each resource of a plan whose apply failed. The binary's progress lines tell what it began and what it
// finished, which a state cannot tell of an update. The state tells what a failure left, and of the changes that only
// touch the state, for which the binary prints nothing.






const resourceProgressSchema = _change_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceChangeSchema */ .EY.pick({
    address: true,
    action: true
}).extend({
    result: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'done',
        'failed',
        'not_started',
        'unknown'
    ]),
    detail: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable().describe('What is left behind, such as a tainted object, in a sentence.')
});
/** The words with which the binary begins and ends each step. */ const STEPS = {
    create: [
        'Creating...',
        'Creation complete'
    ],
    update: [
        'Modifying...',
        'Modifications complete'
    ],
    delete: [
        'Destroying...',
        'Destruction complete'
    ],
    read: [
        'Reading...',
        'Read complete'
    ]
};
/** A provisioner's line has its name before the colon, so what a script prints never matches. */ const PROGRESS_LINE = /^((?:[^\s"]|"(?:[^"\\\n]|\\.)*")+)(?: \(deposed object (\w+)\))?: (\w+(?:\.\.\.| complete))/gm;
/** The addresses are not redacted. */ function progressOf(plan, { log, ending, isUnsaved, state }) {
    const printed = [
        ...log.matchAll(PROGRESS_LINE)
    ].map(([, address, key, words])=>({
            address,
            key,
            words
        }));
    const lines = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(printed, ({ address })=>address);
    const isSaved = ending === 'reported' && !isUnsaved;
    const stored = isSaved && state !== undefined ? _state_js__WEBPACK_IMPORTED_MODULE_3__/* .stateSchema */ .Jy.safeParse((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(state)).data : undefined;
    const objects = new Map((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .resourcesOf */ .F3)(stored).map((each)=>[
            nameOf(each.address, each.deposed_key),
            each
        ]));
    const planned = new Set(plan.resource_changes.map(({ address, deposed })=>nameOf(address, deposed)));
    const resources = plan.resource_changes.flatMap((resource)=>{
        const action = (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(resource);
        if (action === null) return [];
        const address = nameOf(resource.address, resource.deposed);
        const own = lines.get(resource.address) ?? [];
        // Under create_before_destroy, the old object is destroyed under a deposed key that the plan does not have.
        const isOwn = (key)=>(planned.has(nameOf(resource.address, key)) ? key : undefined) === resource.deposed;
        const isGone = (key)=>stored && !objects.has(nameOf(resource.address, key));
        const resultOf = (step)=>{
            const [first, last] = STEPS[step];
            const begun = new Set(own.filter(({ words })=>words === first).map(({ key })=>key));
            const keys = [
                ...begun
            ].filter(isOwn);
            if (keys.length === 0) return ending === 'disconnected' ? 'unknown' : 'not_started';
            const ends = own.filter(({ words })=>words === last).length;
            const isDone = hasEnded(keys[0], [
                ...begun
            ], ends, isGone);
            return isDone ? 'done' : isDone === false && ending === 'reported' ? 'failed' : 'unknown';
        };
        const [result, ...sentences] = judge(resource, {
            resultOf,
            object: stored && (objects.get(address) ?? null)
        });
        if (result === 'done' && !isSaved && action !== 'read') sentences.push('The state may not record this.');
        return {
            address,
            action,
            result,
            detail: sentences.join(' ') || null
        };
    });
    const invocations = plan.action_invocations.map(({ address })=>{
        return {
            address,
            action: 'invoke',
            result: 'unknown',
            detail: null
        };
    });
    return [
        ...resources,
        ...invocations
    ];
}
const nameOf = (address, deposed)=>deposed ? `${address} (deposed ${deposed})` : address;
/**
 * Whether a step has ended for one object of a resource: that with the deposed `key`, or else the current one. The line
 * that ends a step has no key, so where only some of the objects have such a line, the state has to tell which.
 */ function hasEnded(key, begun, ends, isGone) {
    if (ends === 0 || ends >= begun.length) return ends > 0;
    if (key !== undefined) return isGone(key);
    const gone = begun.filter((each)=>each !== undefined).map(isGone);
    return gone.includes(undefined) ? undefined : ends > gone.filter(Boolean).length;
}
function judge(resource, evidence) {
    const { resultOf, object } = evidence;
    const steps = resource.change.actions.filter((action)=>Object.hasOwn(STEPS, action));
    const [step] = steps;
    if (step === undefined) {
        if (object === undefined) return [
            'unknown'
        ];
        const isForgotten = resource.change.actions.includes('forget');
        return [
            isForgotten === (object === null) ? 'done' : 'not_started'
        ];
    }
    const result = resultOf(step);
    if (result === 'not_started' && object && step !== 'create') {
        if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isImported */ .PX)(resource)) return [
            result,
            'Only its import was done.'
        ];
        if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .movedFrom */ .ye)(resource) !== null) return [
            result,
            'Only its move was done.'
        ];
    }
    if (result === 'not_started') return [
        result
    ];
    if (steps.length > 1) return step === 'delete' ? destroyedFirst(evidence) : createdFirst(evidence);
    if (result === 'done' || step === 'read') return [
        result
    ];
    if (step === 'create') return [
        result,
        leftOfCreate(evidence)
    ];
    return [
        result,
        step === 'update' ? 'It may be partly changed.' : 'It may still exist.'
    ];
}
function destroyedFirst(evidence) {
    const [destroyed, created] = [
        evidence.resultOf('delete'),
        evidence.resultOf('create')
    ];
    if (destroyed === 'unknown') return [
        destroyed,
        'The old object may have been destroyed.'
    ];
    if (destroyed !== 'done') return [
        destroyed,
        'Destroying the old object failed, and the new one was not made.'
    ];
    if (created === 'done') return [
        created
    ];
    if (created === 'not_started') return [
        'failed',
        'The old object was destroyed, and the new one was not made.'
    ];
    return [
        created,
        'The old object was destroyed.',
        leftOfCreate(evidence)
    ];
}
function createdFirst(evidence) {
    const [created, destroyed] = [
        evidence.resultOf('create'),
        evidence.resultOf('delete')
    ];
    if (created !== 'done') {
        const old = destroyed === 'not_started' ? [
            'The old object was not destroyed.'
        ] : [];
        // Where the provider made nothing, the binary puts the old object back in its place.
        const isRestored = evidence.object && !evidence.object.tainted;
        return [
            created,
            ...old,
            leftOfCreate(isRestored ? {
                object: null
            } : evidence)
        ];
    }
    if (destroyed === 'done') return [
        destroyed
    ];
    if (destroyed === 'unknown') return [
        destroyed,
        'The new object was made. The old one may still exist.'
    ];
    return [
        'failed',
        'The new object was made, and the old one is left for the next apply to destroy.'
    ];
}
function leftOfCreate({ object }) {
    if (object === undefined) return 'A new object may exist, either tainted or missing from the state.';
    if (object === null) return 'The state has no new object.';
    return object.tainted ? 'A new object exists and is tainted, so the next apply replaces it.' : 'The state has a new object.';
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

/***/ 6607:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ emptiedBy),
/* harmony export */   Nu: () => (/* binding */ destinationsOf),
/* harmony export */   TE: () => (/* binding */ owedMigrations),
/* harmony export */   he: () => (/* binding */ approvalsOver),
/* harmony export */   my: () => (/* binding */ afterMigrations),
/* harmony export */   oX: () => (/* binding */ migrationRoots),
/* harmony export */   sK: () => (/* binding */ movesIn),
/* harmony export */   wM: () => (/* binding */ withdrawMigrations),
/* harmony export */   zM: () => (/* binding */ reasonsOf)
/* harmony export */ });
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56934);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
// How migrations change the state. Each function that returns nothing edits the state that it is given.



/** The migrations that a rollout has yet to run. */ function owedMigrations({ waves }) {
    return waves.flatMap(({ migrations = [], roots })=>roots.some(_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR) ? migrations : []);
}
function movesIn({ migrations = [] }) {
    return migrations.flatMap(({ name, moves })=>moves.map((move)=>({
                migration: name,
                ...move
            })));
}
/** The units that the migrations of these waves give resources to. */ function destinationsOf({ waves }) {
    return new Set(waves.flatMap(movesIn).map(({ to })=>to));
}
/** All the approvals under which the wave's migrations write: those of the runs that left them half done, and `own`. */ function approvalsOver(known, { migrations = [] }, own) {
    const earlier = known.filter(({ name })=>migrations.some((each)=>each.name === name)).flatMap(({ begun })=>begun?.approvals ?? []);
    return [
        ...new Map([
            ...earlier,
            ...own
        ].map((approval)=>[
                approval.id,
                approval
            ])).values()
    ];
}
/** For each unit that the migrations touch, why. */ function reasonsOf(migrations) {
    const reasons = new Map();
    const add = (unit, reason)=>reasons.set(unit, [
            ...new Set([
                ...reasons.get(unit) ?? [],
                reason
            ])
        ]);
    for (const { file, moves } of migrations){
        for (const { from, to } of moves){
            add(from, from === to ? `${file} renames addresses in its state` : `${file} moves state to ${to}`);
            if (from !== to) add(to, `${file} moves state from ${from}`);
        }
    }
    return reasons;
}
/** The units whose whole state moves to other units. Deleting such a unit leaves nothing to destroy. */ function emptiedBy(migrations) {
    return new Set(migrations.flatMap(({ moves })=>moves.flatMap((move)=>move.addresses ? [] : [
                move.from
            ])));
}
function migrationRoots(migrations, units) {
    const reasons = reasonsOf(migrations);
    return (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOfMoves */ .lQ)(migrations.flatMap(({ moves })=>moves)).map((path)=>{
        const stack = units.get(path)?.stack ?? null;
        return (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .dueRoot */ .d6)({
            path,
            reasons: reasons.get(path) ?? [],
            stack
        });
    });
}
/** The waves with that of the migrations, if there are any, before them. */ function afterMigrations(migrations, waves, units) {
    if (migrations.length === 0) return waves;
    const roots = migrationRoots(migrations, units);
    const first = {
        number: 1,
        roots,
        progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .PENDING */ .eG,
        migrations: migrations.map(listed)
    };
    return [
        first,
        ...waves.map((wave)=>({
                ...wave,
                number: wave.number + 1
            }))
    ];
}
function listed({ name, file, hash, fresh, moves }) {
    return {
        name,
        file,
        hash,
        fresh,
        moves: moves.map(({ from, to, addresses })=>({
                from,
                to,
                addresses
            }))
    };
}
/** Takes the migrations that no longer stand out of the waves that owe them. */ function withdrawMigrations(rollouts, stands, units) {
    for (const rollout of rollouts){
        const owed = owedMigrations(rollout);
        if (owed.every(stands)) continue;
        const others = rollout.waves.filter(({ migrations })=>migrations === undefined);
        rollout.waves = [
            ...afterMigrations(owed.filter(stands), [], units),
            ...others
        ];
    }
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

/***/ 95983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Locked: () => (/* binding */ Locked),
/* harmony export */   clearLockFailure: () => (/* binding */ clearLockFailure),
/* harmony export */   freeClosedLocks: () => (/* binding */ freeClosedLocks),
/* harmony export */   freeLocks: () => (/* binding */ freeLocks),
/* harmony export */   lockAfterPlan: () => (/* binding */ lockAfterPlan),
/* harmony export */   notOpen: () => (/* binding */ notOpen),
/* harmony export */   replaceLocks: () => (/* binding */ replaceLocks),
/* harmony export */   takeLocks: () => (/* binding */ takeLocks)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52076);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96545);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27764);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47368);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78581);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58014);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13443);
// Takes and frees the locks of pull requests. The ledger's compare-and-swap decides a race, so nothing here waits for
// the lease. Nothing here runs the repository's code.










/** Other pull requests have some of the units. */ class Locked extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo {
    holders;
    constructor(holders){
        const lines = holders.map(({ pullRequest, by, units })=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(units)} ${units.length === 1 ? 'is' : 'are'} locked by ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadName */ .CB)(pullRequest)} (${by}).`);
        super(`${lines.join(' ')} No lock was taken. Merge or close the holder, or comment /terragucci unlock on it.`), this.holders = holders;
    }
}
/** Takes all the units or, throwing `Locked`, none. */ async function takeLocks(context, ledger, request) {
    const { pullRequest, by, units, alsoFree = [], keep } = request;
    const others = (locks)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .inTheWay */ .Mb)(locks, pullRequest, [
            ...units,
            ...alsoFree
        ]);
    const gone = await notOpen(context, others((await ledger.read()).locks));
    let holders = [];
    await updateLocks(ledger, `Lock units for pull request ${pullRequest}`, (state)=>{
        const locks = state.locks.filter((lock)=>!gone.includes(lock.pullRequest));
        holders = others(locks);
        const stays = keep && new Set([
            ...units,
            ...keep(state)
        ]);
        const kept = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest).filter((unit)=>stays?.has(unit) ?? true);
        return (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .withLock */ .kK)(locks, {
            pullRequest,
            by,
            units: holders.length > 0 ? kept : [
                ...kept,
                ...units
            ]
        });
    });
    if (holders.length > 0) throw new Locked(holders);
}
/** Returns the units that the pull request had locked. */ async function freeLocks(ledger, pullRequest) {
    let freed = [];
    await ledger.read();
    await updateLocks(ledger, `Free the locks of pull request ${pullRequest}`, ({ locks })=>{
        freed = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest);
        return locks.filter((lock)=>lock.pullRequest !== pullRequest);
    });
    return freed;
}
/** GitHub starts no workflow when a pull request with conflicts is closed, and a run may be dropped. */ async function freeClosedLocks(context, ledger) {
    const gone = await notOpen(context, ledger.state.locks);
    await updateLocks(ledger, 'Free the locks of closed pull requests', ({ locks })=>locks.filter((lock)=>!gone.includes(lock.pullRequest)));
}
/** The holders that are merged or closed. Without a forge nobody can tell, and their locks stay. */ async function notOpen({ forge }, locks) {
    const states = await forge?.pullRequestStates(locks.map(({ pullRequest })=>pullRequest));
    return [
        ...states ?? []
    ].flatMap(([number, { state }])=>state === 'open' ? [] : number);
}
/** Writes only where the locks, as last read, would change. */ async function updateLocks(ledger, message, next) {
    if (JSON.stringify(next(ledger.state)) === JSON.stringify(ledger.state.locks)) return;
    await ledger.update(message, (state)=>state.locks = next(state));
}
/** Locks these units in place of those of an earlier push. What the pull request has applied stays locked. */ async function replaceLocks(context, pull, units, by) {
    const keep = (state)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .appliedBy */ .r8)(state, pull.number);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, pull.baseBranch);
    try {
        await takeLocks(context, ledger, {
            pullRequest: pull.number,
            by,
            units,
            keep
        });
        return null;
    } catch (error) {
        if (error instanceof Locked) return error;
        throw error;
    }
}
/**
 * Takes the locks under `locks: plan`. The setting is read from the base, so a pull request can neither opt out nor opt
 * in.
 */ async function lockAfterPlan(context, proposal) {
    const { forge, workspace } = context;
    const { number, head, baseBranch, baseCommit, fromFork } = proposal;
    const idle = (reason)=>({
            kind: 'idle',
            message: `No lock is taken. ${reason}`
        });
    if (forge === null || number === null || fromFork) return idle(`Only a ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} of this repository takes any.`);
    const base = baseCommit ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .tipOf */ .nM)(workspace.git, baseBranch);
    if ((await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .configAt */ .ES)(workspace, base))?.locks !== 'plan') return idle(`${baseBranch} does not set locks: plan.`);
    if (!await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .isApplying */ .Bs)(context, baseBranch)) return idle(`The base branch ${baseBranch} applies nothing.`);
    const pull = await forge.pullRequest(number);
    if (pull.state !== 'open') return idle(`The ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} is ${pull.state}.`);
    if (pull.head !== head || pull.baseBranch !== baseBranch) return idle(`The ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} has moved on since this run.`);
    let units;
    try {
        units = (await (0,_open_js__WEBPACK_IMPORTED_MODULE_8__/* .refuseUnplanned */ .I$)(context, pull, Infinity)).marker.locks;
    } catch (error) {
        if (!(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo) || error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .MissingPermission */ .cb) throw error;
        return idle(error.message);
    }
    if (units === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo('The note does not say which units to lock. Run the plan again.');
    const refusal = await replaceLocks(context, pull, units, pull.author);
    const message = refusal?.message ?? `Took the locks of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(units.length, 'unit')}.`;
    // A description is cut at 140 characters, so the holders come first.
    const holders = refusal?.holders.map(({ pullRequest })=>(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadName */ .CB)(pullRequest)) ?? [];
    const held = refusal?.holders.flatMap((holder)=>holder.units) ?? [];
    const description = refusal ? `Locked by ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(holders)}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(held)}` : message;
    const state = refusal ? 'failure' : 'success';
    await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'locks', {
        state,
        description
    }).catch((error)=>{
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${message} ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
    });
    return {
        kind: refusal ? 'refused' : 'locked',
        message
    };
}
/**
 * Turns the failed locks status green once a comment has taken the locks. The status only informs, so this never
 * throws.
 */ async function clearLockFailure(context, head) {
    try {
        const status = (await context.forge?.statuses(head))?.find(({ name })=>name === (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .statusName */ .Er)(context.workspace.prefix, 'locks'));
        if (status?.state !== 'failure') return;
        await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'locks', {
            state: 'success',
            description: 'Took the locks.'
        });
    } catch (error) {
        context.logger.say(`The status of the locks was not brought up to date: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
    }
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

/***/ 60057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jl: () => (/* binding */ earlierPushes),
/* harmony export */   KC: () => (/* binding */ hasNoStart),
/* harmony export */   PA: () => (/* binding */ isLeased),
/* harmony export */   Sc: () => (/* binding */ unrecordedCommits),
/* harmony export */   pZ: () => (/* binding */ noStartOn)
/* harmony export */ });
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91206);
/* harmony import */ var _ledger_lease_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61010);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78581);
// Finds the commits that no run has applied. A merge with the job's token starts no run, nor does a push with `[skip
// ci]`. A run that fails or is cancelled before its first write leaves no trace in an empty ledger, so only the history
// of the workflow files tells that earlier pushes should have been applied.








const FOLDERS = [
    ..._ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOW_FOLDERS */ .eN,
    _ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .PIPELINE_FOLDER */ .Ab
];
/** Whether nothing in the ledger tells from which commit a first run should start. */ const hasNoStart = ({ seen, backlog, proposals })=>seen === null && backlog.length === 0 && proposals.length === 0;
const noStartOn = (branch)=>`The ledger has no record of ${branch}, so what was merged there may be unapplied, and a run that only resumes cannot tell where to start. ` + `Push a commit to ${branch}, or run the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.workflow} on it with the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.input('all')}.`;
/** Whether a run that is still alive has the lease. */ async function isLeased(context, { lease }) {
    return lease !== null && !await (0,_ledger_lease_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbandoned */ .zI)(lease, (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .leaseTermsOf */ .N6)(context));
}
/** A warning where the branch has commits that the ledger, as last read, lacks. */ async function unrecordedCommits(context, { state, applying: branch }) {
    const { workspace } = context;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .tipOf */ .nM)(workspace.git, branch, {
        history: false
    });
    if (tip === null || tip === state.seen || await isLeased(context, state).catch(()=>true)) return [];
    if (state.seen === null) {
        return hasNoStart(state) && await appliesAt(context, branch, tip) ? [
            noStartOn(branch)
        ] : [];
    }
    return [
        `No run has recorded the commits of ${branch} after ${state.seen.slice(0, 7)}, so their changes are not applied. ` + `${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.startsNoRun} starts no run. Run the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.workflow} on ${branch}, or terragucci apply. ` + `The ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.workflow} that terragucci init writes does that on its schedule.`
    ];
}
/**
 * If a workflow has applied for longer than this, an empty ledger was lost, or the changes were applied by other means.
 */ const MOST_DAYS = 30;
/** The bases that cover the pushes from when a workflow began to apply the branch, up to the commit `before`. */ async function earlierPushes(context, branch, before) {
    const { workspace, logger } = context;
    const { git } = workspace;
    if (!await appliesAt(context, branch, before)) return [];
    await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .deepenUntil */ .MZ)(git, ()=>Promise.resolve(null), [
        before
    ]);
    const edits = await git.run([
        'rev-list',
        '--first-parent',
        '--timestamp',
        before,
        '--',
        ...FOLDERS
    ]);
    let first = before;
    for (const [seconds, commit = ''] of edits.split('\n').map((line)=>line.split(' '))){
        if (!await appliesAt(context, branch, commit)) break;
        if (Date.now() - Number(seconds) * 1000 > MOST_DAYS * 24 * 3600_000) {
            logger.say(`The ledger is empty, although a ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.workflow} has applied ${branch} for more than ${MOST_DAYS} days. ` + `This run takes up its own push only. To apply what earlier pushes left, run with the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .ciTerms */ .wl.input('all')}.`);
            return [];
        }
        first = commit;
    }
    const parent = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .Pp)(git, first);
    return parent === null ? [
        null,
        first
    ] : [
        parent
    ];
}
async function appliesAt(context, branch, commit) {
    const { git, prefix } = context.workspace;
    const grep = [
        'grep',
        '-l',
        '-z',
        '-i',
        '-e',
        'terragucci'
    ];
    const { stdout } = await git.attempt([
        ...grep,
        commit,
        '--',
        ...FOLDERS
    ]);
    const files = stdout.split('\0').map((name)=>name.slice(`${commit}:`.length));
    for (const file of files.filter((name)=>/\.ya?ml$/.test(name))){
        const { appliesOnPush } = await __webpack_require__.e(/* import() */ 6951).then(__webpack_require__.bind(__webpack_require__, 36951));
        const { pipelineAppliesOnPush } = await Promise.all(/* import() */[__webpack_require__.e(6698), __webpack_require__.e(5577)]).then(__webpack_require__.bind(__webpack_require__, 26698));
        const content = await git.file(commit, file);
        const main = file.startsWith(`${_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .PIPELINE_FOLDER */ .Ab}/`) ? await (0,_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultBranchOf */ .dV)(context) : null;
        const applies = (text)=>main === null ? appliesOnPush(text, branch, prefix) : pipelineAppliesOnPush(text, branch, main, prefix);
        // A workflow that cannot be read starts no run.
        if (content !== null && (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .orUndefined */ .y0)(()=>applies((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(content, file)))) return true;
    }
    return false;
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
