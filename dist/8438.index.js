export const id = 8438;
export const ids = [8438];
export const modules = {

/***/ 78438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   azure: () => (/* binding */ azure)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87573);
/* harmony import */ var _credentials_logins_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78869);
/* harmony import */ var _credentials_tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(685);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20752);
// Azure Blob Storage through its REST API, signed in as the azurerm backend is.






/** Each Azure cloud's hosts. */ const CLOUDS = new Map([
    [
        'public',
        [
            'core.windows.net',
            'login.microsoftonline.com',
            'management.azure.com'
        ]
    ],
    [
        'usgovernment',
        [
            'core.usgovcloudapi.net',
            'login.microsoftonline.us',
            'management.usgovcloudapi.net'
        ]
    ],
    [
        'china',
        [
            'core.chinacloudapi.cn',
            'login.chinacloudapi.cn',
            'management.chinacloudapi.cn'
        ]
    ]
]);
const isTrue = (flag)=>/^(true|t|1)$/i.test(flag);
const azure = {
    versionHeader: 'x-ms-version-id',
    async get (client, version) {
        const get = client.setting;
        const cloud = CLOUDS.get(get('environment', 'ARM_ENVIRONMENT') || 'public');
        if (cloud === undefined || get('metadata_host', 'ARM_METADATA_HOSTNAME', 'ARM_METADATA_HOST')) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo("terragucci knows Azure's public, usgovernment and china clouds only.");
        }
        const [storage, login, manager] = cloud;
        const account = get('storage_account_name');
        const { workspace } = client.backend;
        const blob = get('key') + (workspace === 'default' ? '' : `env:${workspace}`);
        const url = new URL(`https://${account}.blob.${storage}/${(0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .encodedPath */ .yT)(`${get('container_name')}/${blob}`)}`);
        const [accessKey, sas] = [
            get('access_key', 'ARM_ACCESS_KEY'),
            get('sas_token', 'ARM_SAS_TOKEN')
        ];
        if (accessKey === '') url.search = sas;
        if (version !== undefined) url.searchParams.set('versionid', version);
        const encryption = (0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .encryptionHeaders */ .qV)('x-ms', get('customer_provided_key', 'ARM_CUSTOMER_PROVIDED_KEY'));
        // The signature needs these headers in alphabetical order.
        const headers = {
            'x-ms-date': new Date().toUTCString(),
            ...encryption,
            'x-ms-version': '2023-11-03'
        };
        const send = (authorization)=>client.fetch(url, {
                headers: {
                    ...headers,
                    authorization
                }
            });
        const bearer = async (host)=>`Bearer ${await accessToken(client, login, `https://${host}/`)}`;
        if (accessKey === '' && sas !== '') return client.fetch(url, {
            headers
        });
        if (accessKey === '' && isTrue(get('use_azuread_auth', 'ARM_USE_AZUREAD'))) {
            return send(await bearer('storage.azure.com'));
        }
        const listAccessKey = async ()=>{
            const subscription = get('subscription_id', 'ARM_SUBSCRIPTION_ID') || await az(client, 'id', 'show');
            const group = `${subscription}/resourceGroups/${get('resource_group_name')}`;
            const keys = `https://${manager}/subscriptions/${group}/providers/Microsoft.Storage/storageAccounts/${account}/listKeys?api-version=2023-01-01`;
            const request = {
                method: 'POST',
                headers: {
                    authorization: await bearer(manager)
                }
            };
            return client.fetchField(keys, request, 'keys', '0', 'value');
        };
        const lines = [
            // The eleven standard headers that a signature covers are all absent.
            `GET${'\n'.repeat(11)}`,
            ...Object.entries(headers).map(([name, value])=>`${name}:${value}`),
            `/${account}${url.pathname}`,
            ...version === undefined ? [] : [
                `versionid:${version}`
            ]
        ];
        const key = Buffer.from(accessKey || await listAccessKey(), 'base64');
        return send(`SharedKey ${account}:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key).update(lines.join('\n')).digest('base64')}`);
    }
};
async function accessToken(client, login, resource) {
    const get = client.setting;
    const settingOrFile = (key)=>get(key, `ARM_${key.toUpperCase()}`) || client.readFile(get(`${key}_file_path`, `ARM_${key.toUpperCase()}_FILE_PATH`));
    const exchange = (credential)=>client.fetchToken(`https://${login}/${get('tenant_id', 'ARM_TENANT_ID')}/oauth2/v2.0/token`, {
            grant_type: 'client_credentials',
            client_id: settingOrFile('client_id'),
            scope: `${resource}.default`,
            ...credential
        });
    if (settingOrFile('client_secret')) return exchange({
        client_secret: settingOrFile('client_secret')
    });
    if (isTrue(get('use_oidc', 'ARM_USE_OIDC'))) {
        const token = settingOrFile('oidc_token') || await requestOidcToken(client);
        const type = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer';
        return (0,_credentials_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .withClaimsOnRefusal */ .hJ)(token, exchange({
            client_assertion_type: type,
            client_assertion: token
        }));
    }
    return az(client, 'accessToken', 'get-access-token', '--resource', resource);
}
/** Runs `az account` with the unit's variables, and returns one field of its output. */ async function az(client, field, ...command) {
    const args = [
        'account',
        ...command,
        '--query',
        field,
        '--output',
        'tsv'
    ];
    const { code, stdout } = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .Fg)('az', args, {
        cwd: '/',
        env: client.backend.env,
        signal: client.options.signal
    });
    if (code !== 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('terragucci signs in to Azure with a key, a SAS token, a secret, OIDC or az login.');
    return stdout.trim();
}
function requestOidcToken(client) {
    const get = client.setting;
    const url = new URL(get('oidc_request_url', 'ARM_OIDC_REQUEST_URL', 'ACTIONS_ID_TOKEN_REQUEST_URL'));
    url.searchParams.set('audience', _credentials_logins_js__WEBPACK_IMPORTED_MODULE_2__/* .AZURE_AUDIENCE */ .HG);
    const token = get('oidc_request_token', 'ARM_OIDC_REQUEST_TOKEN', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN');
    return client.fetchField(url, {
        headers: {
            authorization: `Bearer ${token}`
        }
    }, 'value');
}


/***/ })

};
