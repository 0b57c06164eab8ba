export const id = 1902;
export const ids = [1902];
export const modules = {

/***/ 21902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gcs: () => (/* binding */ gcs)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65817);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93528);
/* harmony import */ var _credentials_tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(685);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20752);
// Google Cloud Storage through its JSON API, signed in as the gcs backend is.







const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const TOKEN_URL = 'https://oauth2.googleapis.com/token';
const text = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP();
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .discriminatedUnion */ .gMt('type', [
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('service_account'),
        client_email: text,
        private_key: text,
        token_uri: text.default(TOKEN_URL)
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('authorized_user'),
        client_id: text,
        client_secret: text,
        refresh_token: text
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('external_account'),
        audience: text,
        subject_token_type: text,
        token_url: text,
        service_account_impersonation_url: text.optional(),
        credential_source: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([
            zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
                file: text,
                format: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
                    type: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('text')
                }).optional()
            }),
            zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
                url: text,
                headers: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(text, text).optional(),
                format: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
                    subject_token_field_name: text
                })
            })
        ])
    })
]);
const gcs = {
    versionHeader: 'x-goog-generation',
    async get (client, version) {
        const get = client.setting;
        // The token of another cloud must not go to Google's public hosts.
        if (![
            '',
            'googleapis.com'
        ].includes(get('universe_domain', 'GOOGLE_BACKEND_UNIVERSE_DOMAIN'))) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo("terragucci knows Google's public cloud only, and no other universe_domain.");
        }
        const emulator = get('', 'STORAGE_EMULATOR_HOST');
        const origin = emulator && !emulator.includes('://') ? `http://${emulator}` : emulator;
        const endpoint = get('storage_custom_endpoint', 'GOOGLE_BACKEND_STORAGE_CUSTOM_ENDPOINT', 'GOOGLE_STORAGE_CUSTOM_ENDPOINT') || origin || 'https://storage.googleapis.com';
        const name = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(get('prefix'), `${client.backend.workspace}.tfstate`).replace(/^\/+/, '');
        const url = new URL(`/storage/v1/b/${encodeURIComponent(get('bucket'))}/o/${encodeURIComponent(name)}`, endpoint);
        url.search = new URLSearchParams({
            alt: 'media',
            ...version !== undefined && {
                generation: version
            }
        }).toString();
        const authorization = emulator === '' && {
            authorization: `Bearer ${await accessToken(client)}`
        };
        return client.fetch(url, {
            headers: {
                ...authorization,
                ...(0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .encryptionHeaders */ .qV)('x-goog', encryptionKey(client))
            }
        });
    }
};
async function accessToken(client) {
    const get = client.setting;
    const token = get('access_token', 'GOOGLE_OAUTH_ACCESS_TOKEN') || await accountToken(client);
    const variables = [
        'GOOGLE_BACKEND_IMPERSONATE_SERVICE_ACCOUNT',
        'GOOGLE_IMPERSONATE_SERVICE_ACCOUNT'
    ];
    const account = get('impersonate_service_account', ...variables);
    if (account === '') return token;
    const named = (email)=>`projects/-/serviceAccounts/${email}`;
    const delegates = get('impersonate_service_account_delegates').split(',').filter(Boolean).map(named);
    const url = `https://iamcredentials.googleapis.com/v1/${named(account)}:generateAccessToken`;
    return impersonate(client, url, token, delegates);
}
async function accountToken(client) {
    const variables = [
        'GOOGLE_BACKEND_CREDENTIALS',
        'GOOGLE_CREDENTIALS',
        'GOOGLE_APPLICATION_CREDENTIALS'
    ];
    const given = client.setting('credentials', ...variables) || '~/.config/gcloud/application_default_credentials.json';
    // A key that is not valid JSON must not turn up in an error as the name of a file.
    const json = given.trimStart().startsWith('{') ? given : client.readFile(given);
    const account = accountSchema.safeParse((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .embeddedJson */ .Dx)(json)).data;
    if (account === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo('terragucci cannot sign in with this kind of Google credentials.');
    if (account.type === 'authorized_user') {
        const { client_id, client_secret, refresh_token } = account;
        return client.fetchToken(TOKEN_URL, {
            grant_type: 'refresh_token',
            client_id,
            client_secret,
            refresh_token
        });
    }
    if (account.type === 'service_account') {
        const iat = Math.floor(Date.now() / 1000);
        const claims = {
            iss: account.client_email,
            scope: SCOPE,
            aud: account.token_uri,
            iat,
            exp: iat + 600
        };
        const parts = [
            {
                alg: 'RS256',
                typ: 'JWT'
            },
            claims
        ].map((part)=>Buffer.from(JSON.stringify(part)));
        const head = parts.map((part)=>part.toString('base64url')).join('.');
        const assertion = `${head}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.sign)('sha256', Buffer.from(head), account.private_key).toString('base64url')}`;
        return client.fetchToken(account.token_uri, {
            grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
            assertion
        });
    }
    const { credential_source: source, service_account_impersonation_url: url } = account;
    const subjectToken = 'file' in source ? client.readFile(source.file) : await client.fetchField(source.url, {
        headers: source.headers
    }, source.format.subject_token_field_name);
    const fields = {
        grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
        requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
        scope: SCOPE,
        audience: account.audience,
        subject_token_type: account.subject_token_type,
        subject_token: subjectToken
    };
    const signIn = client.fetchToken(account.token_url, fields).then((token)=>url === undefined ? token : impersonate(client, url, token, []));
    return (0,_credentials_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .withClaimsOnRefusal */ .hJ)(subjectToken, signIn);
}
function impersonate(client, url, token, delegates) {
    const headers = {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json'
    };
    const body = JSON.stringify({
        scope: [
            SCOPE
        ],
        delegates
    });
    return client.fetchField(url, {
        method: 'POST',
        headers,
        body
    }, 'accessToken');
}
/** The setting is the key itself or the path of a file that has it. */ function encryptionKey(client) {
    const given = client.setting('encryption_key', 'GOOGLE_ENCRYPTION_KEY');
    return /^[\w+/]{43}=\s*$/.test(given) ? given.trim() : client.readFile(given);
}


/***/ })

};
