export const id = 321;
export const ids = [321];
export const modules = {

/***/ 96497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ threadsOf),
/* harmony export */   Gu: () => (/* binding */ isWaiting),
/* harmony export */   Jy: () => (/* binding */ stateSchema),
/* harmony export */   RD: () => (/* binding */ rootsOf),
/* harmony export */   mR: () => (/* binding */ isOwed),
/* harmony export */   p$: () => (/* binding */ emptyState),
/* harmony export */   uB: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73477);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32332);
// What the ledger keeps for one applying branch and working directory. docs/rollouts.md describes the format.


const FORMAT = 1;
const commit = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const digest = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/);
const runKey = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable().describe('`ID/ATTEMPT` of the workflow run, where there was one.');
const rootSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    direct: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    stack: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        directory: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    }).nullable(),
    /** The commit before the change, and the unit's path there: where to look for state that the change would abandon. */ was: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        commit,
        path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    }).nullable(),
    /** For a deleted unit: the last commit that had it, and all the units that it read there. */ destroy: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        from: commit,
        reads: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
    }).nullable(),
    /** The first three are owed. `blocked` reads a parked unit. `left` is a deleted unit that is not destroyed. */ state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
        'due',
        'parked',
        'blocked',
        'unchanged',
        'applied',
        'left'
    ]),
    /** Why it is parked, blocked or left. */ cause: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** Those of its latest plan, where that has changes. */ counts: _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .countsSchema */ .GB.nullable()
});
const savedSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    artifact: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
});
const progressSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt('status', [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
            'pending',
            'unchanged'
        ])
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
            'planned',
            'held'
        ]),
        digest,
        commit,
        run: runKey,
        approval: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
            'comment',
            'ledger'
        ])),
        saved: savedSchema.nullable()
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('applied'),
        digest,
        approvedBy: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('failed'),
        run: runKey,
        roots: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
    })
]);
const waveSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    roots: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(rootSchema),
    progress: progressSchema
});
const rolloutSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The pushes that it carries, oldest first. */ commits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(commit).min(1),
    /** Null where a rewritten branch kept no commit to take the rules from. */ rules: commit.nullable(),
    /** The rules commits of the pushes that joined it. Their gates hold too. */ joinedRules: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(commit),
    /** Whether the branch was rewritten, which puts every wave behind the gate. */ rewritten: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** Whether the checks that come before any wave have passed. */ vetted: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    pullRequests: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()),
    issues: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()),
    spent: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    waves: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(waveSchema)
});
const leaseSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    token: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    renewed: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$(),
    machine: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
        attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
    }).nullable()
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(FORMAT),
    seen: commit.nullable(),
    /** Oldest first. */ rollouts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(rolloutSchema),
    /** Those of `terragucci approve`. `rollout` is null for a digest that was not held at the time. */ approvals: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        digest,
        by: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        rollout: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable()
    })),
    /** The latest workflow runs that passed `base` or `all`, so that their later jobs do not open it again. */ runs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    lease: leaseSchema.nullable()
});
const emptyState = ()=>({
        format: FORMAT,
        seen: null,
        rollouts: [],
        approvals: [],
        runs: [],
        lease: null
    });
function isWaiting(progress) {
    return progress.status === 'planned' || progress.status === 'held';
}
function isOwed({ state }) {
    return state === 'due' || state === 'parked' || state === 'blocked';
}
function rootsOf({ waves }) {
    return waves.flatMap((wave)=>wave.roots);
}
/** The pull requests or the issue on which a rollout reports, and on which a comment approves. */ function threadsOf({ pullRequests, issues }) {
    return [
        ...pullRequests,
        ...issues
    ];
}


/***/ }),

/***/ 97647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ Journal)
});

// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./plan/describe.js + 2 modules
var describe = __webpack_require__(27560);
// EXTERNAL MODULE: ./plan/plan.js
var plan_plan = __webpack_require__(1155);
// EXTERNAL MODULE: ../../node_modules/picomatch/index.js
var picomatch = __webpack_require__(71026);
// EXTERNAL MODULE: ./plan/change.js
var change = __webpack_require__(32332);
// EXTERNAL MODULE: ./plan/credentials.js
var credentials = __webpack_require__(29944);
;// CONCATENATED MODULE: ./plan/finder.js
const PREFIX = 4;
const FILTER = 0xffff;
/** From this length on a string is found anywhere, inside a word too. */ const DISTINCT = 6;
/** What stands between `=`, `:` or `->` and the end of the value, or between quotes. */ const SMALL_VALUE = /(?<=(?:=|: |":|->) {0,4})[^\s"',;&)\]}]{1,5}(?=[,;&)\]}]| ->| *$)|(?<=["'])[^\n"'\\]{1,5}(?=\\*["'])/gm;
// eslint-disable-next-line no-control-regex -- a colour code ends in a letter, but is no part of the next word
const ESCAPE_BEFORE = /(?:\\[nrt]|\\u[\da-f]{4}|%[\da-f]{2}|\x1b\[[\d;]*m)$/i;
/** How a tool wraps a long message: at a space, inside a frame. */ const WRAP = / ?\r?\n[ \t│]*/g;
/** Too common to be searched for in running text. */ function isTiny(text) {
    return text.length < PREFIX || text === 'true' || text === 'false';
}
/**
 * Finds any of many strings in one pass over a text. The shorter a string, the more it has to stand apart,
 * or a secret `1` would shred every log.
 */ class Finder {
    #strings = new Set();
    #lengthsByPrefix = new Map();
    /** Rules out most places faster than the map does. */ #maybePrefix = new Uint8Array(FILTER + 1);
    #anyTiny = false;
    #anySpace = false;
    add(text) {
        this.#strings.add(text);
        this.#anySpace ||= text.includes(' ');
        if (isTiny(text)) {
            this.#anyTiny = true;
            return;
        }
        const prefix = prefixAt(text, 0);
        this.#maybePrefix[prefix & FILTER] = 1;
        const lengths = this.#lengthsByPrefix.get(prefix) ?? [];
        if (!lengths.includes(text.length)) this.#lengthsByPrefix.set(prefix, [
            ...lengths,
            text.length
        ]);
    }
    /** In no order, and they may overlap. */ find(text) {
        if (this.#strings.has(text)) return [
            [
                0,
                text.length
            ]
        ];
        let spans = this.#scan(text);
        if (this.#anyTiny) spans = spans.concat(this.#tiny(text));
        if (this.#anySpace && text.includes('\n')) spans = spans.concat(this.#wrapped(text));
        return spans;
    }
    #scan(text) {
        const spans = [];
        if (this.#lengthsByPrefix.size === 0) return spans;
        for(let start = 0; start + PREFIX <= text.length; start++){
            const prefix = prefixAt(text, start);
            const lengths = this.#maybePrefix[prefix & FILTER] === 1 && this.#lengthsByPrefix.get(prefix);
            if (!lengths) continue;
            for (const length of lengths){
                const end = start + length;
                if (end > text.length) continue;
                const found = text.slice(start, end);
                if (!this.#strings.has(found) || isTiny(found)) continue;
                if (length >= DISTINCT || standsApart(text, start, end)) spans.push([
                    start,
                    end
                ]);
            }
        }
        return spans;
    }
    #tiny(text) {
        return [
            ...text.matchAll(SMALL_VALUE)
        ].filter(([value])=>this.#strings.has(value)).map(({ 0: value, index })=>[
                index,
                index + value.length
            ]);
    }
    #wrapped(text) {
        const origins = new Uint32Array(text.length + 1);
        let length = 0;
        let from = 0;
        const copyUpTo = (end)=>{
            while(from <= end)origins[length++] = from++;
        };
        const unwrapped = text.replace(WRAP, (wrap, index)=>{
            copyUpTo(index);
            from = index + wrap.length;
            return ' ';
        });
        copyUpTo(text.length);
        return this.#scan(unwrapped).map(([start, end])=>[
                origins[start] ?? 0,
                origins[end] ?? text.length
            ]);
    }
}
function prefixAt(text, start) {
    let hash = 0;
    for(let index = start; index < start + PREFIX; index++)hash = hash * 131 + text.charCodeAt(index) & 0xfffffff;
    return hash;
}
function standsApart(text, start, end) {
    const joinedAt = (index)=>index > 0 && /^(?:\d\d|\p{L}\p{L})$/u.test(text.slice(index - 1, index + 1));
    return !joinedAt(end) && (!joinedAt(start) || ESCAPE_BEFORE.test(text.slice(Math.max(0, start - 16), start)));
}
/** Sorts the spans and joins those that overlap or touch. */ function merged(spans) {
    if (spans.length < 2) return spans;
    const result = [];
    for (const [start, end] of spans.toSorted((a, b)=>a[0] - b[0])){
        const last = result.at(-1);
        if (last && start <= last[1]) last[1] = Math.max(last[1], end);
        else result.push([
            start,
            end
        ]);
    }
    return result;
}

// EXTERNAL MODULE: ./plan/json.js
var json = __webpack_require__(19226);
// EXTERNAL MODULE: ./plan/marks.js
var marks = __webpack_require__(52780);
;// CONCATENATED MODULE: ./plan/spellings.js
// The ways in which tools and modules write a secret when they repeat it.
/** A line of a secret that is shorter than this, such as `}`, says nothing about it. */ const SHORTEST_LINE = 4;
/** A piece of base64 that is shorter than this turns up by chance. */ const SHORTEST_BASE64 = 7;
function spellingsOf(secret) {
    const trimmed = secret.trim();
    const lines = trimmed.split(/[\r\n]+/).map((line)=>line.trim()).filter((line)=>line.length >= SHORTEST_LINE && /[\p{L}\p{N}]/u.test(line));
    const spellings = new Set();
    const add = (forms)=>{
        for (const form of forms)if (form !== '') spellings.add(form);
    };
    for (const text of new Set([
        secret,
        trimmed,
        ...lines
    ]))add(escaped(text));
    for (const text of new Set([
        secret,
        trimmed
    ]))add([
        ...percentEncoded(text),
        ...base64Encoded(text)
    ]);
    return spellings;
}
const inJson = (text)=>JSON.stringify(text).slice(1, -1);
const inUnicode = (character)=>`\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
function escaped(text) {
    if (!/[^ -~]|["'\\<>&{]/.test(text)) return [
        text
    ];
    const json = inJson(text);
    const once = [
        json,
        // Go, and so `jsonencode`, escapes what is special in HTML. Python escapes all that is not ASCII.
        json.replace(/[<>&\u2028\u2029]/g, inUnicode),
        json.replace(/[\u007f-\uffff]/g, inUnicode),
        // HCL doubles the sign that would start a template.
        json.replace(/[$%](?=\{)/g, '$&$&')
    ];
    // Twice: a JSON document in a quoted string. The last two are YAML's and the shell's single quotes.
    return [
        text,
        ...once,
        ...once.map(inJson),
        text.replaceAll("'", "''"),
        text.replaceAll("'", "'\\''")
    ];
}
function percentEncoded(text) {
    if (/^[\w.~-]*$/.test(text)) return [];
    // The round trip replaces half a surrogate pair, on which the encoders throw.
    const whole = Buffer.from(text).toString();
    const component = encodeURIComponent(whole);
    const strict = component.replace(/[!'()*]/g, (sign)=>`%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
    return [
        ...new Set([
            encodeURI(whole),
            component,
            strict,
            strict.replaceAll('%20', '+')
        ])
    ].flatMap((form)=>[
            form,
            form.replace(/%[\dA-F]{2}/g, (code)=>code.toLowerCase())
        ]);
}
function base64Encoded(text) {
    const bytes = Buffer.from(text);
    // Inside a longer text, such as user data, the secret starts at any of three offsets, and shares its edge digits.
    const inner = [
        0,
        1,
        2
    ].map((offset)=>Buffer.concat([
            Buffer.alloc(offset),
            bytes
        ]).toString('base64').slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3)));
    return [
        bytes.toString('base64'),
        ...inner.filter((form)=>form.length >= SHORTEST_BASE64)
    ].flatMap((form)=>[
            form,
            form.replaceAll('+', '-').replaceAll('/', '_')
        ]);
}

// EXTERNAL MODULE: ./plan/state.js
var plan_state = __webpack_require__(55003);
;// CONCATENATED MODULE: ./plan/secrets.js








/** A shorter value under a name like `USE_TOKEN` is a switch. */ const SHORTEST_CREDENTIAL = 6;
/** The secrets that a run has met, and their removal from text. */ class Secrets {
    #finder = new Finder();
    #texts = new Set();
    #objectsByKeys = new Map();
    #knownAfter = new WeakMap();
    #isRedacted;
    /** `redactGlobs` match the names of further variables whose values are secret, in any case. */ constructor(redactGlobs = []){
        this.#isRedacted = picomatch([
            ...redactGlobs
        ], {
            nocase: true,
            dot: true
        });
    }
    /** Adds a JSON value with all its leaves, also those of JSON inside a string. */ add(value) {
        if (value === undefined || value === null) return;
        if ((0,json/* isCollection */.P3)(value)) {
            if ((0,json/* isObject */.Gv)(value) && (0,json/* keysOf */.YD)(value).length > 0) {
                const keys = keysTextOf(value);
                this.#objectsByKeys.set(keys, (this.#objectsByKeys.get(keys) ?? new Set()).add((0,json/* canonical */.$N)(value)));
            }
            for (const item of Object.values(value))this.add(item);
        } else if (typeof value === 'string') {
            this.#addText(value);
            this.add((0,json/* embeddedJson */.Dx)(value));
        } else this.#addText((0,json/* canonical */.$N)(value));
    }
    /** `sensitiveVariableNames` adds to the variables that the plan declares sensitive. */ addPlan(plan, sensitiveVariableNames = []) {
        const declared = Object.entries(plan.configuration?.root_module?.variables ?? {});
        const sensitive = [
            ...sensitiveVariableNames,
            ...declared.filter(([, it])=>it.sensitive).map(([name])=>name)
        ];
        const values = Object.entries(plan.variables).map(([name, { value }])=>[
                name,
                value
            ]);
        this.addVariables(Object.fromEntries(values), sensitive);
        this.addVariables(Object.fromEntries(declared.map(([name, it])=>[
                name,
                it.default
            ])), sensitive);
        // A large plan is walked again only if other secrets have come since.
        if (this.#knownAfter.get(plan) === this.#texts.size) return;
        if (plan.prior_state) this.add((0,plan_state/* sensitiveValuesOf */.oV)(plan.prior_state));
        for (const action of plan.action_invocations)this.add((0,marks/* markedValues */.lp)(action.config_values, action.config_sensitive));
        const changes = [
            ...[
                ...plan.resource_changes,
                ...plan.resource_drift
            ].map(({ change })=>change),
            ...Object.values(plan.output_changes)
        ];
        for (const { before, before_sensitive, after, after_sensitive } of changes){
            this.add((0,marks/* markedValues */.lp)(before, before_sensitive));
            this.add((0,marks/* markedValues */.lp)(after, after_sensitive));
            this.#addUrls([
                before,
                after
            ]);
        }
        for (const { before, after } of changes)this.#addReplaced(before, after);
        this.#knownAfter.set(plan, this.#texts.size);
    }
    /** Adds those of a root's variables that are named as sensitive or matched by `redact`. */ addVariables(variables, sensitiveNames = []) {
        const sensitive = new Set(sensitiveNames);
        for (const [name, value] of Object.entries(variables)){
            if (sensitive.has(name) || this.#isRedacted(name)) this.add(value);
            else this.#addUrls(value);
        }
    }
    /** Takes the text of `show -json` or of `state pull`. */ addState(text) {
        this.add((0,plan_state/* sensitiveValuesOf */.oV)((0,json/* parseAs */.gf)(plan_state/* stateSchema */.Jy, text, 'The state')));
    }
    addOutputs(outputs) {
        for (const { sensitive, value } of Object.values(outputs)){
            if (sensitive) this.add(value);
            else this.#addUrls(value);
        }
    }
    addEnv(env) {
        for (const [name, value = ''] of Object.entries(env)){
            const variable = name.replace(/^TF_VAR_/, '');
            if (this.#isRedacted(name) || this.#isRedacted(variable)) this.add(value);
            else if (variable !== name || value.length < SHORTEST_CREDENTIAL) this.#addUrls(value);
            else this.addBackend({
                [name]: value
            });
        }
    }
    /** Adds the credentials among a backend's settings, at any depth. */ addBackend(settings) {
        if (!(0,json/* isCollection */.P3)(settings)) return;
        for (const [name, value] of Object.entries(settings)){
            if (typeof value !== 'string') this.addBackend(value);
            else if (!(0,credentials/* namesCredential */.si)(name)) this.#addUrls(value);
            else {
                // A key file also holds the project's name, which is no secret and is in every plan.
                this.#addText(value);
                this.addBackend((0,json/* embeddedJson */.Dx)(value));
                this.add(/\bpassword\s*=\s*('[^']*'|\S+)/.exec(value)?.[1]?.replace(/^'|'$/g, ''));
            }
        }
    }
    redact(text) {
        let result = '';
        let from = 0;
        for (const [start, end] of this.#spans(text)){
            result += text.slice(from, start) + change/* SENSITIVE */.NP;
            from = end;
        }
        return result + text.slice(from);
    }
    /** The parts of a text that `redact` removes. */ within(text) {
        return this.#spans(text).map(([start, end])=>text.slice(start, end));
    }
    /** Whether a value as a whole is a secret, however short. The keys of such an object are secret too. */ has(value) {
        if (value === null || Array.isArray(value)) return false;
        if (!(0,json/* isObject */.Gv)(value)) return this.#texts.has(typeof value === 'string' ? value : (0,json/* canonical */.$N)(value));
        if (this.#objectsByKeys.size === 0) return false;
        return this.#objectsByKeys.get(keysTextOf(value))?.has((0,json/* canonical */.$N)(value)) ?? false;
    }
    #spans(text) {
        return merged(this.#finder.find(text).concat((0,credentials/* urlCredentials */.O4)(text)));
    }
    #addText(text) {
        if (text.trim() === '' || this.#texts.has(text)) return;
        this.#texts.add(text);
        for (const spelling of spellingsOf(text))this.#finder.add(spelling);
        this.#addUrls(text);
    }
    #addUrls(value) {
        if (typeof value === 'string') for (const password of (0,credentials/* passwordsIn */.gW)(value))this.#addText(password);
        else if ((0,json/* isCollection */.P3)(value)) for (const item of Object.values(value))this.#addUrls(item);
    }
    /** What a secret takes the place of is the old secret, which nothing marks if it came from an upstream or `redact`. */ #addReplaced(before, after) {
        if (before === undefined || before === null || after === undefined || after === null) return;
        if ((0,json/* isEqual */.n4)(before, after)) return;
        if (Array.isArray(before) && Array.isArray(after)) {
            // A set is sorted by value, so the new secret need not be at the old one's index.
            const gone = without(before, after);
            for (const [index, item] of without(after, before).entries())this.#addReplaced(gone[index], item);
            return;
        }
        if ((0,json/* isCollection */.P3)(after)) {
            if (this.has(after)) this.add(before);
            else for (const key of (0,json/* keysOf */.YD)(after))this.#addReplaced((0,json/* childOf */.GG)(before, key), (0,json/* childOf */.GG)(after, key));
            return;
        }
        const [old, text] = [
            before,
            after
        ].map((value)=>typeof value === 'string' ? value : (0,json/* canonical */.$N)(value));
        if (old === undefined || text === undefined) return;
        for (const [start, end] of merged(this.#finder.find(text))){
            const secret = text.slice(start, end);
            if (isTiny(secret) || old.includes(secret)) continue;
            this.add(secret === text ? before : counterpart(old, text, [
                start,
                end
            ]));
        }
    }
}
function without(items, others) {
    const texts = new Set(others.map((item)=>(0,json/* canonical */.$N)(item)));
    return items.filter((item)=>!texts.has((0,json/* canonical */.$N)(item)));
}
function keysTextOf(value) {
    return (0,json/* keysOf */.YD)(value).sort().join();
}
/** What `old` has where `text` has the span, told by the rest of that line. Else all its lines that are gone. */ function counterpart(old, text, [start, end]) {
    const head = text.slice(0, start).split('\n').at(-1) ?? '';
    const tail = text.slice(end).split('\n')[0] ?? '';
    const kept = new Set(text.split('\n'));
    const gone = old.split('\n').filter((line)=>!kept.has(line));
    const fitting = gone.filter((line)=>line.startsWith(head) && line.endsWith(tail));
    return fitting.length > 0 ? fitting.map((line)=>line.slice(head.length, line.length - tail.length)) : gone;
}

;// CONCATENATED MODULE: ./pipeline/journal.js





/**
 * What a run finds out. A later wave can reveal that an earlier one's value is secret, so the tools' text and the
 * plans are held here, and are only put into words when the run ends.
 */ class Journal {
    command;
    context;
    secrets;
    warnings = [];
    commit = null;
    errors = [];
    roots = new Map();
    waves = new Map();
    hidden = new Set();
    logs = [];
    constructor(command, context){
        this.command = command;
        this.context = context;
        this.secrets = new Secrets(context.workspace.config.redact);
        this.secrets.addEnv(context.workspace.env);
    }
    /** Whatever stops the work goes into the report, beside what had happened by then. */ async attempt(work, rollout) {
        try {
            return await work();
        } catch (error) {
            if (error instanceof errors/* UsageError */.eb) throw error;
            this.errors.push({
                text: (0,errors/* messageOf */.bD)(error),
                rollout
            });
            return undefined;
        }
    }
    planned(rollout, path, { plan, reads, remarks }, checkout) {
        const values = this.showsValues(path, checkout);
        const status = (0,plan_plan/* hasChanges */.ik)(plan) ? 'changes' : 'unchanged';
        const report = {
            status,
            reads,
            remarks,
            counts: (0,plan_plan/* countsOf */.mQ)(plan),
            cause: null
        };
        this.roots.set(keyOf(rollout, path), {
            report,
            plan: {
                plan,
                values
            }
        });
    }
    hideValues(path, warning) {
        this.hidden.add(path);
        this.warnings.push(warning);
    }
    showsValues(path, { survey }) {
        return this.context.workspace.config.note.values && !this.hidden.has(path) && survey.units.get(path)?.decrypts !== true;
    }
    ended(rollout, path, outcome) {
        this.root(rollout, path, {
            status: outcome.kind,
            cause: outcome.kind === 'applied' ? null : outcome.cause
        });
        if (outcome.kind !== 'deferred' && outcome.log !== '') this.logs.push([
            path,
            outcome.log,
            outcome.kind === 'failed'
        ]);
    }
    root(rollout, path, report) {
        const heard = this.roots.get(keyOf(rollout, path));
        this.roots.set(keyOf(rollout, path), {
            ...heard,
            report: {
                ...heard?.report,
                ...report
            }
        });
    }
    /** Drops a plan that will not be applied, with all that was said of it. */ forget(rollout, path) {
        this.roots.delete(keyOf(rollout, path));
    }
    wave(rollout, number, report) {
        this.waves.set(keyOf(rollout, number), {
            ...this.waves.get(keyOf(rollout, number)),
            ...report
        });
    }
    /** Whether this run saw the root's plan. */ saw(rollout, path) {
        return this.roots.get(keyOf(rollout, path))?.plan !== undefined;
    }
    report(subjects) {
        for (const [path, text, failed] of this.logs)this.context.voice?.log(path, this.clean(text), failed);
        this.logs = [];
        const waves = subjects.flatMap((subject)=>subject.waves.map((wave)=>({
                    subject,
                    wave
                })));
        return this.withMessages({
            schema: 1,
            command: this.command,
            directory: this.context.workspace.prefix,
            commit: this.commit,
            outdated: null,
            roots: waves.flatMap(({ subject, wave })=>wave.roots.map((root)=>this.rootReport(subject.id, wave, root))),
            waves: waves.map(({ subject, wave })=>this.waveReport(subject, wave)),
            warnings: [],
            errors: []
        });
    }
    /** The report with the warnings and errors so far. For one rollout, it leaves out the errors of the others. */ withMessages(report, only) {
        const errors = this.errors.filter(({ rollout })=>only === undefined || (rollout ?? only) === only);
        const shown = (all)=>[
                ...new Set(all.map(this.clean))
            ];
        return {
            ...report,
            warnings: shown(this.warnings),
            errors: shown(errors.map(({ text })=>text))
        };
    }
    clean = (text)=>this.secrets.redact(text);
    rootReport(rollout, wave, root) {
        const { report, plan } = this.roots.get(keyOf(rollout, root.path)) ?? {};
        const known = {
            path: root.path,
            wave: wave.number,
            rollout,
            action: root.destroy ? 'destroy' : 'apply',
            direct: root.direct,
            reasons: root.reasons,
            provisional: rollout === null && !root.direct,
            ...recorded(root, wave),
            reads: [],
            terragrunt: {
                stack: root.stack?.directory ?? null,
                stack_file: root.stack?.file ?? null
            },
            counts: root.counts,
            ...plan ? (0,describe/* describe */.q)(plan.plan, this.secrets, {
                values: plan.values
            }) : {
                resources: [],
                outputs: []
            },
            remarks: [],
            ...report
        };
        return {
            ...known,
            cause: known.cause && this.clean(known.cause),
            remarks: known.remarks.map(this.clean)
        };
    }
    waveReport(subject, { number, roots, progress }) {
        const heard = this.waves.get(keyOf(subject.id, number));
        return {
            number,
            rollout: subject.id,
            roots: roots.map(({ path })=>path),
            digest: 'digest' in progress ? progress.digest : null,
            preview: null,
            status: progress.status,
            approval: 'approval' in progress ? progress.approval : [],
            approved_by: progress.status === 'applied' ? progress.approvedBy : [],
            asked_on: subject.id !== null && progress.status === 'held' ? (0,state/* threadsOf */.Dm)(subject) : [],
            ...heard,
            unstable: (heard?.unstable ?? []).map(({ root, resource, attribute })=>({
                    root,
                    resource: this.clean(resource),
                    attribute: this.clean(attribute)
                }))
        };
    }
}
const keyOf = (rollout, part)=>`${rollout ?? ''} ${part}`;
/** What the ledger alone tells of a root. */ function recorded({ state, cause, counts, path }, { progress }) {
    if (state === 'blocked') return {
        status: 'deferred',
        cause
    };
    if (state === 'left') return {
        status: 'parked',
        cause
    };
    if (state !== 'due') return {
        status: state,
        cause
    };
    if (progress.status === 'failed' && progress.roots.includes(path)) {
        return {
            status: 'failed',
            cause: "It failed in an earlier job or run, whose log has the cause. It's still owed."
        };
    }
    return {
        status: counts ? 'changes' : 'pending',
        cause
    };
}


/***/ }),

/***/ 32332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GB: () => (/* binding */ countsSchema),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   NP: () => (/* binding */ SENSITIVE)
/* harmony export */ });
/* unused harmony exports resourceChangeSchema, outputChangeSchema, differenceSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65817);
// What is shown of a plan. Nothing here holds a secret.

const SENSITIVE = '(sensitive)';
const UNKNOWN = '(known after apply)';
const shown = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable().describe('One line of text. Null where there is no value, or it is known and values are not shown.');
const countsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    create: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    update: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    replace: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    delete: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    import: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    move: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    forget: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    outputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()
});
const resourceChangeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
        'create',
        'update',
        'replace',
        'delete',
        'forget',
        'read',
        'import',
        'move',
        'invoke'
    ]),
    moved_from: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    importing: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    attributes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        before: shown,
        after: shown,
        forces_replacement: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
    }))
});
const outputChangeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
        'create',
        'update',
        'delete'
    ]),
    before: shown,
    after: shown
});
const differenceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    resource: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('The address of a resource, or `output.NAME`.'),
    attribute: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable().describe('Null where the action differs, or the value of an output.'),
    previewed: shown,
    planned: shown
});


/***/ }),

/***/ 29944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O4: () => (/* binding */ urlCredentials),
/* harmony export */   gW: () => (/* binding */ passwordsIn),
/* harmony export */   si: () => (/* binding */ namesCredential)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
// Credentials that nothing marks as sensitive, known by their name or their place in a URL.

const CREDENTIAL = /(?:^|_)(?:token|secret|password|passwd|passphrase|credentials?|(?:private|api|access|secret|customer|encryption|plan|client)_?key|client_certificate|conn_str|http_auth|tf_encryption|pgpassword)(?:_|$)/i;
const POINTER = /_(?:files?|path|dir|url|uri|endpoint|id|name|suffix|arn|helper)$|^(?:skip|use)_/i;
/** Whether the name of an environment variable or a backend setting says that it holds a credential. */ function namesCredential(name) {
    const snake = name.replace(/[- ]/g, '_');
    return CREDENTIAL.test(snake) && !POINTER.test(snake);
}
// A password may hold a raw slash, but `host:8080/a@b` has none.
const USER_AND_PASSWORD = /:\/\/([^\s/:?#"<>[]{0,512}:(?!\d+[/?#])(?:[^\s/"]{1,4096}|[^\s"@]{1,256}))@(?=[\w[/$({-])/dg;
// A user alone is a token over HTTP, and only a name elsewhere, as in `ssh://git@`.
const USER_ALONE = /https?:\/\/([^\s/:?#"'<>]{1,4096})@/dgi;
const PARAMETER = /(?:[?&]|\\u0026)(?:[\w-]{0,32}(?:token|secret|password|signature|api[_-]?key)|sig|sshkey)=([^\s&#"'<>\\]+)/dgi;
const SHORTEST_TOKEN = 16;
const SHORTEST_PARAMETER = 6;
function mayHoldUrl(text) {
    return text.includes('://') || text.includes('?');
}
/** Where the URLs of a text hold credentials. */ function urlCredentials(text) {
    if (!mayHoldUrl(text)) return [];
    return [
        USER_AND_PASSWORD,
        USER_ALONE,
        PARAMETER
    ].flatMap((pattern)=>[
            ...text.matchAll(pattern)
        ].flatMap(({ indices })=>indices?.[1] ? [
                indices[1]
            ] : []));
}
/** Those credentials as they may recur outside the URL. */ function passwordsIn(text) {
    if (!mayHoldUrl(text)) return [];
    return urlCredentials(text).flatMap(([start, end])=>{
        const whole = text.slice(start, end);
        const colon = text[end] === '@' ? whole.indexOf(':') : -1;
        // Without a password, a short user is a name like that of an organisation, and a short parameter is a switch.
        if (colon < 0 && whole.length < (text[end] === '@' ? SHORTEST_TOKEN : SHORTEST_PARAMETER)) return [];
        // GitHub takes a token as the user, with a fixed word or nothing as the password.
        const password = /:(?:x-oauth-basic)?$/.test(whole) ? whole.slice(0, colon) : whole.slice(colon + 1);
        return [
            password,
            (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)
        ];
    });
}


/***/ }),

/***/ 27560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ describe)
});

;// CONCATENATED MODULE: ./plan/align.js
/** The index of an item before and after. Null on one side where it was added or removed. */ /** How far ahead the two lists are searched for the place where they agree again. */ const HORIZON = 200;
/** Pairs up the items that differ, so that one inserted item does not show as a change to all that follow it. */ function align(before, after) {
    const pairs = [];
    let [left, right] = [
        0,
        0
    ];
    while(left < before.length || right < after.length){
        if (before[left] === after[right]) {
            [left, right] = [
                left + 1,
                right + 1
            ];
            continue;
        }
        const [removed, added] = gap(before.slice(left, left + HORIZON), after.slice(right, right + HORIZON));
        for(let step = 0; step < Math.max(removed, added); step++){
            pairs.push([
                step < removed ? left + step : null,
                step < added ? right + step : null
            ]);
        }
        [left, right] = [
            left + removed,
            right + added
        ];
    }
    return pairs;
}
/** How many items each list has before the nearest one that both have. */ function gap(before, after) {
    let best = [
        before.length,
        after.length
    ];
    for (const [removed, item] of before.entries()){
        if (removed >= best[0] + best[1]) break;
        const added = after.indexOf(item);
        if (added >= 0 && removed + added < best[0] + best[1]) best = [
            removed,
            added
        ];
    }
    return best;
}

// EXTERNAL MODULE: ./plan/change.js
var plan_change = __webpack_require__(32332);
// EXTERNAL MODULE: ./plan/json.js
var json = __webpack_require__(19226);
// EXTERNAL MODULE: ./plan/line.js
var plan_line = __webpack_require__(82426);
// EXTERNAL MODULE: ./plan/marks.js
var plan_marks = __webpack_require__(52780);
;// CONCATENATED MODULE: ./plan/attributes.js
// The attributes that a change alters, by nested path.





/** A string longer than this is compared by its lines, or as the JSON that it holds. */ const LONG_TEXT = 100;
function sidesOf(change) {
    return [
        {
            value: change.before,
            sensitive: change.before_sensitive
        },
        {
            value: change.after,
            sensitive: change.after_sensitive,
            unknown: change.after_unknown
        }
    ];
}
/** What is shown of both sides. That a value is unknown gives nothing away, so it is always shown. */ function shownOf(before, after, secrets, values) {
    return values ? (0,plan_line/* linesOf */.Dx)(before, after, secrets) : [
        null,
        after.unknown === true ? plan_change/* UNKNOWN */.HV : null
    ];
}
function attributesOf(change, secrets, values) {
    const attributes = [];
    function record({ name, forcing }, [before, after]) {
        attributes.push({
            name,
            before,
            after,
            forces_replacement: forcing.length > 0
        });
    }
    function compare(place, before, after) {
        if (isSame(before, after)) return;
        const opaque = after.unknown === true || (0,plan_line/* isSecret */.$f)(before, secrets) || (0,plan_line/* isSecret */.$f)(after, secrets);
        const count = attributes.length;
        if (!opaque) compareParts(place, before, after);
        if (attributes.length === count) record(place, shownOf(before, after, secrets, values));
    }
    function compareParts(place, before, after) {
        const present = [
            before,
            after
        ].filter((side)=>!(0,plan_line/* isAbsent */.W0)(side)).map(({ value })=>value);
        if (present.every(json/* isObject */.Gv)) {
            for (const key of keysOfBoth(before, after)){
                if (isSame((0,plan_line/* sideAt */.Hi)(before, key), (0,plan_line/* sideAt */.Hi)(after, key))) continue;
                const text = (0,plan_line/* keyText */.Pu)(key, secrets);
                const step = /^["(]/.test(text) ? `[${text}]` : `.${text}`;
                compare(below(place, key, step), (0,plan_line/* sideAt */.Hi)(before, key), (0,plan_line/* sideAt */.Hi)(after, key));
            }
        } else if (present.every(Array.isArray)) {
            const items = (side)=>(0,plan_line/* keysOfSide */.Nx)(side).map((index)=>identity((0,plan_line/* sideAt */.Hi)(side, index)));
            for (const [old, next] of align(items(before), items(after))){
                const index = next ?? old ?? 0;
                const item = (side, at)=>at === null ? {
                        value: undefined
                    } : (0,plan_line/* sideAt */.Hi)(side, at);
                compare(below(place, index, `[${index}]`), item(before, old), item(after, next));
            }
        } else if (values && present.every((value)=>typeof value === 'string')) {
            if (present.some((text)=>text.length > LONG_TEXT)) compareTexts(place, before.value, after.value);
        }
    }
    function compareTexts(place, before, after) {
        const [old, next] = [
            before,
            after
        ].map((text)=>typeof text === 'string' ? text : undefined);
        const [was, is] = [
            documentOf(old),
            documentOf(next)
        ];
        if (was && is) compare(place, was, is);
        else if (old?.includes('\n') && next?.includes('\n')) compareLines(place, old, next);
    }
    function documentOf(text) {
        if (text === undefined) return {
            value: undefined
        };
        const value = (0,json/* embeddedJson */.Dx)(text);
        if (value === undefined) return null;
        // JSON that redaction breaks has a secret across its parts, where no single part would match it.
        const redacted = secrets.redact(text);
        return redacted === text || (0,json/* embeddedJson */.Dx)(redacted) !== undefined ? {
            value
        } : null;
    }
    function compareLines(place, before, after) {
        const [old, next] = [
            secrets.redact(before).split('\n'),
            secrets.redact(after).split('\n')
        ];
        const line = (lines, index)=>index === null ? null : (0,plan_line/* quoted */.TL)(lines[index] ?? '');
        for (const [left, right] of align(old, next)){
            const name = `${place.name} (line ${(right ?? left ?? 0) + 1})`;
            record({
                ...place,
                name
            }, (0,plan_line/* excerpts */.Nv)(line(old, left), line(next, right)));
        }
        // Two secrets look alike once redacted, so no line shows that one took the other's place.
        if (secrets.within(before).join() !== secrets.within(after).join()) record(place, [
            plan_change/* SENSITIVE */.NP,
            plan_change/* SENSITIVE */.NP
        ]);
    }
    // The names at the top come from the provider's schema, so they are no secret even where one is spelt the same.
    const [before, after] = sidesOf(change);
    for (const key of keysOfBoth(before, after)){
        const top = below({
            name: '',
            forcing: change.replace_paths ?? []
        }, key, key);
        compare(top, (0,plan_line/* sideAt */.Hi)(before, key), (0,plan_line/* sideAt */.Hi)(after, key));
    }
    return attributes;
}
function below({ name, forcing }, key, step) {
    return {
        name: name + step,
        forcing: forcing.filter((path)=>path.length === 0 || path[0] === key).map((path)=>path.slice(1))
    };
}
function keysOfBoth(before, after) {
    const keys = new Set((0,json/* keysOf */.YD)(before.value).concat((0,json/* keysOf */.YD)(after.value), (0,json/* keysOf */.YD)(after.unknown)));
    return [
        ...keys
    ].map(String).sort();
}
function isSame(before, after) {
    if ((0,plan_line/* isAbsent */.W0)(before) || (0,plan_line/* isAbsent */.W0)(after)) return (0,plan_line/* isAbsent */.W0)(before) && (0,plan_line/* isAbsent */.W0)(after);
    if ((0,plan_marks/* hasMark */.mP)(after.unknown)) return false;
    // A value that only becomes sensitive is an update too.
    return (0,json/* isEqual */.n4)(before.value, after.value) && (0,json/* isEqual */.n4)((0,plan_marks/* markedPaths */.VB)(before.sensitive), (0,plan_marks/* markedPaths */.VB)(after.sensitive));
}
/** Equal for two items of a list that are the same. */ function identity({ value = null, sensitive, unknown }) {
    const marks = (0,plan_marks/* hasMark */.mP)(sensitive) || (0,plan_marks/* hasMark */.mP)(unknown) ? (0,json/* canonical */.$N)([
        sensitive,
        unknown
    ].map(plan_marks/* markedPaths */.VB)) : '';
    return (0,json/* canonical */.$N)(value) + marks;
}

// EXTERNAL MODULE: ./plan/plan.js
var plan_plan = __webpack_require__(1155);
;// CONCATENATED MODULE: ./plan/describe.js
// A plan as it is shown. Nothing that leaves here holds a secret.



/** It adds the plan's own secrets to `secrets` first. Add those of upstreams and the environment before. */ function describe(plan, secrets, { values }) {
    secrets.addPlan(plan);
    const resources = plan.resource_changes.flatMap((resource)=>{
        const action = (0,plan_plan/* actionOf */.qj)(resource);
        if (action === null) return [];
        const previous = (0,plan_plan/* movedFrom */.ye)(resource);
        const deposed = resource.deposed === undefined ? '' : ` (deposed ${resource.deposed})`;
        return [
            {
                address: redactKeys(resource.address, secrets) + deposed,
                action,
                moved_from: previous === null ? null : redactKeys(previous, secrets),
                importing: (0,plan_plan/* isImported */.PX)(resource),
                // A forgotten resource keeps all its attributes.
                attributes: action === 'forget' ? [] : attributesOf(resource.change, secrets, values)
            }
        ];
    });
    const invocations = plan.action_invocations.map((action)=>{
        const { config_values: after, config_sensitive: after_sensitive, config_unknown: after_unknown } = action;
        return {
            address: redactKeys(action.address, secrets),
            action: 'invoke',
            moved_from: null,
            importing: false,
            attributes: attributesOf({
                actions: [],
                after,
                after_sensitive,
                after_unknown
            }, secrets, values)
        };
    });
    const outputs = (0,plan_plan/* changedOutputs */.hj)(plan).map(([name, change])=>{
        const [before, after] = shownOf(...sidesOf(change), secrets, values);
        return {
            name,
            action: outputAction(change),
            before,
            after
        };
    });
    return {
        resources: [
            ...resources,
            ...invocations
        ],
        outputs
    };
}
function outputAction({ actions: [action] }) {
    return action === 'create' || action === 'delete' ? action : 'update';
}
/** Only the instance keys of an address are values. The rest is code. */ function redactKeys(address, secrets) {
    return address.replace(/\["((?:[^"\\]|\\.)*)"\]/g, (_, key)=>{
        const redacted = secrets.redact(key);
        return redacted === plan_change/* SENSITIVE */.NP ? `[${plan_change/* SENSITIVE */.NP}]` : `["${redacted}"]`;
    });
}


/***/ }),

/***/ 19226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ canonical),
/* harmony export */   Dx: () => (/* binding */ embeddedJson),
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   I: () => (/* binding */ jsonString),
/* harmony export */   P3: () => (/* binding */ isCollection),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   gf: () => (/* binding */ parseAs),
/* harmony export */   n4: () => (/* binding */ isEqual),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var lossless_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89223);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78645);
// JSON as plans hold it: a number may have more digits than a double.



/** A double is exact up to 15 digits. */ const LONG_NUMBER = String.raw`-?(?:[\d.]{16}[\d.eE+-]*|[\d.]+[eE][+-]?\d+)(?=\s*(?:[,\]}]|$))`;
const MAY_HAVE_LONG_NUMBER = new RegExp(String.raw`(?:^|[:,[])\s*${LONG_NUMBER}`);
/** Starts a string that stands for a number. No plan can know it. */ const TAG = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
/** lossless-json's own parser takes five times as long on a large plan, and three times the memory. */ function parseJson(text) {
    if (!MAY_HAVE_LONG_NUMBER.test(text)) return JSON.parse(text);
    let tagged = '';
    let from = 0;
    const token = new RegExp(String.raw`"|(${LONG_NUMBER})|[\d.]+`, 'g');
    for(let match = token.exec(text); match; match = token.exec(text)){
        const { 0: found, 1: digits, index } = match;
        if (found === '"') token.lastIndex = endOfString(text, index);
        if (digits === undefined) continue;
        tagged += `${text.slice(from, index)}"${TAG}${digits}"`;
        from = index + digits.length;
    }
    return untagged(JSON.parse(tagged + text.slice(from)));
}
/** A regular expression would overflow its stack on a string with millions of escapes. */ function endOfString(text, start) {
    let index = start + 1;
    while(index < text.length && text[index] !== '"')index += text[index] === '\\' ? 2 : 1;
    return index + 1;
}
function untagged(value) {
    if (typeof value === 'string') return value.startsWith(TAG) ? new lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J(value.slice(TAG.length)) : value;
    if (Array.isArray(value)) return value.map(untagged);
    if (isObject(value)) for(const key in value)value[key] = untagged(value[key] ?? null);
    return value;
}
/** Parses what a tool printed. The error quotes none of it, since its secrets are not known yet. */ function parseAs(schema, text, what) {
    let json;
    try {
        json = parseJson(text);
    } catch  {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`${what} is not valid JSON. Check that no wrapper of the binary prints to standard output.`);
    }
    const result = schema.safeParse(json);
    if (result.success) return result.data;
    const field = result.error.issues[0]?.path.join('.') ?? '';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(`${what} has a form that terragucci does not know${field && `, at ${field}`}. Use a supported release of the binary.`);
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J);
}
function isCollection(value) {
    return Array.isArray(value) || isObject(value);
}
function childOf(value, key) {
    if (Array.isArray(value)) return typeof key === 'number' || /^\d+$/.test(key) ? value[Number(key)] : undefined;
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
function keysOf(value) {
    if (Array.isArray(value)) return value.map((_, index)=>index);
    return isObject(value) ? Object.keys(value) : [];
}
function isEqual(a, b) {
    if (a === b) return true;
    if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((it, at)=>isEqual(it, b[at]));
    if (a instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J) return b instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J && a.value === b.value;
    if (!isObject(a) || !isObject(b)) return false;
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key)=>isEqual(a[key], childOf(b, key)));
}
/** As `JSON.stringify`, which is slow to call once for each of a million strings. */ function jsonString(text) {
    return /[^ !#-[\]-~]/.test(text) ? JSON.stringify(text) : `"${text}"`;
}
/** One text for one value: no spaces, sorted keys, exact numbers. `quote` writes each string and key. */ function canonical(value, quote = jsonString) {
    if (typeof value === 'string') return quote(value);
    if (Array.isArray(value)) return `[${value.map((item)=>canonical(item, quote)).join(',')}]`;
    if (!isObject(value)) return String(value);
    const keys = Object.keys(value).sort();
    // A key with a slash may hold a path, which `quote` can rewrite so that it sorts elsewhere.
    const members = keys.map((key)=>`${quote(key)}:${canonical(value[key] ?? null, quote)}`);
    return `{${(keys.some((key)=>key.includes('/')) ? members.sort() : members).join(',')}}`;
}
/** The object or list that a string encodes, as a policy or a key file does. */ function embeddedJson(text) {
    if (!/^\s*[[{]/.test(text)) return undefined;
    try {
        const value = parseJson(text);
        return isCollection(value) ? value : undefined;
    } catch  {
        return undefined;
    }
}


/***/ }),

/***/ 82426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ isSecret),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Gr: () => (/* binding */ ELLIPSIS),
/* harmony export */   Hi: () => (/* binding */ sideAt),
/* harmony export */   Nv: () => (/* binding */ excerpts),
/* harmony export */   Nx: () => (/* binding */ keysOfSide),
/* harmony export */   Pu: () => (/* binding */ keyText),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   W0: () => (/* binding */ isAbsent)
/* harmony export */ });
/* unused harmony export LONGEST_LINE */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32332);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19226);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52780);
// A value as one line of text. Secrets go first: once escaped or cut, they would no longer be found.




const LONGEST_LINE = 240;
const ELLIPSIS = '…';
const CONTEXT = 40;
function sideAt({ value, sensitive, unknown }, key) {
    return {
        value: (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(value, key),
        sensitive: (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .marksAt */ .uC)(sensitive, key),
        unknown: (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .marksAt */ .uC)(unknown, key)
    };
}
/** A key whose value is unknown is in the marks alone. */ function keysOfSide({ value, unknown }) {
    return Array.isArray(value) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(value) : [
        ...new Set([
            ...(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(value),
            ...(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(unknown)
        ])
    ].sort();
}
function isAbsent({ value, unknown }) {
    return unknown !== true && (value === undefined || value === null);
}
function isSecret({ value, sensitive }, secrets) {
    return sensitive === true || value !== undefined && secrets.has(value);
}
/** Both sides, null where absent. If one is secret so is the other, and long ones are cut to where they differ. */ function linesOf(before, after, secrets) {
    const old = isAbsent(before) ? null : inline(before, after, secrets);
    const next = isAbsent(after) ? null : inline(after, before, secrets);
    return excerpts(old, next);
}
function inline(side, other, secrets) {
    const { value = null } = side;
    if (side.unknown === true) return _change_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    if (value === null) return 'null';
    if (isSecret(side, secrets) || isSecret(other, secrets)) return _change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP;
    if (typeof value === 'string') return quoted(secrets.redact(value));
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isCollection */ .P3)(value)) return secrets.redact((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(value));
    const items = keysOfSide(side).map((key)=>{
        const item = inline(sideAt(side, key), sideAt(other, key), secrets);
        return typeof key === 'number' ? item : `${keyText(key, secrets)} = ${item}`;
    });
    if (Array.isArray(value)) return `[${items.join(', ')}]`;
    return items.length === 0 ? '{}' : `{ ${items.join(', ')} }`;
}
function quoted(redacted) {
    return redacted === _change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP ? _change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP : JSON.stringify(redacted);
}
/** Bare where HCL would write it bare. */ function keyText(key, secrets) {
    const redacted = secrets.redact(key);
    return /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(redacted) ? redacted : quoted(redacted);
}
function excerpts(before, after) {
    let same = 0;
    if (before !== null && after !== null && before !== after) while(before[same] === after[same])same++;
    const start = same < LONGEST_LINE - CONTEXT ? 0 : same - CONTEXT;
    return [
        before === null ? null : excerpt(before, start),
        after === null ? null : excerpt(after, start)
    ];
}
function excerpt(line, start) {
    if (line.length <= LONGEST_LINE) return line;
    const end = start + LONGEST_LINE;
    const part = line.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
    // The checksum, of the redacted line, tells two values apart that differ only in what is cut.
    const rest = line.includes(_change_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV) ? `partly ${_change_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV}` : `(${line.length} characters, checksum ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(line).digest('hex').slice(0, 8)})`;
    return `${start > 0 ? ELLIPSIS : ''}${part}${end < line.length ? ELLIPSIS : ''} ${rest}`;
}


/***/ }),

/***/ 52780:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VB: () => (/* binding */ markedPaths),
/* harmony export */   lp: () => (/* binding */ markedValues),
/* harmony export */   mP: () => (/* binding */ hasMark),
/* harmony export */   uC: () => (/* binding */ marksAt)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19226);
// A plan says what is unknown or sensitive in a tree beside the value, where `true` marks a part and all below it.

function marksAt(marks, key) {
    return marks === true ? true : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(marks, key);
}
function hasMark(marks) {
    if (Array.isArray(marks)) return marks.some(hasMark);
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(marks)) {
        for(const key in marks)if (hasMark(marks[key])) return true;
    }
    return marks === true;
}
/** The paths that are marked. Releases differ in how they spell "no mark": `false`, `{}` or nothing. */ function markedPaths(marks) {
    if (marks === true) return [
        []
    ];
    return markedKeys(marks).flatMap((key)=>markedPaths((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(marks, key)).map((path)=>[
                key,
                ...path
            ]));
}
function markedValues(value, marks) {
    if (value === undefined) return [];
    if (marks === true) return [
        value
    ];
    return markedKeys(marks).flatMap((key)=>markedValues((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key), (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(marks, key)));
}
function markedKeys(marks) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(marks).filter((key)=>hasMark((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(marks, key)));
}


/***/ }),

/***/ 1155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kl: () => (/* binding */ faultOf),
/* harmony export */   PX: () => (/* binding */ isImported),
/* harmony export */   _Y: () => (/* binding */ priorResources),
/* harmony export */   hj: () => (/* binding */ changedOutputs),
/* harmony export */   ik: () => (/* binding */ hasChanges),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   qj: () => (/* binding */ actionOf),
/* harmony export */   vS: () => (/* binding */ parsePlan),
/* harmony export */   ye: () => (/* binding */ movedFrom),
/* harmony export */   zo: () => (/* binding */ variableNames)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19226);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55003);
// The part of `show -json PLAN` that terragucci reads.



const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY().optional();
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    actions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    before: json,
    after: json,
    after_unknown: json,
    before_sensitive: json,
    after_sensitive: json,
    replace_paths: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY())).optional(),
    importing: json
});
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    previous_address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    deposed: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    provider_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    change: changeSchema
});
const planSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    format_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^1\./),
    // A state has a format version too, and must not pass for a plan without changes.
    planned_values: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        outputs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            sensitive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
            type: json,
            value: json
        })).default({})
    }),
    errored: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    // Only Terraform says whether a plan is complete.
    complete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(true),
    deferred_changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).default([]),
    variables: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        value: json
    })).default({}),
    resource_changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).default([]),
    resource_drift: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).default([]),
    output_changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), changeSchema).default({}),
    action_invocations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        config_values: json,
        config_sensitive: json,
        config_unknown: json,
        lifecycle_action_trigger: json
    })).default([]),
    prior_state: _state_js__WEBPACK_IMPORTED_MODULE_1__/* .stateSchema */ .Jy.optional(),
    configuration: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        root_module: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            variables: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
                default: json,
                sensitive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional()
            })).optional()
        }).optional()
    }).optional()
});
const ACTIONS = new Map([
    [
        'no-op',
        null
    ],
    // OpenTofu opens an ephemeral resource in every run, and stores nothing.
    [
        'open',
        null
    ],
    [
        'create',
        'create'
    ],
    [
        'read',
        'read'
    ],
    [
        'update',
        'update'
    ],
    [
        'delete',
        'delete'
    ],
    [
        'forget',
        'forget'
    ],
    [
        'delete,create',
        'replace'
    ],
    [
        'create,delete',
        'replace'
    ],
    [
        'forget,create',
        'replace'
    ],
    [
        'create,forget',
        'replace'
    ]
]);
const OUTPUT_ACTIONS = new Set([
    'no-op',
    'create',
    'update',
    'delete'
]);
function parsePlan(text) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(planSchema, text, 'The plan');
}
/** Why the plan must not be digested or applied, or null. It may name a secret address, so redact it. */ function faultOf(plan) {
    if (plan.errored) return 'The plan ended in an error, so it shows only a part of the changes.';
    if (!plan.complete || plan.deferred_changes.length > 0) {
        return 'The plan is incomplete: it leaves changes for a later plan. Remove -target, -exclude or -allow-deferral from its arguments.';
    }
    const unknown = (address, { actions })=>`The plan has the action "${actions.join(', ')}" for ${address}, which terragucci does not know. Upgrade terragucci, or pin an earlier release of the binary.`;
    const resource = plan.resource_changes.find(({ change })=>!ACTIONS.has(change.actions.join()));
    if (resource) return unknown(resource.address, resource.change);
    const output = Object.entries(plan.output_changes).find(([, change])=>!OUTPUT_ACTIONS.has(change.actions.join()));
    return output ? unknown(`output.${output[0]}`, output[1]) : null;
}
function movedFrom({ address, previous_address }) {
    return previous_address === undefined || previous_address === address ? null : previous_address;
}
function isImported({ change }) {
    return (change.importing ?? null) !== null;
}
/** Null where the resource stays as it is. An unknown action, which `faultOf` refuses, counts as the worst. */ function actionOf(resource) {
    const action = ACTIONS.get(resource.change.actions.join());
    if (action === undefined) return 'replace';
    if (action !== null) return action;
    if (isImported(resource)) return 'import';
    return movedFrom(resource) === null ? null : 'move';
}
function changedOutputs(plan) {
    return Object.entries(plan.output_changes).filter(([, change])=>change.actions.join() !== 'no-op');
}
/** A resource that is moved or imported and also changed counts under both. */ function countsOf(plan) {
    const outputs = changedOutputs(plan).length;
    const counts = {
        create: 0,
        update: 0,
        replace: 0,
        delete: 0,
        import: 0,
        move: 0,
        forget: 0,
        outputs
    };
    for (const resource of plan.resource_changes){
        const action = actionOf(resource);
        if (action !== null && action !== 'read' && action !== 'import' && action !== 'move') counts[action] += 1;
        if (isImported(resource)) counts.import += 1;
        if (movedFrom(resource) !== null) counts.move += 1;
    }
    return counts;
}
/** Reading a data source is no change by itself: one inside a `check` block is read again by every plan. */ function hasChanges(plan) {
    return plan.action_invocations.length > 0 || Object.values(countsOf(plan)).some((count)=>count > 0);
}
/** Whether the plan deletes or replaces a resource. */ function destroys(plan) {
    const counts = countsOf(plan);
    return counts.delete + counts.replace > 0;
}
/** The variables whose values the saved plan holds. */ function variableNames(plan) {
    return Object.keys(plan.variables);
}
/** How many managed resources the state held before the plan. */ function priorResources(plan) {
    // The prior state already holds what the plan is about to import.
    const imported = new Set(plan.resource_changes.filter(isImported).map(({ address })=>address));
    return (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .resourcesOf */ .F3)(plan.prior_state).filter(({ mode, address })=>mode === 'managed' && !imported.has(address)).length;
}


/***/ }),

/***/ 55003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ resourcesOf),
/* harmony export */   Jy: () => (/* binding */ stateSchema),
/* harmony export */   oV: () => (/* binding */ sensitiveValuesOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19226);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52780);
// A state, as `show -json` prints it and as a plan embeds it, or as `state pull` prints it.



const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY().optional();
const outputs = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    sensitive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    value: json
})).nullish();
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    values: json,
    sensitive_values: json
});
const moduleSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).optional(),
    get child_modules () {
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(moduleSchema).optional();
    }
});
const storedInstance = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    attributes: json,
    sensitive_attributes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        value: json
    }))).nullish()
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    values: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        outputs,
        root_module: moduleSchema.optional()
    }).optional(),
    outputs,
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        instances: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(storedInstance)
    })).nullish()
});
function resourcesOf(state) {
    const within = (module)=>[
            ...module.resources ?? [],
            ...(module.child_modules ?? []).flatMap(within)
        ];
    return within(state?.values?.root_module ?? {});
}
function sensitiveValuesOf(state) {
    return [
        ...Object.values(state.values?.outputs ?? state.outputs ?? {}).filter(({ sensitive })=>sensitive).map(({ value })=>value),
        ...resourcesOf(state).flatMap((resource)=>(0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .markedValues */ .lp)(resource.values, resource.sensitive_values)),
        ...(state.resources ?? []).flatMap(({ instances })=>instances.flatMap(storedSecrets))
    ];
}
function storedSecrets({ attributes, sensitive_attributes }) {
    return (sensitive_attributes ?? []).map((path)=>path.reduce((value, step)=>{
            const key = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(step.value, 'value') ?? step.value;
            if (typeof key !== 'string' && typeof key !== 'number') return value;
            // The value of an attribute without a fixed type is stored beside its type.
            return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key) ?? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'value'), key);
        }, attributes)).map((value)=>(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'type') === undefined ? value : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, 'value') ?? value);
}


/***/ }),

/***/ 16547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   O$: () => (/* binding */ mergeBaseWith),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   TN: () => (/* binding */ hasOrigin),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   nM: () => (/* binding */ tipOf),
/* harmony export */   px: () => (/* binding */ defaultBase),
/* harmony export */   si: () => (/* binding */ originsHead),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78645);

async function hasOrigin(git) {
    return (await git.attempt([
        'config',
        '--get',
        'remote.origin.url'
    ])).code === 0;
}
/** `origin`'s HEAD as this clone knows it, else as `origin` tells it, else `main`. */ async function defaultBranch(git) {
    const known = await git.attempt([
        'symbolic-ref',
        '--quiet',
        'refs/remotes/origin/HEAD'
    ]);
    if (known.code === 0) return known.stdout.trim().replace('refs/remotes/origin/', '');
    return (await hasOrigin(git) ? await originsHead(git).catch(()=>null) : null) ?? 'main';
}
/** The default branch as it was last fetched. The local branch of that name may lag behind, or be ahead. */ async function defaultBase(git) {
    const branch = await defaultBranch(git);
    return await git.commit(`refs/remotes/origin/${branch}`) === null ? branch : `origin/${branch}`;
}
/** The branch that `origin`'s HEAD names now. */ async function originsHead(git) {
    const listed = await git.run([
        'ls-remote',
        '--symref',
        'origin',
        'HEAD'
    ]);
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1] ?? null;
}
async function headOf(git) {
    const head = await git.commit('HEAD');
    if (head === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('This repository has no commit yet. Commit the units and run again.');
    return head;
}
/**
 * The newest commit of a branch: on `origin` where there is one. Null where the branch does not exist.
 * Without `history`, a clone that is shallow anyway fetches that commit alone.
 */ async function tipOf(git, branch, { history = true } = {}) {
    const ref = `refs/heads/${branch}`;
    if (!await hasOrigin(git)) return git.commit(ref);
    const listed = await git.run([
        'ls-remote',
        'origin',
        ref
    ]);
    const tip = listed.split('\n').find((line)=>line.endsWith(`\t${ref}`));
    if (tip === undefined) return null;
    const commit = tip.slice(0, tip.indexOf('\t'));
    if (await git.commit(commit) !== null) return commit;
    const depth = !history && await isShallow(git) ? [
        '--depth=1'
    ] : [];
    await git.run([
        ...FETCH,
        ...depth,
        'origin',
        commit
    ]);
    return commit;
}
const FETCH = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    '--no-write-fetch-head',
    '--no-auto-gc'
];
/** The commit that `ref` names, fetched where a shallow or single-branch clone lacks it. Null where nobody has it. */ async function findCommit(git, ref) {
    const here = await git.commit(ref) ?? await git.commit(`refs/remotes/origin/${ref}`);
    if (here !== null || !await hasOrigin(git)) return here;
    if (/^[0-9a-f]{40,64}$/.test(ref)) await git.attempt([
        ...FETCH,
        'origin',
        ref
    ]);
    const name = /^(?:refs\/remotes\/|refs\/heads\/)?(?:origin\/)?([^~^]*)/.exec(ref)?.[1] ?? '';
    const tip = await git.commit(ref) === null ? await tipOf(git, name) : null;
    const revision = tip === null ? ref : tip + (/[~^].*/.exec(ref)?.[0] ?? '');
    return await deepenUntil(git, ()=>git.commit(revision)) ?? findTag(git, ref);
}
async function findTag(git, name) {
    const fetched = await git.attempt([
        ...FETCH,
        'origin',
        'tag',
        name
    ]);
    return fetched.code === 0 ? git.commit(name) : null;
}
/** The merge base of HEAD and `ref`, which the user named. */ async function mergeBaseWith(git, ref) {
    const commit = ref.startsWith('-') ? null : await findCommit(git, ref);
    if (commit === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The base ${ref} is not a branch, tag or commit of this repository.`);
    const base = await mergeBase(git, commit, await headOf(git));
    if (base === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`HEAD shares no history with ${ref}. Name another base, or use --all.`);
    return base;
}
function mergeBase(git, one, other) {
    return deepenUntil(git, async ()=>{
        const base = (await git.attempt([
            'merge-base',
            one,
            other
        ])).stdout.trim();
        if (base === '') return null;
        // Behind a cut in either line there may be a newer common commit.
        const beyond = await git.run([
            'rev-list',
            '--max-parents=0',
            one,
            other,
            `^${base}`
        ]);
        return beyond === '' || !await isShallow(git) ? base : null;
    }, [
        one,
        other
    ]);
}
async function isAncestor(git, older, newer) {
    if (older === newer) return true;
    if (await git.commit(older) === null && await findCommit(git, older) === null) return false;
    if ((await git.attempt([
        'merge-base',
        '--is-ancestor',
        older,
        newer
    ])).code === 0) return true;
    return await mergeBase(git, older, newer) === older;
}
/** The first parent, or null for a first commit. */ async function parentOf(git, commit) {
    return deepenUntil(git, ()=>git.commit(`${commit}^`), [
        commit
    ]);
}
/** The commits that `to` has and `from` lacks, along first parents and newest first. */ async function commitsBetween(git, from, to) {
    return (await git.run([
        'rev-list',
        '--first-parent',
        to,
        `^${from}`
    ])).split('\n').filter(Boolean);
}
async function isShallow(git) {
    return await git.run([
        'rev-parse',
        '--is-shallow-repository'
    ]) === 'true';
}
/** Asks, and while the answer is null and history is missing, fetches more of it. */ async function deepenUntil(git, ask, from) {
    for (const depth of [
        '--deepen=32',
        '--deepen=512',
        '--unshallow'
    ]){
        const answer = await ask();
        if (answer !== null || !await isShallow(git) || !await hasOrigin(git)) return answer;
        const deepened = await git.attempt([
            ...FETCH,
            depth,
            'origin',
            ...from ?? [
                await headOf(git)
            ]
        ]);
        // `origin` does not have a commit that was never pushed, but it has the branches behind it.
        if (deepened.code !== 0) await git.run([
            ...FETCH,
            depth,
            'origin'
        ]);
    }
    return ask();
}


/***/ })

};
