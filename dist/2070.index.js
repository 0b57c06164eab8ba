export const id = 2070;
export const ids = [2070,9689];
export const modules = {

/***/ 52070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ArtifactStore: () => (/* binding */ ArtifactStore),
/* harmony export */   replaceArtifact: () => (/* binding */ replaceArtifact),
/* harmony export */   shareStore: () => (/* binding */ shareStore),
/* harmony export */   uploadTextArtifact: () => (/* binding */ uploadTextArtifact)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _actions_artifact__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90943);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _sealed_plans_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64528);






const FILE = 'plans.sealed';
const RETENTION_DAYS = 14;
const newFolder = (scratch)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(scratch, 'artifact-'));
/** Saved plans as encrypted artifacts of a workflow run. */ class ArtifactStore {
    workspace;
    settings;
    client = new _actions_artifact__WEBPACK_IMPORTED_MODULE_3__/* .DefaultArtifactClient */ .t9();
    constructor(workspace, settings){
        this.workspace = workspace;
        this.settings = settings;
    }
    async save(directory, label) {
        const folder = await newFolder(this.workspace.scratch);
        const sealed = node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, FILE);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(sealed, await (0,_sealed_plans_js__WEBPACK_IMPORTED_MODULE_4__/* .sealDirectory */ .r)(this.workspace, directory, this.settings.key, label));
        const name = `terragucci-plans-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        const options = {
            retentionDays: RETENTION_DAYS,
            compressionLevel: 0
        };
        const { id } = await this.client.uploadArtifact(name, [
            sealed
        ], folder, options).catch((error)=>{
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The saved plans could not be uploaded: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        });
        if (id === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('The saved plans were uploaded, but their artifact got no id. Run again.');
        return {
            artifact: id,
            run: this.settings.run
        };
    }
    async load({ artifact, run }, label, directory) {
        const folder = await newFolder(this.workspace.scratch);
        const { token, repository, key } = this.settings;
        const [repositoryOwner = '', repositoryName = ''] = repository.split('/');
        const findBy = {
            token,
            workflowRunId: run,
            repositoryOwner,
            repositoryName
        };
        const options = {
            path: folder,
            ...run !== this.settings.run && {
                findBy
            }
        };
        await this.client.downloadArtifact(artifact, options).catch((error)=>{
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`Their artifact could not be downloaded: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        });
        await (0,_sealed_plans_js__WEBPACK_IMPORTED_MODULE_4__/* .unsealInto */ .V)(this.workspace, directory, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, FILE)), key, label);
    }
}
/** A run that is repeated later than this plans in one job, and so shows no old plans. */ const SHARE_RETENTION_DAYS = 1;
/** The service lists only this run's artifacts, those of its earlier attempts included. */ function shareStore(workspace, key, run) {
    const client = new _actions_artifact__WEBPACK_IMPORTED_MODULE_3__/* .DefaultArtifactClient */ .t9();
    return {
        async put (name, directory) {
            const sealed = await (0,_sealed_plans_js__WEBPACK_IMPORTED_MODULE_4__/* .sealDirectory */ .r)(workspace, directory, key, `${run} ${name}`);
            await replaceArtifact(workspace.scratch, `terragucci-${name}`, FILE, sealed, SHARE_RETENTION_DAYS);
        },
        async get (name, directory) {
            const folder = await newFolder(workspace.scratch);
            const { artifact } = await client.getArtifact(`terragucci-${name}`).catch((error)=>{
                throw error instanceof _actions_artifact__WEBPACK_IMPORTED_MODULE_3__/* .ArtifactNotFoundError */ .CL ? new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('Its artifact is missing.') : error;
            });
            await client.downloadArtifact(artifact.id, {
                path: folder
            });
            await (0,_sealed_plans_js__WEBPACK_IMPORTED_MODULE_4__/* .unsealInto */ .V)(workspace, directory, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, FILE)), key, `${run} ${name}`);
        }
    };
}
/** The job that posts the result starts as the run ends, but may be run again by hand. */ const RESULT_RETENTION_DAYS = 7;
/** Uploads one file as an artifact, in place of one that an earlier step or attempt of the run left. */ async function replaceArtifact(scratch, name, file, content, retentionDays = RESULT_RETENTION_DAYS) {
    const folder = await newFolder(scratch);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, file), content);
    const client = new _actions_artifact__WEBPACK_IMPORTED_MODULE_3__/* .DefaultArtifactClient */ .t9();
    await client.deleteArtifact(name).catch((error)=>{
        if (!(error instanceof _actions_artifact__WEBPACK_IMPORTED_MODULE_3__/* .ArtifactNotFoundError */ .CL)) throw error;
    });
    await client.uploadArtifact(name, [
        node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, file)
    ], folder, {
        retentionDays
    });
}
/** Uploads a text that a browser can open, and returns its id. It is kept as long as the run's log. */ async function uploadTextArtifact(scratch, name, text) {
    const folder = await newFolder(scratch);
    // An artifact that is not zipped is named after its file, and no two artifacts of a run may have the same name.
    const file = node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, `${name}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 8)}.txt`);
    // It is served without a character set, so only the byte order mark tells a browser that it is UTF-8.
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(file, `\ufeff${text}`);
    const { id } = await new _actions_artifact__WEBPACK_IMPORTED_MODULE_3__/* .DefaultArtifactClient */ .t9().uploadArtifact(name, [
        file
    ], folder, {
        skipArchive: true
    });
    if (id === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('Its artifact got no id.');
    return id;
}


/***/ }),

/***/ 64528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ sealDirectory),
  V: () => (/* binding */ unsealInto)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/process.js
var process = __webpack_require__(87573);
;// CONCATENATED MODULE: ./ci/seal.js
// Format 1: the line below, a 16-byte salt, a 12-byte nonce, the AES-256-GCM ciphertext and its 16-byte tag.


const OPENING = Buffer.from('terragucci plans 1\n');
const [SALT, NONCE, TAG] = [
    16,
    12,
    16
];
// Anyone who can read the repository can fetch an artifact and guess at its key.
const keyOf = (secret, salt)=>(0,external_node_crypto_.scryptSync)(secret, salt, 32, {
        N: 2 ** 16,
        maxmem: 2 ** 27
    });
function seal(content, secret, label) {
    const [salt, nonce] = [
        (0,external_node_crypto_.randomBytes)(SALT),
        (0,external_node_crypto_.randomBytes)(NONCE)
    ];
    const cipher = (0,external_node_crypto_.createCipheriv)('aes-256-gcm', keyOf(secret, salt), nonce).setAAD(Buffer.from(label));
    return Buffer.concat([
        OPENING,
        salt,
        nonce,
        cipher.update(content),
        cipher.final(),
        cipher.getAuthTag()
    ]);
}
function unseal(sealed, secret, label) {
    if (!sealed.subarray(0, OPENING.length).equals(OPENING)) {
        throw new errors/* UserError */.yo('The artifact is not in a format that this terragucci knows.');
    }
    const body = sealed.subarray(OPENING.length);
    try {
        const [salt, nonce] = [
            body.subarray(0, SALT),
            body.subarray(SALT, SALT + NONCE)
        ];
        const decipher = (0,external_node_crypto_.createDecipheriv)('aes-256-gcm', keyOf(secret, salt), nonce, {
            authTagLength: TAG
        });
        decipher.setAAD(Buffer.from(label)).setAuthTag(body.subarray(-TAG));
        return Buffer.concat([
            decipher.update(body.subarray(SALT + NONCE, -TAG)),
            decipher.final()
        ]);
    } catch  {
        throw new errors/* UserError */.yo('The artifact was changed, or was made with another key.');
    }
}

;// CONCATENATED MODULE: ./ci/sealed-plans.js
// A directory of saved plans as one encrypted file, which any host can keep as an artifact.






async function sealDirectory(workspace, directory, key, label) {
    const archive = newArchive(workspace);
    await tar(workspace, '-czf', archive, '-C', directory, '.');
    return seal(await (0,promises_.readFile)(archive), key, label);
}
async function unsealInto(workspace, directory, sealed, key, label) {
    const archive = newArchive(workspace);
    await (0,promises_.writeFile)(archive, unseal(sealed, key, label));
    await tar(workspace, '-xzf', archive, '-C', directory);
}
const newArchive = ({ scratch })=>external_node_path_.join(scratch, `artifact-${(0,external_node_crypto_.randomUUID)()}.tgz`);
async function tar({ scratch, env, signal }, ...args) {
    // Otherwise the tar of macOS adds a `._` file for each one that has attributes.
    const { code, stderr } = await (0,process/* capture */.Fg)('tar', args, {
        cwd: scratch,
        env: {
            ...env,
            COPYFILE_DISABLE: '1'
        },
        signal
    });
    if (code !== 0) throw new errors/* UserError */.yo(`tar failed on the saved plans: ${stderr.trim()}`);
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


/***/ })

};
