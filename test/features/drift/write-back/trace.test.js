import { ModuleCode } from '../../../../src/discovery/modules/code.js';
import { trace } from '../../../../src/features/drift/write-back/trace.js';
import { HclParser } from '../../../../src/hcl/parser.js';

const parser = await HclParser.open();
const VALUES = {
  n: 1,
  none: null,
  on: false,
  tags: { A: 'a' },
  more: {},
  names: ['x', 'y'],
  queues: { 'a.b': { n: 1 }, c: { n: 2 } },
  rules: [
    { name: 'web', port: 80 },
    { name: 'ssh', port: 22 },
  ],
};
const ROOT = Object.keys(VALUES).map((name) => `variable "${name}" {}\n`);

/** The likeliest source, as the path of an input or as a word. */
function sourceOf(modules, address, path, held) {
  const codes = { ...modules, '': ROOT.join('') + modules[''] };
  const [first] = trace(
    {
      parser,
      modules: (calls) => new ModuleCode(new Map([['main.tf', parser.file(codes[calls])]])),
      variables: Object.fromEntries(Object.entries(VALUES).map(([name, value]) => [name, { value }])),
    },
    address,
    path,
    held,
  );
  return first.input?.join('/') ?? first.kind;
}
const resource = (body) => `resource "t" "r" {\n${body}\n}\n`;

test.each([
  ['var.n', [], 'n'],
  ['"${var.n}"', [], 'n'],
  ['local.outer', [], 'n'],
  ['tostring(var.n)', [], 'n'],
  ['var.queues["a.b"].n', [], 'queues/a.b/n'],
  ['lookup(var.tags, "B", "b")', [], 'tags/B'],
  ['try(var.queues.c.m, 5)', [], 'queues/c/m'],
  ['var.on ? var.none : var.n', [], 'n'],
  ['var.tags', ['B'], 'tags/B'],
  ['{ A = var.n, B = 2 }', ['A'], 'n'],
  ['{ A = var.n, B = 2 }', ['B'], 'literal'],
  ['merge(var.tags, var.more, { B = "b" })', ['A'], 'tags/A'],
  ['merge(var.tags, { A = "b" })', ['A'], 'literal'],
  ['{ for k, v in var.tags : lower(k) => v }', ['a'], 'tags/A'],
  ['[var.none, var.n]', [1], 'n'],
  ['5', [], 'literal'],
  ['var.n * 2', [], 'expression'],
  ['"a-${var.n}"', [], 'expression'],
  ['upper(var.n)', [], 'expression'],
  ['other.thing.id', [], 'expression'],
])('%s at %j comes from %s', (expression, keys, source) => {
  const locals = 'locals {\n  inner = { n = var.n }\n  outer = local.inner.n\n}\n';
  expect(sourceOf({ '': locals + resource(`a = ${expression}`) }, 't.r', ['a', ...keys])).toBe(source);
});

test.each([
  ['count = 2\na = var.names[count.index]', 't.r[1]', 'names/1'],
  ['for_each = var.queues\na = each.value.n', 't.r["a.b"]', 'queues/a.b/n'],
  ['for_each = toset(["c"])\na = var.queues[each.value].n', 't.r["c"]', 'queues/c/n'],
  ['for_each = { for r in var.rules : r.name => r }\na = each.value.port', 't.r["ssh"]', 'rules/1/port'],
  ['for_each = var.queues\na = each.key', 't.r["c"]', 'expression'],
  ['b = var.n', 't.r', 'absent'],
])('%j gives %s its value from %s', (body, address, source) => {
  expect(sourceOf({ '': resource(body) }, address, ['a'])).toBe(source);
});

test('tells nested blocks apart by what they hold, as a set has an order of its own', () => {
  const held = { rule: VALUES.rules.toReversed() };
  const dynamic = 'dynamic "rule" {\nfor_each = var.rules\niterator = it\ncontent {\nport = it.value.port\n}\n}';
  expect(sourceOf({ '': resource(dynamic) }, 't.r', ['rule', 0, 'port'], held)).toBe('rules/1/port');
  const fixed = 'rule {\nname = "web"\nport = 80\n}\nrule {\nname = "ssh"\nport = var.n\n}';
  expect(sourceOf({ '': resource(fixed) }, 't.r', ['rule', 0, 'port'], held)).toBe('n');
  expect(sourceOf({ '': resource(fixed) }, 't.r', ['rule', 1, 'port'], held)).toBe('literal');
});

test('follows a value through nested modules, and stops at a default that no call sets', () => {
  const modules = {
    '': 'module "a" {\nfor_each = var.queues\nqueue = each.value\n}\n',
    a: 'variable "queue" {}\nmodule "b" {\ncount = 1\nsize = var.queue.n\n}\n',
    'a.b': `variable "size" {}\nvariable "kind" { default = "x" }\n${resource('a = var.size\nb = var.kind')}`,
  };
  const address = 'module.a["a.b"].module.b[0].t.r';
  expect(sourceOf(modules, address, ['a'])).toBe('queues/a.b/n');
  expect(sourceOf(modules, address, ['b'])).toBe('literal');
});
