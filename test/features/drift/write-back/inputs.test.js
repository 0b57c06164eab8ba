import fc from 'fast-check';
import { Inputs } from '../../../../src/features/drift/write-back/inputs.js';
import { withPart } from '../../../../src/features/drift/write-back/values.js';
import { HclParser } from '../../../../src/hcl/parser.js';
import { attributeOf } from '../../../../src/hcl/syntax.js';
import { parseJson } from '../../../../src/lib/json.js';

const parser = await HclParser.open();
const set = (input, value, more) => ({ input: input.split('.'), value, ...more });
const edited = (text, ...writes) => {
  const inputs = new Inputs(parser, text);
  return writes.every((write) => inputs.accepts(write)) ? inputs.with(writes).text : null;
};
const lines = (...all) => `inputs = {\n${all.map((line) => `  ${line}\n`).join('')}}\n`;
const tags = (...all) => lines('tags = {', ...all.map((line) => `  ${line}`), '}');
const list = (...all) => lines('l = [', ...all.map((line) => `  ${line}`), ']');

const CASES = [
  ['a number', lines('n    = 30 # é 😀', 'name = "a"'), [set('n', 60)], lines('n    = 60 # é 😀', 'name = "a"')],
  ['a negative number', lines('n = -1'), [set('n', -2.5)], lines('n = -2.5')],
  ['a long number', lines('n = 1'), [set('n', parseJson('12345678901234567890'))], lines('n = 12345678901234567890')],
  ['after an exponent', lines('e = 1e3', 'n = 1'), [set('n', 2)], lines('e = 1e3', 'n = 2')],
  ['a number in quotes', lines('n = "5"'), [set('n', 6)], lines('n = "6"')],
  [
    'a string without quotes',
    lines('n = 5', 'b = true'),
    [set('n', '6'), set('b', 'false')],
    lines('n = 6', 'b = false'),
  ],
  ['a string that is no number', lines('n = 5'), [set('n', '007')], lines('n = "007"')],
  ['tags and quotes', lines('s = "a"'), [set('s', '"${a}%{b}\\\n')], lines('s = "\\"$${a}%%{b}\\\\\\n"')],
  ['a doubled sign', lines('s = "a"'), [set('s', '$${a}')], lines('s = "\\u0024$${a}"')],
  ['what would not show', lines('s = "a"'), [set('s', '\u202e\x1b')], lines('s = "\\u202e\\u001b"')],
  [
    'one line',
    'inputs = { "n" : 1, m = 2 } // c\n',
    [set('n', 3), set('o', 4)],
    'inputs = { "n" : 3, m = 2, o = 4 } // c\n',
  ],
  [
    'the later of two',
    'inputs = merge({ n = 1 }, local.a, { n = 2 })\n',
    [set('n', 3)],
    'inputs = merge({ n = 1 }, local.a, { n = 3 })\n',
  ],
  ['a new input', lines('name = "a" # c'), [set('n', 1)], lines('name = "a" # c', 'n    = 1')],
  ['empty inputs', 'inputs = {}\n', [set('n', 1)], 'inputs = { n = 1 }\n'],
  ['no inputs', 'locals {}\n', [set('n', 1), set('name', 'a')], `locals {}\n\n${lines('n    = 1', 'name = "a"')}`],
  [
    'a map at its default',
    lines('n = 1'),
    [set('tags.Owner', 'b', { fallback: { A: 'a', B: 'b' } }), set('tags.B', undefined)],
    lines('n = 1', 'tags = {', '  A     = "a"', '  Owner = "b"', '}'),
  ],
  ['null', lines('tags = null'), [set('tags.A', 'a')], tags('A = "a"')],
  [
    'the entries of a map',
    tags('# first', 'Env  = local.env', 'Team = "a" # who', 'Old  = "x"'),
    [set('tags.Team', 'b'), set('tags.Old', undefined), set('tags.a:b', 'c'), set('tags.for', 'd')],
    tags('# first', 'Env  = local.env', 'Team = "b" # who', '"a:b" = "c"', '"for" = "d"'),
  ],
  ['an entry with a comment', tags('A = 1, # why', 'B = 2,'), [set('tags.A', undefined)], tags('# why', 'B = 2,')],
  ['the first on a line', lines('m = { a = 1, b = 2 }'), [set('m.a', undefined)], lines('m = { b = 2 }')],
  ['the last on a line', lines('m = { a = 1, b = 2 }'), [set('m.b', undefined)], lines('m = { a = 1 }')],
  ['a short list', lines('l = [1, 2]'), [set('l', [0, 1, 3, 4])], lines('l = [0, 1, 3, 4]')],
  [
    'a long list',
    list('"a", # a', '"b",', '"d" # d'),
    [set('l', ['a', 'c', 'd', 'e'])],
    list('"a", # a', '"c",', '"d", # d', '"e"'),
  ],
  ['a set', lines('l = ["c", "a"]'), [set('l', ['a', 'b', 'c'], { was: ['a', 'c'] })], lines('l = ["c", "a", "b"]')],
  ['in a list', lines('l = [{ p = 1 }, { p = 2 }]'), [set('l.1.p', 3)], lines('l = [{ p = 1 }, { p = 3 }]')],
  ['a heredoc for one line', lines('s = <<-EOT', '  a', 'EOT', 'n = 1'), [set('s', 'b')], lines('s = "b"', 'n = 1')],
  ['a heredoc and its last word', lines('s = <<-EOT', 'a', 'EOT'), [set('s', 'EOT\n')], lines('s = "EOT\\n"')],
  ['after a heredoc', lines('s = <<-EOT', 'a', 'EOT'), [set('n', 1)], lines('s = <<-EOT', 'a', 'EOT', 'n = 1')],
];

describe.each([
  ['a plain file', (text) => text],
  ['a file with CRLF and a BOM', (text) => `\uFEFF# größe 😀\n${text}`.replaceAll('\n', '\r\n')],
])('in %s', (_, saved) => {
  test.each(CASES)('writes %s', (_name, before, writes, after) => {
    expect(edited(saved(before), ...writes)).toBe(saved(after));
  });

  test('keeps a heredoc', () => {
    const eol = saved('').includes('\r') ? '\r\n' : '\n';
    const text = ['a', '', '  ${b}', ''].join(eol);
    expect(edited(saved(lines('s = <<-EOT', '  a', 'EOT')), set('s', text))).toBe(
      saved('inputs = {\n  s = <<-EOT\n    a\n\n      $${b}\n  EOT\n}\n'),
    );
  });
});

test('writes JSON as JSON', () => {
  const before = '{\n  "inputs": {\n    "tags": {\n      "A": "a",\n      "B": "b"\n    },\n    "n": 1\n  }\n}\n';
  expect(edited(before, set('n', 2), set('tags.B', undefined), set('s', 'x'))).toBe(
    '{\n  "inputs": {\n    "tags": {\n      "A": "a"\n    },\n    "n": 2,\n    "s": "x"\n  }\n}\n',
  );
  expect(JSON.parse(edited('{\n  "locals": {}\n}', set('m.a', 1), set('m.b', 2)))).toEqual({
    locals: {},
    inputs: { m: { a: 1, b: 2 } },
  });
});

test.each([
  [lines('n = local.n'), 'n'],
  [lines('n = 2 * 30'), 'n'],
  [lines('n = "a-${local.n}"'), 'n'],
  [lines('n = [1, local.n]'), 'n'],
  [lines('tags = merge(local.tags, { A = "a" })'), 'tags.A'],
  [tags('A = local.a'), 'tags.A'],
  ['inputs = local.inputs\n', 'n'],
  ['inputs = { n = \n', 'n'],
])('leaves %j alone', (text, input) => {
  expect(edited(text, set(input, 1))).toBeNull();
});

test('any edit reads back as written, and leaves the comments and the other inputs as they were', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a $%{}"\\\n\t#é😀'), maxLength: 6 });
  const key = fc.oneof(fc.constantFrom('a', 'b', 'for', 'x-y'), text);
  const layout = fc.infiniteStream(fc.nat(5));
  const valueOf = ({ kind, value, items }) =>
    kind === 'literal'
      ? value
      : kind === 'tuple'
        ? items.map(valueOf)
        : Object.fromEntries(items.map((item) => [item.key.value, valueOf(item.value)]));
  const read = (file) => {
    const hcl = parser.file(file);
    expect(hcl.errorLine).toBeNull();
    return valueOf(attributeOf(hcl, 'inputs').value);
  };
  const words = fc.uniqueArray(fc.constantFrom('a', 'b', 'c', 'd'));

  const holds = (keys, items, changes, live, choices, eol) => {
    const pick = (...options) => options[choices.next().value % options.length];
    let count = 0;
    const laidOut = (open, entries, close) => {
      const gap = () =>
        pick(', ', `, /* c${count++} */ `, ',\n    ', `, # c${count++}\n    `, open === '{' ? '\n    ' : ',');
      const end = entries.length > 0 ? pick('', ',\n  ', ` # c${count++}\n  `) : '';
      return `${open}${pick('', ' ', '\n    ')}${entries.map((each, at) => (at > 0 ? gap() : '') + each).join('')}${end}${close}`;
    };
    const map = laidOut(
      '{',
      keys.map((each) => `${each} = "old"`),
      '}',
    );
    const tuple = laidOut(
      '[',
      items.map((each) => `"${each}"`),
      ']',
    );
    const [start, end] = ['# é\ninputs = {\n  first = 1\n  m = ', '\n  last  = 2\n}\n'].map((each) =>
      each.replaceAll('\n', eol),
    );
    const before = start + `${map}\n  l = ${tuple}`.replaceAll('\n', eol) + end;
    const writes = [...changes.map(([name, value]) => ({ input: ['m', name], value })), { input: ['l'], value: live }];

    const after = edited(before, ...writes);
    expect(read(after)).toEqual(writes.reduce((all, { input, value }) => withPart(all, input, value), read(before)));
    expect(after.startsWith(start)).toBe(true);
    expect(after.endsWith(end)).toBe(true);
    expect(after.match(/c\d+/g)).toEqual(before.match(/c\d+/g));
    expect(after.replaceAll(eol, '')).not.toMatch(/[\r\n]/);
  };
  const changes = fc.array(fc.tuple(key, fc.option(text, { nil: undefined, freq: 2 })), { maxLength: 4 });
  const live = fc.array(fc.oneof(fc.constantFrom('a', 'b', 'c'), text), { maxLength: 5 });
  fc.assert(fc.property(words, words, changes, live, layout, fc.constantFrom('\n', '\r\n'), holds), {
    seed: Number(process.env.SEED ?? 5),
    numRuns: Number(process.env.RUNS ?? 200),
  });
});
