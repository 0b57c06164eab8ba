export const id = 4325;
export const ids = [4325];
export const modules = {

/***/ 84325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startAction: () => (/* binding */ startAction),
  startPost: () => (/* binding */ startPost)
});

// UNUSED EXPORTS: needsWorker

// EXTERNAL MODULE: ./entry/actions/worker/folder.js
var worker_folder = __webpack_require__(94584);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(53802);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./entry/cancel.js
var cancel = __webpack_require__(22085);
;// CONCATENATED MODULE: ./entry/actions/worker/worker.js
// The worker's side.

/** Tells a process that it is the worker, and names its folder. */ const FOLDER_VARIABLE = 'TERRAGUCCI_WORKER';
const POLL_MS = 50;
const MASK = /^::add-mask::(.*)\r?\n$/;
/** `load` gives the action's main function, which must listen for SIGINT before it first waits. */ async function runAsWorker(directory, load) {
    const folder = new worker_folder/* WorkerFolder */.px(directory);
    // A hook must not inherit it.
    Reflect.deleteProperty(process.env, FOLDER_VARIABLE);
    folder.take('worker');
    process.on('exit', (code)=>{
        folder.recordExit(code);
    });
    keepMasksOffDisk();
    const main = await load();
    const isCancelled = ()=>!process.connected || !folder.exists || folder.cancelledAt !== undefined;
    if (isCancelled()) {
        process.stderr.write('The run was cancelled before it began.\n');
        process.exitCode = 1;
        return;
    }
    const timer = setInterval(()=>{
        if (!isCancelled()) return;
        clearInterval(timer);
        folder.cancel();
        process.emit('SIGINT');
    }, POLL_MS).unref();
    await main();
}
/**
 * The log is a file, which a unit's code could read. So the command that has the runner mask a token goes straight to
 * the step, and the file never gets that token. It stays masked also where the step is gone and cannot tell the runner.
 */ function keepMasksOffDisk() {
    const secrets = new Set();
    for (const stream of [
        process.stdout,
        process.stderr
    ]){
        const write = stream.write.bind(stream);
        stream.write = (chunk, ...rest)=>{
            if (typeof chunk !== 'string') return write(chunk, ...rest);
            const escaped = MASK.exec(chunk)?.[1];
            if (escaped === undefined) {
                const longestFirst = [
                    ...secrets
                ].sort((one, other)=>other.length - one.length);
                return write(longestFirst.reduce((text, secret)=>text.replaceAll(secret, '***'), chunk), ...rest);
            }
            for (const line of escaped.split(/%0[AD]/))if (line.trim()) secrets.add(line.trim().replaceAll('%25', '%'));
            process.send?.(chunk, ()=>undefined);
            return write('', ...rest);
        };
    }
}

;// CONCATENATED MODULE: ./entry/actions/worker/step.js
// The step's side: it starts the worker, and passes on its log, its files and its exit code.






const step_POLL_MS = 50;
/** The worker gets files of its own. Those of the step may be removed when it ends, and act gives them to the next step. */ const COMMAND_FILES = [
    'GITHUB_OUTPUT',
    'GITHUB_STATE',
    'GITHUB_ENV',
    'GITHUB_PATH',
    'GITHUB_STEP_SUMMARY'
];
/** Runs this program again as the worker. `temp` is the job's temporary directory. */ async function runInWorker(temp) {
    const folder = worker_folder/* WorkerFolder */.px.create(temp, process.env);
    folder.take('reader');
    (0,cancel/* onCancelSignal */.S)(()=>{
        folder.cancel();
    });
    const files = commandFiles(folder);
    const logs = worker_folder/* STREAMS */.gO.map((name)=>external_node_fs_.openSync(folder.file(name), 'a', 0o600));
    // It has a session of its own and none of the step's pipes, so nothing that ends the step reaches it.
    const worker = (0,external_node_child_process_.spawn)(process.execPath, [
        ...process.execArgv,
        ...process.argv.slice(1)
    ], {
        detached: true,
        env: {
            ...process.env,
            ...files.env,
            [FOLDER_VARIABLE]: folder.directory
        },
        stdio: [
            'ignore',
            ...logs,
            'ipc'
        ]
    });
    worker.on('message', (mask)=>process.stdout.write(mask));
    const ended = new AbortController();
    worker.on('close', ()=>{
        ended.abort();
    });
    const log = new worker_folder/* LogReader */.w0(folder);
    for(let isLast = false; !isLast;){
        isLast = await (0,promises_.setTimeout)(step_POLL_MS, false, {
            signal: ended.signal
        }).catch(()=>true);
        // In a container this process outlives its step. It leaves the rest to the post step.
        if (folder.pidOf('reader') !== process.pid) process.exit(1);
        files.copy();
        await log.show({
            isLast
        }).catch(()=>process.exit(1));
    }
    process.exitCode = worker.exitCode ?? 1;
    // A worker that was killed or has crashed may have left the binary running.
    if (worker.exitCode === 0) folder.remove();
    else await (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(2322), __webpack_require__.e(3), __webpack_require__.e(8675)]).then(__webpack_require__.bind(__webpack_require__, 97377))).waitFor(folder, log);
}
function commandFiles(folder) {
    const files = COMMAND_FILES.flatMap((name)=>{
        const [own, target] = [
            folder.file(name),
            process.env[name]
        ];
        if (!target) return [];
        external_node_fs_.writeFileSync(own, external_node_fs_.existsSync(target) ? external_node_fs_.readFileSync(target) : '', {
            mode: 0o600
        });
        return {
            name,
            own,
            target,
            copied: stampOf(own)
        };
    });
    return {
        env: Object.fromEntries(files.map(({ name, own })=>[
                name,
                own
            ])),
        /** As they change, so that the runner has the outputs and the PATH also of a step that it kills. */ copy () {
            for (const file of files){
                const stamp = stampOf(file.own);
                if (stamp !== file.copied && external_node_fs_.existsSync(file.target)) external_node_fs_.writeFileSync(file.target, folder.read(file.name) ?? '');
                file.copied = stamp;
            }
        }
    };
}
function stampOf(file) {
    const stats = external_node_fs_.statSync(file, {
        throwIfNoEntry: false
    });
    return `${stats?.size} ${stats?.mtimeMs}`;
}

;// CONCATENATED MODULE: ./entry/actions/start.js
// Where every action's step and post step begin.



async function startAction(name, load) {
    const { [FOLDER_VARIABLE]: folder, RUNNER_TEMP: temp } = process.env;
    if (folder) return runAsWorker(folder, async ()=>(await load()).main);
    // Without RUNNER_TEMP a script has started the action, and no post step follows.
    if (temp && await needsWorker(name)) return runInWorker(temp);
    return (await load()).main();
}
/** The first post step of a job stops all its workers, before other actions' post steps take away what they need. */ async function startPost() {
    const { env } = process;
    const left = env.RUNNER_TEMP ? worker_folder/* WorkerFolder */.px.leftIn(env.RUNNER_TEMP, env) : [];
    if (left.length > 0) await (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(2322), __webpack_require__.e(3), __webpack_require__.e(8675)]).then(__webpack_require__.bind(__webpack_require__, 97377))).takeOver(left);
    else if (env.STATE_providers || env.STATE_engines) await (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(1026), __webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(2322), __webpack_require__.e(492), __webpack_require__.e(6719)]).then(__webpack_require__.bind(__webpack_require__, 90852))).saveCaches();
}
/** The commands of the root action that can take the lease or a state lock. */ const WITH_LOCKS = [
    'apply',
    'comment',
    'ephemeral',
    'sweep'
];
/** Whether the step may write a state, or hold the lease or a state lock. Any other step can be killed without loss. */ async function needsWorker(action) {
    const { GITHUB_EVENT_NAME: event = '', TERRAGUCCI_JOB } = process.env;
    const isPullRequest = event.startsWith('pull_request') || event === 'merge_group';
    if (action === 'apply-wave') return true;
    if (action === 'plan-wave') return !isPullRequest;
    if (action !== 'root') return false;
    // Read without @actions/core, which a step that only follows its worker need not load.
    const command = process.env.INPUT_COMMAND?.trim();
    if (command === 'split' || command === 'plan-share') return !isPullRequest;
    if (command) return WITH_LOCKS.includes(command);
    if (!isPullRequest) return true;
    // Outside the workflow that init writes, the step that plans a pull request also applies its copy.
    if (TERRAGUCCI_JOB || event !== 'pull_request') return false;
    const { loadConfig } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(492), __webpack_require__.e(3935)]).then(__webpack_require__.bind(__webpack_require__, 3935));
    return loadConfig(process.env['INPUT_WORKING-DIRECTORY']?.trim() || '.').then(({ ephemeral })=>ephemeral !== undefined, // The action itself reports the fault.
    ()=>false);
}


/***/ }),

/***/ 94584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gO: () => (/* binding */ STREAMS),
/* harmony export */   px: () => (/* binding */ WorkerFolder),
/* harmony export */   w0: () => (/* binding */ LogReader)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87573);
// A runner kills a cancelled step after ten seconds, and a binary may need minutes to save its state. So the step only
// follows a worker process that does the action's work, and the post step takes over where the step was cut off.
// This is the private folder through which the three talk.




const STREAMS = [
    'stdout',
    'stderr'
];
class WorkerFolder {
    directory;
    constructor(directory){
        this.directory = directory;
    }
    static create(temp, env) {
        return new WorkerFolder(node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(temp, prefixOf(env))));
    }
    /** Those of the job's steps that did not see their worker end. */ static leftIn(temp, env) {
        const names = node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(temp) ? node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(temp) : [];
        return names.filter((name)=>name.startsWith(prefixOf(env))).map((name)=>new WorkerFolder(node_path__WEBPACK_IMPORTED_MODULE_2__.join(temp, name)));
    }
    file(name) {
        return node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.directory, name);
    }
    /** Undefined where there is no such file. */ read(name) {
        return unlessMissing(()=>node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(this.file(name)));
    }
    /** The worker looks for this file. So no step signals a process id, which may be a stranger's by then. */ cancel() {
        if (this.cancelledAt === undefined) this.write('cancel', true);
    }
    get cancelledAt() {
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(this.file('cancel'), {
            throwIfNoEntry: false
        })?.mtimeMs;
    }
    /** Gives the role to this process. */ take(role) {
        this.write(role, {
            pid: process.pid,
            startTime: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .startTimeOf */ .P2)(process.pid)
        });
    }
    pidOf(role) {
        return this.processOf(role)?.pid;
    }
    isRunning(role) {
        const known = this.processOf(role);
        return known !== undefined && (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunning */ .W_)(known.pid) && (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_3__/* .startTimeOf */ .P2)(known.pid) === known.startTime;
    }
    /** Undefined while the worker runs, and where it was killed. */ get exitCode() {
        return this.parse('exit-code');
    }
    recordExit(code) {
        this.write('exit-code', code);
    }
    get shown() {
        return this.parse('shown') ?? {
            stdout: 0,
            stderr: 0
        };
    }
    set shown(offsets) {
        this.write('shown', offsets);
    }
    get exists() {
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(this.directory);
    }
    remove() {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(this.directory, {
            recursive: true,
            force: true,
            maxRetries: 3
        });
    }
    processOf(role) {
        return this.parse(role);
    }
    parse(name) {
        const text = this.read(name)?.toString();
        return text === undefined ? undefined : JSON.parse(text);
    }
    /** A file appears whole or not at all, since its writer may be killed at any moment. */ write(name, value) {
        const draft = this.file(`${name}.${process.pid}`);
        unlessMissing(()=>{
            node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(draft, JSON.stringify(value));
            node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, this.file(name));
        });
    }
}
/** In a container the step's process runs on after a cancel, and may remove the folder while the post step reads it. */ function unlessMissing(work) {
    try {
        return work();
    } catch (error) {
        if (error.code === 'ENOENT') return undefined;
        throw error;
    }
}
/** The digit is the version of the folder's format. A runner that does not empty the folder may have another job's. */ function prefixOf({ GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB }) {
    const job = JSON.stringify([
        GITHUB_REPOSITORY,
        GITHUB_RUN_ID,
        GITHUB_RUN_ATTEMPT,
        GITHUB_JOB
    ]);
    return `terragucci-worker-1-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(job).digest('hex').slice(0, 12)}-`;
}
/** Copies what the worker prints to this step's own streams. */ class LogReader {
    folder;
    offsets;
    constructor(folder, offsets = {
        stdout: 0,
        stderr: 0
    }){
        this.folder = folder;
        this.offsets = offsets;
        // A write that fails rejects `show`.
        for (const name of STREAMS)process[name].on('error', ()=>undefined);
    }
    /** Until the end it shows whole lines only: the runner would not mask a secret that is split between two steps. */ async show({ isLast = false } = {}) {
        // What goes to stderr, such as the news of the cancel, mostly comes before the report.
        for (const name of STREAMS.toReversed()){
            const unread = unlessMissing(()=>readFrom(this.folder.file(name), this.offsets[name])) ?? Buffer.alloc(0);
            const part = isLast ? unread : unread.subarray(0, unread.lastIndexOf('\n') + 1);
            if (part.length === 0) continue;
            await new Promise((resolve, reject)=>{
                process[name].write(part, (error)=>{
                    if (error) reject(error);
                    else resolve();
                });
            });
            this.offsets[name] += part.length;
            this.folder.shown = this.offsets;
        }
    }
}
function readFrom(file, offset) {
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync(file, 'r');
    try {
        const buffer = Buffer.alloc(Math.max(node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync(descriptor).size - offset, 0));
        return buffer.subarray(0, node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync(descriptor, buffer, {
            position: offset
        }));
    } finally{
        node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync(descriptor);
    }
}


/***/ }),

/***/ 22085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ onCancelSignal),
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// How the command line and the actions learn of a cancel.

/** Aborts on a cancel. The process stays, so that the binary can save its state and the ledger can be written. */ function cancellation() {
    const controller = new AbortController();
    onCancelSignal(()=>{
        if (!controller.signal.aborted) process.stderr.write('Cancelling. Waiting for the tools to save their state.\n');
        controller.abort(new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('The run was cancelled. The next one takes up what it left.'));
    });
    // A reader that has gone, such as `head`, must not end an apply half way.
    for (const stream of [
        process.stdout,
        process.stderr
    ])stream.on('error', ()=>undefined);
    return controller.signal;
}
/** With a listener, these signals no longer end the process. */ function onCancelSignal(listener) {
    for (const signal of [
        'SIGINT',
        'SIGTERM',
        'SIGHUP'
    ])process.on(signal, listener);
}


/***/ }),

/***/ 72705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   cb: () => (/* binding */ MissingPermission),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   y0: () => (/* binding */ orUndefined),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** The run stops for a reason that the user can act on. Exit code 1. */ class UserError extends Error {
}
/** A flag, an input or terragucci.yml is wrong. Exit code 2. */ class UsageError extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The result of `work`, or undefined if it throws. It is for work whose every failure means the same to the caller. */ function orUndefined(work) {
    try {
        return work();
    } catch  {
        return undefined;
    }
}
/** The first few names and a count of the rest, sorted so that the text does not depend on which unit ended first. */ function someOf(names, most = 5) {
    const more = names.length - most;
    return names.toSorted().slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
/** The token may not make a call. The message names the permission that it needs. */ class MissingPermission extends UserError {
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
