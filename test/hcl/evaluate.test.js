// What the evaluator claims to know, OpenTofu must agree with.
import { ANY, fits, NAME } from '../../src/core/units/pattern.js';
import { evaluate } from '../../src/hcl/evaluate.js';
import { HclParser } from '../../src/hcl/parser.js';
import { textsOf, UNKNOWN } from '../../src/hcl/value.js';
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
  'jsonencode([range(3), range(1, 4), range(4, 1), range(1, 8, 3), range(8, 1, -3), range(0), range("2")])',
  'jsonencode([regexall("[a-z]+", "ab/1/c"), regexall("x", "a"), regexall("a*", "baab"), regexall("(a)(x)?", "aa")])',
  'jsonencode([regex("^.*/live/(?P<env>[^/]+)/(?P<rest>.*)$", "/r/live/dev/a/b"), regex("\\\\A[[:alpha:]-]+", "a-b1")])',
  'jsonencode([regex("(?:[^/]+/)*(.+?)\\\\.hcl\\\\z", "a/b/c.hcl"), regex("\\\\d{2}|\\\\w", "12"), regex("^(a/)?(.)", "b")])',
  'jsonencode([can(regex("^prod", "dev")), try(regex("x", "a"), "none"), can(regex("(a+)+b", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"))])',
  'jsonencode([replace("a1", "/[0-9]/", "b"), replace("ab", "/(a)(?P<x>b)/", "$2$1x$${1}y$x$$ $&"), replace("ab", "/x*/", "-")])',
  'jsonencode([trim("//a/b/", "/"), trim("..", "."), title("a-b c_d 1e"), strrev("abé"), indent(2, "a\\nb")])',
  'jsonencode([substr("abcdef", 1, 2), substr("abc", -2, -1), substr("abc", 1, 9), substr("abc", 5, 1), substr("abc", 1, 0), length("abé")])',
  'jsonencode([format("%d", "007"), format("a/%03d", 7), format("%[2]s%[1]s%s [x]", "a", "b"), join("-", ["a"], ["b"])])',
  'jsonencode([formatlist("../%s/%s", ["a", "b"], "c"), formatlist("%s", "a"), formatlist("%s", [])])',
  'jsonencode([abs(-2), signum(-3), min(3, 1), max([1, 5]...), pow(2, 3), ceil(2), floor("2"), sum([1, 2]), parseint("012", 10)])',
  'jsonencode([tonumber("7"), tobool("true"), 7 % 3, -7 % 3, 8 / 2, -(1 + 1), "2" * 2, "10" > 9])',
  'jsonencode([sort(["b", "B", "a"]), distinct(["b", "a", "b"]), compact(["a", "", "b"]), chunklist(["a", "b", "c"], 2)])',
  'jsonencode([setproduct(["a", "b"], ["x", "y"]), zipmap(["b", "a"], [1, 2]), transpose({ b = ["x"], a = ["x", "y"] })])',
  'jsonencode([index(["a", "b"], "b"), can(index(["a"], "b")), one(["a"]), one([]), coalescelist([], ["a"], ["b"])])',
  'jsonencode([matchkeys(["1", "2"], ["a", "b"], ["b"]), alltrue([true, "true"]), alltrue([]), anytrue([false, true]), anytrue([])])',
  'jsonencode([md5("é"), sha1("a"), sha256("a"), sha512("a"), base64encode("é/"), base64decode("w6kv"), urlencode("a/b c*~é")])',
  'jsonencode([csvdecode("a,b\\r\\n1, 2\\r\\n\\r\\n"), { "9" = "<&>", "10" = null }])',
];

const PARTIAL = [
  'upper("straße")',
  'try(slice(["a", "b"], 0, 3)[0], "short")',
  'regex("(?i)a", "A")',
  'regex("(a*)?b", "b")[0]',
  'regex("((a)|b)+", "ab")[1]',
  'regex("[]a]+", "]a")',
  'regex("a.b", "a\\rb")',
  'substr("e\\u0301\\u0302x", 1, 1)',
  'substr("abc", -2, 0)',
  'length("\\U0001F600")',
  '"a/${7 / 2}/${floor(7 / 2)}/${range(0, 1, 0.5)[1]}/${parseint("ff", 16)}"',
  'one(setsubtract(["a", "b"], ["a"]))',
  'one(setintersection(toset(["a", "b"]), ["b", "c"]))',
  'tolist(setproduct(toset(["a"]), ["b"]))[0][1]',
  'formatlist("%s/%s", toset(["a"]), ["b"])[0]',
  'csvdecode("a\\n\\"x,y\\"")[0].a',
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

test.each([
  'trimsuffix(name, ".yaml")',
  'replace(name, "_", "-")',
  'substr(md5(unknown), 0, 8)',
  'format("%02d", unknown)',
  'range(length(unknown))[0] + 1',
  'dirname("${name}/main.tf")',
])('%j stays within the name of one file', async (expression) => {
  const [{ value }] = (await HclParser.open()).file(`a = ${expression}`).attributes;
  const scope = { variable: (name) => (name === 'name' ? NAME : UNKNOWN), call: () => undefined };
  expect(textsOf(evaluate(value, scope))).toEqual([NAME]);
});

test('HCL that is nested past all use is unreadable, and the parser goes on working', async () => {
  const parser = await HclParser.open();
  expect(parser.file(`a = ${'['.repeat(20_000)}${']'.repeat(20_000)}`).errorLine).toBe(1);
  const [{ value }] = parser.file('a = "b/${c}"').attributes;
  expect(evaluate(value, { variable: () => UNKNOWN })).toBe(`b/${ANY}`);
});
