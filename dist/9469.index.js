export const id = 9469;
export const ids = [9469,5507];
export const modules = {

/***/ 3935:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ configError),
/* harmony export */   g2: () => (/* binding */ CONFIG_FILE),
/* harmony export */   jx: () => (/* binding */ hasConfig),
/* harmony export */   loadConfig: () => (/* binding */ loadConfig),
/* harmony export */   mB: () => (/* binding */ lineInConfig),
/* harmony export */   o4: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33483);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69679);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80492);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47464);
// Reads terragucci.yml, and reports each mistake with its line.









const CONFIG_FILE = 'terragucci.yml';
const MISNAMED_FILE = 'terragucci.yaml';
/** A misnamed file counts, so that `loadConfig` gets to refuse it. */ function hasConfig(directory) {
    // The workflow that init writes has the same name.
    if (/(?:^|\/)\.(?:github|gitea|forgejo)\/workflows$/.test(directory)) return false;
    return [
        CONFIG_FILE,
        MISNAMED_FILE
    ].some((name)=>isListed(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, name)));
}
/** Unlike `existsSync`, it is true of a symbolic link that leads nowhere. */ const isListed = (file)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, {
        throwIfNoEntry: false
    }) !== undefined;
/** The settings of a working directory: the defaults where it has no file. */ async function loadConfig(directory) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, CONFIG_FILE);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)) {
        (0,_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseLargeYaml */ .rS)(CONFIG_FILE, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size);
        const config = parseConfig((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file), CONFIG_FILE), CONFIG_FILE);
        refuseBinaryUnderGlob(directory, config);
        return config;
    }
    // Using the defaults in either case below would run the units that the file excludes.
    if (isListed(file)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${CONFIG_FILE} is a symbolic link to a file that does not exist.`);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, MISNAMED_FILE))) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${MISNAMED_FILE} is not read. Rename it to ${CONFIG_FILE}.`);
    }
    return _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .configSchema */ .Q.parse({});
}
/**
 * Refuses `TG_TF_PATH` under a glob of `env`, as those units would run another binary than the one it names. The check
 * is not in the schema, so that the gate's rules can still be read from an earlier commit that has this mistake.
 */ function refuseBinaryUnderGlob(directory, { env, binary }) {
    for (const [glob, variables] of Object.entries(env)){
        if (typeof variables === 'string') continue;
        const name = [
            'TG_TF_PATH',
            'TERRAGRUNT_TFPATH'
        ].find((each)=>variables[each] && variables[each] !== binary);
        if (name === undefined) continue;
        const advice = 'Set terraform_binary in those units, or binary here for all units.';
        throw configError(directory, [
            'env',
            glob,
            name
        ], `it cannot choose the binary under a glob. ${advice}`);
    }
}
function parseConfig(text, file) {
    // A key is text as it was typed: the branch `1.10` is not 1.1.
    const { document, at, data } = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .parseYaml */ .hN)(text, file, {
        stringKeys: true
    });
    const [broken] = [
        ...document.errors,
        ...document.warnings
    ];
    if (broken) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${at(broken.pos[0])}: not valid YAML: ${broken.message}`);
    keepAsTyped(document);
    let settings;
    try {
        settings = data() ?? {};
    } catch (error) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${file}: not valid YAML: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
    }
    const parsed = _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .configSchema */ .Q.safeParse(settings);
    if (parsed.success) return parsed.data;
    const problems = (0,_problems_js__WEBPACK_IMPORTED_MODULE_5__/* .describeIssues */ .wF)(parsed.error.issues).map(({ keys, message })=>`${at(offsetOf(document, keys))}: ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_5__/* .keyPathText */ .Cm)(keys)}: ${message}`);
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(problems.join('\n'));
}
/** An error at a key of terragucci.yml, for a mistake that only the repository's other files reveal. */ function configError(directory, keys, message) {
    return new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${CONFIG_FILE}:${lineInConfig(directory, keys)}: ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_5__/* .keyPathText */ .Cm)(keys)}: ${message}`);
}
function lineInConfig(directory, keys) {
    const text = (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(directory, CONFIG_FILE), CONFIG_FILE);
    const { document, lineAt } = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .parseYaml */ .hN)(text, CONFIG_FILE, {
        stringKeys: true
    });
    return lineAt(offsetOf(document, keys));
}
/** The offset in the file of the key at this path, or of its nearest parent that the file has. */ function offsetOf(document, keys) {
    let node = document.contents;
    let offset = 0;
    for (const key of keys){
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(node) ? node.items.find((item)=>String(item.key) === key) : undefined;
        node = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isSeq */ .oP)(node) ? node.items[Number(key)] : pair?.value;
        const start = pair?.key ?? node;
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isNode */ .Ll)(start)) offset = start.range?.[0] ?? offset;
    }
    return offset;
}
const SECTIONS = [
    'note',
    'terragrunt',
    'waves',
    'apply',
    'oidc',
    'respond'
];
const LISTS = new Set([
    ...SECTIONS,
    'env',
    'redact',
    'exclude',
    'reads',
    'canary',
    'approvers',
    'steps',
    'credentials',
    'branches',
    'version',
    'aws',
    'azure',
    'gcp',
    'roots',
    'projects'
]);
const OF_PROJECT = new Set([
    'var_files',
    'inputs',
    'depends_on'
]);
const isEmpty = (node)=>(0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isScalar */ .jn)(node) && node.value === null;
/** Corrects the document where YAML's types would differ from what its author meant. */ function keepAsTyped(document) {
    // A variable is text as it was typed: `1.10` is not 1.1.
    const env = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(document.contents) ? document.get('env') : undefined;
    const variables = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(env) ? env.items.flatMap((item)=>(0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(item.value) ? item.value.items : [
            item
        ]) : [];
    for (const { value } of variables){
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isScalar */ .jn)(value) && typeof value.value !== 'string') value.value = value.source;
    }
    // In `generate`, an account id keeps its leading zeros and a version its trailing ones.
    const generate = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(document.contents) ? document.get('generate') : undefined;
    (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .visit */ .YR)((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(generate) ? generate : null, {
        Scalar (_, node, above) {
            if (typeof node.value !== 'number') return;
            const parent = above.at(-1);
            const isVersion = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isPair */ .tO)(parent) && /^(required_)?version$/.test(String(parent.key));
            if (isVersion || JSON.stringify(node.value) !== node.source) node.value = node.source;
        }
    });
    // Every value in `projects` is text too: a workspace may be called 2024.
    const projects = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(document.contents) ? document.get('projects') : undefined;
    (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .visit */ .YR)((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isSeq */ .oP)(projects) ? projects : null, {
        Pair: (_, { key, value })=>isEmpty(value) && OF_PROJECT.has(String(key)) ? yaml__WEBPACK_IMPORTED_MODULE_3__/* .visit */ .YR.REMOVE : undefined,
        Scalar (_, node) {
            if (typeof node.value === 'number') node.value = node.source;
        }
    });
    // A key whose entries are all commented out is as good as absent.
    for (const map of (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(document.contents) ? [
        document.contents,
        ...SECTIONS.map((key)=>document.get(key))
    ] : []){
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(map)) map.items = map.items.filter(({ key, value })=>!(isEmpty(value) && LISTS.has(String(key))));
    }
}


/***/ }),

/***/ 69679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ keyPathText),
/* harmony export */   vy: () => (/* binding */ MOST_PROBLEMS),
/* harmony export */   wF: () => (/* binding */ describeIssues)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _lib_edit_distance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29748);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80492);
// Turns the schema's errors into messages for the user.



/** No more problems than this are reported, since each costs a search for its line and for the nearest key. */ const MOST_PROBLEMS = 50;
const LONGEST_KEY = 200;
const cut = (key)=>key.length > LONGEST_KEY ? `${key.slice(0, LONGEST_KEY)}…` : key;
function keyPathText(keys) {
    return keys.map((key)=>cut(String(key))).join('.') || 'the file';
}
/** No message repeats a value, because the value may be a secret. */ function describeIssues(issues, above = []) {
    const problems = issues.slice(0, MOST_PROBLEMS).flatMap((issue)=>{
        const keys = [
            ...above,
            ...issue.path
        ];
        const message = issue.message.replace(/^(?:Invalid input|Too small): /, '');
        switch(issue.code){
            case 'unrecognized_keys':
                return issue.keys.slice(0, MOST_PROBLEMS).map((key)=>({
                        keys: [
                            ...keys,
                            key
                        ],
                        message: unknownKey(keys, cut(key))
                    }));
            case 'invalid_union':
                // The form that the user meant is the one that failed deepest.
                return describeIssues(issue.errors.find((form)=>form[0]?.path.length) ?? issue.errors[0] ?? [], keys);
            case 'invalid_key':
                return describeIssues(issue.issues, keys);
            case 'invalid_value':
                return [
                    {
                        keys,
                        message: `expected one of ${issue.values.map(String).join(', ')}`
                    }
                ];
            case 'invalid_type':
                return [
                    {
                        keys,
                        message: wrongType(keys, message)
                    }
                ];
            default:
                return [
                    {
                        keys,
                        message: message.replace(/array to have >=1 items/, 'at least one entry')
                    }
                ];
        }
    });
    return problems.slice(0, MOST_PROBLEMS);
}
function wrongType(keys, message) {
    if (message.endsWith('received undefined')) return 'this key is required';
    const inner = keysAt(keys);
    if (inner.length > 0 && keys.length > 0) return `${message}. Its keys are ${inner.join(', ')}`;
    return /^expected string, received (?:number|boolean)/.test(message) ? `${message}. Put it in quotes` : message;
}
function unknownKey(above, key) {
    const typed = keyPathText([
        ...above,
        key
    ]);
    // Inside a section, a key of another section is suggested only if the user spelt it exactly.
    const siblings = keysAt(above).map((each)=>keyPathText([
            ...above,
            each
        ]));
    const elsewhere = keysOf(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Q).filter((known)=>above.length === 0 || `.${known}`.endsWith(`.${key}`));
    const [nearest] = [
        ...siblings,
        ...elsewhere
    ].map((known)=>({
            known,
            far: Math.min((0,_lib_edit_distance_js__WEBPACK_IMPORTED_MODULE_1__/* .editDistance */ .Y)(typed, known), 0.5 + (0,_lib_edit_distance_js__WEBPACK_IMPORTED_MODULE_1__/* .editDistance */ .Y)(key, known.replace(/.*\./, '')))
        })).sort((one, other)=>one.far - other.far);
    return `unknown key. The nearest one is ${nearest?.known ?? ''}`;
}
function unwrapped(schema) {
    const wraps = schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodPrefault */ .xgV || schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodDefault */ .XiL || schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodOptional */ .IiU || schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodNullable */ .l1C;
    return wraps ? unwrapped(schema.unwrap()) : schema;
}
/** The keys that may stand directly under these. */ function keysAt([key, ...rest], wrapped = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Q) {
    const schema = unwrapped(wrapped);
    if (key === undefined) return schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodObject */ .bvH ? Object.keys(schema.shape) : [];
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodArray */ .naA) return keysAt(rest, schema.element);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodRecord */ .b8S) return keysAt(rest, schema.valueType);
    return schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodObject */ .bvH ? keysAt(rest, schema.shape[String(key)] ?? null) : [];
}
function keysOf(wrapped) {
    const schema = unwrapped(wrapped);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodArray */ .naA) return keysOf(schema.element);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodRecord */ .b8S) return keysOf(schema.valueType);
    if (!(schema instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodObject */ .bvH)) return [];
    return Object.entries(schema.shape).flatMap(([key, inner])=>[
            key,
            ...keysOf(inner).map((sub)=>`${key}.${sub}`)
        ]);
}


/***/ }),

/***/ 47464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ee: () => (/* binding */ composeYaml),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   rS: () => (/* binding */ refuseLargeYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33483);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
// Parses the repository's YAML within the limits. On a hostile file the library alone overflows its stack, or takes
// minutes.



const TOO_LARGE = `larger than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMegabytes */ .BD)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlBytes)}`;
const TOO_DEEP = `nested deeper than the limit of ${_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlDepth} levels`;
function refuseLargeYaml(file, bytes) {
    if (bytes > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlBytes) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${file}: the file is ${TOO_LARGE}. Make it smaller.`);
}
/** Throws only for a file that is past a limit. */ function parseYaml(text, file, options = {}) {
    refuseLargeYaml(file, Buffer.byteLength(text));
    const { document, at, lineAt } = composeYaml(text, file, options);
    inspect(document, at);
    // The library's own count would refuse the 101st use of an anchor.
    return {
        document,
        at,
        lineAt,
        data: ()=>document.toJS({
                maxAliasCount: -1
            })
    };
}
/** Parses a text of any size. Throws if it is nested too deeply, and does not check for repeated keys. */ function composeYaml(text, file, options) {
    // YAML also ends a line at a lone CR, and the library does not.
    const source = text.replace(/^\uFEFF/, '').replace(/\r(?!\n)/g, '\n');
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset)=>lines.linePos(offset).line;
    const at = (offset)=>`${file}:${lineAt(offset)}`;
    // The library's own check for repeated keys compares each with every other.
    const composer = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({
        ...options,
        uniqueKeys: false,
        logLevel: 'error'
    });
    const [document = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(), second] = composer.compose(tokensOf(source, lines, at), true, source.length);
    if (second) document.errors.push(errorAt(second, 'MULTIPLE_DOCS', 'a second document begins here. Keep one'));
    return {
        document,
        at,
        lineAt
    };
}
/** Stops at the first error, and before the parser nests too deeply. `inspect` checks the exact depth later. */ function* tokensOf(source, lines, at) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(lines.addNewLine);
    lines.addNewLine(0);
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(source)){
        for (const token of parser.next(lexeme)){
            yield token;
            if (token.type === 'error') return;
        }
        // The parser's stack also holds the document and a scalar.
        if (parser.stack.length > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlDepth + 2) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${at(parser.offset)}: the file is ${TOO_DEEP}.`);
    }
    yield* parser.end();
}
function errorAt({ range }, code, message) {
    return new yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLParseError */ .XT([
        range?.[0] ?? 0,
        range?.[1] ?? 0
    ], code, message);
}
/** Measures the document as if its aliases were written out, and finds repeated keys and aliases without an anchor. */ function inspect(document, at) {
    /** Null while the anchor's own content is measured. */ const anchors = new Map();
    let aliases = 0;
    const refuse = (node, message)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${at(node.range?.[0] ?? 0)}: ${message}.`);
    let unanchored;
    function measure(node) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node)) return {
            size: 0,
            depth: 0
        };
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            if (++aliases > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlAliases) {
                throw refuse(node, `the file has more aliases than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlAliases)}`);
            }
            const named = anchors.get(node.source);
            if (named === null) throw refuse(node, `this alias is inside its own anchor, so the file is ${TOO_DEEP}`);
            if (named) return named;
            unanchored ??= errorAt(node, 'BAD_ALIAS', 'this * names no anchor. Put a glob that begins with * in quotes');
            return {
                size: 0,
                depth: 0
            };
        }
        if (node.anchor) anchors.set(node.anchor, null);
        const extent = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? {
            size: node.source?.length || 1,
            depth: 0
        } : {
            size: 1,
            depth: 1
        };
        const keys = new Set();
        for (const item of (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(node) ? node.items : []){
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO)(item) && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item.key)) {
                if (keys.has(item.key.value)) document.errors.push(errorAt(item.key, 'DUPLICATE_KEY', 'Map keys must be unique'));
                keys.add(item.key.value);
            }
            for (const { size, depth } of ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO)(item) ? [
                item.key,
                item.value
            ] : [
                item
            ]).map(measure)){
                extent.size += size;
                extent.depth = Math.max(extent.depth, depth + 1);
            }
        }
        if (extent.depth > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlDepth) throw refuse(node, `the file is ${TOO_DEEP}`);
        if (extent.size > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlBytes) throw refuse(node, `with its aliases written out, the file is ${TOO_LARGE}`);
        // A node inside this one may have reused the anchor's name.
        if (node.anchor && anchors.get(node.anchor) === null) anchors.set(node.anchor, extent);
        return extent;
    }
    measure(document.contents);
    if (unanchored) document.errors.unshift(unanchored);
}


/***/ }),

/***/ 24275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ STACK_MANIFEST),
/* harmony export */   $z: () => (/* binding */ subdirectoryOf),
/* harmony export */   FI: () => (/* binding */ LOCK_FILE),
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Io: () => (/* binding */ CACHES),
/* harmony export */   LS: () => (/* binding */ FILTERS_FILE),
/* harmony export */   Nc: () => (/* binding */ JSON_UNIT_FILE),
/* harmony export */   WJ: () => (/* binding */ STACK_FILE),
/* harmony export */   Yc: () => (/* binding */ VALUES_FILE),
/* harmony export */   ZQ: () => (/* binding */ AUTOINCLUDE_FILE),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   by: () => (/* binding */ NOT_SOURCES),
/* harmony export */   dp: () => (/* binding */ MODULE_MANIFEST),
/* harmony export */   eP: () => (/* binding */ UNIT_FILE),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   hJ: () => (/* binding */ SCAFFOLD_DIRECTORY),
/* harmony export */   hi: () => (/* binding */ isAutoVarFile),
/* harmony export */   kV: () => (/* binding */ mayBeState),
/* harmony export */   mm: () => (/* binding */ CDKTF_FILE),
/* harmony export */   rq: () => (/* binding */ isByproduct),
/* harmony export */   rz: () => (/* binding */ EXCLUDES_FILE),
/* harmony export */   tX: () => (/* binding */ STACK_DIRECTORY),
/* harmony export */   tn: () => (/* binding */ CDKTF_OUTPUT),
/* harmony export */   wt: () => (/* binding */ STACK_AUTOINCLUDE_FILE)
/* harmony export */ });
// The names that Terragrunt and the binaries give their files.
const UNIT_FILE = 'terragrunt.hcl';
const JSON_UNIT_FILE = 'terragrunt.hcl.json';
const STACK_FILE = 'terragrunt.stack.hcl';
const VALUES_FILE = 'terragrunt.values.hcl';
const AUTOINCLUDE_FILE = 'terragrunt.autoinclude.hcl';
const STACK_AUTOINCLUDE_FILE = 'terragrunt.autoinclude.stack.hcl';
const FILTERS_FILE = '.terragrunt-filters';
const EXCLUDES_FILE = '.terragrunt-excludes';
/** Holds the templates of `terragrunt scaffold`. */ const SCAFFOLD_DIRECTORY = '.boilerplate';
const STACK_DIRECTORY = '.terragrunt-stack';
const STACK_MANIFEST = '.terragrunt-stack-manifest';
const MODULE_MANIFEST = '.terragrunt-module-manifest';
const LOCK_FILE = '.terraform.lock.hcl';
const CDKTF_FILE = 'cdktf.json';
const CDKTF_OUTPUT = 'cdktf.out';
/** What a synth or a package manager writes. No root is looked for there, and it is no part of an app. */ const NOT_SOURCES = [
    CDKTF_OUTPUT,
    'node_modules'
];
/** Terragrunt looks for no unit in these. */ const CACHES = [
    '.git',
    '.terragrunt-cache',
    '.terraform'
];
function isCode(name) {
    return /^[^.].*\.(tf|tofu)(\.json)?$/s.test(name);
}
/** Whether the binary reads a file of this name for variables without being told to. */ function isAutoVarFile(name) {
    return /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name);
}
/** Whether a file may hold state, and so must not be lost. */ function mayBeState(name) {
    return /\.tfstate(\.|$)/.test(name);
}
/** Whether a path is one that a run of the tools leaves in a checkout. */ function isByproduct(file) {
    const segments = file.split('/');
    const name = segments.at(-1) ?? '';
    const made = name === LOCK_FILE || name === STACK_MANIFEST || /\.tfstate(\.lock\.info|(\.\d+)?\.backup)?$/.test(name);
    return made || segments.some((segment)=>CACHES.includes(segment));
}
function isInside(directory, file) {
    return file === directory || file.startsWith(`${directory}/`);
}
/** The folder that follows the `//` of a module's source, or the empty text. The binary runs there. */ function subdirectoryOf(source) {
    const [location = ''] = source.split('?');
    return location.replace('://', '').split('//')[1] ?? '';
}
/** `a` and `a/b` for `a/b/c`. */ function parentsOf(file) {
    const parents = [];
    for(let at = file.indexOf('/', 1); at !== -1; at = file.indexOf('/', at + 1))parents.push(file.slice(0, at));
    return parents;
}


/***/ }),

/***/ 5154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   pY: () => (/* binding */ checkGlob),
/* harmony export */   tH: () => (/* binding */ fileMatcher),
/* harmony export */   u_: () => (/* binding */ withoutName)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71026);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
// Matching the user's globs against units and files, and checking that a glob means what its author intended.



/** The directory of a root that is called `path:name`. Any other path stays as it is. */ const withoutName = (path)=>path.replace(/:[^/:]+$/, '');
/** Reads the glob as a path, or as a folder followed by `/**`, in which no character is special. */ function literalMatcher(glob) {
    const text = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob);
    const folder = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(text);
    if (folder === null) return (path)=>path.normalize() === text;
    return (path)=>`${path.normalize()}/`.startsWith(`${folder}/`);
}
/** Ignores a leading `!`. Generated units live under a dot directory, so `*` matches those. */ function pathMatcher(glob) {
    const { negated, text, pattern } = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob);
    // In `live/db[1]/*`, only the last name is likely to be meant as a pattern.
    const names = text.split('/').map((name)=>/[*?\\]/.test(name) ? name : (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)(name));
    const isMatch = picomatch__WEBPACK_IMPORTED_MODULE_2__([
        ...new Set([
            pattern,
            names.join('/')
        ])
    ], {
        dot: true,
        nonegate: true
    });
    const literals = [
        ...new Set([
            text,
            glob.slice(negated ? 1 : 0)
        ])
    ].map(literalMatcher);
    return (path)=>isMatch(path.normalize()) || literals.some((test)=>test(path));
}
function fileMatcher(glob) {
    const test = pathMatcher(glob);
    return (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated ? (path)=>!test(path) : test;
}
/** The roots that a glob names, whether or not it begins with `!`. A directory covers its `path:name` roots. */ function namedBy(glob) {
    // picomatch never matches `.`, the working directory, with a wildcard.
    if ((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).text === '**') return ()=>true;
    const test = pathMatcher(glob);
    return (path)=>test(path) || withoutName(path) !== path && test(withoutName(path));
}
/**
 * Tells whether a root matches a list of the user's globs. A glob that begins with `!` removes roots from the globs
 * before it, or from all roots if it comes first.
 */ function matcher(globs) {
    const entries = globs.map((glob)=>({
            negated: (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated,
            names: namedBy(glob)
        }));
    const otherwise = entries[0]?.negated ?? false;
    return (path)=>{
        const last = entries.findLast(({ names })=>names(path));
        return last === undefined ? otherwise : !last.negated;
    };
}
function checkGlob(glob, units) {
    const isLiteral = literalMatcher(glob);
    if (/[*?[{(|!"]/.test((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(glob) ?? glob) && units.some((unit)=>isLiteral(withoutName(unit)))) {
        const matches = matcher([
            glob
        ]);
        const other = units.find((unit)=>matches(unit) && !isLiteral(unit) && !isLiteral(withoutName(unit)));
        if (other !== undefined || (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated) {
            const folder = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob));
            const exact = folder === null ? (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob)) : `${(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)(folder)}/**`;
            const meaning = other === undefined ? 'it is a negation' : `it also matches ${other}`;
            const problem = `${glob} is a path here, but as a pattern ${meaning}. For the path alone, write '${exact}'`;
            return {
                kind: 'ambiguous',
                problem
            };
        }
    }
    const names = namedBy(glob);
    if (units.some(names)) return {
        kind: 'matches'
    };
    const folders = new Set(units.flatMap((unit)=>[
            '.',
            ...(0,_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(unit)
        ]));
    if (![
        ...folders
    ].some(names)) return {
        kind: 'unmatched'
    };
    return {
        kind: 'folder',
        problem: `${glob} names a folder of units, and matches no unit. Write ${(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .withAllBelow */ .D7)(glob)}`
    };
}


/***/ }),

/***/ 31924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ patternsInside),
/* harmony export */   XO: () => (/* binding */ resolvePattern),
/* harmony export */   XP: () => (/* binding */ formsOf),
/* harmony export */   _r: () => (/* binding */ patternOfGlob),
/* harmony export */   ai: () => (/* binding */ knownStart),
/* harmony export */   lA: () => (/* binding */ fits),
/* harmony export */   o_: () => (/* binding */ NAME),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   vn: () => (/* binding */ patternsOfGlob),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
// Patterns: paths that could only partly be evaluated. Two control characters, `ANY` and `NAME`, stand for the unknown
// parts.
/** Any text. */ const ANY = '\0';
/** Any text without a slash. */ const NAME = '\x01';
function isExact(pattern) {
    return !pattern.includes(ANY) && !pattern.includes(NAME);
}
/** The text before the first unknown part. */ function knownStart(pattern) {
    return isExact(pattern) ? pattern : pattern.split(ANY, 1).join('').split(NAME, 1).join('');
}
/** Whether a text is one that the pattern could stand for. It never backtracks, whatever the pattern. */ function fits(pattern, text) {
    if (isExact(pattern)) return pattern === text;
    let ends = [
        0
    ];
    for(let at = 0; at < pattern.length && ends.length > 0; at++){
        const symbol = pattern[at];
        if (symbol !== ANY && symbol !== NAME) {
            ends = ends.filter((end)=>text[end] === symbol).map((end)=>end + 1);
            continue;
        }
        const starts = new Set(ends);
        ends = [];
        for(let end = 0, open = false; end <= text.length; end++){
            open ||= starts.has(end);
            if (open) ends.push(end);
            if (symbol === NAME && text[end] === '/') open = false;
        }
    }
    return ends.includes(text.length);
}
/** The pattern and, if it begins with an unknown folder, the pattern without that folder. */ function formsOf(pattern) {
    return pattern.startsWith(`${ANY}/`) ? [
        pattern,
        pattern.slice(2)
    ] : [
        pattern
    ];
}
/** Patterns, relative to `directory`, for what `pattern` could match inside it. */ function patternsInside(directory, pattern) {
    return formsOf(pattern).flatMap((form)=>form.split('').flatMap((symbol, at)=>{
            if (symbol !== '/' && symbol !== ANY || !fits(form.slice(0, at + 1), `${directory}/`)) return [];
            return form.slice(symbol === ANY ? at : at + 1);
        }));
}
/** `path.resolve` for patterns. A pattern that begins with an unknown part may be anywhere, so it stays as it is. */ function resolvePattern(base, pattern) {
    const whole = pattern.startsWith('/') || pattern.startsWith(ANY) ? pattern : `${base}/${pattern}`;
    if (!/\/\.{0,2}(\/|$)/.test(whole) && !whole.startsWith(`/${ANY}`)) return whole;
    let kept = [];
    for (const segment of whole.split('/')){
        if (segment === '' || segment === '.') continue;
        if (segment !== '..') kept.push(segment);
        else if (kept.at(-1)?.includes(ANY)) kept = [
            ANY
        ];
        else kept.pop();
    }
    return (kept[0]?.startsWith(ANY) ? '' : '/') + kept.join('/');
}
/** A pattern that stands for at least what a glob matches. */ function patternOfGlob(glob) {
    return glob.replace(/\{.*\}/s, (choices)=>choices.includes('/') || choices.includes('**') ? ANY : NAME).replace(/\*\*\/?/g, ANY).replace(/\[.*\]|[*?\\]/gs, NAME);
}
/** More precise than `patternOfGlob`: it gives a pattern for each alternative of `*.{yml,yaml}`. */ function patternsOfGlob(glob) {
    const [, before, choices, after] = /^([^{}[\\]*)\{([^{}[\\]*)\}([^{}]*)$/s.exec(glob) ?? [];
    return (choices?.split(',').map((each)=>[
            before,
            each,
            after
        ].join('')) ?? [
        glob
    ]).map(patternOfGlob);
}


/***/ }),

/***/ 47732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ RunName),
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   rt: () => (/* binding */ runName),
/* harmony export */   wl: () => (/* binding */ ciTerms),
/* harmony export */   yz: () => (/* binding */ useCiTermsOf)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27165);
// The words in which CI systems differ, for the messages that tell a user what to do.

const ACTIONS = {
    workflow: 'workflow',
    run: 'workflow run',
    input: (name)=>`input ${name}`,
    summary: 'summary',
    // These are also the terms on a laptop where no variable names a host.
    signIn: 'GITHUB_TOKEN and GITHUB_REPOSITORY, or for GitLab GITLAB_HOST, GITLAB_REPO and GITLAB_TOKEN',
    startsNoRun: 'A merge with GITHUB_TOKEN or a push with [skip ci]',
    planByHand: "push a commit, or open the pull request's run from its checks and re-run it there.",
    toPush: 'the permission contents: write',
    // After a push with a job's own token, GitHub holds the runs for a person's approval. Forgejo, Gitea and older
    // releases of GitHub Enterprise Server start none.
    startChecks: 'If the checks of the pull request wait for approval, select "Approve workflows to run" in its merge box. ' + 'If there are none, close and reopen it.',
    afterForkCopy: 'Its plan sets the status of this very commit, so either pull request can merge.',
    // The account that GitHub shows for a workflow's own token.
    author: {
        name: 'github-actions[bot]',
        email: '41898282+github-actions[bot]@users.noreply.github.com'
    }
};
/** GitLab's variable for an input of the actions, such as `TERRAGUCCI_PLAN_KEY` for `plan-key`. */ const variableOf = (input)=>`TERRAGUCCI_${input.toUpperCase().replaceAll('-', '_')}`;
const GITLAB = {
    workflow: 'pipeline',
    run: 'pipeline',
    input: (name)=>`variable ${variableOf(name)}`,
    summary: 'log',
    signIn: 'GITLAB_HOST, GITLAB_REPO and GITLAB_TOKEN, or in a job TERRAGUCCI_TOKEN',
    startsNoRun: 'A push with [skip ci]',
    planByHand: 'push a commit, or select "Run pipeline" on the Pipelines tab of the merge request.',
    toPush: 'the scope api on TERRAGUCCI_DEVELOPER_TOKEN',
    startChecks: '',
    // A merge request goes by its own pipeline, and not by another of the same commit.
    afterForkCopy: 'Merge that one, as its pipeline does not count for this merge request.',
    author: {
        name: 'terragucci',
        email: 'terragucci@localhost'
    }
};
/** A process serves one host, so its terms are chosen once, as a locale is. */ let ciTerms = ACTIONS;
function useCiTermsOf(host) {
    ciTerms = host === 'gitlab' ? GITLAB : ACTIONS;
}
/** `workflow run 12` or `pipeline 12`. */ const runName = (id)=>`${ciTerms.run} ${id}`;
/** The same, to begin a sentence. */ const RunName = (id)=>(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l)(runName(id));


/***/ }),

/***/ 29748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ editDistance)
/* harmony export */ });
/** The Levenshtein distance. */ function editDistance(one, other) {
    let row = Array.from({
        length: other.length + 1
    }, (_, column)=>column);
    for(let line = 0; line < one.length; line++){
        const next = [
            line + 1
        ];
        for(let column = 0; column < other.length; column++){
            const swap = (row[column] ?? 0) + (one[line] === other[column] ? 0 : 1);
            next.push(Math.min(swap, (row[column + 1] ?? 0) + 1, (next[column] ?? 0) + 1));
        }
        row = next;
    }
    return row[other.length] ?? 0;
}


/***/ }),

/***/ 76742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ changedSince),
/* harmony export */   O: () => (/* binding */ trackedFiles),
/* harmony export */   jC: () => (/* binding */ touchesText),
/* harmony export */   jr: () => (/* binding */ changedBetween),
/* harmony export */   k3: () => (/* binding */ linksRemovedSince),
/* harmony export */   kD: () => (/* binding */ isNotIgnored),
/* harmony export */   l7: () => (/* binding */ isIgnoredEverywhere),
/* harmony export */   lx: () => (/* binding */ editedFiles),
/* harmony export */   zw: () => (/* binding */ untrackedFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21403);
// The files of the working tree: tracked, untracked, ignored or changed. Paths are relative to the repository's root.




const KINDS = {
    '120000': 'link',
    '160000': 'submodule'
};
/** The user's diff settings must not hide, shorten or pair anything. */ const DIFF = [
    'diff',
    '-z',
    '--no-ext-diff',
    '--no-textconv',
    '--no-relative',
    '--ignore-submodules=untracked'
];
async function trackedFiles(git) {
    const entries = await git.list([
        'ls-files',
        '-t',
        '--stage',
        '-z'
    ]);
    return new Map(entries.map((entry)=>{
        const [tag, mode = '', id = ''] = entry.split(' ', 3);
        return [
            entry.slice(entry.indexOf('\t') + 1),
            {
                kind: KINDS[mode] ?? 'file',
                id,
                sparse: tag === 'S'
            }
        ];
    }));
}
/** Files that git neither tracks nor ignores. A repository inside this one is listed as its directory. */ async function untrackedFiles(git) {
    const names = await git.list([
        'ls-files',
        '--others',
        '--exclude-standard',
        '-z'
    ]);
    return names.map((name)=>name.replace(/\/$/, ''));
}
/** The tracked paths where the working tree differs from a commit. A rename counts on both sides. */ function changedSince(git, commit) {
    return git.list([
        ...DIFF,
        '--name-only',
        '--no-renames',
        commit,
        '--'
    ]);
}
function changedBetween(git, one, other) {
    return git.list([
        'diff-tree',
        '-r',
        '-z',
        '--name-only',
        '--no-renames',
        one,
        other
    ]);
}
/** The links and submodules of a commit that the working tree no longer has as such. */ async function linksRemovedSince(git, commit) {
    const words = await git.list([
        ...DIFF,
        '--raw',
        '--no-renames',
        '--diff-filter=DT',
        commit,
        '--'
    ]);
    // Each path follows its `:OLD-MODE NEW-MODE ...`.
    return words.filter((_, index)=>index % 2 === 1 && (words[index - 1]?.slice(1, 7) ?? '') in KINDS);
}
/** Whether a line that holds `text` was added or removed since a commit. */ async function touchesText(git, commit, text) {
    return (await git.list([
        ...DIFF,
        '--name-only',
        '--no-renames',
        `-G${text}`,
        commit,
        '--'
    ])).length > 0;
}
/** The tracked paths that differ from the index, each with its new blob id, or null if it is not a regular file. */ async function editedFiles(git) {
    const names = await git.list([
        ...DIFF,
        '--name-only',
        '--no-renames',
        '--'
    ]);
    const files = names.filter((name)=>(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .orUndefined */ .y0)(()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(git.root, name)).isFile()));
    const input = files.map((name)=>`${(0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .quotePath */ .WG)(name)}\n`).join('');
    const ids = files.length > 0 ? await git.run([
        'hash-object',
        '--stdin-paths'
    ], {
        input
    }) : '';
    const edited = new Map(names.map((name)=>[
            name,
            null
        ]));
    ids.split('\n').forEach((id, index)=>id !== '' && edited.set(files[index] ?? '', id));
    return edited;
}
/** `check-ignore` always takes its paths literally, and fails if this variable is on. */ const env = {
    GIT_LITERAL_PATHSPECS: '0'
};
/** Whether `git add` would take a file of this name. False outside the repository. */ async function isNotIgnored(git, file) {
    return (await git.attempt([
        'check-ignore',
        '--quiet',
        '--',
        file
    ], {
        env
    })).code === 1;
}
/** Whether a `.gitignore` ignores the file. A user's own excludes do not count, as other clones lack them. */ async function isIgnoredEverywhere(git, file) {
    const args = [
        '-c',
        'core.excludesFile=/dev/null',
        'check-ignore',
        '--no-index',
        '--verbose',
        '-z',
        '--stdin'
    ];
    const [source = '', , pattern = ''] = (await git.attempt(args, {
        input: `${file}\0`,
        env
    })).stdout.split('\0');
    return /(^|\/)\.gitignore$/.test(source) && !pattern.startsWith('!');
}


/***/ }),

/***/ 21403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   WG: () => (/* binding */ quotePath),
/* harmony export */   zZ: () => (/* binding */ isFixed)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87573);




/** Whether this is a full object id, which unlike a branch name always means the same commit. */ const isFixed = (name)=>/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(name);
/** A path as git reads it from a line of its input. */ const quotePath = (path)=>`"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
/** Runs every git command of terragucci: at the repository's root, with paths taken literally. */ class Git {
    program;
    root;
    env;
    login;
    remote;
    // These answers are cached, because a run asks for them over and over and each costs a process.
    commits = new Set();
    files = new Map();
    answers = new Map();
    blobs = new Map();
    origin;
    isWhole = false;
    constructor(/** A run has dozens of commands, and searches PATH once. */ program, root, env, login, /** Where branches are looked up, and where the ledger is pushed. */ remote = 'origin'){
        this.program = program;
        this.root = root;
        this.env = env;
        this.login = login;
        this.remote = remote;
    }
    static async open(directory, env, login = (run)=>run({})) {
        const program = (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)('git', {
            dir: directory,
            env
        }) ?? 'git';
        const found = await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .capture */ .Fg)(program, [
            'rev-parse',
            '--show-toplevel'
        ], {
            cwd: directory,
            env
        });
        if (found.code !== 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${directory} is not in a git checkout: ${found.stderr.trim()}`);
        const own = {
            ...env,
            GIT_TERMINAL_PROMPT: '0',
            GIT_LITERAL_PATHSPECS: '1'
        };
        return new Git(program, found.stdout.replace(/\n$/, ''), own, login);
    }
    /** The same clone, with the repository at that address in the place of `origin`. */ withRemote(url) {
        const other = new Git(this.program, this.root, this.env, (run)=>this.login(run, 'records'), url);
        other.origin = url;
        return other;
    }
    /** Runs a command that may fail. The caller checks the exit code. */ async attempt(args, options) {
        const finished = await this.launch(args, options);
        return {
            ...finished,
            stdout: finished.stdout.toString()
        };
    }
    /** Every command gets the forge's credentials, because in a partial clone any command may fetch. */ launch(args, { input, env, purpose } = {}) {
        const longLines = args.some((arg)=>[
                '-z',
                '-rz',
                'cat-file'
            ].includes(arg));
        const options = {
            cwd: this.root,
            input,
            longLines
        };
        return this.login((variables)=>(0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .captureBytes */ .wd)(this.program, args, {
                ...options,
                env: {
                    ...this.env,
                    ...variables,
                    LC_ALL: 'C',
                    ...env
                }
            }), purpose);
    }
    /** Runs a command and returns its output without the last newline. Throws if it fails. */ async run(args, options) {
        return (await this.output(args, options)).toString().replace(/\n$/, '');
    }
    /**
   * The output of a command, or null if it fails. The command runs only until it has once succeeded, so use this for
   * answers that cannot change, such as those about objects that are named by their ids.
   */ async once(args) {
        const key = args.join('\0');
        const found = this.answers.get(key) ?? await this.answer(args);
        if (found !== null) this.answers.set(key, found);
        return found;
    }
    /** Null if the command fails, whatever it has printed. */ async answer(args) {
        const { code, stdout } = await this.attempt(args);
        return code === 0 ? stdout.replace(/\n$/, '') : null;
    }
    async output(args, options) {
        const { code, stdout, stderr } = await this.launch(args, options);
        if (code !== 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`git ${args.find((arg)=>/^[a-z][a-z-]*$/.test(arg)) ?? ''} failed: ${stderr.trim()}`);
        return stdout;
    }
    /** The entries of a command that was given `-z`. */ async list(args) {
        return (await this.run(args)).split('\0').slice(0, -1);
    }
    /** The texts of these blobs, read by one process. */ async texts(ids) {
        // git gives sizes in bytes, which the decoded text does not keep. So a word that no file has divides them.
        const divider = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        const input = ids.map((id)=>`${id}\n`).join('');
        return (await this.run([
            'cat-file',
            '--buffer',
            `--batch=${divider}`
        ], {
            input
        })).split(divider).slice(1);
    }
    /** The address of `origin`, or null where there is none. */ async originUrl() {
        if (this.origin === undefined) {
            const { code, stdout } = await this.attempt([
                'config',
                '--get',
                'remote.origin.url'
            ]);
            this.origin = code === 0 ? stdout.trim() : null;
        }
        return this.origin;
    }
    /** The commit that `ref` names, or null. */ async commit(ref) {
        if (this.commits.has(ref)) return ref;
        const args = [
            'rev-parse',
            '--verify',
            '--quiet',
            '--end-of-options',
            `${ref}^{commit}`
        ];
        const found = isFixed(ref.replace(/\^$/, '')) ? await this.once(args) : await this.answer(args);
        if (found !== null) this.commits.add(found);
        return found;
    }
    /** Whether the clone lacks older history. terragucci never makes a whole clone shallow. */ async isShallow() {
        this.isWhole ||= await this.run([
            'rev-parse',
            '--is-shallow-repository'
        ]) !== 'true';
        return !this.isWhole;
    }
    /** Commits `files` on top of `parent` in one process. No ref, index or working tree is touched. */ async write(parent, files, message, by) {
        const data = (text)=>`data ${Buffer.byteLength(text)}\n${text}`;
        const ref = 'refs/terragucci/unwritten';
        const stream = [
            ...[
                `commit ${ref}`,
                'mark :1',
                `committer ${by} now`,
                data(message)
            ],
            ...parent === null ? [] : [
                `from ${parent}`
            ],
            ...Object.entries(files).flatMap(([path, text])=>[
                    `M 100644 inline ${quotePath(path)}`,
                    data(text)
                ]),
            // A ref that ends the stream without a commit is not written.
            ...[
                '',
                `reset ${ref}`,
                '',
                'get-mark :1',
                'done',
                ''
            ]
        ];
        // On macOS, fast-import would otherwise merge two folders whose names differ only in case.
        const args = [
            '-c',
            'core.ignoreCase=false',
            'fast-import',
            '--quiet',
            '--done',
            '--date-format=now'
        ];
        const commit = await this.run(args, {
            input: stream.join('\n')
        });
        this.commits.add(commit);
        return commit;
    }
    /**
   * A file's content at a commit, or null if the commit has no such file. `checkSize` is called before the file is
   * read, and may throw. Symbolic links are followed; a link that leads to no file of the commit gives its target path.
   */ async file(commit, path, checkSize) {
        const name = `${commit}:${path}`;
        const known = this.files.get(name);
        if (known !== undefined) return known;
        const listed = await this.run([
            'ls-tree',
            '--long',
            commit,
            '--',
            path
        ]);
        const isPlain = listed.startsWith('100') || listed === '' && !path.includes('/');
        // A file below a linked folder is not listed.
        const followed = isPlain ? '' : await this.run([
            'cat-file',
            '--batch-check',
            '--follow-symlinks'
        ], {
            input: name
        });
        const [, id, size] = /^(\w+) blob (\d+)$/.exec(followed) ?? /^\d+ \w+ (\w+) +(\S+)\t/.exec(listed) ?? [];
        checkSize?.(Number(size) || 0);
        if (id !== undefined && !this.blobs.has(id)) this.blobs.set(id, await this.output([
            'cat-file',
            'blob',
            id
        ]));
        const content = this.blobs.get(id ?? '') ?? null;
        if (isFixed(commit)) this.files.set(name, content);
        return content;
    }
    /** The path, and its targets if it is a symbolic link at that commit. Editing any of them changes its content. */ async withTargets(commit, path) {
        const paths = new Set([
            path
        ]);
        for (const each of paths){
            const [, id] = /^120000 blob (\w+)/.exec(await this.run([
                'ls-tree',
                commit,
                '--',
                each
            ])) ?? [];
            if (id === undefined) break;
            const target = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(each), await this.run([
                'cat-file',
                'blob',
                id
            ]));
            if (!/^\.\.(?:\/|$)/.test(target)) paths.add(target);
        }
        return [
            ...paths
        ];
    }
}


/***/ }),

/***/ 39075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   MR: () => (/* binding */ workflowBranch),
/* harmony export */   MZ: () => (/* binding */ deepenUntil),
/* harmony export */   O$: () => (/* binding */ mergeBaseWith),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   Pp: () => (/* binding */ parentOf),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   TN: () => (/* binding */ hasOrigin),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   gN: () => (/* binding */ deepen),
/* harmony export */   nM: () => (/* binding */ tipOf),
/* harmony export */   px: () => (/* binding */ defaultBase),
/* harmony export */   si: () => (/* binding */ originsHead),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21403);
// Branches and commits: finding them, and fetching the history that a shallow clone lacks.


async function hasOrigin(git) {
    return await git.originUrl() !== null;
}
/** `origin`'s HEAD from this clone, or else from `origin`, or else `main`. Throws if `origin` cannot be reached. */ async function defaultBranch(git) {
    return await toldBranch(git) ?? 'main';
}
async function toldBranch(git, env) {
    const known = await git.attempt([
        'symbolic-ref',
        '--quiet',
        'refs/remotes/origin/HEAD'
    ]);
    if (known.code === 0) return known.stdout.trim().replace('refs/remotes/origin/', '');
    return await hasOrigin(git) ? originsHead(git, env) : null;
}
/** For a repository that may not be pushed yet. Where `origin` does not tell, the first likely branch that exists. */ async function workflowBranch(git, likely = []) {
    const told = await toldBranch(git, {
        GIT_HTTP_LOW_SPEED_LIMIT: '1',
        GIT_HTTP_LOW_SPEED_TIME: '10'
    }).catch(()=>null);
    if (told !== null) return told;
    for (const name of [
        ...likely,
        'main',
        'master'
    ]){
        if (await git.commit(`refs/remotes/origin/${name}`) ?? await git.commit(`refs/heads/${name}`)) return name;
    }
    return 'main';
}
/** The default branch as it was last fetched. The local branch of that name may lag behind, or be ahead. */ async function defaultBase(git) {
    const branch = await defaultBranch(git).catch(()=>'main');
    return await git.commit(`refs/remotes/origin/${branch}`) === null ? branch : `origin/${branch}`;
}
/** The branch that `origin`'s HEAD names now. */ async function originsHead(git, env) {
    const listed = await git.run([
        'ls-remote',
        '--symref',
        'origin',
        'HEAD'
    ], {
        env
    });
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1] ?? null;
}
async function headOf(git) {
    const head = await git.commit('HEAD');
    if (head === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('This repository has no commit yet. Commit the units and run again.');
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
        git.remote,
        ref
    ]);
    const tip = listed.split('\n').find((line)=>line.endsWith(`\t${ref}`));
    if (tip === undefined) return null;
    const commit = tip.slice(0, tip.indexOf('\t'));
    if (await git.commit(commit) !== null) return commit;
    const depth = !history && await git.isShallow() ? [
        '--depth=1'
    ] : [];
    await git.run([
        ...FETCH,
        ...depth,
        git.remote,
        commit
    ]);
    return commit;
}
/** Has a shallow clone fetch that many commits up to `commit`, if `origin` gives them. */ async function deepen(git, commit, depth) {
    if (await hasOrigin(git) && await git.isShallow()) await git.attempt([
        ...FETCH,
        `--depth=${depth}`,
        'origin',
        commit
    ]);
}
const FETCH = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    '--no-write-fetch-head',
    '--no-auto-gc'
];
/** The commit that `ref` names, fetched if a shallow or single-branch clone lacks it. Null if `origin` lacks it too. */ async function findCommit(git, ref) {
    const here = await git.commit(ref) ?? ((0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ)(ref) ? null : await git.commit(`refs/remotes/origin/${ref}`));
    if (here !== null || !await hasOrigin(git)) return here;
    if (/^[0-9a-f]{40,64}$/.test(ref)) await git.attempt([
        ...FETCH,
        'origin',
        ref
    ]);
    const name = /^(?:refs\/remotes\/|refs\/heads\/)?(?:origin\/)?([^~^]*)/.exec(ref)?.[1] ?? '';
    const tip = await git.commit(ref) === null ? await tipOf(git, name) : null;
    const revision = tip === null ? ref : tip + (/[~^].*/.exec(ref)?.[0] ?? '');
    const found = await deepenUntil(git, ()=>git.commit(revision));
    return found ?? ((await git.attempt([
        ...FETCH,
        'origin',
        'tag',
        ref
    ])).code === 0 ? git.commit(ref) : null);
}
/** The merge base of HEAD and `ref`, which the user named. */ async function mergeBaseWith(git, ref) {
    const commit = ref.startsWith('-') ? null : await findCommit(git, ref);
    if (commit === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The base ${ref} is not a branch, tag or commit of this repository.`);
    const base = await mergeBase(git, commit, await headOf(git));
    if (base === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`HEAD shares no history with ${ref}. Name another base, or use --all.`);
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
        // If a shallow clone cuts off either history, the missing part may have a newer common commit.
        const beyond = await git.run([
            'rev-list',
            '--max-parents=0',
            one,
            other,
            `^${base}`
        ]);
        return beyond === '' || !await git.isShallow() ? base : null;
    }, [
        one,
        other
    ]);
}
async function isAncestor(git, older, newer) {
    if (older === newer) return true;
    if (await git.commit(older) === null && await findCommit(git, older) === null) return false;
    const args = [
        'merge-base',
        '--is-ancestor',
        older,
        newer
    ];
    if ([
        older,
        newer
    ].every(_git_js__WEBPACK_IMPORTED_MODULE_0__/* .isFixed */ .zZ) ? await git.once(args) !== null : (await git.attempt(args)).code === 0) return true;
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
/** Calls `ask` until it gives an answer, fetching more history in between. Null if the whole history gives none. */ async function deepenUntil(git, ask, from) {
    for (const depth of [
        '--deepen=32',
        '--deepen=512',
        '--unshallow'
    ]){
        const answer = await ask();
        if (answer !== null || !await git.isShallow() || !await hasOrigin(git)) return answer;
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


/***/ }),

/***/ 5507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AP: () => (/* binding */ halves),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   ey: () => (/* binding */ distinctBy),
/* harmony export */   qI: () => (/* binding */ flatMap)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */ function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)append(groups, keyOf(item), item);
    return groups;
}
function append(lists, key, item) {
    if (!lists.get(key)?.push(item)) lists.set(key, [
        item
    ]);
}
/** The value under `key`, which is computed and stored where the map has none yet. */ function cached(map, key, compute) {
    const known = map.get(key);
    if (known !== undefined || map.has(key)) return known;
    const value = compute();
    map.set(key, value);
    return value;
}
/** `items.flatMap(listOf)`, for code that runs for every unit. V8's own takes several times as long. */ function flatMap(items, listOf) {
    const all = [];
    for (const item of items)for (const each of listOf(item))all.push(each);
    // An array that has grown has room for 17 items, and its copy has none to spare.
    return all.slice();
}
function mapValues(map, to) {
    return new Map([
        ...map
    ].map(([key, value])=>[
            key,
            to(value, key)
        ]));
}
/** The first and the second half of a list, for bisecting. An empty half is left out. */ function halves(items) {
    const middle = Math.ceil(items.length / 2);
    return [
        items.slice(0, middle),
        items.slice(middle)
    ].filter((half)=>half.length > 0);
}
/** Keeps the first item of each key. */ function distinctBy(items, keyOf) {
    if (items.length < 2) return [
        ...items
    ];
    return [
        ...groupBy(items, keyOf).values()
    ].flatMap((group)=>group.slice(0, 1));
}


/***/ }),

/***/ 17738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** In hexadecimal. Text is hashed as UTF-8. */ function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}


/***/ }),

/***/ 87573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   L: () => (/* binding */ onPath),
/* harmony export */   P2: () => (/* binding */ startTimeOf),
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   t1: () => (/* binding */ isGroupRunning),
/* harmony export */   wd: () => (/* binding */ captureBytes),
/* harmony export */   xt: () => (/* binding */ machineId)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38321);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64775);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17738);
// Finding a program, running it and capturing its output, and telling whether a process is still running.








/** Runs a program to its end, without a shell, and keeps its output to itself. */ async function capture(program, args, options) {
    const finished = await captureBytes(program, args, options);
    return {
        ...finished,
        stdout: finished.stdout.toString()
    };
}
async function captureBytes(program, args, options) {
    // @actions/exec hides its child, so it cannot pass a signal on, and it crashes if a program ends without reading its
    // input. It also takes quadratic time over a long line.
    const isSimple = options.signal === undefined && options.input === undefined && !options.longLines;
    // @actions/exec would search this process's PATH, and not the PATH of `env`.
    const file = isSimple ? findProgram(program, {
        dir: options.cwd,
        env: options.env
    }) : undefined;
    if (file === undefined) return runWithSpawn(program, args, options);
    const { cwd, env } = options;
    const [stdout, stderr] = [
        [],
        []
    ];
    // The first argument is parsed as a command line, which would split a path at a space.
    const code = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_5__/* .exec */ .m)(`"${file.replaceAll('"', '\\"')}"`, [
        ...args
    ], {
        cwd,
        env: Object.fromEntries(Object.entries(env).flatMap(([name, value])=>value === undefined ? [] : [
                [
                    name,
                    value
                ]
            ])),
        // Otherwise the command line and its output are logged, with any secret in them.
        silent: true,
        ignoreReturnCode: true,
        listeners: {
            stdout: (chunk)=>stdout.push(chunk),
            stderr: (chunk)=>stderr.push(chunk)
        }
    });
    return {
        code,
        stdout: Buffer.concat(stdout),
        stderr: Buffer.concat(stderr).toString()
    };
}
async function runWithSpawn(program, args, options) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
        cwd: options.cwd,
        env: options.env,
        signal: options.signal
    });
    // A program may end without reading its input; its exit code tells how it went.
    child.stdin.on('error', ()=>undefined).end(options.input);
    const ended = new Promise((resolve, reject)=>{
        child.on('close', resolve).on('error', (error)=>{
            if (error.code === 'ENOENT') reject(new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`${program} was not found on PATH. Install it and run again.`));
            else reject(options.signal?.aborted ? options.signal.reason : error);
        });
    });
    const [code, stdout, stderr] = await Promise.all([
        ended,
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__.buffer)(child.stdout),
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__.buffer)(child.stderr)
    ]);
    return {
        code,
        stdout,
        stderr: stderr.toString()
    };
}
/** Whether a process with this id exists, whichever user owns it. */ function isAlive(pid) {
    try {
        return process.kill(pid, 0);
    } catch (error) {
        return error.code === 'EPERM';
    }
}
/** A zombie is not running. In a container without an init process, an orphan that has ended stays a zombie. */ function isRunning(pid) {
    return isAlive(pid) && statusOf(String(pid))?.state !== 'Z';
}
function isGroupRunning(group) {
    if (!(group > 1) || !isAlive(-group)) return false;
    if (process.platform !== 'linux') return true;
    const all = node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync('/proc').flatMap((name)=>/^\d+$/.test(name) ? statusOf(name) ?? [] : []);
    return all.some((each)=>each.group === group && each.state !== 'Z');
}
/** Tells a process from a later one with the same id. Undefined outside Linux. */ function startTimeOf(pid) {
    return statusOf(String(pid))?.startTime;
}
/** Undefined outside Linux, and for a process that does not exist. */ function statusOf(pid) {
    const text = (0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .orUndefined */ .y0)(()=>node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(`/proc/${pid}/stat`, 'utf8'));
    // The program's name comes before, in parentheses, and may hold spaces.
    const fields = text?.slice(text.lastIndexOf(')') + 2).split(' ');
    return fields && {
        state: fields[0] ?? '',
        group: Number(fields[2]),
        startTime: fields[19]
    };
}
/** Identifies the set of processes that are visible from here. Runners made from one image share a host name. */ function machineId() {
    const kernel = process.platform === 'linux' ? [
        node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'),
        node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync('/proc/self/ns/pid')
    ] : [
        process.env.RUNNER_NAME,
        Object.values(node_os__WEBPACK_IMPORTED_MODULE_2__.networkInterfaces()).flatMap((all)=>all?.map(({ mac })=>mac))
    ];
    return (0,_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .s)(JSON.stringify([
        node_os__WEBPACK_IMPORTED_MODULE_2__.hostname(),
        kernel
    ])).slice(0, 16);
}
/** The file that a command of this name, or of this path, would start. */ function findProgram(program, { dir, env }) {
    return program.includes('/') ? [
        node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(dir, program)
    ].find(isProgram) : onPath([
        program
    ], {
        dir,
        env
    })[0];
}
/** Every program of these names in the directories of PATH, in their order. */ function onPath(names, { dir, env }) {
    const directories = env.PATH?.split(node_path__WEBPACK_IMPORTED_MODULE_3__.delimiter) ?? [];
    const files = directories.flatMap((directory)=>names.map((name)=>node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(dir, directory, name)));
    return [
        ...new Set(files)
    ].filter(isProgram);
}
function isProgram(file) {
    // Most candidates are missing, and an error is slow to make.
    if (!node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(file)) return false;
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync(file, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.X_OK);
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(file).isFile();
    } catch  {
        return false;
    }
}


/***/ }),

/***/ 47281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   X2: () => (/* binding */ decodeOrNull),
/* harmony export */   mM: () => (/* binding */ NOT_UTF8),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
// Reading a user's file as text. It must be UTF-8, with or without a byte order mark.


const NOT_UTF8 = 'is not valid UTF-8';
const decoder = new TextDecoder('utf-8', {
    fatal: true
});
/** Null where the bytes are not UTF-8 text. */ function decodeOrNull(bytes) {
    const text = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(()=>decoder.decode(bytes));
    // UTF-16 without a byte order mark passes for UTF-8 with a NUL beside each letter.
    return text === undefined || text.includes('\0') ? null : text;
}
/** `name` is what the error calls the file. */ function decode(bytes, name) {
    const text = decodeOrNull(bytes);
    if (text === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} ${NOT_UTF8}. Save it as UTF-8.`);
    return text;
}
function readText(file, name) {
    return decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file), name);
}


/***/ }),

/***/ 27165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ capitalized)
/* harmony export */ });
/** The text with its first letter in upper case, to begin a sentence. */ const capitalized = (text)=>text.charAt(0).toUpperCase() + text.slice(1);


/***/ })

};
