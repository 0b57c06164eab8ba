export const id = 2114;
export const ids = [2114];
export const modules = {

/***/ 40535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CK: () => (/* binding */ attributeName),
  ZP: () => (/* binding */ describeDrift),
  df: () => (/* binding */ describePlan)
});

// EXTERNAL MODULE: ./lib/json.js
var json = __webpack_require__(93528);
// EXTERNAL MODULE: ./core/plan/address.js
var plan_address = __webpack_require__(51944);
// EXTERNAL MODULE: ./core/plan/change.js
var plan_change = __webpack_require__(60390);
// EXTERNAL MODULE: ./core/plan/configuration.js
var plan_configuration = __webpack_require__(47466);
;// CONCATENATED MODULE: ./core/plan/data-types.js
// The types of resource whose destruction loses something that an apply cannot make again: databases, buckets, volumes
// and their backups, keys, secrets, queues, registries, logs, and the containers that take those with them. Each is
// named in full, because most types that start alike, such as a bucket's policy, hold only settings.


const BY_PROVIDER = {
    aws: `db_instance rds_cluster rds_global_cluster db_snapshot db_snapshot_copy db_cluster_snapshot docdb_cluster
    docdb_global_cluster docdb_cluster_snapshot docdbelastic_cluster neptune_cluster neptune_global_cluster
    neptune_cluster_snapshot neptunegraph_graph dsql_cluster dynamodb_table dynamodb_global_table
    dynamodb_table_replica keyspaces_keyspace keyspaces_table qldb_ledger timestreamwrite_database
    timestreamwrite_table timestreaminfluxdb_db_instance redshift_cluster redshift_cluster_snapshot
    redshiftserverless_namespace redshiftserverless_snapshot elasticache_cluster elasticache_replication_group
    elasticache_serverless_cache memorydb_cluster memorydb_snapshot elasticsearch_domain opensearch_domain
    opensearchserverless_collection lightsail_database lightsail_disk lightsail_bucket glue_catalog_database
    glue_catalog_table athena_database s3_bucket s3_directory_bucket s3control_bucket s3tables_table_bucket
    s3tables_table s3vectors_vector_bucket s3vectors_index glacier_vault backup_vault
    backup_logically_air_gapped_vault ebs_volume ebs_snapshot ebs_snapshot_copy efs_file_system
    fsx_lustre_file_system fsx_ontap_file_system fsx_ontap_volume fsx_openzfs_file_system fsx_openzfs_volume
    fsx_windows_file_system fsx_backup kms_key kms_external_key kms_replica_key kms_replica_external_key
    cloudhsm_v2_cluster acmpca_certificate_authority secretsmanager_secret ssm_parameter sqs_queue kinesis_stream
    kinesis_video_stream msk_cluster msk_serverless_cluster mq_broker ecr_repository ecrpublic_repository
    codeartifact_domain codeartifact_repository codecommit_repository cloudwatch_log_group
    cloudwatch_event_archive cloudtrail_event_data_store prometheus_workspace cognito_user_pool
    directory_service_directory route53_zone fsx_openzfs_snapshot s3tables_namespace timestreaminfluxdb_db_cluster
    memorydb_multi_region_cluster storagegateway_cached_iscsi_volume storagegateway_stored_iscsi_volume
    finspace_kx_database finspace_kx_volume odb_cloud_vm_cluster odb_cloud_autonomous_vm_cluster kendra_index
    cloudfront_key_value_store paymentcryptography_key codecatalyst_source_repository organizations_account`,
    google: `sql_database_instance sql_database alloydb_cluster spanner_instance spanner_database bigtable_instance
    bigtable_table bigquery_dataset bigquery_table firestore_database redis_instance redis_cluster
    memorystore_instance healthcare_dataset storage_bucket compute_disk compute_region_disk compute_snapshot
    filestore_instance filestore_backup netapp_volume backup_dr_backup_vault kms_key_ring kms_crypto_key
    kms_crypto_key_version privateca_certificate_authority secret_manager_secret
    secret_manager_regional_secret pubsub_topic pubsub_subscription cloud_tasks_queue managed_kafka_cluster
    managed_kafka_topic artifact_registry_repository sourcerepo_repository logging_project_bucket_config
    dns_managed_zone project alloydb_backup filestore_snapshot netapp_backup netapp_backup_vault
    netapp_volume_snapshot lustre_instance parallelstore_instance firebase_database_instance healthcare_dicom_store
    healthcare_fhir_store healthcare_hl7_v2_store oracle_database_autonomous_database
    oracle_database_cloud_vm_cluster secure_source_manager_repository vertex_ai_dataset vertex_ai_featurestore`,
    azurerm: `mssql_server mssql_database mssql_managed_instance mssql_managed_database sql_server sql_database
    mysql_server mysql_database mysql_flexible_server mysql_flexible_database mariadb_server mariadb_database
    postgresql_server postgresql_database postgresql_flexible_server postgresql_flexible_server_database
    cosmosdb_account cosmosdb_sql_database cosmosdb_sql_container cosmosdb_mongo_database
    cosmosdb_mongo_collection cosmosdb_cassandra_keyspace cosmosdb_cassandra_table cosmosdb_gremlin_database
    cosmosdb_gremlin_graph cosmosdb_table cosmosdb_postgresql_cluster mongo_cluster redis_cache
    redis_enterprise_cluster managed_redis kusto_cluster kusto_database synapse_workspace synapse_sql_pool
    search_service storage_account storage_container storage_share storage_queue storage_table
    storage_data_lake_gen2_filesystem managed_disk snapshot netapp_volume recovery_services_vault
    data_protection_backup_vault key_vault key_vault_key key_vault_secret key_vault_certificate
    key_vault_managed_hardware_security_module servicebus_namespace servicebus_queue servicebus_topic
    servicebus_subscription eventhub_namespace eventhub container_registry log_analytics_workspace
    application_insights dns_zone resource_group cosmosdb_cassandra_cluster postgresql_flexible_server_backup
    oracle_autonomous_database oracle_cloud_vm_cluster elastic_san_volume managed_lustre_file_system netapp_snapshot
    netapp_backup_vault key_vault_managed_hardware_security_module_key`,
    kubernetes: 'persistent_volume persistent_volume_claim secret namespace stateful_set',
    alicloud: `db_instance polardb_cluster kvstore_instance mongodb_instance oss_bucket disk ecs_disk nas_file_system
    kms_key kms_secret log_store`,
    oci: `database_autonomous_database database_db_system mysql_mysql_db_system nosql_table objectstorage_bucket
    core_volume file_storage_file_system kms_vault kms_key vault_secret`,
    digitalocean: 'database_cluster database_db spaces_bucket volume container_registry',
    linode: 'database_mysql database_mysql_v2 database_postgresql database_postgresql_v2 object_storage_bucket volume',
    scaleway: 'rdb_instance rdb_database object_bucket block_volume instance_volume secret',
    openstack: `blockstorage_volume_v3 objectstorage_container_v1 sharedfilesystem_share_v2 db_instance_v1
    keymanager_secret_v1`,
    hcloud: 'volume',
    docker: 'volume',
    vsphere: 'virtual_disk',
    cloudflare: 'r2_bucket d1_database workers_kv_namespace queue zone',
    mongodbatlas: 'cluster advanced_cluster flex_cluster serverless_instance',
    snowflake: 'database schema table',
    databricks: 'metastore catalog schema sql_table volume secret_scope',
    postgresql: 'database schema',
    mysql: 'database',
    kafka: 'topic',
    confluent: 'kafka_cluster kafka_topic',
    rabbitmq: 'queue vhost',
    aiven: 'pg mysql kafka kafka_topic opensearch clickhouse valkey',
    ec: 'deployment',
    elasticstack: 'elasticsearch_index elasticsearch_data_stream',
    vault: 'mount generic_secret kv_secret kv_secret_v2 transit_secret_backend_key',
    github: 'repository',
    gitlab: 'project',
    tls: 'private_key'
};
const TYPES = new Set(Object.entries(BY_PROVIDER).flatMap(([provider, names])=>names.split(/\s+/).map((name)=>`${provider}_${name}`)));
/** The kinds of Kubernetes object that hold data, for the resources that take a manifest. */ const KINDS = new Set([
    'PersistentVolume',
    'PersistentVolumeClaim',
    'Secret',
    'Namespace',
    'StatefulSet',
    'CustomResourceDefinition'
]);
function holdsData({ address, change }) {
    const { type } = (0,plan_address/* parseAddress */.or)(address);
    if (type !== 'kubernetes_manifest' && type !== 'kubectl_manifest') {
        return TYPES.has(type.replace(/^(kubernetes_.+)_v1$/, '$1'));
    }
    const values = change.before ?? change.after;
    const kind = (0,json/* childOf */.GG)((0,json/* childOf */.GG)(values, 'manifest') ?? values, 'kind');
    return typeof kind === 'string' && KINDS.has(kind);
}

// EXTERNAL MODULE: ./core/plan/drift.js
var plan_drift = __webpack_require__(18203);
// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
;// CONCATENATED MODULE: ./core/plan/reason.js
// Why a plan replaces, destroys or forgets a resource.

/** By `action_reason`. The binaries may add others, and ask that those be taken as no reason. */ const REASONS = new Map([
    [
        'replace_because_cannot_update',
        'attribute'
    ],
    [
        'replace_because_tainted',
        'tainted'
    ],
    [
        'replace_by_triggers',
        'triggered'
    ],
    [
        'replace_by_request',
        'requested'
    ],
    [
        'delete_because_no_resource_config',
        'removed'
    ],
    [
        'delete_because_no_module',
        'module_removed'
    ],
    [
        'delete_because_each_key',
        'key_removed'
    ],
    [
        'delete_because_count_index',
        'index_removed'
    ],
    [
        'delete_because_wrong_repetition',
        'repetition_changed'
    ],
    [
        'delete_because_no_move_target',
        'move_target_missing'
    ],
    [
        'delete_because_enabled_false',
        'disabled'
    ]
]);
function reasonOf(resource) {
    if (resource.deposed !== undefined) return 'deposed';
    const isForced = (0,plan_plan/* actionOf */.qj)(resource) === 'replace' && (resource.change.replace_paths ?? []).length > 0;
    return REASONS.get(resource.action_reason) ?? (isForced ? 'attribute' : null);
}

// EXTERNAL MODULE: ./core/plan/marks.js
var marks = __webpack_require__(25298);
// EXTERNAL MODULE: ./core/secrets/credentials.js
var credentials = __webpack_require__(56134);
// EXTERNAL MODULE: ./core/secrets/encoded.js
var encoded = __webpack_require__(87854);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./core/diff/align.js
var align = __webpack_require__(4821);
// EXTERNAL MODULE: ./core/diff/values.js
var diff_values = __webpack_require__(70044);
;// CONCATENATED MODULE: ./core/diff/blocks.js
// What identifies a block or an object, and which block of a list became which.







// Keys are compared in lower case and without separators, since JSON has `mountPath` where HCL has `mount_path`.
const words = (text)=>text.split(/\s+/);
const plain = (key)=>String(key).toLowerCase().replace(/[_-]/g, '');
/** Keys whose value no other block of the same list is likely to have. */ const NAMES = words('sid name key id devicename originid pathpattern mountpath ruleno rulenumber');
/** Keys that make an object a network rule. */ const RULE = words('direction protocol ipprotocol fromport toport destinationportrange destinationportranges');
/** What else a rule or a grant says, and to what it applies. */ const TERMS = words(`effect access ruleaction egress type priority port ports allow deny role action actions notaction
  notactions resource resources notresource notresources principal principals notprincipal notprincipals cidrblock
  cidrblocks ipv6cidrblocks cidripv4 cidripv6 sourceranges destinationranges sourceaddressprefix sourceaddressprefixes
  securitygroups sourcesecuritygroupid referencedsecuritygroupid`);
const PLACES = words(`kind namespace host path domainname containerport destinationcidrblock test variable verbs`);
const ranks = (keys)=>new Map(keys.map((key, rank)=>[
            key,
            rank
        ]));
const IN_BLOCK = ranks([
    ...NAMES,
    ...RULE,
    ...TERMS,
    ...PLACES
]);
const IN_RULE = ranks([
    ...RULE,
    ...TERMS
]);
const LONGEST_CONTEXT = 100;
const MOST_CONTEXT = 7;
function isBlank(value) {
    return value === undefined || value === null || value === '' || (0,json/* isCollection */.P3)(value) && (0,json/* keysOf */.YD)(value).length === 0;
}
/**
 * Once a set changes, providers turn what is not set in each of its blocks from "" or `[]` to null, or back. A block
 * always has all its keys. Where a key is missing the value is free-form, as a manifest is, and there `{}` has a meaning.
 */ const isUnset = ({ value, unknown, sensitive })=>unknown !== true && sensitive !== true && value !== undefined && isBlank(value);
/** A text that is equal for blocks that differ only in how they spell what is not set. */ function looseIdentity(item) {
    if (!(0,json/* isObject */.Gv)(item.value)) return (0,diff_values/* identity */.D_)(item);
    const fields = Object.entries(item.value).map(([key, value])=>[
            key,
            isBlank(value) ? null : value
        ]);
    return (0,diff_values/* identity */.D_)({
        ...item,
        value: Object.fromEntries(fields)
    });
}
/**
 * The unchanged values that tell a reader which object changes. A resource has its address for that, so it gets them
 * only if it is a network rule or a grant. One of several items that has no identifying key gets its first plain values.
 */ function contextOf(before, after, role, secrets) {
    if (!(0,json/* isObject */.Gv)(before.value) || !(0,json/* isObject */.Gv)(after.value)) return [];
    const keys = Object.keys(after.value);
    if (role === 'resource' && !keys.some((key)=>RULE.includes(plain(key)) || key === 'members')) return [];
    const rank = role === 'resource' ? IN_RULE : IN_BLOCK;
    const isKept = (key)=>!isBlank((0,json/* childOf */.GG)(after.value, key)) && (0,diff_values/* isSame */.Ft)((0,marks/* sideAt */.Hi)(before, key), (0,marks/* sideAt */.Hi)(after, key));
    const known = keys.filter((key)=>rank.has(plain(key)) && isKept(key)).sort((one, other)=>(rank.get(plain(one)) ?? 0) - (rank.get(plain(other)) ?? 0));
    const isPlain = (key)=>isKept(key) && !(0,json/* isCollection */.P3)((0,json/* childOf */.GG)(after.value, key)) && !(0,credentials/* variableNamesCredential */.cq)(key);
    const chosen = known.length === 0 && role === 'item' ? keys.filter(isPlain).slice(0, 2) : known;
    return chosen.slice(0, MOST_CONTEXT).flatMap((key)=>{
        const text = (0,diff_values/* inline */.mG)((0,marks/* sideAt */.Hi)(after, key), (0,marks/* sideAt */.Hi)(before, key), secrets);
        return text === plan_change/* SENSITIVE */.NP ? [] : `${(0,diff_values/* keyText */.Pu)(key, secrets)} = ${(0,diff_values/* clipped */.cz)(text, LONGEST_CONTEXT)}`;
    });
}
/** The items that differ, each with the item that it became. A set is sorted by value, so that may be anywhere. */ function pairItems(before, after, identify) {
    const [old, next] = [
        itemsOf(before),
        itemsOf(after)
    ];
    if (old.length === 0 || next.length === 0) {
        const alone = (indexes)=>({
                indexes,
                hasMoved: false
            });
        return [
            ...old.map((_, index)=>alone([
                    index,
                    null
                ])),
            ...next.map((_, index)=>alone([
                    null,
                    index
                ]))
        ];
    }
    if (old.length === 1 && next.length === 1) return [
        {
            indexes: [
                0,
                0
            ],
            hasMoved: false
        }
    ];
    const edits = (0,align/* editsBetween */.yx)(old.map(identify), next.map(identify));
    const blocksIn = (items, side)=>edits.flatMap((edit)=>(0,align/* indexesIn */.wl)(edit[side])).flatMap((index)=>items[index] && (0,json/* isObject */.Gv)(items[index].value) ? blockOf(index, items[index]) : []);
    const origins = matchBlocks(blocksIn(old, 'before'), blocksIn(next, 'after'));
    const matched = new Set(origins.values());
    return edits.flatMap(({ before: range, after: added })=>{
        const gone = (0,align/* indexesIn */.wl)(range).filter((index)=>!matched.has(index));
        // Values that are not blocks have nothing to be recognized by, so they are paired in order.
        const values = gone.filter((index)=>!(0,json/* isObject */.Gv)(old[index]?.value)).reverse();
        let latest = -1;
        const pairs = (0,align/* indexesIn */.wl)(added).map((index)=>{
            const origin = origins.get(index) ?? ((0,json/* isObject */.Gv)(next[index]?.value) ? null : values.pop() ?? null);
            const hasMoved = origin !== null && origins.has(index) && (origin < Math.max(range[0], latest) || origin >= range[1]);
            if (!hasMoved) latest = origin ?? latest;
            return {
                indexes: [
                    origin,
                    index
                ],
                hasMoved
            };
        });
        const paired = new Set(pairs.map(({ indexes })=>indexes[0]));
        const removed = gone.filter((index)=>!paired.has(index));
        return [
            ...removed.map((index)=>({
                    indexes: [
                        index,
                        null
                    ],
                    hasMoved: false
                })),
            ...pairs
        ];
    });
}
const itemsOf = (side)=>Array.isArray(side.value) ? side.value.map((_, index)=>(0,marks/* sideAt */.Hi)(side, index)) : [];
function blockOf(index, side) {
    const fields = new Map();
    for (const key of (0,diff_values/* keysOfSide */.Nx)(side)){
        const field = (0,marks/* sideAt */.Hi)(side, key);
        if (field.unknown === true) fields.set(key, null);
        else if (!isBlank(field.value) && field.value !== false) fields.set(key, (0,diff_values/* identity */.D_)(field));
    }
    const names = [
        ...fields
    ].filter(([key, value])=>value !== null && NAMES.includes(plain(key)));
    return {
        index,
        name: names.length === 0 ? null : names.join(),
        fields
    };
}
/** Comparing every block with every other is left out where that would take more comparisons than this. */ const MOST_COMPARISONS = 250_000;
/** The old index of each new block that has the same name as an old one, or else most of its values. */ function matchBlocks(gone, come) {
    const origins = new Map();
    const [oldByName, newByName] = [
        gone,
        come
    ].map((blocks)=>(0,group/* groupBy */.$z)(blocks, ({ name })=>name));
    for (const [name, [block, ...others]] of newByName ?? []){
        const [origin, ...rivals] = oldByName?.get(name) ?? [];
        if (name !== null && block && origin && others.length + rivals.length === 0) origins.set(block.index, origin.index);
    }
    const taken = new Set(origins.values());
    const [old, next] = [
        gone.filter(({ index })=>!taken.has(index)),
        come.filter(({ index })=>!origins.has(index))
    ];
    const rivalsOf = (at)=>old.length * next.length > MOST_COMPARISONS ? old.slice(at, at + 1) : old;
    const candidates = next.flatMap((block, at)=>rivalsOf(at).map((origin)=>({
                block,
                origin,
                score: likeness(origin, block)
            }))).filter(({ score })=>score >= 0.5).sort((one, other)=>other.score - one.score);
    for (const { block, origin } of candidates){
        if (origins.has(block.index) || taken.has(origin.index)) continue;
        origins.set(block.index, origin.index);
        taken.add(origin.index);
    }
    return origins;
}
/** The share of their values that two blocks have in common. An unknown value counts as half the same. */ function likeness(old, next) {
    let [same, all] = [
        0,
        old.fields.size
    ];
    for (const [key, value] of next.fields){
        if (!old.fields.has(key)) all += value === null ? 0 : 1;
        else if (value === null) same += 0.5;
        else if (old.fields.get(key) === value) same += 1;
    }
    return all === 0 ? 1 : same / all;
}

// EXTERNAL MODULE: ./core/diff/text.js
var diff_text = __webpack_require__(83797);
;// CONCATENATED MODULE: ./core/diff/attributes.js
// The attributes that a change alters, each with its redacted values, whole, and with what a reader needs to place it.









/** A block that is added or removed takes one line if that is no longer than this. */ const LONGEST_BLOCK = 200;
const ABSENT = {
    value: undefined
};
function attributesOf(change, secrets, values) {
    const found = [];
    function record({ name, path, forcing, context, encodings }, [before, after], lines) {
        const attribute = {
            name,
            before,
            after,
            forces_replacement: forcing.length > 0
        };
        if (context.length > 0) attribute.context = context;
        if (lines) attribute.lines = lines;
        if (encodings.length > 0) attribute.decoded = encodings.join(', then ');
        found.push({
            attribute,
            path
        });
    }
    function inside(place, before, after, role) {
        const more = values ? contextOf(before, after, role, secrets) : [];
        return more.length === 0 ? place : {
            ...place,
            context: [
                ...place.context,
                ...more
            ]
        };
    }
    const isOpaque = (before, after)=>after.unknown === true || (0,diff_values/* isSecret */.$f)(before, secrets) || (0,diff_values/* isSecret */.$f)(after, secrets);
    function compare(place, before, after, role = 'block') {
        if ((0,diff_values/* isSame */.Ft)(before, after)) return;
        const count = found.length;
        if (!isOpaque(before, after)) compareParts(place, before, after, role);
        if (found.length === count) record(place, (0,diff_values/* wholeValues */.Ui)(before, after, secrets, values));
    }
    function compareParts(place, before, after, role) {
        const present = [
            before,
            after
        ].filter((side)=>!(0,diff_values/* isAbsent */.W0)(side)).map(({ value })=>value);
        if (present.every(json/* isObject */.Gv)) {
            const step = place.path.at(-1);
            const block = (0,credentials/* namesTags */.aH)(String(step)) ? place : inside(place, before, after, role);
            const isLoose = typeof step === 'number' && !place.isInText && present.length === 2;
            for (const key of (0,diff_values/* differingKeys */.VZ)(before, after)){
                const [old, next] = [
                    (0,marks/* sideAt */.Hi)(before, key),
                    (0,marks/* sideAt */.Hi)(after, key)
                ];
                if (isLoose && isUnset(old) && isUnset(next)) continue;
                compare(below(block, key, (0,diff_values/* keyStep */.IS)(key, secrets)), old, next);
            }
        } else if (present.every(Array.isArray)) compareLists(place, before, after);
        else if (place.isInText && place.path.at(-1) === 'Statement' && present.every(json/* isCollection */.P3)) {
            // A policy may have its only statement in place of a list.
            const asList = ({ value })=>({
                    value: (0,json/* isObject */.Gv)(value) ? [
                        value
                    ] : value
                });
            compareLists(place, asList(before), asList(after));
        } else if (values && present.every((value)=>typeof value === 'string')) {
            const [old, next] = [
                before,
                after
            ].map(({ value })=>typeof value === 'string' ? value : undefined);
            compareTexts(place, old, next);
        }
    }
    function compareLists(place, before, after) {
        const areSeveral = [
            before,
            after
        ].some(({ value })=>Array.isArray(value) && value.length > 1);
        const identify = place.isInText ? diff_values/* identity */.D_ : looseIdentity;
        // The blocks of a new or a destroyed resource are listed by their attributes.
        const fitsBlocks = values && (place.isInText || !(0,diff_values/* isAbsent */.W0)(before) && !(0,diff_values/* isAbsent */.W0)(after));
        for (const { indexes: [from, to], hasMoved } of pairItems(before, after, identify)){
            const [old, next] = [
                from === null ? ABSENT : (0,marks/* sideAt */.Hi)(before, from),
                to === null ? ABSENT : (0,marks/* sideAt */.Hi)(after, to)
            ];
            const item = {
                ...below(place, to ?? from ?? 0, `[${to ?? from}]`),
                path: [
                    ...place.path,
                    from ?? to ?? 0
                ]
            };
            const line = fitsBlocks && (from === null || to === null) ? blockLine(place, from === null ? next : old) : null;
            if (line !== null) record(item, from === null ? [
                null,
                line
            ] : [
                line,
                null
            ]);
            else if (hasMoved && !(0,marks/* hasMark */.mP)(next.unknown) && identify(old) === identify(next)) {
                const moved = isOpaque(old, next) ? item : inside(item, old, next, 'item');
                record(moved, values ? [
                    `(at index ${from})`,
                    `(at index ${to})`
                ] : [
                    null,
                    null
                ]);
            } else {
                if (hasMoved && values) item.context = [
                    ...item.context,
                    `index was ${from}`
                ];
                compare(item, old, next, areSeveral && from !== null && to !== null ? 'item' : 'block');
            }
        }
    }
    /** A short block as one line, without what a provider fills in for the attributes that are not set. */ function blockLine({ isInText }, block) {
        if (!(0,json/* isObject */.Gv)(block.value) || isOpaque(ABSENT, block) || hasEncoded(block.value)) return null;
        const isFiller = (field)=>!isInText && isUnset(field) && !(0,json/* isObject */.Gv)(field.value);
        const fields = (0,diff_values/* keysOfSide */.Nx)(block).filter((key)=>!isFiller((0,marks/* sideAt */.Hi)(block, key))).map((key)=>`${(0,diff_values/* keyText */.Pu)(String(key), secrets)} = ${(0,diff_values/* inline */.mG)((0,marks/* sideAt */.Hi)(block, key), ABSENT, secrets)}`);
        const line = `{ ${fields.join(', ')} }`;
        return fields.length === 0 || line.length > LONGEST_BLOCK ? null : line;
    }
    function hasEncoded(value) {
        if (typeof value === 'string') return secrets.decode(value) !== null;
        return (0,json/* isCollection */.P3)(value) && Object.values(value).some(hasEncoded);
    }
    function compareTexts(place, before, after) {
        const isLong = place.encodings.length > 0 || [
            before,
            after
        ].some((text = '')=>text.length > diff_values/* LONG_TEXT */.VF);
        const [was, is] = isLong ? [
            (0,diff_values/* documentOf */.lM)(before, secrets),
            (0,diff_values/* documentOf */.lM)(after, secrets)
        ] : [];
        if (was && is) {
            compare({
                ...place,
                isInText: true
            }, was, is);
            return;
        }
        const canDecode = place.encodings.length < encoded/* MOST_LAYERS */.bl;
        const [old, next] = [
            before,
            after
        ].map((text)=>canDecode && text !== undefined ? secrets.decode(text) : null);
        const encoding = encodingText(before === undefined ? next : old, after === undefined ? old : next);
        const [oldText, newText] = [
            old?.text ?? before,
            next?.text ?? after
        ];
        // A side that could not be decoded may be a secret in that form, which the other side would give away.
        const isOneHidden = old === null && secrets.isIn(before ?? null) && next !== null || next === null && old !== null && secrets.isIn(after ?? null);
        if (encoding !== null && oldText !== newText && !isOneHidden) {
            compare({
                ...place,
                encodings: [
                    ...place.encodings,
                    encoding
                ]
            }, {
                value: oldText
            }, {
                value: newText
            });
        } else if (isLong && before !== undefined && after !== undefined && (before + after).includes('\n')) {
            if ((0,diff_text/* hasFewLines */.m)(before) && (0,diff_text/* hasFewLines */.m)(after)) compareLines(place, before, after);
        }
    }
    function compareLines(place, before, after) {
        const [old, next] = [
            secrets.redact(before),
            secrets.redact(after)
        ];
        const lines = (0,diff_text/* unifiedDiff */.W)(old, next);
        if (lines.length > 0) record(place, (0,diff_values/* excerpts */.Nv)([
            (0,diff_values/* quoted */.TL)(old),
            (0,diff_values/* quoted */.TL)(next)
        ]), lines);
        // Two secrets look alike once redacted, so no line shows that one took the other's place.
        if (secrets.within(before).join() !== secrets.within(after).join()) record(place, [
            plan_change/* SENSITIVE */.NP,
            plan_change/* SENSITIVE */.NP
        ]);
    }
    // Top-level names come from the provider's schema, so they are not redacted even if a secret is spelt the same.
    const [before, after] = [
        (0,plan_plan/* beforeOf */.v8)(change),
        (0,plan_plan/* afterOf */.Wo)(change)
    ];
    const whole = {
        name: '',
        path: [],
        forcing: change.replace_paths ?? [],
        context: [],
        encodings: [],
        isInText: false
    };
    const top = inside(whole, before, after, 'resource');
    for (const key of (0,diff_values/* differingKeys */.VZ)(before, after))compare(below(top, key, key), (0,marks/* sideAt */.Hi)(before, key), (0,marks/* sideAt */.Hi)(after, key));
    return found;
}
function below(place, key, step) {
    return {
        ...place,
        name: place.name + step,
        path: [
            ...place.path,
            key
        ],
        forcing: place.forcing.filter((path)=>path.length === 0 || path[0] === key).map((path)=>path.slice(1))
    };
}
/** Null if neither side was encoded. A change of the encoding is a change too, so it is named. */ function encodingText(...sides) {
    const [old, next] = sides.map((side)=>side?.encoding ?? null);
    return old === next ? old ?? null : `${old ?? 'nothing'} before and from ${next ?? 'nothing'} after`;
}

// EXTERNAL MODULE: ./core/diff/entries.js
var entries = __webpack_require__(48756);
// EXTERNAL MODULE: ./core/state/resemblance.js
var resemblance = __webpack_require__(88185);
;// CONCATENATED MODULE: ./core/diff/rename.js
// Finds a destroy and a create that look like one resource under a new address, and the `moved` block that says so.






/** The reasons for a destroy that a `moved` block can take away. */ const MOVABLE = new Set([
    'removed',
    'module_removed',
    'key_removed',
    'index_removed',
    'repetition_changed'
]);
/** With more resources than this that a new one might be, none of its type is taken for renamed. */ const MOST_CANDIDATES = 100;
/** By the resource that is destroyed. The addresses are not redacted. */ function renamesIn(plan) {
    const gone = plan.resource_changes.filter((each)=>(0,plan_plan/* actionOf */.qj)(each) === 'delete' && (0,plan_plan/* movedFrom */.ye)(each) === null && MOVABLE.has(reasonOf(each) ?? ''));
    if (gone.length === 0) return new Map();
    // An object that was deleted outside is still in the state, and nothing can be moved to its address.
    const occupied = plan.resource_changes.filter((each)=>(0,plan_plan/* actionOf */.qj)(each) !== 'create').concat(plan.resource_drift);
    const taken = new Set(occupied.map(({ address })=>address));
    const created = plan.resource_changes.filter(({ address })=>!taken.has(address));
    const kindOf = ({ resource })=>`${resource.provider_name} ${(0,plan_address/* parseAddress */.or)(resource.address).type}`;
    const createdByKind = (0,group/* groupBy */.$z)(instancesOf(created), kindOf);
    const pairs = [
        ...(0,group/* groupBy */.$z)(instancesOf(gone), kindOf)
    ].flatMap(([kind, old])=>pairsOf(old, createdByKind.get(kind) ?? []));
    if (pairs.length === 0) return new Map();
    const isValid = moveValidator(plan, pairs, occupied);
    return new Map(pairs.flatMap((pair)=>{
        const move = movesFor(pair).find((each)=>isValid(each, pair));
        if (!move) return [];
        const block = `moved {\n  from = ${(0,plan_address/* addressText */.GI)(move.from.steps)}\n  to   = ${(0,plan_address/* addressText */.GI)(move.to.steps)}\n}`;
        return [
            [
                pair.from.resource,
                {
                    to: pair.to.resource.address,
                    moved_block: block
                }
            ]
        ];
    }));
}
function instancesOf(resources) {
    return resources.flatMap((resource)=>{
        const steps = (0,plan_address/* parseAddressSteps */.rM)(resource.address);
        return steps ? {
            resource,
            steps
        } : [];
    });
}
/** The resources of one type whose values agree, where each is the other's only or clearly nearest match. */ function pairsOf(gone, created) {
    if (created.length === 0) return [];
    const withValue = gone.flatMap((from)=>plainValues(from.resource.change.before).map((value)=>({
                from,
                value
            })));
    const byValue = (0,group/* groupBy */.$z)(withValue, ({ value })=>value);
    // A name that is also the id, as that of a bucket or a table is, tells the object even if other values change too.
    const isId = ({ from, value })=>{
        const id = (0,json/* childOf */.GG)(from.resource.change.before, 'id');
        return typeof id === 'string' && NAMING.some((key)=>value === `.${key}=${id}`);
    };
    const byId = (0,group/* groupBy */.$z)(withValue.filter(isId), ({ value })=>value);
    const matches = [];
    for (const to of created){
        const { after, after_unknown } = to.resource.change;
        const values = plainValues(after);
        const rarest = values.map((value)=>byValue.get(value) ?? []).sort((one, other)=>one.length - other.length)[0];
        if ((rarest ?? gone).length > MOST_CANDIDATES) return [];
        const alike = (rarest?.map(({ from })=>from) ?? gone).filter((from)=>(0,resemblance/* agrees */.i)(after, after_unknown, from.resource.change.before));
        const named = values.flatMap((value)=>byId.get(value) ?? []).slice(0, MOST_CANDIDATES).map(({ from })=>from);
        for (const from of alike.length > 0 ? alike : new Set(named.filter((each)=>isSamePlace(each, to)))){
            matches.push({
                from,
                to,
                nearness: nearness(from, to)
            });
        }
    }
    const nearestBy = (end)=>[
            ...(0,group/* groupBy */.$z)(matches, (match)=>match[end]).values()
        ].flatMap((rivals)=>{
            const [best, second] = rivals.sort((one, other)=>other.nearness - one.nearness);
            return best && best.nearness !== second?.nearness ? best : [];
        });
    const nearestToOld = new Set(nearestBy('from'));
    return nearestBy('to').filter((match)=>nearestToOld.has(match) && hasEvidence(match));
}
/** The strings that a value has outside its lists, each with its path. JSON is left out, as its layout may differ. */ function plainValues(value, path = '') {
    if ((0,json/* isObject */.Gv)(value)) return Object.entries(value).flatMap(([key, item])=>plainValues(item, `${path}.${key}`));
    return typeof value === 'string' && value !== '' && !(0,json/* embeddedJson */.Dx)(value) ? [
        `${path}=${value}`
    ] : [];
}
/** How many names and keys two addresses share at their start and at their end. */ function nearness(from, to) {
    const [one = [], other = []] = [
        from,
        to
    ].map(({ steps })=>steps.flatMap(({ name, key })=>[
                name,
                key
            ]));
    const shared = ()=>one.findIndex((part, index)=>part !== other[index]);
    const atStart = shared();
    one.reverse();
    other.reverse();
    const atEnd = shared();
    return atStart + (atEnd < 0 ? one.length : atEnd);
}
const NAMING = [
    'name',
    'bucket',
    'identifier',
    'cluster_identifier',
    'replication_group_id',
    'function_name'
];
const PLACE = [
    'region',
    'project',
    'location',
    'zone'
];
function isSamePlace(from, to) {
    return PLACE.every((key)=>(0,json/* childOf */.GG)(from.resource.change.before, key) === (0,json/* childOf */.GG)(to.resource.change.after, key));
}
/** What the provider fills in for every resource. */ const AMBIENT = new Set([
    ...PLACE,
    'tags_all',
    'terraform_labels',
    'effective_labels'
]);
/** Two resources of which nothing is known agree too. They count only if the block in the code is the same. */ function hasEvidence({ from, to }) {
    const isSet = (value)=>(0,json/* isCollection */.P3)(value) ? Object.values(value).some(isSet) : Boolean(value) && value !== true;
    const { after } = to.resource.change;
    if ((0,json/* isObject */.Gv)(after) && Object.keys(after).some((key)=>!AMBIENT.has(key) && isSet(after[key]))) return true;
    const [old, next] = [
        from.steps.at(-1),
        to.steps.at(-1)
    ];
    return old?.name === next?.name && (old?.key === next?.key || reasonOf(from.resource) === 'repetition_changed');
}
/** The moves that would each do it, widest first: that of a module, of all instances of a resource, of one instance. */ function movesFor({ from, to }) {
    const moves = [];
    let [old, next] = [
        from.steps,
        to.steps
    ];
    for(;;){
        const [last, newLast] = [
            old.at(-1),
            next.at(-1)
        ];
        if (!last || !newLast || (0,plan_address/* isModule */.FS)(last) !== (0,plan_address/* isModule */.FS)(newLast)) return moves;
        const target = (steps, everyKey)=>({
                steps: steps.map((step, index)=>everyKey && index === steps.length - 1 ? {
                        ...step,
                        key: null
                    } : step),
                everyKey
            });
        // Without a key on either side, a block moves every instance.
        if (last.key !== null || newLast.key !== null) moves.unshift({
            from: target(old, false),
            to: target(next, false)
        });
        if (last.key === newLast.key) moves.unshift({
            from: target(old, true),
            to: target(next, true)
        });
        if (last.key !== newLast.key || last.name !== newLast.name) return moves;
        [old, next] = [
            old.slice(0, -1),
            next.slice(0, -1)
        ];
    }
}
/**
 * The binary refuses a move from what the code still has, and skips a move to an address that the state has. A move of
 * several resources must also take each of them to its own match.
 */ function moveValidator(plan, pairs, occupied) {
    const namesOver = (instances)=>instances.flatMap(({ steps })=>(0,plan_address/* coveringNames */.sb)(steps));
    const countOf = (names)=>{
        const groups = (0,group/* groupBy */.$z)(names, String);
        return (name)=>groups.get(name)?.length ?? 0;
    };
    const nameOf = ({ from, to })=>(0,json/* canonical */.$N)([
            (0,plan_address/* targetName */.je)(from),
            (0,plan_address/* targetName */.je)(to)
        ]);
    const inState = new Set(namesOver(instancesOf(occupied)));
    const inCode = new Set(namesOver(instancesOf(plan.resource_changes.filter((each)=>(0,plan_plan/* actionOf */.qj)(each) !== 'delete'))));
    const leaving = countOf(namesOver(pairs.map(({ from })=>from)));
    const arriving = countOf(namesOver(pairs.map(({ to })=>to)));
    const served = countOf(pairs.flatMap(movesFor).map(nameOf));
    return (move, pair)=>{
        const [from, to] = [
            (0,plan_address/* targetName */.je)(move.from),
            (0,plan_address/* targetName */.je)(move.to)
        ];
        const count = served(nameOf(move));
        if (inCode.has(from) || inState.has(to) || leaving(from) !== count || arriving(to) !== count) return false;
        const reason = reasonOf(pair.from.resource);
        // A block with no instances is in no plan's changes, but is still in the code.
        if (move.from.steps.every(plan_address/* isModule */.FS)) {
            return !isCalled(plan, move.from) || !move.from.everyKey && reason === 'module_removed';
        }
        return !move.from.everyKey || reason === 'removed' || reason === 'module_removed';
    };
}
function isCalled({ configuration }, { steps }) {
    const path = steps.flatMap(({ name })=>[
            'module',
            'module_calls',
            name.slice('module.'.length)
        ]).slice(2);
    return path.reduce(json/* childOf */.GG, configuration?.root_module?.module_calls) !== undefined;
}

;// CONCATENATED MODULE: ./core/diff/undone.js
// Which parts of a change only put back what was changed outside the code.




/**
 * `found` are the attributes of the resource's change, and `attributesOf` gives those of any other in the same way.
 * Undefined where the change keeps all that was done outside.
 */ function markUndone(resource, found, drift, attributesOf) {
    if (drift.deleted) return {
        extent: 'wholly',
        attributes: found.map(({ attribute })=>attribute)
    };
    const drifted = drift.attributes.filter((each)=>!isFilledIn(each));
    const filledIn = drift.attributes.filter(isFilledIn);
    // Where the code changes a list or a policy that drifted too, the way back to the state tells their parts apart.
    const { before, before_sensitive } = resource.change;
    const back = {
        actions: [],
        before,
        before_sensitive,
        after: drift.before,
        after_sensitive: before_sensitive
    };
    const wayBack = attributesOf(back).filter(({ path })=>!filledIn.some((each)=>(0,plan_drift/* startsWith */.w1)(path, each.path)));
    const steps = new Set(wayBack.flatMap(stepsOf));
    const attributes = found.map((each)=>{
        const { attribute, path } = each;
        const overwrites = drifted.some(({ path: other, pending })=>pending ? (0,plan_drift/* startsWith */.w1)(other, path) && !attribute.lines : (0,plan_drift/* startsWith */.w1)(other, path) || (0,plan_drift/* startsWith */.w1)(path, other));
        const isBack = stepsOf(each).some((step)=>steps.has(step));
        return overwrites || isBack ? {
            ...attribute,
            undoes_drift: true
        } : attribute;
    });
    if (!attributes.some((it)=>it.undoes_drift)) return undefined;
    const reason = reasonOf(resource);
    // A replacement makes every computed attribute unknown.
    const follows = (it)=>reason === 'attribute' && it.after === plan_change/* UNKNOWN */.HV && !it.forces_replacement;
    const isAll = (reason === null || reason === 'attribute') && !(0,plan_plan/* isImported */.PX)(resource) && (0,plan_plan/* movedFrom */.ye)(resource) === null && !drifted.some(({ pending })=>pending) && attributes.every((it)=>it.undoes_drift === true || follows(it));
    return {
        extent: isAll ? 'wholly' : 'partly',
        attributes
    };
}
/** A refresh turns what was never set into false, 0 or "", though nobody has changed anything. */ const isFilledIn = ({ was, live })=>was === null && !live;
/** Texts that two changes of the same live value have in common if they touch the same part of it. */ function stepsOf({ attribute: { name, before, after, lines }, path }) {
    if (lines) return lines.filter((line)=>/^[-+]/.test(line)).map((line)=>JSON.stringify([
            path,
            line
        ]));
    if (before !== null) return [
        JSON.stringify([
            path
        ])
    ];
    // Other changes of a list shift the index of a new item. Without values, the name must do.
    return [
        JSON.stringify([
            after === null ? name : name.replace(/\[\d+\]/g, '[]'),
            after
        ])
    ];
}

;// CONCATENATED MODULE: ./core/diff/describe.js
// Describes a plan's changes, and drift, for display. Nothing that this file returns holds a secret.













/** Adds the plan's own secrets to `secrets`, which must already have those of upstreams and the environment. */ function describePlan(plan, secrets, { values }) {
    secrets.addPlan(plan);
    const [drifts, renames] = [
        (0,plan_drift/* driftUndoneBy */.Kj)(plan),
        renamesIn(plan)
    ];
    const configuration = plan.configuration;
    const isPublic = (address)=>(0,plan_address/* redactKeys */.iY)(address, secrets) === address;
    const resources = (0,entries/* entriesOf */.M)(plan, secrets).map(({ heading, change, resource })=>{
        const found = attributesOf(change, secrets, values);
        const drift = resource && resource.deposed === undefined && drifts.get(resource.address);
        const undone = drift ? markUndone(resource, found, drift, (back)=>attributesOf(back, secrets, values)) : undefined;
        const attributes = undone?.attributes ?? found.map(({ attribute })=>attribute);
        const rename = resource && renames.get(resource);
        const expressions = resource && heading.action === 'create' ? (0,plan_configuration/* expressionsOf */.B)(configuration, resource.address) : undefined;
        return {
            ...heading,
            import_id: values ? importIdOf(change, secrets) : null,
            reason: resource ? reasonOf(resource) : null,
            holds_data: resource !== undefined && holdsData(resource),
            undoes_drift: undone?.extent ?? null,
            // A block with a redacted key could not be pasted.
            rename: rename && isPublic(resource.address) && isPublic(rename.to) ? rename : null,
            attributes: expressions === undefined ? attributes : attributes.map((it)=>markComputed(it, expressions))
        };
    });
    const outputs = (0,plan_plan/* changedOutputs */.hj)(plan).map(([name, change])=>{
        const [before, after] = (0,diff_values/* wholeValues */.Ui)((0,plan_plan/* beforeOf */.v8)(change), (0,plan_plan/* afterOf */.Wo)(change), secrets, values);
        return {
            name,
            action: (0,plan_plan/* outputAction */.qR)(change),
            before,
            after
        };
    });
    return {
        resources,
        outputs
    };
}
/** Only a whole attribute is marked, because the plan does not say what a dynamic block sets inside it. */ function markComputed(attribute, expressions) {
    const { name, after } = attribute;
    const isComputed = after === plan_change/* UNKNOWN */.HV && !/[.[]/.test(name) && (0,json/* childOf */.GG)(expressions, name) === undefined;
    return isComputed ? {
        ...attribute,
        computed: true
    } : attribute;
}
/** An import block names either an id or, for some providers, the attributes of an identity. */ function importIdOf({ importing }, secrets) {
    const [id, identity] = [
        (0,json/* childOf */.GG)(importing, 'id'),
        (0,json/* childOf */.GG)(importing, 'identity')
    ];
    if (typeof id === 'string' && id !== '') return secrets.redact(id);
    if ((0,json/* isObject */.Gv)(identity)) return (0,diff_values/* inline */.mG)({
        value: identity
    }, {
        value: undefined
    }, secrets);
    return (0,json/* childOf */.GG)(importing, 'unknown') === true ? plan_change/* UNKNOWN */.HV : null;
}
/** Such as `tags.Team` or `rule[0].port`. The first name is from the provider's schema, so it is no secret. */ function attributeName([top = '', ...keys], secrets) {
    const steps = keys.map((key)=>{
        const text = typeof key === 'number' ? String(key) : (0,diff_values/* keyText */.Pu)(key, secrets);
        return /^[\d"(]/.test(text) ? `[${text}]` : `.${text}`;
    });
    return String(top) + steps.join('');
}
function describeDrift({ address, deleted, attributes }, secrets, values) {
    return {
        address: (0,plan_address/* redactKeys */.iY)(address, secrets),
        deleted,
        attributes: attributes.map((attribute)=>{
            const [before, after] = showDriftedValues(attribute, secrets, values);
            return {
                name: attributeName(attribute.path, secrets),
                before: before ?? null,
                after: after ?? null
            };
        })
    };
}
/** For a list of blocks this shows only the blocks that differ, or one new rule would be lost among the others. */ function showDriftedValues({ was, live, sensitive }, secrets, values) {
    const show = (before, after)=>(0,diff_values/* excerpts */.Nv)((0,diff_values/* wholeValues */.Ui)({
            value: before,
            sensitive
        }, {
            value: after,
            sensitive
        }, secrets, values));
    if (!Array.isArray(was) || !Array.isArray(live) || !was.every(json/* isObject */.Gv)) return show(was, live);
    const without = (items, others)=>items.filter((item)=>!others.some((it)=>(0,json/* isEqual */.n4)(it, item)));
    const [gone, come] = [
        without(was, live),
        without(live, was)
    ];
    if (gone.length === was.length || gone.length + come.length === 0) return show(was, live);
    return show(gone, come).map((line)=>line && line.replace(/^\[(?!\])/, `[${diff_values/* ELLIPSIS */.Gr}, `).replace(/^\[\]$/, `[${diff_values/* ELLIPSIS */.Gr}]`));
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

/***/ 61671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ failedChecks),
/* harmony export */   Js: () => (/* binding */ describeWarnings),
/* harmony export */   _m: () => (/* binding */ withoutText),
/* harmony export */   ek: () => (/* binding */ warningSchema),
/* harmony export */   jL: () => (/* binding */ CHECK_FAILED),
/* harmony export */   wr: () => (/* binding */ redactWarning)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97765);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51944);
// A root's warnings: which of them are the same, and what may be shown of each.


const warningSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    summary: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The resource, check or variable that it is about. */ address: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** Such as `main.tf line 3`. */ location: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** How many warnings with the same summary the binary has left out. */ more: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    /** Set where terragucci has worded it, from names in the code. Any other is the tools' text, and may hold a secret. */ holdsNoValue: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional()
});
const CHECK_FAILED = 'Check block assertion failed';
const WITHHELD = 'A warning whose text is not shown';
/** Summaries that the binaries and the providers' libraries word themselves, so that they hold no value. */ const FIXED_SUMMARIES = new Set([
    CHECK_FAILED,
    WITHHELD,
    'Argument is deprecated',
    'Attribute Deprecated',
    'Available Write-only Attribute Alternative',
    'Backend configuration ignored',
    'Block Deprecated',
    'Deprecated',
    'Deprecated attribute',
    'Deprecated Parameter',
    'Deprecated Resource',
    'Deprecated value used',
    'Deprecated variable got a value',
    'Duplicate required provider',
    'Error message refers to sensitive values',
    'Invalid Attribute Combination',
    'Missing backend configuration',
    'Provider development overrides are in effect',
    'Quoted keywords are deprecated',
    'Quoted references are deprecated',
    'Redundant empty provider block',
    'Redundant ignore_changes element',
    'Reference to undefined provider',
    'Resource going to be removed from the state',
    'Some objects will no longer be managed by Terraform',
    'Value derived from a deprecated source',
    'Value for undeclared variable',
    'Values for undeclared variables',
    'Version constraints inside provider configuration blocks are deprecated'
].map((summary)=>summary.toLowerCase()));
const checksSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    }),
    instances: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            to_display: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        }),
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        problems: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        })).default([])
    })).default([])
}));
const storedChecksSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    object_kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    objects: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        object_addr: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        failure_messages: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).nullish()
    })).nullable()
}));
/**
 * The failed assertions of `check` blocks. `results` is `checks` of what `show -json` prints, or `check_results` of a
 * stored state. Unlike the binary's text, these name the instance of a module that the check is in.
 */ function failedChecks(results) {
    const shown = (checksSchema.safeParse(results).data ?? []).flatMap(({ address, instances })=>address.kind === 'check' ? instances : []).map(({ address, status, problems })=>[
            address.to_display,
            status,
            problems.map((it)=>it.message)
        ]);
    const stored = (storedChecksSchema.safeParse(results).data ?? []).flatMap(({ object_kind, objects })=>object_kind === 'check' ? objects ?? [] : []).map(({ object_addr, status, failure_messages })=>[
            object_addr,
            status,
            failure_messages ?? []
        ]);
    return [
        ...shown,
        ...stored
    ].filter(([, status])=>status === 'fail').flatMap(([address, , messages])=>// The binary drops a message that is made of a sensitive value.
        (messages.length > 0 ? messages : [
            ''
        ]).map((detail)=>{
            return {
                summary: CHECK_FAILED,
                detail,
                address,
                location: null,
                more: 0
            };
        }));
}
function redactWarning(warning, secrets) {
    const { summary, detail, address } = warning;
    return {
        ...warning,
        summary: secrets.redact(summary),
        detail: secrets.redact(detail),
        address: address && (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .redactKeys */ .iY)(address, secrets)
    };
}
const withoutKeys = (address)=>address?.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+|\(\w+\))\]/g, '') ?? null;
/** Only those parts that cannot hold a value. The key in an address is a value too. */ function withoutText(warning) {
    if (warning.holdsNoValue) return warning;
    const { summary, address } = warning;
    return {
        ...warning,
        summary: FIXED_SUMMARIES.has(summary.toLowerCase()) ? summary : WITHHELD,
        detail: '',
        address: withoutKeys(address)
    };
}
/**
 * The warnings for a report, redacted, and each once although `init`, `plan` and `apply` may all print it. They are
 * given in the order in which they were printed.
 */ function describeWarnings(warnings, secrets, { values }) {
    const safe = warnings.map((each)=>redactWarning(values ? each : withoutText(each), secrets));
    // Of the instances of one block the binary names any, so the location identifies a warning better than the address.
    const subjectOf = ({ summary, location, address })=>`${summary}\n${location ?? address ?? ''}`;
    const explained = new Set(safe.flatMap((each)=>each.detail === '' ? [] : [
            subjectOf(each),
            subjectOf({
                ...each,
                location: null
            })
        ]));
    const distinct = new Map();
    for (const each of safe){
        const isRepeat = [
            each,
            {
                ...each,
                location: null
            }
        ].some((form)=>explained.has(subjectOf(form)));
        if (each.detail === '' && isRepeat) continue;
        // The last one counts, because `init` reads a module several times and counts each warning as often.
        distinct.set(`${subjectOf(each)}\n${each.detail.replace(/\s+/g, ' ')}`, each);
    }
    return [
        ...distinct.values()
    ].map(({ summary, detail, address, location, more })=>({
            summary,
            detail: [
                detail,
                more > 0 ? `The binary found ${more} more like it in this unit.` : ''
            ].filter(Boolean).join('\n\n'),
            // Which instance stands for the others is chance, and would keep units with the same warning apart.
            address: (more > 0 ? withoutKeys(address) : address) ?? location
        }));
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

/***/ 88185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ agrees),
/* harmony export */   x: () => (/* binding */ resemblanceOf)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5507);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _state_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67172);
// Compares the plan of a new unit with the state of a deleted unit, to tell whether the unit was only moved.





function resemblanceOf(state, plan) {
    const existing = state.instances.filter((each)=>(0,_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isManaged */ .yF)(each) && each.object.deposed === undefined);
    const planned = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(plan.resource_changes, ({ address })=>typeOf((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddressSteps */ .rM)(address) ?? []));
    const ofType = ({ steps })=>planned.get(typeOf(steps)) ?? [];
    const shared = existing.find((each)=>ofType(each).some(({ change })=>isOneObject(each, change.before)));
    if (shared) return {
        kind: 'shared',
        address: (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(shared.steps)
    };
    const used = new Set();
    for (const instance of existing){
        const address = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(instance.steps);
        const isCopy = (each)=>!used.has(each) && (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(each) === 'create' && agrees(each.change.after, each.change.after_unknown, instance.object.attributes);
        const copy = ofType(instance).find((each)=>each.address === address && isCopy(each)) ?? ofType(instance).find((each)=>isCopy(each) && hasValues(each));
        if (copy) used.add(copy);
    }
    const withValues = [
        ...used
    ].filter(hasValues).length;
    if (existing.length > 0 && used.size === existing.length) return {
        kind: 'same',
        hasValues: withValues > 0
    };
    if (withValues > 0 && withValues * 2 >= existing.length) return {
        kind: 'partly'
    };
    const created = new Set(plan.resource_changes.filter((each)=>(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(each) === 'create').map((it)=>it.address));
    return {
        kind: existing.length > 0 && existing.every(({ steps })=>created.has((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(steps))) ? 'addresses' : 'none'
    };
}
const typeOf = (steps)=>steps.at(-1)?.name.split('.', 1).join('') ?? '';
const hasValues = ({ change })=>!isEmpty(change.after);
/** The ARN is compared too, because some ids are mere names, which another account or project may also have. */ function isOneObject({ object: { attributes } }, before) {
    const isSame = (name)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(attributes, name), (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(before, name));
    return Boolean((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(attributes, 'id')) && isSame('id') && isSame('arn');
}
/** Whether the stored value is one that the planned value, with its unknown parts, can turn out as. */ function agrees(planned, unknown, stored) {
    if (unknown === true || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(planned, stored)) return true;
    // The value of an attribute without a fixed type is stored beside its type.
    const isTyped = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(stored).toSorted().join() === 'type,value';
    if (isTyped && agrees(planned, unknown, (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(stored, 'value'))) return true;
    // Providers store an attribute that is not set as "", 0, false or an empty collection.
    if (isEmpty(planned) && isEmpty(stored)) return true;
    const partAgrees = (key, other)=>agrees((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(planned, key), (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(unknown, key), other);
    if (Array.isArray(planned)) {
        // A set with unknown parts is in another order than it will be.
        const isAnywhere = (index)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(stored).some((key)=>partAgrees(index, (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(stored, key)));
        return Array.isArray(stored) && stored.length === planned.length && planned.every((_, index)=>partAgrees(index, stored[index]) || isAnywhere(index));
    }
    if ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(planned)) {
        return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(stored) && [
            ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(planned),
            ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(stored)
        ].every((key)=>partAgrees(key, stored[key]));
    }
    // A policy comes back from its API in another layout.
    const [mine, theirs] = [
        planned,
        stored
    ].map((text)=>typeof text === 'string' ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .embeddedJson */ .Dx)(text) : undefined);
    return mine !== undefined && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(mine, theirs);
}
function isEmpty(value) {
    if (!Array.isArray(value) && !(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value)) return !value;
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value).every((key)=>isEmpty((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key)));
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

/***/ 52114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ ReportBuilder)
/* harmony export */ });
/* harmony import */ var _core_diff_describe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40535);
/* harmony import */ var _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93765);
/* harmony import */ var _core_diff_warnings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61671);
/* harmony import */ var _core_plan_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51944);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76197);
/* harmony import */ var _core_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56589);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
// Builds the report of a run, from what the ledger records of the waves and what the run itself finds out.










/**
 * What a run finds out. A later wave can reveal that an earlier one's value is secret, so the tools' text and the
 * plans are held here, and are only put into words when the run ends.
 */ class ReportBuilder {
    command;
    context;
    secrets;
    warnings = [];
    commit = null;
    ahead = null;
    /** The roots that a pull request's locks cover. */ lockable = new Set();
    graph = new Map();
    errors = [];
    roots = new Map();
    waves = new Map();
    hidden = new Set();
    logs = [];
    constructor(command, context){
        this.command = command;
        this.context = context;
        this.secrets = new _core_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .Secrets */ .S(context.workspace.config.redact);
        this.secrets.addEnv(context.workspace.env);
    }
    /** Whatever stops the work goes into the report, beside what had happened by then. */ async attempt(work, rollout) {
        try {
            return await work();
        } catch (error) {
            if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb) throw error;
            this.errors.push({
                text: (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error),
                rollout
            });
            return undefined;
        }
    }
    /** Records an error that fails the run without stopping it. */ error(text, rollout) {
        this.errors.push({
            text,
            rollout
        });
    }
    get hasErrors() {
        return this.errors.length > 0;
    }
    planned(rollout, path, { plan, reads, remarks, warnings }, checkout) {
        const values = this.showsValues(path, checkout);
        const status = (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .hasChanges */ .ik)(plan) ? 'changes' : 'unchanged';
        const report = {
            status,
            reads,
            remarks,
            counts: (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .countsOf */ .mQ)(plan),
            cause: null
        };
        this.roots.set(keyOf(rollout, path), {
            report,
            plan: {
                plan,
                values
            },
            warnings
        });
    }
    /** Adds to the root's warnings. */ warned(rollout, path, warnings = []) {
        const found = this.roots.get(keyOf(rollout, path)) ?? {
            report: {}
        };
        this.roots.set(keyOf(rollout, path), {
            ...found,
            warnings: [
                ...found.warnings ?? [],
                ...warnings
            ]
        });
    }
    /** Adds a forecast to a deferred root of a preview. */ forecast(path, { plan, unknown, remarks }, checkout) {
        const forecast = {
            plan,
            unknown,
            values: this.showsValues(path, checkout)
        };
        this.roots.set(keyOf(null, path), {
            report: {
                ...this.ofRoot(null, path),
                remarks
            },
            forecast
        });
    }
    hideValues(path, warning) {
        this.hidden.add(path);
        this.warnings.push(warning);
    }
    showsValues(path, { discovery }) {
        if (!this.context.workspace.config.note.values || this.hidden.has(path)) return false;
        const why = this.secrets.whyIncomplete(path);
        if (why !== undefined) this.hideValues(path, `The values of ${path} are not shown: ${why}.`);
        return why === undefined && discovery.units.get(path)?.decrypts !== true;
    }
    ended(rollout, path, outcome) {
        this.root(rollout, path, {
            status: outcome.kind,
            cause: outcome.kind === 'applied' ? null : outcome.cause
        });
        if (outcome.kind === 'deferred') return;
        this.warned(rollout, path, outcome.warnings);
        if (outcome.kind === 'failed' && outcome.progress) this.root(rollout, path, {
            progress: outcome.progress
        });
        if (outcome.log !== '') this.logs.push([
            path,
            outcome.log,
            outcome.kind
        ]);
    }
    /** The output of a command of the user's. */ log(path, text, failed) {
        if (text !== '') this.logs.push([
            path,
            text,
            failed ? 'failed' : 'said'
        ]);
    }
    root(rollout, path, report) {
        const found = this.roots.get(keyOf(rollout, path));
        this.roots.set(keyOf(rollout, path), {
            ...found,
            report: {
                ...found?.report,
                ...report
            }
        });
    }
    /** Drops a plan that will not be applied, with all that was recorded about its root. */ forget(rollout, path) {
        this.roots.delete(keyOf(rollout, path));
    }
    wave(rollout, number, report) {
        this.waves.set(keyOf(rollout, number), {
            ...this.waves.get(keyOf(rollout, number)),
            ...report
        });
    }
    /** What has been recorded about a root so far. It is not yet redacted. */ ofRoot(rollout, path) {
        return this.roots.get(keyOf(rollout, path))?.report ?? {};
    }
    ofWave(rollout, number) {
        return this.waves.get(keyOf(rollout, number)) ?? {};
    }
    /** What a note keeps of the root's plan or forecast, to compare a later plan with. Null if this run saw neither. */ shownPlan(rollout, path) {
        const { plan, forecast } = this.roots.get(keyOf(rollout, path)) ?? {};
        const found = plan ?? forecast;
        return found ? (0,_core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPlanOf */ .sv)(found.plan, this.secrets, found) : null;
    }
    report(subjects) {
        for (const [path, text, kind] of this.logs)this.context.logger?.log(path, this.explained(text), kind);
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
            ahead: this.ahead,
            locks: [],
            drift: null,
            roots: waves.flatMap(({ subject, wave })=>listedIn(wave, subject).map((root)=>this.rootReport(subject, wave, root))),
            waves: waves.map(({ subject, wave })=>this.waveReport(subject, wave)),
            warnings: [],
            errors: []
        });
    }
    /** The report with the warnings and errors so far. For one rollout, it leaves out the errors of the others. */ withMessages(report, only) {
        const errors = this.errors.filter(({ rollout })=>only === undefined || (rollout ?? only) === only);
        const shown = (all)=>[
                ...new Set(all.map(this.explained))
            ];
        return {
            ...report,
            warnings: shown(this.warnings),
            errors: shown(errors.map(({ text })=>text))
        };
    }
    clean = (text)=>this.secrets.redact(text);
    /** Redacts a text that may describe a failure, and adds an explanation if a cloud refused the job's identity. */ explained = (text)=>this.clean(text + this.context.workspace.tokens.describeRefused(text));
    rootReport(subject, wave, root) {
        const { id: rollout } = subject;
        const { report, plan, forecast, warnings = [] } = this.roots.get(keyOf(rollout, root.path)) ?? {};
        const recorded = recordedRoot(rollout, wave, root);
        const stoppers = root.state === 'due' ? (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .stoppedBy */ .$)(subject, wave) : [];
        const replace = [
            ...new Set([
                ...root.replace ?? [],
                ...root.replacing?.addresses ?? []
            ])
        ];
        const known = {
            ...recorded,
            ...stoppers.length > 0 && {
                stopped_by: stoppers
            },
            ...replace.length > 0 && {
                replace: replace.map((address)=>(0,_core_plan_address_js__WEBPACK_IMPORTED_MODULE_3__/* .redactKeys */ .iY)(address, this.secrets))
            },
            upstreams: this.graph.get(root.path)?.upstreams ?? recorded.upstreams,
            ...plan && (0,_core_diff_describe_js__WEBPACK_IMPORTED_MODULE_0__/* .describePlan */ .df)(plan.plan, this.secrets, {
                values: plan.values
            }),
            lock: this.lockable.has(root.path),
            ...report
        };
        const { cause, remarks, policy, progress } = known;
        const isHidden = this.hidden.has(root.path) || this.secrets.whyIncomplete(root.path) !== undefined;
        const values = this.context.workspace.config.note.values && !isHidden;
        return {
            ...known,
            forecast: forecast && known.status === 'deferred' ? this.forecastReport(forecast) : null,
            cause: cause && this.explained(cause),
            remarks: remarks.map(this.clean),
            warnings: (0,_core_diff_warnings_js__WEBPACK_IMPORTED_MODULE_2__/* .describeWarnings */ .Js)(warnings, this.secrets, {
                values
            }),
            progress: progress.map((each)=>({
                    ...each,
                    address: (0,_core_plan_address_js__WEBPACK_IMPORTED_MODULE_3__/* .redactKeys */ .iY)(each.address, this.secrets)
                })),
            policy: policy && {
                deny: policy.deny.map(this.clean),
                warn: policy.warn.map(this.clean)
            }
        };
    }
    forecastReport({ plan, values, unknown }) {
        const { resources, outputs } = (0,_core_diff_describe_js__WEBPACK_IMPORTED_MODULE_0__/* .describePlan */ .df)(plan, this.secrets, {
            values
        });
        return {
            counts: (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .countsOf */ .mQ)(plan),
            resources,
            outputs,
            unknown: unknown.map(this.clean)
        };
    }
    waveReport(subject, wave) {
        const found = this.ofWave(subject.id, wave.number);
        const known = {
            ...recordedWave(subject, wave),
            ...found
        };
        const { ci, workspace } = this.context;
        // Whoever has asked for a copy or an export runs their own command again.
        const isResumed = 'command' in subject ? subject.stateChange !== undefined : subject.id !== null;
        const needsJob = isResumed && known.status === 'held' && !workspace.config.comments;
        const resumeJob = needsJob ? ci?.resumeJob?.(workspace.prefix) : undefined;
        return {
            ...known,
            ...resumeJob !== undefined && {
                resume_job: resumeJob
            },
            holds: [
                ...new Set([
                    ...known.holds,
                    ...(known.waits ?? []).map(({ reason })=>reason)
                ])
            ],
            unstable: (found.unstable ?? []).map(({ root, resource, attribute })=>({
                    root,
                    resource: this.clean(resource),
                    attribute: this.clean(attribute)
                }))
        };
    }
}
const keyOf = (rollout, part)=>`${rollout ?? ''} ${part}`;
/** A unit is listed once, with the wave that plans it. Only a migration's source that is gone has no such wave. */ function listedIn({ roots, migrations }, subject) {
    if (migrations === undefined) return roots;
    const planned = new Set((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .plannedRootsOf */ .L2)(subject).map(({ path })=>path));
    return roots.filter(({ path })=>!planned.has(path));
}
function recordedRoot(rollout, wave, root) {
    return {
        path: root.path,
        wave: wave.number,
        rollout,
        action: root.destroy ? 'destroy' : 'apply',
        direct: root.direct,
        reasons: root.reasons,
        provisional: rollout === null && !root.direct,
        ...statusOf(root, wave),
        upstreams: root.destroy?.reads ?? [],
        reads: [],
        owed_upstreams: [],
        terragrunt: {
            stack: root.stack?.directory ?? null,
            stack_file: root.stack?.file ?? null
        },
        counts: root.counts,
        resources: [],
        outputs: [],
        forecast: null,
        warnings: [],
        progress: [],
        drift: [],
        remarks: [],
        lock: false,
        cost: null,
        policy: null
    };
}
function statusOf({ state, cause, counts, path }, { progress }) {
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
function recordedWave(subject, wave) {
    const { number, roots, progress, migrations, stage } = wave;
    return {
        number,
        rollout: subject.id,
        ...stage && {
            stage
        },
        ...'first' in subject && subject.first && {
            first: true
        },
        roots: roots.map(({ path })=>path),
        digest: 'digest' in progress ? progress.digest : null,
        preview: null,
        status: progress.status,
        approval: 'approval' in progress ? progress.approval : [],
        cost: null,
        holds: 'holds' in progress ? progress.holds : [],
        ...'waits' in progress && progress.waits && {
            waits: progress.waits
        },
        missing: [],
        approved_by: progress.status === 'applied' ? progress.approvedBy : (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .sharedApplyOf */ .X$)(wave)?.approvedBy ?? [],
        asked_on: subject.id !== null && progress.status === 'held' ? (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .threadsOf */ .Dm)(subject) : [],
        errand: 'command' in subject ? {
            name: subject.name,
            command: subject.command
        } : null,
        ...migrations && {
            moves: (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_6__/* .movesIn */ .sK)(wave)
        }
    };
}


/***/ })

};
