import fc from 'fast-check';
import { parsers } from 'prettier/plugins/markdown';
import { parsePlan } from '../../src/core/plan/plan.js';
import { renderNote } from '../../src/report/note/note.js';
import { exitCodeOf, summaryLine } from '../../src/report/summary.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { DIGEST, plannedRoot, recorded, report, root, update } from '../support/plans.js';

const SUMMARY = 'https://github.com/o/r/actions/runs/1';
const real = parsePlan(recorded('tofu', 'plan'));
const small = plannedRoot('live/db', update({ size: 1 }, { size: 2 }));
const held = { status: 'held', digest: DIGEST, approval: ['comment'], asked_on: [7] };
const usd = (monthly) => ({ monthly, currency: 'USD' });
const priced = (path, monthly) => ({ ...small, path, cost: usd(monthly) });
const plain = (it) => renderTerminal(it, { colour: false });

function expectInOrder(text, parts) {
  let from = 0;
  for (const part of parts) {
    expect(text.slice(from)).toContain(part);
    from = text.indexOf(part, from) + part.length;
  }
}

const pullRequest = report(
  'plan',
  [
    { ...small, path: 'live/dns', remarks: ['Its mocks are the intended values.'] },
    plannedRoot('live/net', real, { reasons: ['reads policies/p.json through modules/iam'] }),
    { ...small, wave: 2, direct: false, provisional: true, reads: [{ path: 'live/net', source: 'planned' }] },
    root('live/shop/.terragrunt-stack/app', {
      wave: 2,
      direct: false,
      status: 'deferred',
      cause: 'It reads output "id" of live/net, which is unknown until apply.',
      terragrunt: { stack: 'live/shop', stack_file: 'live/shop/terragrunt.stack.hcl' },
    }),
  ],
  [{ status: 'planned', digest: DIGEST, approval: ['comment'] }, { status: 'planned' }],
);

describe('the note', () => {
  test('of a pull request leads with the summary and the destroys', () => {
    expectInOrder(renderNote(pullRequest, { summaryUrl: SUMMARY }), [
      '### 🔴 3 of 4 units change: 1 to destroy, 1 to replace, ',
      '> - `live/net`: destroy `terraform_data.gone`',
      'replace `terraform_data.replaced`, because `triggers_replace.zone` cannot be changed in place',
      'forget `terraform_data.forgotten`',
      '#### Wave 1',
      '<code>live/net</code>',
      '```diff\n- destroy terraform_data.gone',
      '+     triggers_replace.zone = "b"  # forces replacement',
      'Its mocks are the intended values.',
      `/terragucci approve ${DIGEST}`,
      'counts after the merge if the wave hashes the same',
      'provisional',
      'On the planned outputs of `live/net`.',
      'deferred. It reads output "id" of `live/net`, which is unknown until apply.',
      'Blast radius: 2 units directly, 2 dependents',
      'reads `policies/p.json` through `modules/iam`',
      '`live/shop/terragrunt.stack.hcl` generates `live/shop/.terragrunt-stack/app`',
      SUMMARY,
    ]);
  });

  test('says that it is outdated, and why a unit failed', () => {
    const failed = root('live/net', { status: 'failed', cause: '\x1b[31mError:\x1b[0m no such module\n  on main.tf' });
    const note = renderNote(report('plan', [failed], [], { outdated: 'The base has moved.', directory: 'infra' }));
    expectInOrder(note, [
      '❌ `infra`: 1 unit failed',
      'outdated.** The base has moved.',
      'Error: no such module\n  on',
    ]);
  });
});

describe.each([
  ['the note', renderNote],
  ['the terminal', plain],
])('%s', (_, render) => {
  test('puts differences and unstable values above the approve command', () => {
    const place = { root: 'live/db', resource: 'a.b' };
    const differences = [{ ...place, attribute: 'zone', previewed: '"was"', planned: '"is"' }];
    const wave = { ...held, preview: { pull_request: 7, differences }, unstable: [{ ...place, attribute: 'stamp' }] };
    const parts = ['preview', 'zone', '"was"', '"is"', 'stamp', 'plan-key', '#7', `/terragucci approve ${DIGEST}`];
    expectInOrder(render(report('apply', [small], [wave])), parts);
  });

  test.each([
    [{ approval: ['comment'] }, ['/terragucci approve']],
    [{ approval: ['ledger'] }, ['terragucci approve']],
    [{ approval: ['comment', 'ledger'] }, ['/terragucci approve', 'terragucci approve']],
    [{ approval: [], status: 'planned' }, []],
    [{ status: 'applied', approved_by: ['octocat'] }, []],
    [{ status: 'failed' }, []],
  ])('offers the commands that count for %j', (wave, commands) => {
    const text = render(report('apply', [small], [{ ...held, ...wave }]));
    expect([...new Set(text.match(/\/?terragucci approve/g))]).toEqual(commands);
    expect(text).toContain(DIGEST);
  });

  test('shows prices, their sum and why it holds the wave above the approve command', () => {
    const roots = [priced('live/a', 1204.5), priced('live/b', -4), root('live/c', { status: 'deferred' })];
    const wave = { ...held, cost: usd(1200.5), holds: ['It costs too much.'] };
    const sum = '+1,200.50 USD a month, without 1 unit not yet planned';
    const parts = ['live/a', '+1,204.50 USD', 'live/b', '-4.00 USD', sum, 'It costs too much.', `approve ${DIGEST}`];
    expectInOrder(render(report('apply', roots, [wave])), parts);
  });

  test("shows a policy's warning as it was written, also for a unit without changes", () => {
    const policy = { deny: [], warn: ['a.b has no tag "team"'] };
    expect(render(report('plan', [root('a', { status: 'unchanged', policy })]))).toContain(policy.warn[0]);
  });

  test('names who has locked what', () => {
    const locks = [{ pull_request: 7, roots: ['live/a', 'live/b'] }];
    expectInOrder(render(report('status', [], [], { locks })), ['#7', 'live/a', 'live/b']);
  });

  test('offers the approval ahead once', () => {
    const ahead = { digest: 'f'.repeat(64), waves: [{ number: 1, digest: DIGEST }], approval: ['comment'] };
    const text = render(report('plan', [small], [{ ...held, status: 'planned' }], { ahead }));
    expect(text.split(`/terragucci approve ${ahead.digest}`)).toHaveLength(2);
  });

  test('keeps the waves of two rollouts apart, and lists a unit that is in none', () => {
    const both = report(
      'status',
      ['a', 'b'].map((it) => root(`live/${it}`, { rollout: it.repeat(40) })),
      [held],
    );
    both.roots.push(root('live/old', { wave: 0, status: 'parked', cause: 'It is excluded.' }));
    expectInOrder(render(both), ['aaaaaaa', 'live/a', DIGEST, 'bbbbbbb', 'live/b', 'live/old', 'It is excluded.']);
  });
});

describe('a note that is too long', () => {
  const estate = (count, from = small) =>
    Array.from({ length: count }, (_, index) => ({ ...from, path: `live/team${index % 8}/s${index}/db` }));
  const noteOf = (roots) => renderNote(report('apply', roots, [held]), { summaryUrl: SUMMARY });

  test('shortens the huge unit, keeps its destroy, and leaves the small unit whole', () => {
    const [resource] = small.resources;
    const resources = Array.from({ length: 20_000 }, (_, index) => ({ ...resource, address: `a.b[${index}]` }));
    const gone = { ...resource, address: 'a.gone', action: 'delete' };
    const note = noteOf([{ ...small, path: 'live/big', resources: [...resources, gone] }, small]);
    expectInOrder(note, ['- destroy a.gone', 'more changes', '+     size = 2', DIGEST, 'shortened', SUMMARY]);
  });

  test('drops the last diffs before the names of their units', () => {
    const own = (it, index) => ({
      ...it,
      resources: [{ ...it.resources[0], address: `a.b${index}`, action: 'create' }],
    });
    const note = noteOf(estate(600).map(own));
    expectInOrder(note, ['+ create a.b0', 'And 588 more units', '`live/team7/s599/db`', DIGEST, 'shortened']);
    expect(note).not.toContain('a.b599');
  });

  test('counts 10,000 units by directory', () => {
    const note = noteOf(estate(10_000));
    expect(note.length).toBeLessThanOrEqual(65_536);
    expectInOrder(note, [
      '10,000 units',
      '+     size = 2',
      '`live/team7/` | 1,250 with changes | 1,250 to update',
      DIGEST,
      SUMMARY,
    ]);
  });

  test('keeps the held wave among thousands', () => {
    const roots = estate(3000).map((it, index) => ({ ...it, wave: index + 1 }));
    expect(renderNote(report('apply', roots, { 2500: held }))).toContain(`approve ${DIGEST}`);
  });
});

describe("users' text", () => {
  const PIECES = [
    ...[
      '`',
      '```',
      '~~~',
      '|',
      '\\',
      '\\|',
      '\n',
      '\r\n',
      ' ',
      '    ',
      '*a*',
      '_a_',
      '$a$',
      '# ',
      '- ',
      '1. ',
      '> ',
      '&lt;',
    ],
    ...['<img src=x>', '</details>', '</code>', '<!--', '-->', '[a](b)', '![', 'https://evil.test', 'www.evil.test'],
    ...['@team', '#12', 'GH-12', ':smile:', '\u202e', '\x1b[2J', '\0', '\x85', '\u2028', '\ud83d', '😀', 'é', 'word'],
    ...['::error::', '##[error]'],
  ];
  const text = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));

  function everywhere(it, command = 'apply') {
    const attributes = [{ name: it, before: it, after: `${it}.`, forces_replacement: true }];
    const shared = { reasons: [it], remarks: [`${it}x`], cause: it, terragrunt: { stack: it, stack_file: it } };
    const changing = {
      ...small,
      ...shared,
      path: it,
      cost: usd(1),
      policy: { deny: [it], warn: [it] },
      counts: { ...small.counts, replace: 1 },
      reads: [{ path: it, source: 'planned' }],
      resources: [
        { ...small.resources[0], address: it, action: 'replace', moved_from: it, importing: false, attributes },
      ],
      outputs: [{ name: it, action: 'create', before: null, after: it }],
    };
    const place = { root: it, resource: it, attribute: it };
    const preview = { pull_request: 7, differences: [{ ...place, previewed: it, planned: it }] };
    return report(
      command,
      [changing, root(it, { ...shared, rollout: it, status: 'failed' })],
      [
        { ...held, preview, unstable: [place], holds: [`${it}x`] },
        { digest: DIGEST, approved_by: [it] },
      ],
      {
        directory: `${it}x`,
        outdated: `${it}x`,
        warnings: [`${it}x`],
        errors: [it],
        locks: [{ pull_request: 7, roots: [it] }],
      },
    );
  }

  /** Units that share a diff, with a forecast, a rename, undone drift, warnings and a half-failed apply. */
  function grouped(it, command = 'plan') {
    const [changing] = everywhere(it).roots;
    const risky = { holds_data: true, reason: 'attribute', undoes_drift: 'partly' };
    const resources = (index) => [
      { ...changing.resources[0], ...risky, rename: { to: it, moved_block: `x${it}x` } },
      { ...small.resources[0], attributes: [{ name: it, before: `${index}`, after: it, forces_replacement: false }] },
    ];
    const warnings = [{ summary: `x ${it} x`, detail: `x${it}x`, address: it }];
    const unit = (index) => ({ ...changing, path: `x${it}x/${index}`, resources: resources(index), warnings });
    const forecast = { counts: changing.counts, resources: resources(0), outputs: [], unknown: [it] };
    const progress = [{ address: it, action: 'create', result: 'failed', detail: it }];
    return report(command, [
      ...Array.from({ length: 9 }, (_, index) => unit(index)),
      { ...unit(9), resources: resources(9).slice(0, 1) },
      root(it, { status: 'deferred', forecast, policy: changing.policy }),
      root(it, { status: 'failed', progress }),
    ]);
  }

  const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
  const parse = async (note) => nodesOf(await parsers.markdown.parse(note, {}));
  const structureOf = (nodes) =>
    nodes
      .map(({ type, value }) =>
        type === 'html' ? value.replace(/<code>[^<]*(<wbr>[^<]*)*<\/code>|<\/?code>|<wbr>/g, '') : type,
      )
      .filter((it) => !['', 'text', 'inlineCode'].includes(it));

  /** The texts among a node's children that are not between `<code>` and `</code>`. */
  function proseIn({ children = [] }) {
    const tags = children.map(({ type, value }) => (type === 'html' ? value : null));
    const isInCode = (at) =>
      tags.lastIndexOf('<code>', at) > tags.lastIndexOf('</code>', at) && tags.includes('</code>', at);
    return children.filter(({ type }, at) => type === 'text' && !isInCode(at)).map(({ value }) => value);
  }

  test.each([everywhere, grouped])("never changes the note's structure, mentions or links (%#)", async (reportOf) => {
    const expected = structureOf(await parse(renderNote(reportOf('word'))));
    const property = fc.asyncProperty(text, async (it) => {
      const note = renderNote(reportOf(it));
      const nodes = await parse(note);
      expect(structureOf(nodes)).toEqual(expected);
      expect(note.replaceAll('\n', '')).not.toMatch(/<!--|[\p{Cc}\p{Cf}\p{Cs}\p{Zl}]/u);
      expect(nodes.flatMap(proseIn).join()).not.toMatch(/@|#12|GH-|:smile:|evil|\$/);
    });
    await fc.assert(property, { seed: 5, numRuns: 80, examples: PIECES.map((it) => [it]).slice(0, 30) });
  });

  test('never starts a workflow command or moves the cursor', () => {
    const property = fc.property(text, fc.constantFrom('detect', 'plan', 'apply', 'status'), (it, command) => {
      for (const line of (plain(everywhere(it, command)) + plain(grouped(it, command))).split('\n')) {
        expect(line).not.toMatch(/^\s*::|##\[|[\p{Cc}\p{Cf}\p{Zl}]/u);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 100, examples: [[' ::error::', 'plan']] });
  });

  test('never makes a note or a summary line longer than its limit', () => {
    const size = fc.integer({ min: 1, max: 12 });
    const property = fc.property(text, size, size, fc.nat(70_000), (it, repeats, units, limit) => {
      const big = everywhere(it.repeat(repeats * 10));
      big.roots = Array.from({ length: units }, () => big.roots).flat();
      const note = renderNote(big, { limit, summaryUrl: SUMMARY });
      expect(Buffer.byteLength(note)).toBeLessThanOrEqual(limit);
      if (limit > 40_000) expect(note).toContain(`approve ${DIGEST}`);
      expect(summaryLine(big)).toMatch(/^[^\p{Cc}\u{10000}-\u{10ffff}]{1,140}$/u);
    });
    fc.assert(property, { seed: 5, numRuns: 30 });
  });
});

test('a unit that only may read a changed file is not counted among those that the change touches', () => {
  const doubt = 'may read README.md: a path cannot be fully evaluated';
  const roots = [
    root('sure', { reasons: ['sure/main.tf changed', doubt] }),
    root('maybe', { reasons: [doubt, 'and further files'] }),
  ];
  expectInOrder(plain(report('detect', roots)), ['sure  direct', 'maybe  may read a changed file']);
  expect(summaryLine(report('detect', roots))).toContain('1 directly; 1 that may read a changed file');
  expectInOrder(renderNote(report('plan', roots), { summaryUrl: SUMMARY }), [
    '1 unit directly, 1 that may read a changed file, 0 dependents',
    '`sure`',
    '**May read a changed file**',
    '`maybe`',
  ]);
});

const applied = { ...small, status: 'applied' };
const waiting = root('live/app', { wave: 2 });

test.each([
  [report('detect', []), 0, 'No unit is reached', 'Nothing more to do'],
  [report('detect', [root('a'), { ...waiting, direct: false }]), 0, '2 units reached in 2 waves, 1 directly', 'plan'],
  [report('plan', [root('a', { status: 'unchanged' })]), 0, 'No changes in 1 unit', 'Nothing more to do'],
  [report('plan', [small], [{ ...held, status: 'planned' }]), 0, '1 unit changes: 1 to update', 'merge'],
  [report('plan', [], [], { errors: ['A cycle:\na, b'] }), 1, 'Stopped: A cycle:', 'fix'],
  [report('plan', [priced('a', 0.1), priced('b', 0.2)]), 0, /to update; \+0\.30 USD a month$/, 'merge'],
  [report('plan', [priced('a', 5), small]), 0, /2 to update$/, 'merge'],
  [report('plan', [priced('a', 5), { ...small, cost: { monthly: 5, currency: 'EUR' } }]), 0, /2 to update$/, 'merge'],
  [report('plan', [{ ...small, policy: { deny: [], warn: ['a', 'b'] } }]), 0, '; 2 policy warnings', 'merge'],
  [report('plan', [root('a', { status: 'failed', policy: { deny: ['a'], warn: [] } })]), 1, '1 denied by', 'fix'],
  [report('status', [], [], { locks: [{ pull_request: 7, roots: ['a'] }] }), 0, 'owed; 1 unit locked', 'Nothing'],
  [report('apply', []), 0, 'Nothing to apply', 'Nothing more to do'],
  [report('apply', [applied]), 0, '1 unit applied: 1 updated', 'Nothing more to do'],
  [report('apply', [small, waiting], [held]), 3, 'Wave 1 is held for approval; 2 units still owed', DIGEST],
  [report('apply', [small], [{ status: 'failed' }]), 1, 'Wave 1 failed; 1 unit still owed', 'fix'],
  [report('apply', [small, { ...waiting, status: 'failed' }], [held]), 1, /^1 unit failed; wave 1 is held/, 'fix'],
  [report('status', [small], [held]), 0, 'Wave 1 is held for approval; 1 unit still owed', DIGEST],
  [report('status', [waiting]), 0, '1 unit still owed', 'terragucci apply'],
  [report('status', [root('a', { status: 'parked' })]), 0, '1 unit parked', 'excluded'],
])('the exit code, the summary and the last line (%#)', (it, code, summary, next) => {
  expect(exitCodeOf(it)).toBe(code);
  expect(summaryLine(it)).toMatch(summary);
  expect(plain(it).trimEnd().split('\n').at(-1)).toContain(next);
});

test('colour adds nothing but colour', () => {
  const coloured = renderTerminal(pullRequest, { colour: true });
  expect(coloured).toContain('\x1b[31m    - destroy terraform_data.gone\x1b[0m');
  expect(
    coloured
      .split('\x1b')
      .map((part) => part.replace(/^\[\d+m/, ''))
      .join(''),
  ).toBe(plain(pullRequest));
});
