export const id = 8283;
export const ids = [8283,664];
export const modules = {

/***/ 8283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ArtifactStore: () => (/* binding */ ArtifactStore),
  replaceArtifact: () => (/* binding */ replaceArtifact)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/@actions/artifact/lib/artifact.js + 27 modules
var artifact = __webpack_require__(90943);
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
        throw new errors/* UserError */.yo('The artifact was changed, or was made with another plan-key.');
    }
}

;// CONCATENATED MODULE: ./ci/github/artifacts.js







const FILE = 'plans.sealed';
const RETENTION_DAYS = 14;
/** Saved plans as encrypted artifacts of a workflow run. */ class ArtifactStore {
    workspace;
    settings;
    client = new artifact/* DefaultArtifactClient */.t9();
    constructor(workspace, settings){
        this.workspace = workspace;
        this.settings = settings;
    }
    async save(directory, label) {
        const { folder, archive, sealed } = await this.tempFiles();
        await this.tar('-czf', archive, '-C', directory, '.');
        await (0,promises_.writeFile)(sealed, seal(await (0,promises_.readFile)(archive), this.settings.key, label));
        const name = `terragucci-plans-${(0,external_node_crypto_.randomUUID)()}`;
        const options = {
            retentionDays: RETENTION_DAYS,
            compressionLevel: 0
        };
        const { id } = await this.client.uploadArtifact(name, [
            sealed
        ], folder, options).catch((error)=>{
            throw new errors/* UserError */.yo(`The saved plans could not be uploaded: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        if (id === undefined) throw new errors/* UserError */.yo('The saved plans were uploaded, but their artifact got no id. Run again.');
        return {
            artifact: id,
            run: this.settings.run
        };
    }
    async load({ artifact, run }, label, directory) {
        const { folder, archive, sealed } = await this.tempFiles();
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
            throw new errors/* UserError */.yo(`Their artifact could not be downloaded: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        await (0,promises_.writeFile)(archive, unseal(await (0,promises_.readFile)(sealed), key, label));
        await this.tar('-xzf', archive, '-C', directory);
    }
    async tempFiles() {
        const folder = await (0,promises_.mkdtemp)(external_node_path_.join(this.workspace.scratch, 'artifact-'));
        return {
            folder,
            archive: `${folder}.tgz`,
            sealed: external_node_path_.join(folder, FILE)
        };
    }
    async tar(...args) {
        const { scratch, env, signal } = this.workspace;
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
}
/** The job that posts the result starts as the run ends, but may be run again by hand. */ const RESULT_RETENTION_DAYS = 7;
/** Uploads one small file as an artifact, in place of one that an earlier step or attempt of the run left. */ async function replaceArtifact(scratch, name, file, content) {
    const folder = await (0,promises_.mkdtemp)(external_node_path_.join(scratch, 'artifact-'));
    await (0,promises_.writeFile)(external_node_path_.join(folder, file), content);
    const client = new artifact/* DefaultArtifactClient */.t9();
    await client.deleteArtifact(name).catch((error)=>{
        if (!(error instanceof artifact/* ArtifactNotFoundError */.CL)) throw error;
    });
    await client.uploadArtifact(name, [
        external_node_path_.join(folder, file)
    ], folder, {
        retentionDays: RESULT_RETENTION_DAYS
    });
}


/***/ })

};
