// What the evaluator claims to know, OpenTofu must agree with.
import { ANY, fits } from '../../src/estate/pattern.js';
import { evaluate } from '../../src/tools/hcl/evaluate.js';
import { HclParser } from '../../src/tools/hcl/parser.js';
import { textsOf, UNKNOWN } from '../../src/tools/hcl/value.js';
import { Repo } from '../support/repo.js';

const EXACT = [
  '" a ${"b"} $${c} %%{d} \\"\\\\\\n\\u00e9\\U0001F600 "',
  '"a ${~ "b" ~} c"',
  '"%{ if 1 < 2 } yes %{ else } no %{ endif }"',
  '"%{ for i, x in ["a", "b"] ~} ${i}=${x}, %{~ endfor }"',
  '<<END\n  a ${1 + 2 * 3}\n\\n\nEND\n',
  '<<-END\n    a\n      ${"b"} c\n    END\n',
  'true ? "a" : false ? "b" : "c"',
  'false ? "a" : false ? "b" : true ? "c" : "d"',
  'true ? false ? "a" : "b" : "c"',
  '(true ? false : true) ? "a" : "b"',
  '!false && 2 - 1 - 1 == 0 ? "a" : "b"',
  '(1 + 2) * 3',
  '1e3',
  '{ a = { "b c" = ["x", "y"] } }.a["b c"].1',
  '[for k in ["a"] : { k = "bare", (k) = "computed" }][0].a',
  'join(",", [for k, v in { b = "1", a = "2", c = "3" } : "${k}${v}" if k != "c"])',
  '{ for x in ["a", "b"] : upper(x) => x }["B"]',
  'try({ a = "x" }.b, ["y"][1], "z")',
  'can({ a = "x" }.b)',
  'lookup(merge({ a = "1", b = "2" }, null, { b = "3" }), "b", "none")',
  'lookup({ a = "1" }, "b", "none")',
  'coalesce("", null, "a")',
  'lower("ÉΣΑΣ")',
  'trimspace("\\uFEFFa \\u0085\\n")',
  'format("%s/%d%%", "a", 3)',
  'format("%s-%s", ["a", "b"]...)',
  'element(concat(["a"], flatten([["b"], [["c"]]])), 5)',
  'join("/", slice(reverse(split("/", "a/b/c")), 1, 3))',
  'join(",", concat(keys({ b = "1", a = "2" }), values({ b = "1", a = "2" })))',
  'replace(trimsuffix(trimprefix("a.b.c.d", "a."), ".d"), ".", "$&")',
  'join(" ", [dirname("a/b/c"), dirname("a"), dirname("a/b/"), dirname("/a"), dirname("a/../b/c"), basename("a/b/")])',
  'contains(["a"], "a") && !contains(["a"], "b") && length(["a"]) == 1',
  'jsondecode("{\\"a\\": [\\"x\\"]}").a[0]',
  'yamldecode("# one\\ra: b\\rc: d\\r").c',
  'yamldecode("base: &b { x: one }\\nuse:\\n  <<: *b\\n").use.x',
];

const PARTIAL = [
  'format("%d", "007")',
  'upper("straße")',
  'try(slice(["a", "b"], 0, 3)[0], "short")',
  'format("a/%03d", 7)',
  'format("%[2]s%[1]s", "a", "b")',
  'replace("a1", "/[0-9]/", "b")',
  'yamldecode("a: no").a',
  'yamldecode("a: 010").a',
  'yamldecode("a: 1.10").a',
  '"a/${0.1 + 0.2}"',
  '"a/${12345678901234567890}"',
  '1 == "1" ? "a" : "b"',
  '([{ a = "x" }][*].a)[0]',
  'sort(["b", "a"])[0]',
  'try(compact([""])[0], "none")',
  '[for k, v in toset(["b"]) : k][0]',
  '{ for x in ["a", "b"] : "k" => x... }.k[1]',
  'try([for x in ["a"] : x if md5(x) == ""][0], "none")',
  'lookup({ (md5("a")) = "x" }, "b", "none")',
  'lookup(merge({ a = "1" }, zipmap(["a"], ["2"])), "a", "none")',
];

let real, known;

beforeAll(async () => {
  const all = [...EXACT, ...PARTIAL];
  const locals = `locals {\n${all.map((expression, at) => `e${at} = ${expression}\n`).join('')}}\n`;
  const repo = new Repo({
    'main.tf': `${locals}output "all" { value = [${all.map((_, at) => `tostring(local.e${at})`)}] }\n`,
  });
  repo.run('tofu', 'apply', '-auto-approve');
  const values = JSON.parse(repo.run('tofu', 'output', '-json', 'all'));
  const file = (await HclParser.open()).file(locals);
  expect(file.errorLine).toBeNull();
  const scope = { variable: () => UNKNOWN, call: () => undefined };
  real = new Map(all.map((expression, at) => [expression, values[at]]));
  known = new Map(
    all.map((expression, at) => [expression, textsOf(evaluate(file.blocks[0].attributes[at].value, scope))]),
  );
});

test.each(EXACT)('%j is evaluated', (expression) => {
  expect(known.get(expression)).toEqual([real.get(expression)]);
});

test.each(PARTIAL)('%j is among what it is taken to be', (expression) => {
  expect(known.get(expression).filter((pattern) => fits(pattern, real.get(expression)))).not.toEqual([]);
});

test('HCL that is nested past all use is unreadable, and the parser goes on working', async () => {
  const parser = await HclParser.open();
  expect(parser.file(`a = ${'['.repeat(20_000)}${']'.repeat(20_000)}`).errorLine).toBe(1);
  const [{ value }] = parser.file('a = "b/${c}"').attributes;
  expect(evaluate(value, { variable: () => UNKNOWN })).toBe(`b/${ANY}`);
});
