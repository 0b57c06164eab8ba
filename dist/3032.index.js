export const id = 3032;
export const ids = [3032];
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

/***/ 70066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ isTeam),
/* harmony export */   Y: () => (/* binding */ ruleOf),
/* harmony export */   iD: () => (/* binding */ approverRulesOf),
/* harmony export */   kr: () => (/* binding */ EMPTY_ROSTER),
/* harmony export */   pn: () => (/* binding */ eligibilityOf),
/* harmony export */   q2: () => (/* binding */ checkApproverRule),
/* harmony export */   xr: () => (/* binding */ peopleOf)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5507);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5154);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38551);
// `approvers`: who must approve the units of a wave, and whether a person is one of them.




const EMPTY_ROSTER = {
    ownersOf: ()=>[],
    logins: new Map()
};
const fold = (name)=>name.trim().replace(/^@/, '').normalize().toLowerCase();
const isTeam = (name)=>name.includes('/');
/**
 * The rules for these units: in each map of `approvers`, the first match of each unit. Under `codeowners`, units with
 * different owners get a rule each, and so does each section of CODEOWNERS that has the unit.
 */ function approverRulesOf(changing, { approvers, approval }, roster = EMPTY_ROSTER) {
    return approvers.flatMap(({ entries, ownersAt })=>{
        const globs = Object.keys(entries).map((glob)=>({
                glob,
                matches: (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)([
                    glob
                ])
            }));
        const paths = changing.map(({ path })=>path);
        const matched = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(paths, (path)=>globs.find(({ matches })=>matches(path))?.glob);
        const ownersOf = (unit)=>ownersAt.map((commit)=>roster.ownersOf(commit, unit)).find((lists)=>lists.flat().length > 0) ?? [
                []
            ];
        return Object.entries(entries).flatMap(([glob, entry])=>{
            const units = matched.get(glob) ?? [];
            if (!entry.codeowners) return units.length > 0 ? [
                ruleOf(glob, entry, [], approval, roster)
            ] : [];
            const groups = [
                ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(units, (unit)=>JSON.stringify(ownersOf(unit))).values()
            ];
            return groups.flatMap((group)=>ownersOf(group[0] ?? '').map((owners)=>ruleOf((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(group), entry, owners, approval, roster)));
        });
    });
}
function ruleOf(units, entry, owners, approval, roster) {
    const { count, prevent_self_review, codeowners } = entry;
    const users = [
        ...new Set([
            ...entry.users,
            ...owners.filter((owner)=>!isTeam(owner))
        ])
    ];
    const teams = [
        ...new Set([
            ...entry.teams.map((team)=>team.replace(/^@/, '')),
            ...owners.filter(isTeam)
        ])
    ];
    const hasLogins = approval.some(_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .isByLogin */ .Pt);
    const toLookUp = hasLogins ? [
        ...teams,
        ...owners.filter((owner)=>owner.includes('@'))
    ] : [];
    const found = toLookUp.map((name)=>roster.logins.get(name) ?? []);
    const obstacles = found.filter((each)=>typeof each === 'string');
    if (teams.length > 0 && !hasLogins) obstacles.push(`No approval can count for ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(teams)}: ${ONLY_LOGINS}.`);
    if (codeowners && teams.length === 0 && users.length < count) {
        const lack = owners.length === 0 ? 'no owner' : `fewer than ${count} owners`;
        obstacles.push(`CODEOWNERS had ${lack} for ${units} before this change. Add to it, or to \`approvers\`, in a change that reaches no unit.`);
    }
    const isOpen = !codeowners && users.length === 0 && teams.length === 0;
    const logins = found.filter((each)=>typeof each !== 'string').flat();
    return {
        units,
        count,
        prevent_self_review,
        isOpen,
        users,
        teams,
        toLookUp,
        logins,
        obstacles
    };
}
const ONLY_LOGINS = "a team's member must approve under their login, by `comment`, `pr-review` or `environment`";
/** Approvals that share a name are one person's, however many there are and in whatever way they were given. */ function peopleOf(approvals) {
    let people = [];
    for (const { by, aliases = [], mode } of approvals){
        const names = [
            by,
            ...aliases
        ].map(fold);
        const same = people.filter((person)=>names.some((name)=>person.names.has(name)));
        const person = {
            name: same[0]?.name ?? by,
            names: new Set([
                ...names,
                ...same.flatMap((it)=>[
                        ...it.names
                    ])
            ]),
            logins: [
                ...mode && (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .isByLogin */ .Pt)(mode) ? [
                    fold(by)
                ] : [],
                ...same.flatMap((it)=>it.logins)
            ]
        };
        people = [
            ...people.filter((other)=>!same.includes(other)),
            person
        ];
    }
    return people;
}
const isAmong = (names, person)=>names.some((name)=>person.names.has(fold(name)));
/** Why the person's approval does not count for the rule. Null where it does. */ function objectionTo(person, rule, authors) {
    const { units, isOpen, users, teams, logins, obstacles, prevent_self_review } = rule;
    const lead = `The approval of ${person.name} does not count for ${units}`;
    // Anyone can take a member's login as their name in git, and a signer's name belongs to no account.
    const isMember = logins.some((login)=>person.logins.includes(fold(login)));
    if (!isOpen && !isMember && !isAmong(users, person)) {
        if (teams.length > 0 && person.logins.length === 0) return `${lead}: ${ONLY_LOGINS}.`;
        return `${lead}: they are not ${obstacles.length > 0 ? 'known to be ' : ''}among its approvers.`;
    }
    return prevent_self_review && isAmong(authors, person) ? `${lead}: they authored the change.` : null;
}
/** Why rules leave the approver out, and whether the approval still counts for any of them. */ function eligibilityOf(approver, rules, authors) {
    const against = peopleOf([
        approver
    ]).flatMap((person)=>rules.flatMap((rule)=>{
            const objection = objectionTo(person, rule, authors);
            return objection === null ? [] : [
                [
                    objection,
                    ...rule.obstacles
                ]
            ];
        }));
    return {
        counts: rules.length === 0 || against.length < rules.length,
        objections: [
            ...new Set(against.flat())
        ]
    };
}
function checkApproverRule(rule, people, authors) {
    const { units, users, teams, count, prevent_self_review, obstacles } = rule;
    const counted = people.filter((person)=>objectionTo(person, rule, authors) === null);
    const lacking = count - counted.length;
    if (lacking <= 0) return {
        met: true,
        counted,
        missing: []
    };
    // A team's members are not listed, since the team may be hidden from whoever reads the note.
    const others = [
        ...users.filter((user)=>!people.some((person)=>isAmong([
                    user
                ], person))),
        ...teams.map((team)=>`the team ${team}`)
    ];
    const need = [
        `${units} needs ${lacking} ${counted.length > 0 ? 'more ' : ''}approval${lacking > 1 ? 's' : ''}`,
        others.length > 0 ? ` from ${others.join(lacking > 1 ? ', ' : ' or ')}` : '',
        prevent_self_review ? ', not from an author of the change' : '',
        counted.length > 0 ? `. Approved so far by ${counted.map(({ name })=>name).join(', ')}.` : '.'
    ];
    const uncounted = people.flatMap((person)=>objectionTo(person, rule, authors) ?? []);
    return {
        met: false,
        counted,
        missing: [
            need.join(''),
            ...obstacles,
            ...uncounted
        ]
    };
}


/***/ }),

/***/ 31961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ approves),
/* harmony export */   VZ: () => (/* binding */ opensWithCommand),
/* harmony export */   XF: () => (/* binding */ mayHaveCommand),
/* harmony export */   _F: () => (/* binding */ approvedDigest),
/* harmony export */   iP: () => (/* binding */ commandLinesIn),
/* harmony export */   zd: () => (/* binding */ isOverlong)
/* harmony export */ });
/* unused harmony export commandsIn */
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
// Which lines of a comment are commands: those that start with `/terragucci` and that GitHub shows as plain text.

const LIST = String.raw`(?:[-+*]|\d{1,9}[.)])[ \t]+`;
const FENCE = String.raw`\x60{3,}(?![^\x60\n]*\x60)|~{3,}`;
/** Elements whose content is quoted, code, folded away or struck out. */ const ASIDE = 'blockquote|code|del|details|kbd|pre|q|s|samp|script|strike|style|textarea|tt';
/** A line break that does not end the paragraph. */ const GOES_ON = String.raw`\n(?![ \t]*$| {0,3}(?:${FENCE}|<!--|<(?:blockquote|details|pre)\b))`;
/** What starts first wins, as in Markdown: a fence inside an HTML comment opens nothing. */ const TOKEN = [
    String.raw`^(?<lead> {0,3}(?:${LIST})+)?(?: {0,3})(?<fence>${FENCE})`,
    // A quote takes in the unmarked lines that follow it, and so does the title of a link definition.
    String.raw`^ {0,3}(?:${LIST})*(?:>|\[[^\]\n]+\]:).*(?:${GOES_ON}.*)*`,
    String.raw`^(?! {4}| *\t)[^\S\n]*/terragucci(?=(?<words>[^\S\n].*|)$)`,
    String.raw`<!--[^]*?(?:-->|(?![^]))`,
    String.raw`\\[\\\x60<]`,
    String.raw`(?<ticks>\x60+)(?!\x60)(?:(?:.|${GOES_ON})*?(?<!\x60)\k<ticks>(?!\x60))?`,
    String.raw`<(?<closes>/?)(?<tag>[a-z][a-z\d-]*)(?:\s+[\w:.-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*\s*/?>`
].join('|');
/** Such a comment is not read, so it has no command. Like GitHub, it counts an emoji once. */ function isOverlong(body) {
    const most = _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.commentCharacters;
    return body.length > most && (body.length > 2 * most || Array.from(body).length > most);
}
/** Whether a line looks like a command, be it in a quote or a fence. */ const mayHaveCommand = (body)=>/^[^\S\r\n\u2028\u2029]*\/terragucci(?!\S)/im.test(body);
/** The words after each `/terragucci`, in lower case. A command that is repeated is there once. */ function commandsIn(body) {
    const commands = new Set(commandLinesIn(body).map((line)=>line.toLowerCase().replace(/\s+/g, ' ')));
    return [
        ...commands
    ].map((command)=>command.split(' ').filter(Boolean));
}
/** The rest of the line after each `/terragucci`, as it was written. */ function commandLinesIn(body) {
    if (isOverlong(body) || !mayHaveCommand(body)) return [];
    const text = body.replace(/\r\n?/g, '\n').replace(/[\u2028\u2029]/g, ' ');
    const tokens = new RegExp(TOKEN, 'gim');
    const aside = new RegExp(`^(?:${ASIDE})$`);
    const commands = new Set();
    const open = [];
    for(let token = tokens.exec(text); token !== null; token = tokens.exec(text)){
        const { lead = '', fence, words, closes, tag = '' } = token.groups ?? {};
        const element = tag.toLowerCase();
        if (fence !== undefined) tokens.lastIndex = endOfFence(text, tokens.lastIndex, fence, lead.length);
        else if (words !== undefined && open.length === 0) commands.add(words.trim());
        else if (closes === '' && aside.test(element)) open.push(element);
        else if (open.at(-1) === element) open.pop();
    }
    return [
        ...commands
    ];
}
/** A fence that is never closed runs to the end. */ function endOfFence(text, from, fence, indent) {
    const closing = new RegExp(String.raw`\n {${indent},${indent + 3}}${fence.charAt(0)}{${fence.length},}[ \t]*$`, 'gm');
    closing.lastIndex = from;
    return closing.test(text) ? closing.lastIndex : text.length;
}
/** Whether only quotes stand above a command. The writer's own words there may say not to run it. */ function opensWithCommand(body) {
    const first = body.split(/[\r\n]/).find((line)=>!/^\s*(?:>|$)/.test(line));
    return commandsIn(first ?? '').length > 0;
}
/** The whole digest that the comment approves, else null. Of several commands, which was meant would be a guess. */ function approvedDigest(body) {
    const [words, ...others] = commandsIn(body);
    if (words === undefined || others.length > 0 || !opensWithCommand(body)) return null;
    return /^approve ([0-9a-f]{64})$/.exec(words.join(' '))?.[1] ?? null;
}
function approves(body, digest) {
    return approvedDigest(body) === digest;
}


/***/ }),

/***/ 38786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CT: () => (/* binding */ aheadDigest),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   We: () => (/* binding */ digestsOver),
/* harmony export */   vb: () => (/* binding */ needsApproval)
/* harmony export */ });
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17738);
/* harmony import */ var _approvers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70066);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38551);
// The gate's verdict, as a pure function of a wave, the rules and the approvals.



/**
 * A wave needs an approval if it has `holds`, such as its cost, or a changing unit whose `gate` is `always`, or is
 * `on-destroy` where it destroys. The `gate` of the rules commit and that of the newest commit both count.
 */ function needsApproval({ changing, holds }, rules) {
    if (holds.length > 0) return true;
    return rules.gates.map(_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOf */ .VV).some((modeAt)=>changing.some(({ path, destroys })=>{
            const mode = modeAt(path);
            return mode === 'always' || mode === 'on-destroy' && destroys;
        }));
}
/** A wave that needs approval passes once someone has approved its digest, and every entry of `approvers` is met. */ function decide(wave, rules, evidence) {
    if (!needsApproval(wave, rules)) return {
        kind: 'free'
    };
    const approvals = evidence.approvals.filter(({ digest, mode })=>digest === wave.digest && rules.approval.includes(mode));
    const people = (0,_approvers_js__WEBPACK_IMPORTED_MODULE_1__/* .peopleOf */ .xr)(approvals);
    const results = (0,_approvers_js__WEBPACK_IMPORTED_MODULE_1__/* .approverRulesOf */ .iD)(wave.changing, rules, evidence.roster).map((entry)=>(0,_approvers_js__WEBPACK_IMPORTED_MODULE_1__/* .checkApproverRule */ .q2)(entry, people, evidence.authors));
    if (people.length === 0 || results.some(({ met })=>!met)) {
        return {
            kind: 'held',
            missing: [
                ...new Set(results.flatMap(({ missing })=>missing))
            ]
        };
    }
    const counted = people.filter((person)=>results.length === 0 || results.some((it)=>it.counted.includes(person)));
    return {
        kind: 'approved',
        approvals,
        by: counted.map(({ name })=>name)
    };
}
/** For `approve_ahead`: one digest over the digests of the previewed waves. */ function aheadDigest(waves) {
    return (0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)([
        'terragucci ahead 1',
        ...waves
    ].join('\n'));
}
/**
 * The digests that pass a wave. Each of `lists` has the digests of the waves that a note offered for `approve_ahead`.
 * They need no trust: a forged list hashes to a digest that nobody approved.
 */ function digestsOver(wave, lists) {
    return [
        wave,
        ...lists.filter((list)=>list.includes(wave)).map(aheadDigest)
    ];
}


/***/ }),

/***/ 29214:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ closure),
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   F4: () => (/* binding */ withUpstreams),
/* harmony export */   I4: () => (/* binding */ upstreamsSeen),
/* harmony export */   T$: () => (/* binding */ upstreamsFirst),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   YU: () => (/* binding */ unitsToLock),
/* harmony export */   cU: () => (/* binding */ readersOf),
/* harmony export */   cY: () => (/* binding */ withUpstreamsSeen),
/* harmony export */   h_: () => (/* binding */ upstreamsRead),
/* harmony export */   nm: () => (/* binding */ outputSourcesOf),
/* harmony export */   u8: () => (/* binding */ findCycle)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5507);
// The dependency graph of the units.

/** Every unit that `path` reads, directly or through others. */ function ancestors(units, path) {
    return closure(units.get(path)?.upstreams ?? [], (each)=>units.get(each)?.upstreams ?? []);
}
/** Every unit that reads one of `paths`, directly or through others. */ function descendants(units, paths) {
    const readers = readersOf(units);
    const next = (path)=>readers.get(path) ?? [];
    return closure(paths.flatMap(next), next);
}
/** `start` and all that `next` leads to from there. */ function closure(start, next) {
    const found = new Set(start);
    // A set's iterator also visits the items that are added during the loop.
    for (const path of found)for (const each of next(path))found.add(each);
    return found;
}
/** For each path that is read, the units that read it. */ function readersOf(units) {
    const readers = new Map();
    for (const [path, { upstreams }] of units){
        for (const upstream of new Set(upstreams))(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(readers, upstream, path);
    }
    return readers;
}
/** The units in dependency order. Those in a cycle, or downstream of one, are left out. */ function upstreamsFirst(units) {
    const readers = readersOf(units);
    const waiting = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .mapValues */ .LG)(units, ({ upstreams })=>new Set(upstreams.filter((each)=>units.has(each))).size);
    const order = [
        ...units.keys()
    ].filter((path)=>waiting.get(path) === 0);
    for (const path of order){
        for (const reader of readers.get(path) ?? []){
            const left = (waiting.get(reader) ?? 0) - 1;
            waiting.set(reader, left);
            if (left === 0) order.push(reader);
        }
    }
    return order;
}
/** A cycle as a list in which each unit reads the next and the first is repeated at the end, or null. */ function findCycle(units) {
    const ordered = new Set(upstreamsFirst(units));
    const stuck = (path)=>units.has(path) && !ordered.has(path);
    const trail = new Set();
    let path = [
        ...units.keys()
    ].filter(stuck).sort()[0];
    while(path !== undefined && !trail.has(path)){
        trail.add(path);
        path = units.get(path)?.upstreams.find(stuck);
    }
    if (path === undefined) return null;
    const walked = [
        ...trail
    ];
    return [
        ...walked.slice(walked.indexOf(path)),
        path
    ];
}
/** The units whose outputs can reach `unit`, through any number of others. */ function outputSourcesOf(units, unit) {
    const read = (name)=>{
        const { dependencies = [], upstreams = [] } = units.get(name) ?? {};
        return dependencies.flatMap(({ upstream })=>{
            if (upstream === null) return upstreams;
            // A dependency on a stack's directory reads all the units in it.
            return units.has(upstream) ? upstream : [
                upstream,
                ...[
                    ...units.keys()
                ].filter((each)=>each.startsWith(`${upstream}/`))
            ];
        });
    };
    return closure(read(unit), read);
}
/**
 * The upstreams whose outputs the unit reads. A `dependencies` block only orders units, and so does a `dependency` with
 * `skip_outputs` whose outputs are never used.
 */ function upstreamsRead(unit) {
    const reading = unit?.dependencies.filter((block)=>block.references.length > 0 || !block.attributes.includes('skip_outputs'));
    return reading?.flatMap((block)=>block.upstream ?? unit?.upstreams ?? []) ?? [];
}
/** What a pull request locks: the units that it reaches directly, and their immediate dependents. */ function unitsToLock(reached, units) {
    const direct = new Set(reached.filter((unit)=>unit.direct).map(({ path })=>path));
    const readsOne = (path)=>units.get(path)?.upstreams.some((upstream)=>direct.has(upstream)) === true;
    return reached.map(({ path })=>path).filter((path)=>direct.has(path) || readsOne(path));
}
/** The units and all that they read, however indirectly. */ const withUpstreams = (units, paths)=>closure(paths, (path)=>units.get(path)?.upstreams ?? []);
/** All the units of which a plan of this one may see the outputs or the state. They may form a cycle. */ function upstreamsSeen(unit) {
    const { upstreams = [], unordered = [], dependencies = [] } = unit ?? {};
    return [
        ...upstreams,
        ...unordered,
        ...dependencies.flatMap(({ upstream })=>upstream ?? [])
    ];
}
/** The unit, the upstreams that it sees, and theirs. */ const withUpstreamsSeen = (units, unit)=>closure([
        unit
    ], (path)=>upstreamsSeen(units.get(path)));


/***/ }),

/***/ 34543:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ ranksOf),
/* harmony export */   dL: () => (/* binding */ compareRanks),
/* harmony export */   gV: () => (/* binding */ stageOf),
/* harmony export */   k7: () => (/* binding */ distinctOrders),
/* harmony export */   pV: () => (/* binding */ groupByRank),
/* harmony export */   vV: () => (/* binding */ stageOrdersOf)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5507);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5154);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29214);
// Sorts units into the stages of `waves.stages`, such as dev, staging and production.



/**
 * The orders of these configurations, without repeats. The first order decides, and each further one can only divide
 * its stages. `canary` is a stage before all others.
 */ function stageOrdersOf(...configs) {
    const orderOf = ({ canary, stages })=>[
            canary,
            ...stages.map((stage)=>[
                    stage
                ].flat())
        ];
    return distinctOrders(configs.map((config)=>config ? orderOf(config.waves).filter(({ length })=>length) : []));
}
function distinctOrders(orders) {
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctBy */ .ey)(orders.filter(({ length })=>length), (order)=>JSON.stringify(order));
}
function compareRanks(one = [], other = []) {
    return one.map((index, at)=>index - (other[at] ?? 0)).find(Boolean) ?? 0;
}
/** A unit has the first stage that matches it, or else comes last. An upstream goes with its earliest reader. */ function ranksOf(units, paths, orders) {
    const matchers = orders.map((order)=>[
            ...order.map((globs)=>(0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs)),
            ()=>true
        ]);
    const own = new Map(paths.map((path)=>[
            path,
            matchers.map((all)=>all.findIndex((it)=>it(path)))
        ]));
    const ranks = new Map();
    for (const [rank, members] of groupByRank(paths, own)){
        for (const path of (0,_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .withUpstreams */ .F4)(units, members))if (own.has(path) && !ranks.has(path)) ranks.set(path, rank);
    }
    return ranks;
}
/** The paths of each rank, earliest first. */ function groupByRank(paths, ranks) {
    return [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, (path)=>ranks.get(path)?.join()).values()
    ].map((members)=>[
            ranks.get(members[0] ?? '') ?? [],
            members
        ]).sort(([one], [other])=>compareRanks(one, other));
}
/** Undefined where there are no stages. */ function stageOf(rank, orders) {
    if (rank[0] === undefined) return undefined;
    const names = new Set(orders.flatMap((order, at)=>order[rank[at] ?? -1]?.join(', ') ?? []));
    return {
        number: rank[0] + 1,
        name: [
            ...names
        ].join(' and ') || 'other units'
    };
}


/***/ }),

/***/ 48844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ cutWaves),
/* harmony export */   RK: () => (/* binding */ refuseCycle),
/* harmony export */   qk: () => (/* binding */ cutStages)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29214);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34543);
// Splits the reached units into waves, so that each unit applies after its upstreams.



/** The dependency layers of `paths`, stage by stage. */ function cutStages(units, paths, orders) {
    const order = (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .upstreamsFirst */ .T$)(units);
    if (order.length < units.size) refuseCycle(units);
    const all = [
        ...new Set(paths)
    ].sort();
    return (0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByRank */ .pV)(all, (0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .ranksOf */ .Ll)(units, all, orders)).flatMap(([rank, group])=>layersOf(group, units, order).map((layer)=>({
                stage: (0,_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .stageOf */ .gV)(rank, orders),
                paths: layer
            })));
}
/** `cutStages` without the stages' names. */ function cutWaves(units, paths, orders) {
    return cutStages(units, paths, orders).map((layer)=>layer.paths);
}
function refuseCycle(units) {
    const cycle = (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .findCycle */ .u8)(units);
    if (cycle === null) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`These units depend on each other in a cycle: ${cycle.join(' -> ')}. Remove one dependency.`);
}
function layersOf(group, units, order) {
    const members = new Set(group);
    // A unit outside the group adds no layer, but its dependents still come after its upstreams.
    const layersBefore = new Map();
    for (const path of order){
        const after = (upstream)=>(layersBefore.get(upstream) ?? 0) + (members.has(upstream) ? 1 : 0);
        const upstreams = units.get(path)?.upstreams ?? [];
        const before = upstreams.reduce((most, upstream)=>Math.max(most, after(upstream)), 0);
        layersBefore.set(path, before);
    }
    const layers = [];
    for (const path of group)(layers[layersBefore.get(path) ?? 0] ??= []).push(path);
    return layers;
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

/***/ 59685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   approve: () => (/* binding */ approve)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38786);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95639);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16957);
/* harmony import */ var _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20051);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96545);
/* harmony import */ var _report_waves_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(94201);
/* harmony import */ var _workflow_approvals_ahead_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(89286);
/* harmony import */ var _workflow_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(55142);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(47237);
/* harmony import */ var _workflow_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(8443);
/* harmony import */ var _workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(11657);
/* harmony import */ var _workflow_approvals_ssh_signature_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(1754);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(8734);
// `terragucci approve`: records an approval in the ledger.





















/**
 * Records an approval in the ledger. Returns what to tell the user. It refuses where it can tell that the gate will not
 * count it.
 */ async function approve(context, typed, options = {}) {
    const digits = typed.trim().toLowerCase();
    if (!/^[0-9a-f]{12,64}$/.test(digits)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_20__/* .UsageError */ .eb('A digest is 64 hex digits. For a wave that is held, its first 12 or more will do.');
    }
    if (options.sign === '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_20__/* .UsageError */ .eb('--sign needs the file of an SSH key.');
    const { workspace } = context;
    const branch = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_18__/* .applyingBranch */ .Tp)(context);
    const { ledger } = await (0,_ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_6__/* .ledgerHolding */ .ZN)(workspace, branch, (each)=>(0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_14__/* .digestOfRequest */ .lS)(each)?.startsWith(digits) === true);
    const { state } = ledger;
    const waiting = [
        ...(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .allRollouts */ .EQ)(state),
        ...state.errands
    ].flatMap((rollout)=>(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .activeWavesOf */ .wO)(rollout).flatMap(({ wave: { number, progress } })=>(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtGate */ .pn)(progress) ? [
                {
                    rollout,
                    number,
                    ...progress
                }
            ] : []));
    const matching = waiting.filter(({ digest })=>digest.startsWith(digits));
    if (new Set(matching.map(({ digest })=>digest)).size > 1) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_20__/* .UserError */ .yo(`Several held digests start with ${digits}. Give more digits.`);
    }
    const lists = matching.length > 0 ? [] : [
        ...ledger.state.approvals.map((it)=>it.waves),
        ...await (0,_workflow_approvals_ahead_js__WEBPACK_IMPORTED_MODULE_12__/* .offersIn */ .b)(workspace)
    ];
    const waves = lists.find((list)=>list.length > 0 && (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_3__/* .aheadDigest */ .CT)(list).startsWith(digits)) ?? [];
    const digest = matching[0]?.digest ?? (waves.length > 0 ? (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_3__/* .aheadDigest */ .CT)(waves) : digits);
    if (digest.length < 64) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_20__/* .UserError */ .yo(`No held wave has a digest that starts with ${digits}. See what is held with: terragucci status`);
    }
    const held = matching[0] ?? waiting.find((wave)=>waves.includes(wave.digest));
    if (held) refuseOtherWays(held, digest, options.sign !== undefined);
    const approval = {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        digest,
        by: await (0,_workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_19__/* .userOf */ .Z5)(workspace),
        rollout: held?.rollout.id ?? null,
        waves,
        signature: null,
        outlived: 0
    };
    const approver = {
        by: approval.by,
        modes: [
            'ledger'
        ]
    };
    const caveats = [];
    if (options.sign !== undefined) {
        // A shell leaves the tilde of `--sign=~/key` alone.
        const key = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(options.sign.replace(/^~(?=\/)/, ()=>node_os__WEBPACK_IMPORTED_MODULE_1__.homedir()));
        approval.signature = await (0,_workflow_approvals_ssh_signature_js__WEBPACK_IMPORTED_MODULE_17__/* .sign */ ._)(workspace, key, (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .statementOf */ .T8)(approval));
        const signers = await signersToCome(context, branch, held);
        const [signer, ...aliases] = await (0,_workflow_approvals_ssh_signature_js__WEBPACK_IMPORTED_MODULE_17__/* .principalsOf */ .d)(workspace, signers, (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .statementOf */ .T8)(approval), approval.signature);
        if (signer === undefined && held?.approval.includes('ledger') === false) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_20__/* .UserError */ .yo(`The approval cannot count: ${_workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_16__/* .NO_SIGNER */ .zL}. Nothing was recorded.`);
        }
        if (signer === undefined) caveats.push(`The signature does not count as things stand: ${_workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_16__/* .NO_SIGNER */ .zL}.`);
        else Object.assign(approver, {
            by: signer,
            aliases,
            modes: [
                'ledger',
                'sealed'
            ]
        });
        approval.by = approver.by;
    }
    const { counts, objections } = held ? await (0,_workflow_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_13__/* .eligibilityFor */ .jz)(context, ledger, held.rollout, approver, held.digest) : await (0,_workflow_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_13__/* .eligibilityAhead */ .d9)(context, branch, approver);
    // Even one that cannot count is recorded, as a comment would be. The hold then says why it is not enough.
    await ledger.update(`Approve ${digest.slice(0, 12)}`, ({ approvals })=>{
        if (!approvals.some(({ id })=>id === approval.id)) approvals.push(approval);
    });
    const reasons = [
        ...caveats,
        ...objections
    ];
    if (held && !counts) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_20__/* .UserError */ .yo([
            `The approval cannot count, so ${nameOfHeld(held)} is still held.`,
            ...reasons
        ].join('\n'));
    }
    if (!counts) return [
        `The approval of ${digest.slice(0, 12)} cannot count as things stand.`,
        ...reasons
    ].join('\n');
    return [
        confirmation(workspace, approval, objections.length > 0, held),
        ...reasons
    ].join('\n');
}
const nameOfHeld = ({ rollout, number })=>'name' in rollout ? rollout.name : `wave ${number}`;
function refuseOtherWays({ approval, rollout }, digest, isSigned) {
    if (approval.length === 0 || approval.includes('ledger') || isSigned && approval.includes('sealed')) return;
    const place = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .threadsOf */ .Dm)(rollout).map((number)=>` on ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_10__/* .threadName */ .CB)(number)}`).join(' or');
    const ways = (0,_report_waves_js__WEBPACK_IMPORTED_MODULE_11__/* .approvalOptions */ .K2)(approval, digest).map((way)=>{
        if (way.mode === 'comment') return `by a comment${place}: ${way.command ?? ''}`;
        return way.mode === 'sealed' ? `by a signature: ${way.command ?? ''}` : `if you ${(0,_report_waves_js__WEBPACK_IMPORTED_MODULE_11__/* .approvalInstruction */ .qv)(way, place)}`;
    });
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_20__/* .UserError */ .yo(`The approval cannot count. This wave is approved ${ways.join(', or ')}`);
}
/** The signers that the gate will go by. Before the merge, the branch's tip is the rules commit to come. */ async function signersToCome(context, branch, held) {
    const { workspace } = context;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__/* .tipOf */ .nM)(workspace.git, branch);
    if (tip === null) return [];
    const named = held?.rollout.rules ?? null;
    const ruling = named === null ? null : await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__/* .findCommit */ .fq)(workspace.git, named);
    const newer = await (0,_workflow_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_15__/* .supersedingCommit */ .Z)(context, ruling, tip);
    const signers = await (0,_workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_16__/* .signersFor */ .t3)(workspace, ruling, tip);
    return newer === null ? signers : [
        ...signers,
        ...await (0,_workflow_approvals_sources_js__WEBPACK_IMPORTED_MODULE_16__/* .signersFor */ .t3)(workspace, newer, tip)
    ];
}
function confirmation({ config }, approval, isPartial, held) {
    const { digest, waves } = approval;
    const short = digest.slice(0, 12);
    if (isPartial) {
        const scope = held ? `part of ${nameOfHeld(held)}` : 'some units';
        return `The approval of ${short} is recorded, but it cannot count for ${scope}. Those units need another approver.`;
    }
    if (waves.length > 0) {
        const next = held ? 'terragucci apply' : 'merge, then terragucci apply';
        return `Approved the previewed waves (${short}). Each passes if it hashes the same as its preview. Next: ${next}`;
    }
    if (held && 'command' in held.rollout) {
        const { name, command, requesters: [requester] = [], expires } = held.rollout;
        const terms = requester && expires ? ` It serves only ${requester}, until ${expires}.` : '';
        return `Approved ${name} (${short}).${terms} Next: ${command}`;
    }
    if (held) return `Approved wave ${held.number} (${short}). Next: terragucci apply`;
    const plain = `No wave is held with ${short} now. The approval counts if the next rollout plans to it.`;
    return config.approve_ahead ? `${plain} If it is the digest over all waves, the gate finds them in the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_10__/* .pullNoun */ .Cp)()}'s note. ` + 'Where there is none, run terragucci plan on the change in this clone, and approve again.' : plain;
}


/***/ }),

/***/ 20051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ ledgerOfCopy),
/* harmony export */   Mx: () => (/* binding */ Copies),
/* harmony export */   ZN: () => (/* binding */ ledgerHolding),
/* harmony export */   vA: () => (/* binding */ ledgerOfHeldCopies)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73477);
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _core_impure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35512);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24608);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87179);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96497);
// The copies that pull requests have. Anyone who can push can write this file, so it is a record and no evidence.






const FORMAT = 1;
const placed = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
/** A unit that has begun to apply. No two have one address. */ const unitSchema = placed.extend({
    /** The code that last applied to it, and the digest under which that passed the gate. */ commit: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .commit */ .cd,
    digest: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br,
    /** The units of the copy that it read there, directly or through others. */ reads: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(placed),
    /** `whole` where the stack was generated as a copy too. */ stack: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        directory: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        whole: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()
    }).nullable(),
    /** Whether its destroy is due, whatever the copy's expiry. */ doomed: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()
});
/** What it takes to work a digest out again, and to find its approvals at their source. */ const passSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    digest: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br,
    /** The digest of the plans alone. Null where the code passed before anything was planned. */ plans: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br.nullable(),
    units: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(placed.extend({
        destroys: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()
    })),
    approvals: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
});
const copySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive(),
    /** The branch whose rules it is under. */ branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    updated: zod__WEBPACK_IMPORTED_MODULE_6__/* .datetime */ .w$(),
    expires: zod__WEBPACK_IMPORTED_MODULE_6__/* .datetime */ .w$(),
    units: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(unitSchema),
    passes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(passSchema),
    /** By unit, what `timestamp()` and `uuid()` give for as long as the pull request stays at that commit. */ impure: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        commit: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .commit */ .cd,
        values: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), _core_impure_js__WEBPACK_IMPORTED_MODULE_1__/* .impureValuesSchema */ .yE)
    }).optional()
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(FORMAT),
    copies: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(copySchema)
});
/** With `ephemeral.ledger`, all records of copies are in that repository. */ function repositoryOf({ git, prefix, config }) {
    const url = config.ephemeral?.ledger;
    return {
        git: url === undefined ? git : git.withRemote(url),
        prefix
    };
}
class Copies {
    file;
    /** All copies are in the default branch's folder, whatever their pull requests' bases. */ constructor(workspace, defaultBranch){
        this.file = new _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LedgerFile */ .SR(repositoryOf(workspace), defaultBranch, {
            name: 'ephemeral.json',
            schema: recordSchema,
            empty: ()=>({
                    format: FORMAT,
                    copies: []
                }),
            remedy: 'destroy the copies by hand and delete the file'
        });
    }
    /** As last read or written. */ get all() {
        return this.file.known?.data.copies ?? [];
    }
    of(pullRequest) {
        return this.all.find((copy)=>copy.pullRequest === pullRequest);
    }
    async read() {
        return (await this.file.read()).copies;
    }
    /** `edit` gives the copy as it is to be, or undefined for none. It runs again whenever another writer came first. */ async update(pullRequest, message, edit) {
        await this.file.update(message, ({ format, copies })=>{
            const others = copies.filter((each)=>each.pullRequest !== pullRequest);
            const own = copies.find((each)=>each.pullRequest === pullRequest);
            const copy = edit(own, others);
            if (copy === undefined) return {
                format,
                copies: others
            };
            const passes = copy.passes.filter((pass)=>copy.units.some((unit)=>unit.digest === pass.digest));
            return {
                format,
                copies: [
                    ...others,
                    {
                        ...copy,
                        passes
                    }
                ]
            };
        });
    }
}
/**
 * A copy's own lease and history, and the recorded approvals that it has spent. So it holds up no rollout, and nothing
 * takes its applies for real ones. No branch can have a colon in its name.
 */ function ledgerOfCopy(workspace, pullRequest) {
    return new _ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(repositoryOf(workspace), `ephemeral:${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.copyName)(pullRequest)}`);
}
/** Where the digests of the copies under a branch's rules are held and approved. */ function ledgerOfHeldCopies(workspace, branch) {
    return new _ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(repositoryOf(workspace), branch);
}
/**
 * The ledger that holds a digest, which is the branch's own unless the copies' repository has it. Every pull request
 * can write to that repository, so nothing but the request of a copy is taken from there.
 */ async function ledgerHolding(workspace, branch, isWanted) {
    const own = new _ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(workspace, branch);
    const held = (await own.read()).errands.find(isWanted);
    const other = ledgerOfHeldCopies(workspace, branch);
    if (held || !other.isElsewhere) return {
        ledger: own,
        held
    };
    // An approval of real units must not fail because that repository cannot be read.
    const { errands } = await other.read().catch(_state_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyState */ .p$);
    const ofCopy = errands.find((each)=>isWanted(each) && isOfCopy(each));
    return {
        ledger: ofCopy ? other : own,
        held: ofCopy
    };
}
const isOfCopy = ({ command, stateChange })=>command.startsWith('terragucci ephemeral ') && stateChange === undefined;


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

/***/ 89286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ offerAhead),
/* harmony export */   b: () => (/* binding */ offersIn)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38786);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
// Where the list behind a digest over several waves is kept. No place needs trust: the digest is the list's hash.





const offerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    waves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/))
});
const KEPT_MS = 30 * 24 * 3600_000;
/** The digest over the previewed waves. Their list stays in the clone, for `terragucci approve`. */ async function offerAhead({ workspace, logger }, waves, approval) {
    if (waves.length === 0) return null;
    const list = waves.map(({ digest })=>digest);
    await keep(await folderOf(workspace), list).catch((error)=>{
        logger.say(`This clone cannot remember which waves the digest over all of them covers: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    });
    return {
        digest: (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .aheadDigest */ .CT)(list),
        waves,
        approval
    };
}
/** The lists of the previews that this clone has made. */ async function offersIn(workspace) {
    const folder = await folderOf(workspace);
    const lists = [];
    for (const name of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(()=>[]))){
        const read = async ()=>offerSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, name), 'utf8'))).waves;
        // A damaged one is written again by the next plan.
        lists.push(await read().catch(()=>[]));
    }
    return lists.filter((list)=>list.length > 0);
}
async function keep(folder, waves) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, {
        recursive: true
    });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, `${(0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .aheadDigest */ .CT)(waves)}.json`), JSON.stringify({
        format: 1,
        waves
    }));
    for (const file of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, name))){
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).mtimeMs > KEPT_MS) await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(file, {
            force: true
        });
    }
}
async function folderOf({ git }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(git.root, await git.run([
        'rev-parse',
        '--git-common-dir'
    ]), 'terragucci', 'ahead');
}


/***/ }),

/***/ 33763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ authorsOf),
/* harmony export */   d: () => (/* binding */ authorsSince)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
// Who is "self" to `prevent_self_review`: everyone who authored the rollout's changes, by every name that is known.



async function authorsOf(query) {
    const { context, ledger, active, proposal, requesters } = query;
    if (requesters) return requesters;
    const { forge, workspace } = context;
    const { written, landed } = await commitsOf(query);
    const names = [
        ...await namesIn(workspace.git, written, forge === null),
        ...active.rollout.askedBy ?? []
    ];
    if (forge === null) return names;
    const merged = landed.length > 0 ? await forge.mergedPullRequests(landed, ledger.applying) : [];
    const pullRequests = new Set([
        ...active.rollout.pullRequests,
        ...merged,
        ...proposal ? [
            proposal.number
        ] : []
    ]);
    return [
        ...names,
        ...await forge.authors([
            ...pullRequests
        ], written)
    ];
}
/** As git alone has them, for a change that is not merged yet. */ async function authorsSince(git, base, head) {
    return namesIn(git, await unmerged(git, base, head), true);
}
async function unmerged(git, base, head) {
    // Also fetches the history between the two.
    await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, base, head);
    return nonMerges(git, head, `^${base}`);
}
const nonMerges = async (git, ...args)=>(await git.run([
        'rev-list',
        '--no-merges',
        ...args
    ])).split('\n').filter(Boolean);
/** `written` leaves merge commits out, since merging is not authoring. `landed` are those on the branch itself. */ async function commitsOf({ context, active: { rollout, roots }, proposal, head }) {
    const { git, prefix } = context.workspace;
    const list = nonMerges.bind(null, git);
    if (proposal) return {
        written: await unmerged(git, proposal.base, head),
        landed: []
    };
    const bases = [
        ...new Set([
            ...rollout.bases,
            rollout.rules ?? head,
            ...rollout.joinedRules
        ])
    ];
    // The ledger could leave a push out. Git still shows who has touched the wave's units.
    const places = roots.flatMap((root)=>root.stack?.file ?? [
            root.path,
            (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutName */ .u_)(root.path)
        ]);
    const units = places.map((place)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, place));
    const written = [];
    const landed = [];
    for (const base of bases){
        if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, base, head)) written.push(...await list(head, `^${base}`, '--', ...new Set(units)));
    }
    for (const tip of rollout.commits){
        // After a force push, what a lost commit changed is no longer part of the rollout.
        if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(git, tip) === null) continue;
        let base = null;
        for (const each of bases.filter((commit)=>commit !== tip)){
            if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, each, tip) && (base === null || await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(git, base, each))) base = each;
        }
        base ??= await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .Pp)(git, tip);
        written.push(...await list(tip, ...base === null ? [] : [
            `^${base}`
        ]));
        landed.push(...base === null ? [
            tip
        ] : await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .commitsBetween */ .$q)(git, base, tip));
    }
    return {
        written: [
            ...new Set(written)
        ],
        landed: [
            ...new Set(landed)
        ]
    };
}
/** The names and e-mails of the authors, committers and co-authors. */ async function namesIn(git, commits, withCommitterName) {
    if (commits.length === 0) return [];
    const log = [
        'log',
        '--no-walk',
        '--no-show-signature',
        '--stdin',
        '--encoding=UTF-8'
    ];
    // Whoever presses "Rebase and merge" is the committer, and may have their login as name. A forge can tell.
    const committer = withCommitterName ? '%cn <%ce>' : '%ce';
    const format = `--format=%an <%ae>%n${committer}%n%(trailers:key=Co-authored-by,valueonly,unfold)`;
    const lines = (await git.run([
        ...log,
        format
    ], {
        input: `${commits.join('\n')}\n`
    })).split('\n');
    return [
        ...new Set(lines.flatMap((line)=>line.split(/[<>]/).map((name)=>name.trim())))
    ].filter(Boolean);
}


/***/ }),

/***/ 55142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ objectionsByUnit),
/* harmony export */   Ul: () => (/* binding */ gateContextOf),
/* harmony export */   d9: () => (/* binding */ eligibilityAhead),
/* harmony export */   jz: () => (/* binding */ eligibilityFor)
/* harmony export */ });
/* harmony import */ var _core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70066);
/* harmony import */ var _core_gate_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38551);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39075);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58014);
/* harmony import */ var _authors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33763);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47237);
/* harmony import */ var _roster_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(892);
/* harmony import */ var _rules_commits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8443);
// Whether a person's approval can count, to tell them so at once. The gate decides for itself when a wave applies.










/**
 * For the wave that waits with `digest` in a rollout, or for a request. `modes` are the ways in which the approval could
 * be read. Without them it is a comment.
 */ async function eligibilityFor(context, ledger, rollout, approver, digest) {
    if ('name' in rollout && ((0,_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .hasLapsed */ .WA)(rollout) || isUndatedExport(rollout))) {
        return {
            counts: false,
            objections: [
                `The request has lapsed. Ask again with: ${rollout.command}`
            ]
        };
    }
    const waves = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWavesOf */ .wO)(rollout);
    const active = waves.find(({ wave })=>(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(wave.progress) && wave.progress.digest === digest) ?? waves[0];
    if (active === undefined) return {
        counts: true,
        objections: []
    };
    const gate = await gateContextOf(context, ledger, rollout);
    // A request is judged under the rules of the branch's tip. An unlock or a restore names its rules commits itself.
    const isOfTip = 'name' in rollout && !rollout.stateChange;
    const commits = await (0,_rules_commits_js__WEBPACK_IMPORTED_MODULE_9__/* .rulesCommits */ .Y)(gate, isOfTip ? {
        ...rollout,
        rules: gate.head
    } : rollout);
    const newer = gate.proposal ? null : await (0,_rules_commits_js__WEBPACK_IMPORTED_MODULE_9__/* .supersedingCommit */ .Z)(gate.context, commits[0] ?? null, gate.head);
    const changing = active.roots.map(({ path })=>({
            path
        }));
    const objections = [];
    for (const ruling of newer === null ? [
        commits
    ] : [
        commits,
        [
            newer
        ]
    ]){
        const rules = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .rulesFor */ .NP)(gate.context, ruling, rollout.rewritten, gate.head);
        // The default way depends on whether the run that applies has a forge, which this one cannot tell.
        const isSet = gate.context.workspace.config.approval !== undefined;
        if (isSet && approver.modes?.every((mode)=>!rules.approval.includes(mode))) {
            objections.push(`The gate takes only ${rules.approval.join(' or ')} for it now.`);
            continue;
        }
        const entries = (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(changing, rules, await (0,_roster_js__WEBPACK_IMPORTED_MODULE_8__/* .rosterOf */ .r)(gate.context, changing, rules));
        const authors = entries.some((it)=>it.prevent_self_review) ? await (0,_authors_js__WEBPACK_IMPORTED_MODULE_6__/* .authorsOf */ .E)({
            ...gate,
            active
        }) : [];
        const eligibility = (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .eligibilityOf */ .pn)({
            ...approver,
            mode: approver.modes?.[0] ?? 'comment'
        }, entries, authors);
        if (eligibility.counts) return eligibility;
        objections.push(...eligibility.objections);
    }
    return {
        counts: false,
        objections: [
            ...new Set(objections)
        ]
    };
}
/** For a digest that no wave waits with, whose units are therefore unknown. HEAD stands for the change. */ async function eligibilityAhead(context, branch, approver) {
    const { workspace, forge } = context;
    const { git } = workspace;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .tipOf */ .nM)(git, branch);
    const config = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .configAt */ .ES)(workspace, tip) ?? workspace.config;
    const modes = (0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .modesOf */ .Uw)(config, forge !== null);
    if (approver.modes.every((mode)=>!modes.includes(mode))) {
        const hint = modes.includes('sealed') ? ' For `sealed`, add --sign KEY.' : '';
        return {
            counts: false,
            objections: [
                `\`approval\` takes only ${modes.join(' or ')}.${hint}`
            ]
        };
    }
    // Who owns the units cannot be told without them.
    const entries = Object.entries(config.approvers).flatMap(([glob, entry])=>entry.codeowners ? [] : (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleOf */ .Y)(glob, entry, [], modes, _core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_ROSTER */ .kr));
    const barsSelf = tip !== null && entries.some((entry)=>entry.prevent_self_review);
    const authors = barsSelf ? await (0,_authors_js__WEBPACK_IMPORTED_MODULE_6__/* .authorsSince */ .d)(git, tip, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .headOf */ .Uo)(git)) : [];
    return {
        counts: true,
        objections: (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .eligibilityOf */ .pn)(approver, entries, authors).objections
    };
}
/** The units for which the approver does not count under the rules of `commit`, each with the reasons. */ async function objectionsByUnit(context, commit, paths, approver) {
    const rules = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .rulesFor */ .NP)(await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .contextAt */ .vP)(context, commit), [
        commit
    ], false);
    const mode = approver.modes.find((each)=>rules.approval.includes(each));
    if (!mode) return new Map(paths.map((path)=>[
            path,
            `\`approval\` takes only ${rules.approval.join(' or ')}.`
        ]));
    const units = paths.map((path)=>({
            path
        }));
    const roster = await (0,_roster_js__WEBPACK_IMPORTED_MODULE_8__/* .rosterOf */ .r)(context, units, rules);
    return new Map(units.flatMap((unit)=>{
        const { objections } = (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .eligibilityOf */ .pn)({
            ...approver,
            mode
        }, (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)([
            unit
        ], rules, roster), []);
        return objections.length > 0 ? [
            [
                unit.path,
                objections.join(' ')
            ]
        ] : [];
    }));
}
/** An earlier release recorded it without a person or a day, so no export will ever have its digest. */ const isUndatedExport = ({ name, expires })=>expires === undefined && name.startsWith((0,_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .exportName */ .au)('', null));
/** The gate's view from the tip of the applying branch: the approver's own checkout may be on any commit. */ async function gateContextOf(context, ledger, rollout) {
    const { git } = context.workspace;
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .tipOf */ .nM)(git, ledger.applying) ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .headOf */ .Uo)(git);
    const gate = {
        context: await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .contextAt */ .vP)(context, tip),
        ledger,
        head: tip
    };
    const isRequest = 'name' in rollout;
    const number = isRequest ? rollout.pullRequests[0] : ledger.whole.proposals.find(({ rollouts })=>rollouts.some(({ id })=>id === rollout.id))?.number;
    if (number !== undefined) {
        const head = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .findCommit */ .fq)(git, rollout.commits.at(-1) ?? tip) ?? tip;
        return {
            ...gate,
            head,
            proposal: {
                number,
                base: tip
            }
        };
    }
    return isRequest ? {
        ...gate,
        requesters: rollout.requesters
    } : gate;
}


/***/ }),

/***/ 892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ rosterOf)
/* harmony export */ });
/* harmony import */ var _core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70066);
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _repository_code_owners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4905);
// Reads who is behind `teams` and `codeowners`: the owners from git, and the members from the forge.




/** Nothing is kept from one call to the next, so that someone who has left a team no longer counts. */ async function rosterOf(context, units, rules) {
    const withOwners = rules.approvers.filter(({ entries })=>Object.values(entries).some((it)=>it.codeowners));
    const ownersOf = await (0,_repository_code_owners_js__WEBPACK_IMPORTED_MODULE_2__/* .ownersLookup */ .R)(context, [
        ...new Set(withOwners.flatMap(({ ownersAt })=>ownersAt))
    ]);
    const configured = (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(units, rules).flatMap(({ teams })=>teams);
    const names = (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(units, rules, {
        ..._core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY_ROSTER */ .kr,
        ownersOf
    }).flatMap(({ toLookUp })=>toLookUp);
    const logins = new Map();
    for (const name of new Set(names)){
        const found = await lookUp(context.forge, name);
        if (found === null && configured.includes(name)) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`\`approvers\` names the team ${name}, which does not exist or is hidden from the token. Correct it in a change that reaches no unit.`);
        }
        // The forges pass over an owner that they do not know.
        const unknown = (0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .isTeam */ .IJ)(name) ? `CODEOWNERS names the team ${name}, which does not exist or is hidden from the token.` : `CODEOWNERS names ${name}, and no commit here ties that address to an account. Name their login there.`;
        logins.set(name, found ?? unknown);
    }
    return {
        ownersOf,
        logins
    };
}
/** The logins of a team or an e-mail address, why they cannot be read, or null if the forge knows no such name. */ async function lookUp(forge, name) {
    if (forge === null) return `Only the forge can tell who ${name} is, and this run has no token for it.`;
    try {
        if ((0,_core_gate_approvers_js__WEBPACK_IMPORTED_MODULE_0__/* .isTeam */ .IJ)(name)) return await forge.teamMembers(name);
        const login = await forge.loginOf(name);
        return login === null ? null : [
            login
        ];
    } catch (error) {
        // After a wait for the quota the whole decision starts over.
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo && !(error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__.RateLimited)) return error.message;
        throw error;
    }
}


/***/ }),

/***/ 8443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ rulesCommits),
/* harmony export */   Z: () => (/* binding */ supersedingCommit)
/* harmony export */ });
/* harmony import */ var _core_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38551);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95639);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58014);
// Which commits' rules a rollout is judged by. A change must not loosen the rules for itself, even with a forged
// ledger.




/**
 * A rollout's rules commit, then those of the pushes that joined it, and last the commit before the newest. Null stands
 * for the default rules.
 */ async function rulesCommits({ context, head, proposal }, rollout) {
    if (proposal) return [
        proposal.base
    ];
    const commits = [];
    for (const commit of [
        rollout.rules,
        ...rollout.joinedRules
    ]){
        // Anyone who can push can write the ledger, and could name a commit that nobody reviewed.
        commits.push(commit !== null && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(context.workspace.git, commit, head) ? commit : null);
    }
    // A forged ledger could name any older commit. The newest one may have loosened the rules for itself, and its parent,
    // which git alone names, cannot have.
    const parent = commits[0] === head ? null : await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .Pp)(context.workspace.git, head);
    return parent === null || commits.includes(parent) ? commits : [
        ...commits,
        parent
    ];
}
/**
 * The parent of `head`, if all the ways of approval or all the signers of `ruling` had been replaced there already. The
 * old signers approve the change that replaces them. But the ledger names the rules commit, and a forged ledger could
 * name any older commit, so from the next commit on the new ways and signers must approve too.
 */ async function supersedingCommit(context, ruling, head) {
    const { workspace, forge } = context;
    if (ruling === null || ruling === head) return null;
    const modesAt = async (commit)=>(0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .modesOf */ .Uw)(await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsAt */ .z1)(workspace, commit), forge !== null);
    const old = await modesAt(ruling);
    const isReplacedAt = async (commit)=>{
        const modes = await modesAt(commit);
        // Whoever could forge the ledger could give that approval too.
        if (modes.includes('ledger')) return false;
        const kept = old.filter((mode)=>modes.includes(mode));
        if (!kept.includes('sealed')) return kept.length === 0;
        const [before, after] = [
            await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .signersAt */ .Td)(workspace, ruling),
            await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .signersAt */ .Td)(workspace, commit)
        ];
        return !before.some((signer)=>after.some((other)=>(0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameSigner */ .zV)(signer, other)));
    };
    const parent = await isReplacedAt(head) ? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .Pp)(workspace.git, head) : null;
    return parent !== null && parent !== ruling && await isReplacedAt(parent) ? parent : null;
}


/***/ }),

/***/ 11657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ reviewHint),
/* harmony export */   Di: () => (/* binding */ usableModes),
/* harmony export */   Hl: () => (/* binding */ SOURCES),
/* harmony export */   U6: () => (/* binding */ lacksReviewRun),
/* harmony export */   Vu: () => (/* binding */ flawOfAuthor),
/* harmony export */   nj: () => (/* binding */ reviewsSoFar),
/* harmony export */   t3: () => (/* binding */ signersFor),
/* harmony export */   zL: () => (/* binding */ NO_SIGNER)
/* harmony export */ });
/* harmony import */ var _core_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31961);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95639);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96545);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58014);
/* harmony import */ var _ssh_signature_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1754);
// Reads the approvals of a digest from each source that `approval` can name.








// `approval: comment`: /terragucci approve DIGEST, read back from the forge.
async function fromComments({ context, active, proposal, digests }) {
    const { forge } = context;
    if (forge === null) return [];
    const found = [];
    const threads = [
        ...(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .threadsOf */ .Dm)(active.rollout),
        ...proposal ? [
            proposal.number
        ] : []
    ];
    for (const comments of (await forge.commentsOn(threads)).values()){
        for (const comment of comments){
            const digest = (0,_core_gate_comment_js__WEBPACK_IMPORTED_MODULE_0__/* .approvedDigest */ ._F)(comment.body);
            if (digest === null || !digests.includes(digest)) continue;
            const flaw = flawOfText(comment) ?? await flawOfAuthor(forge, comment);
            found.push({
                id: `comment/${comment.id}`,
                digest,
                by: comment.author,
                flaw
            });
        }
    }
    return found;
}
function flawOfText({ edited }) {
    if (edited === 'unknown') return 'nothing shows yet that the comment is unedited. Write the command alone in a new one';
    return edited ? 'the comment was edited' : null;
}
async function flawOfAuthor(forge, { author, bot }) {
    if (bot) return 'a bot wrote it';
    return await forge.canWrite(author) ? null : forge.doubtAbout(author) ?? `${author} has no write access`;
}
// `approval: pr-review`: an approving review, given after the note showed the digest for that head.
/** GitHub's page offers no approval after the merge, but its API takes one. */ function reviewHint(forge) {
    // Gitea takes no review once a pull request is merged, and a comment must not stand in for one that was due.
    const next = forge?.acceptsReviewAfterMerge === false ? 'takes none: open one that reaches the same units, and have it reviewed before its merge' : 'still takes one: run gh pr review --approve NUMBER and then comment /terragucci apply';
    return `The note showed this digest before the merge, so it takes a review and no comment. A merged ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()} ${next}`;
}
const shownIn = ({ marker }, digests)=>marker.shown.filter(({ digest })=>digests.includes(digest));
async function fromReviews({ context, notes, digest, digests }) {
    const { forge } = context;
    if (forge === null) return [];
    const found = [];
    for (const [number, note] of notes){
        const times = shownIn(note, digests).map(({ at })=>at ?? Infinity);
        if (times.length === 0) continue;
        const latest = new Map((await forge.reviews(number)).map((review)=>[
                review.author.toLowerCase(),
                review
            ]));
        if (latest.size === 0) continue;
        // Whoever can push can write the note, and could name in it a head that was reviewed before a later push.
        const { head } = await forge.pullRequest(number);
        for (const review of latest.values()){
            if (review.state === 'changes-requested') continue;
            const flaw = flawOf(review, note, head, Math.min(...times)) ?? await flawOfAuthor(forge, review);
            // One review passes each wave that the note showed, once.
            found.push({
                id: `review/${review.id}@${digest}`,
                digest,
                by: review.author,
                flaw
            });
        }
    }
    return found;
}
function flawOf({ state, commit, submittedAt }, { marker, tampered }, head, shownAt) {
    if (state === 'dismissed') return 'the review was dismissed';
    if (tampered) return 'someone edited the note, so what it showed cannot be told';
    if (commit === '') return 'the review is not known to follow the last push or "Update branch"';
    if (commit !== marker.head) return 'the review is of another commit than the note';
    if (commit !== head) return 'the review came before the last push';
    // The forge's clock has whole seconds.
    return submittedAt < shownAt ? 'the review came before the note showed this digest' : null;
}
/**
 * The modes that can approve this wave. Where `pr-review` is the only mode, a comment stands in for a review that
 * cannot count: the preview lacked the digest, or an apply has spent the review.
 */ function usableModes(modes, query, isReusing) {
    const { notes, digest, digests, active, proposal } = query;
    const wasPreviewed = [
        ...notes.values()
    ].some((note)=>!note.tampered && shownIn(note, digests).some(({ phase })=>phase === 'plan'));
    const wasSpent = !isReusing && active.rollout.spent.some((id)=>id.startsWith('review/') && id.endsWith(digest));
    if (!modes.includes('pr-review') || wasPreviewed && !wasSpent) return modes;
    const others = modes.filter((mode)=>mode !== 'pr-review');
    return [
        ...proposal ? [
            'pr-review'
        ] : [],
        ...others.length > 0 ? others : [
            'comment'
        ]
    ];
}
// `approval: environment`: a required reviewer let a job start that was handed the digest.
/** GitHub gives these no id and no time, and promises no order. So each is named by its author, and counted. */ async function approvalsOfRun({ ci, run }) {
    const approvals = ci && run ? (await ci.deploymentReviews(run.id)).filter(({ approved })=>approved) : [];
    return approvals.map((review, index)=>{
        const nth = approvals.slice(0, index + 1).filter(({ author })=>author === review.author).length;
        return {
            ...review,
            name: `${review.author}/${nth}`
        };
    });
}
/** The deployment reviews that the run already has. They do not count for a wave that is planned after them. */ async function reviewsSoFar(context) {
    return (await approvalsOfRun(context)).map(({ name })=>name);
}
/**
 * Whether only an environment can approve a held wave, and no run is left in which its reviewers could. A run with a
 * rejection has had its answer.
 */ async function lacksReviewRun({ ci }, { approval, run }) {
    if (ci === null || approval.join() !== 'environment') return false;
    if (run === null) return true;
    const { id, attempt } = (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRunKey */ ._A)(run);
    const isFinished = await ci.runFinished(id, attempt);
    // The run was deleted.
    if (isFinished === null) return true;
    if (!isFinished || await ci.runFinished(id, attempt + 1) === false) return false;
    return (await ci.deploymentReviews(id)).every(({ approved })=>approved);
}
async function fromEnvironment({ context, active, digest, handed }) {
    const { progress } = active.wave;
    if (handed !== digest || !(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(progress) || progress.digest !== digest) return [];
    // Any attempt of the run: "Re-run failed jobs" repeats the environment's job, and not the one that planned.
    if (context.run === null || !progress.run?.startsWith(`${context.run.id}/`)) return [];
    const prefix = `environment/${progress.run}`;
    return (await approvalsOfRun(context)).filter(({ name })=>!progress.reviews.includes(name)).map(({ name, author, bot })=>({
            id: `${prefix}/${name}`,
            digest,
            by: author,
            flaw: bot ? 'it is a bot' : null
        }));
}
// `approval: sealed`: a signature in the ledger. Who approved is what the signers file says of its key.
const NO_SIGNER = `${_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNERS_FILE */ .V7} did not allow its key before this change, or no longer does`;
async function signersFor(workspace, rulesCommit, head) {
    const newest = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .signersAt */ .Td)(workspace, head, {
        isNewest: true
    });
    return (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__/* .remainingSigners */ .eP)(await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .signersAt */ .Td)(workspace, rulesCommit ?? head), newest);
}
async function fromSignatures(query) {
    const { workspace } = query.context;
    const records = recordsOf(query);
    const signers = records.length > 0 ? await signersFor(workspace, query.rulesCommit, query.head) : [];
    const found = [];
    for (const { id, digest, by, signature } of records){
        const statement = (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_1__/* .statementOf */ .T8)({
            id,
            digest
        });
        const [name, ...aliases] = signature === null ? [] : await (0,_ssh_signature_js__WEBPACK_IMPORTED_MODULE_7__/* .principalsOf */ .d)(workspace, signers, statement, signature);
        const flaw = signature === null ? 'it is not signed' : `its signature is not valid, or ${NO_SIGNER}`;
        found.push(name === undefined ? {
            id,
            digest,
            by,
            flaw
        } : {
            id,
            digest,
            by: name,
            aliases,
            flaw: null
        });
    }
    return found;
}
// `approval: ledger`: whatever the ledger says, by whoever could push to it.
function recordsOf({ ledger, active: { rollout }, digests }) {
    // Whoever approved ahead did not know what a unit that goes first would overtake.
    const isFor = (it)=>it.rollout === null ? !rollout.first : it.rollout === rollout.id;
    return ledger.state.approvals.filter((it)=>digests.includes(it.digest) && isFor(it));
}
/** In this order, so that a signed record counts as its signer's and not also as the ledger's. */ const SOURCES = [
    [
        'comment',
        fromComments
    ],
    [
        'pr-review',
        fromReviews
    ],
    [
        'environment',
        fromEnvironment
    ],
    [
        'sealed',
        fromSignatures
    ],
    [
        'ledger',
        (query)=>recordsOf(query).map(({ id, digest, by })=>({
                    id,
                    digest,
                    by,
                    flaw: null
                }))
    ]
];


/***/ }),

/***/ 1754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ sign),
/* harmony export */   d: () => (/* binding */ principalsOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95639);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87573);
// SSH signatures. ssh-keygen makes and checks them.





/** `key` is a private key's file, or a public key's whose private half is in the agent. */ async function sign({ scratch, env, signal }, key, statement) {
    const cwd = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'sign-'));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, 'approval'), statement);
    // Its input is a pipe, so on a desktop it would ask for a passphrase through a dialog that may not be installed.
    const asking = env.SSH_ASKPASS ? env : {
        SSH_ASKPASS_REQUIRE: 'never',
        ...env
    };
    const args = [
        '-Y',
        'sign',
        '-n',
        _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE */ .CU,
        '-f',
        key,
        'approval'
    ];
    const { code, stderr } = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .Fg)('ssh-keygen', args, {
        cwd,
        env: asking,
        signal
    });
    if (code === 0) return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, 'approval.sig'), 'utf8');
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`ssh-keygen could not sign with ${key}, so nothing was approved. Name a private key, or a public key ` + `that ssh-agent holds. It said: ${stderr.trim()}`);
}
/** Every principal under which `signers` allow the signature of the statement. None where it is not valid. */ async function principalsOf({ scratch, env }, signers, statement, signature) {
    const cwd = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'verify-'));
    const keygen = (verb, ...args)=>(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .Fg)('ssh-keygen', [
            '-Y',
            verb,
            '-f',
            'signers',
            '-s',
            'signature',
            ...args
        ], {
            cwd,
            env,
            input: statement
        });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, 'signature'), signature);
    // A signature holds its key, and a certificate its authority's. This only spares processes.
    const bytes = Buffer.from(signature.replace(/-----.*-----/g, ''), 'base64');
    const principals = new Set();
    // One line at a time: `find-principals` stops at the first that has the key, and one key is one person.
    for (const signer of signers.filter(({ key })=>bytes.includes(Buffer.from(key, 'base64')))){
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, 'signers'), (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_2__/* .lineOf */ .cA)(signer));
        for (const principal of (await keygen('find-principals')).stdout.split('\n').filter(Boolean)){
            if ((await keygen('verify', '-n', _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_2__/* .NAMESPACE */ .CU, '-I', principal)).code === 0) principals.add(principal);
        }
    }
    return [
        ...principals
    ];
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
