export const id = 1759;
export const ids = [1759];
export const modules = {

/***/ 51759:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Links: () => (/* binding */ Links)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./config/load.js + 1 modules
var load = __webpack_require__(60063);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./estate/graph.js
var graph = __webpack_require__(43573);
// EXTERNAL MODULE: ./estate/pattern.js
var estate_pattern = __webpack_require__(26519);
// EXTERNAL MODULE: ./estate/projects.js
var projects = __webpack_require__(46543);
;// CONCATENATED MODULE: ./estate/state-reads.js
// Which root a `terraform_remote_state` block reads. Addresses are patterns.

/** `owners` has, for each root, where its state may be. */ function sourcesOf(read, owners) {
    const [certain, possible] = [
        new Set(),
        new Set()
    ];
    for (const address of read){
        const sure = (0,estate_pattern/* isExact */.u0)(address) ? [
            ...owners
        ].filter(([, own])=>own.includes(address)) : [];
        for (const [root] of sure)certain.add(root);
        for (const [root, own] of sure.length > 0 ? [] : owners){
            if (own.some((each)=>overlap(each, address))) possible.add(root);
        }
    }
    return {
        certain: [
            ...certain
        ],
        possible: [
            ...possible
        ].filter((root)=>!certain.has(root))
    };
}
/** Whether one text could fit both. */ function overlap(one, other) {
    if ((0,estate_pattern/* isExact */.u0)(one) || (0,estate_pattern/* isExact */.u0)(other)) return (0,estate_pattern/* fits */.lA)(one, other) || (0,estate_pattern/* fits */.lA)(other, one);
    const [a, b] = [
        (0,estate_pattern/* knownStart */.ai)(one),
        (0,estate_pattern/* knownStart */.ai)(other)
    ];
    const [y, z] = [
        knownEnd(one),
        knownEnd(other)
    ];
    return (a.startsWith(b) || b.startsWith(a)) && (y.endsWith(z) || z.endsWith(y));
}
function knownEnd(pattern) {
    return pattern.slice(Math.max(pattern.lastIndexOf(estate_pattern/* ANY */.x4), pattern.lastIndexOf(estate_pattern/* NAME */.o_)) + 1);
}

// EXTERNAL MODULE: ./tools/cdktf/app.js
var app = __webpack_require__(4970);
// EXTERNAL MODULE: ./tools/survey/tree.js
var tree = __webpack_require__(32271);
;// CONCATENATED MODULE: ./tools/roots/links.js









/** The edges from and to the roots that are no units. They are drawn again whenever an app has been synthesized. */ class Links {
    estate;
    breakCycles;
    stacks = new Map();
    /** The addresses of the roots that the change deletes. */ departed = new Map();
    /** The edges that Terragrunt knows. */ given;
    /** Each is said in a run that reaches any root that it is about. */ remarks = [];
    ties = [];
    constructor(estate, breakCycles){
        this.estate = estate;
        this.breakCycles = breakCycles;
        this.given = new Map([
            ...estate.units
        ].map(([name, unit])=>[
                name,
                {
                    ...unit
                }
            ]));
        this.draw();
    }
    /** See `Survey.settle`. */ async settle(paths) {
        const { layout, units } = this.estate;
        const isOpen = (name)=>units.get(name)?.excluded === null && !this.stacks.has(name);
        const asked = [
            ...paths
        ].filter(isOpen).flatMap((name)=>layout.plain.get(name) ?? []);
        const apps = new Set(asked.filter(({ plain })=>plain.wrapper !== null).map(({ dir })=>dir));
        if (apps.size === 0) return false;
        for (const reading of layout.plain.values()){
            if (apps.has(reading.dir)) this.stacks.set(reading.name, await (0,app/* readStack */.b)(layout, reading));
        }
        this.draw();
        return true;
    }
    /** From now on a root that still reads one of the `vanished` roots of `old` has that among its upstreams. */ async depart(old, vanished) {
        for (const { path: name } of vanished.filter(({ excluded })=>!excluded)){
            const reading = old.plain.get(name);
            if (reading?.plain.wrapper) {
                const rest = [
                    ...this.estate.layout.plain.values()
                ].filter(({ entry })=>entry.path === reading.entry.path);
                await this.settle(rest.map((each)=>each.name));
                if (this.ties.some(({ sources })=>sources.length === 0)) await (0,app/* readStack */.b)(old, reading);
            }
            const states = reading?.module ?? old.units.get(external_node_path_.join(old.tree.dir, name))?.module.states();
            this.departed.set(name, states?.addresses.filter(estate_pattern/* isExact */.u0) ?? []);
        }
        this.draw();
    }
    warnings(reached) {
        const said = this.remarks.filter(({ about })=>about.some((name)=>reached.includes(name)));
        return [
            ...new Set(said.map(({ text })=>text))
        ];
    }
    statesOf(name) {
        if (this.stacks.get(name)?.kind === 'failed') return {
            addresses: [
                estate_pattern/* ANY */.x4
            ],
            reads: []
        };
        return this.estate.layout.plain.get(name)?.module ?? this.statesOfUnit(name);
    }
    statesOfUnit = (0,tree/* remember */.k)((name)=>this.estate.readings.get(name)?.module.states());
    draw() {
        const { units, readings } = this.estate;
        this.remarks = [];
        const owners = new Map([
            ...units.keys()
        ].map((name)=>[
                name,
                this.statesOf(name)?.addresses ?? []
            ]));
        const used = new Set([
            ...owners.values()
        ].flat());
        for (const [name, addresses] of this.departed){
            owners.set(name, owners.get(name) ?? addresses.filter((address)=>!used.has(address)));
        }
        const byUnit = [
            ...units.values()
        ].map((unit)=>{
            const declared = [
                ...this.given.get(unit.path)?.upstreams ?? [],
                ...this.declaredBy(unit.path)
            ];
            // Terragrunt orders its own units.
            const counts = (other)=>other !== unit.path && (unit.plain !== null || !readings.has(other));
            const ties = (this.statesOf(unit.path)?.reads ?? []).map((read)=>{
                const { certain, possible } = sourcesOf(read.addresses, owners);
                // The user's word settles what the code leaves open.
                const named = possible.filter((other)=>declared.includes(other));
                const open = named.length > 0 ? [] : possible.filter((other)=>counts(other) && units.has(other));
                return {
                    unit,
                    read,
                    sources: [
                        ...certain,
                        ...named
                    ].filter(counts),
                    open
                };
            });
            unit.upstreams = [
                ...new Set([
                    ...declared,
                    ...ties.flatMap(({ sources })=>sources)
                ])
            ].sort();
            this.noteStack(unit, declared);
            return {
                unit,
                ties
            };
        });
        this.breakCycles();
        this.ties = byUnit.flatMap(({ ties })=>ties);
        for (const tie of this.ties)if (tie.open.length > 0) this.presume(tie);
        for (const { unit, ties } of byUnit){
            const tiesTo = (other)=>ties.filter(({ sources, open })=>[
                        ...sources,
                        ...open
                    ].includes(other));
            const read = unit.upstreams.filter((other)=>tiesTo(other).length > 0);
            if (unit.plain) unit.plain.stateReads = read.map((upstream)=>({
                    upstream
                }));
            const own = this.given.get(unit.path)?.dependencies ?? [];
            unit.dependencies = [
                ...own,
                ...read.map((upstream)=>dependencyOn(upstream, tiesTo(upstream)))
            ];
        }
    }
    /** A root goes after all whose state it may read, but for those that come after it. */ presume({ unit, read, open }) {
        const readers = (0,graph/* readersOf */.cU)(this.estate.units);
        const later = (0,graph/* closure */.Cx)([
            unit.path
        ], (each)=>readers.get(each) ?? []);
        const earlier = open.filter((other)=>!later.has(other));
        unit.upstreams = [
            ...new Set([
                ...unit.upstreams,
                ...earlier
            ])
        ].sort();
        const doubt = `Whose state ${unit.path} reads through terraform_remote_state "${read.label}" cannot be told`;
        const effect = earlier.length > 0 ? `so it is taken to read ${(0,errors/* someOf */.yU)(earlier)}` : 'and no order can be presumed';
        const advice = unit.plain ? ' Name the root that it reads in its depends_on.' : '';
        this.remarks.push({
            about: [
                unit.path,
                ...open
            ],
            text: `${doubt}, ${effect}.${advice}`
        });
    }
    /** What `depends_on` and the manifest name. */ declaredBy(name) {
        const { layout, units } = this.estate;
        const { config, dir, newest } = layout.workspace;
        const entry = layout.plain.get(name)?.entry;
        if (entry === undefined) return [];
        const named = entry.depends_on.flatMap((word, index)=>{
            const spelled = word.startsWith('../') ? external_node_path_.posix.join(entry.path, word) : word;
            const roots = (0,projects/* rootsNamed */.n)(spelled, [
                ...units.keys()
            ], config, entry);
            if (roots.length > 0 || newest !== undefined) return roots;
            const keys = [
                'projects',
                config.projects.indexOf(entry),
                'depends_on',
                index
            ];
            throw (0,load/* configError */.Fj)(dir, keys, `${name} depends on ${word}, but there is no such root or unit. Name it by its path`);
        });
        const stack = this.stacks.get(name);
        const needed = stack?.kind === 'synthed' ? stack.dependencies.map((other)=>`${entry.path}:${other}`) : [];
        const isKnown = (other)=>units.has(other) || this.departed.has(other);
        for (const other of needed.filter((each)=>!isKnown(each))){
            const text = `${name} depends on the stack ${other}, which is not in projects and is never applied. Add an entry for it.`;
            this.remarks.push({
                about: [
                    name
                ],
                text
            });
        }
        return [
            ...named,
            ...needed.filter(isKnown)
        ];
    }
    noteStack(unit, declared) {
        const stack = this.stacks.get(unit.path);
        if (stack === undefined) return;
        const say = (text)=>this.remarks.push({
                about: [
                    unit.path
                ],
                text
            });
        if (stack.kind === 'failed') say(stack.cause.split('\n', 1).join(''));
        unit.decrypts = this.estate.layout.plain.get(unit.path)?.findings.decrypts ?? false;
        // What a stack reads is known only once its app is at hand, which a change elsewhere does not bring about.
        const unnamed = (0,errors/* someOf */.yU)(unit.upstreams.filter((other)=>!declared.includes(other)));
        if (unnamed === '') return;
        say(`${unit.path} reads the state of ${unnamed}. Add that to its depends_on, or a change there does not reach it.`);
    }
}
/** A state has all outputs in it, whichever of them the code names. */ function dependencyOn(upstream, ties) {
    const named = ties.flatMap(({ unit, read })=>unit.plain ? read.references : []);
    const references = [
        {
            keys: []
        },
        ...named
    ];
    return {
        name: upstream,
        upstream,
        references,
        attributes: [],
        mergeStrategy: null,
        declaredIn: null
    };
}


/***/ })

};
