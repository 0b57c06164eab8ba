// The ways in which a unit reads a file. Each case has a folder of its own, written `@`, with the unit `@/unit`.
// A change of any file under `read` must reach that unit, and a change of one under `unread` must not.

const OUT = 'output "v" { value = 1 }\n';
const config = (body, source = '@/module') => `terraform {\n  source = "\${get_repo_root()}/${source}"\n}\n${body}\n`;
const withTerraform = (body) => `terraform {\n  source = "../module"\n  ${body}\n}\n`;
const inputs = (body, more = '') => ({ 'unit/terragrunt.hcl': config(`${more}\ninputs = {\n  ${body}\n}`) });
const code = (body, values = '') => ({ ...inputs(values), 'module/main.tf': `${body}\n` });
const out = (expression) => `output "o" {\n  value = ${expression}\n}`;
const resource = (body) => `resource "terraform_data" "r" {\n  ${body}\n}`;

export const CASES = {
  'its own directory, less the units in it': {
    files: { 'unit/inner/terragrunt.hcl': config('') },
    read: ['unit/notes/a.txt', 'unit/x.auto.tfvars'],
    unread: ['unit/inner/a.txt', 'unit-two/a.txt', 'a.txt'],
    reason: '@/unit/notes/a.txt changed',
  },
  'the directory after //, less the modules in it that it does not call': {
    files: { 'unit/terragrunt.hcl': config('', '@//module'), 'module/examples/main.tf': OUT, 'other/main.tf': OUT },
    read: ['module/extra.tf', 'module/templates/a.txt'],
    unread: ['other/main.tf', 'module/examples/main.tf'],
    reason: 'uses @/module/extra.tf',
  },
  'modules at any depth, in every form': {
    files: {
      'module/main.tf': 'module "a" { source = "../a" }\nmodule "far" { source = "example.com/x/y/z" }\n',
      'a/main.tofu': 'module "b" { source = "./b" }\n',
      'a/b/main.tf.json': JSON.stringify({ module: { c: { source: '../../c' } } }),
      'c/main.tofu.json': JSON.stringify({
        module: [{ d: [{ source: '../d' }] }],
        output: { o: { value: '${file("${path.module}/../j.txt")}' } },
      }),
      'd/main.tf': '# module "e" { source = "../e" }\nlocals { text = "source = \\"../e\\"" }\n',
    },
    read: ['d/more.tf', 'j.txt', 'a/b/more.tf'],
    unread: ['e/main.tf'],
    reason: 'uses @/d/more.tf through @/c',
  },
  'a module whose source is a variable, and one that an override file names': {
    files: {
      ...code('variable "k" {}\nmodule "a" { source = "../${var.k}" }\nmodule "b" { source = "./b" }', 'k = "a"'),
      'module/override.tf': 'module "b" { source = "../b" }\n',
    },
    read: ['a/main.tf', 'b/main.tf'],
    unread: ['c/main.tf'],
  },
  'a path in the values beside an included file, which never gets those of the unit': {
    files: {
      'unit/terragrunt.hcl': config('include "a" { path = "../a/in.hcl" }\ninclude "b" { path = "../b/in.hcl" }'),
      'unit/terragrunt.values.hcl': 'name = "own.txt"\n',
      'a/in.hcl': 'inputs = { a = file(values.name) }\n',
      'a/terragrunt.values.hcl': 'name = "beside.txt"\n',
      'a/beside.txt': '',
      'b/in.hcl': 'inputs = { b = file(try(values.name, "default.txt")) }\n',
      'b/default.txt': '',
    },
    read: ['a/beside.txt', 'a/terragrunt.values.hcl', 'b/default.txt', 'b/terragrunt.values.hcl'],
    unread: ['a/own.txt', 'b/own.txt'],
  },
  'a unit without a source': {
    files: {
      'unit/terragrunt.hcl': '',
      'unit/main.tf': `module "a" { source = "../a" }\n${out('file("../f.txt")')}\n`,
    },
    read: ['a/main.tf', 'f.txt'],
    unread: ['module/main.tf'],
  },
  'code that the unit lays over its module, or generates': {
    files: {
      'unit/extra.tf': 'module "a" { source = "../a" }\n',
      ...inputs(
        '',
        'generate "g" {\n  path = "g.tf"\n  if_exists = "overwrite"\n  contents = <<-END\n    module "b" {\n      source = "../b"\n      x = "${run_cmd("true")}"\n    }\n    locals { g = file("${get_repo_root()}/@/g.txt") }\n  END\n}',
      ),
    },
    read: ['a/main.tf', 'b/main.tf', 'g.txt'],
    unread: ['c/main.tf'],
  },
  'a source made of locals of a file that it reads': {
    files: {
      'common.hcl': 'locals {\n  base = "${get_repo_root()}/@"\n  kinds = { net = "a", db = "b" }\n}\n',
      'unit/terragrunt.hcl':
        'locals { c = read_terragrunt_config("../common.hcl").locals }\nterraform { source = format("%s//%s", local.c.base, lookup(local.c.kinds, "net", "b")) }\n',
    },
    read: ['a/main.tf', 'common.hcl'],
    unread: ['b/main.tf'],
  },
  'a source from an exposed include, where the unit overrides that of the include': {
    files: {
      'shared.hcl': 'locals { dir = "${get_parent_terragrunt_dir()}/a" }\nterraform { source = "../b" }\n',
      'unit/terragrunt.hcl':
        'include "s" {\n  path = "../shared.hcl"\n  expose = true\n}\nterraform { source = include.s.locals.dir }\n',
    },
    read: ['a/main.tf', 'shared.hcl'],
    unread: ['b/main.tf'],
    reason: 'includes @/shared.hcl',
  },
  'a source that a feature flag picks': {
    files: {
      'unit/terragrunt.hcl':
        'feature "new" { default = true }\nterraform { source = feature.new.value ? "../a" : "../b" }\n',
    },
    read: ['a/main.tf'],
    unread: ['b/main.tf'],
  },
  'a source with a part that cannot be evaluated, and what the modules that fit it call': {
    files: {
      'unit/terragrunt.hcl': config('', '@/kinds/${run_cmd("--terragrunt-quiet", "echo", "a")}'),
      'kinds/a/main.tf': 'module "x" { source = "../../x" }\n',
    },
    read: ['kinds/b/main.tf', 'x/main.tf'],
    unread: ['y/main.tf'],
  },
  'a file of a module': {
    files: code(`locals { dir = "\${path.module}/../policies" }\n${out('file("${local.dir}/p.json")')}`),
    read: ['policies/p.json'],
    unread: ['policies/q.json'],
    reason: 'reads @/policies/p.json through @/module',
  },
  'every file function': {
    files: code(
      out(
        '[filebase64("../a"), filemd5("../b"), filesha256("${path.root}/../c"), fileexists("../d"), templatefile("${path.cwd}/../e", {}), core::filesha1(abspath("../f"))]',
      ),
    ),
    read: ['a', 'b', 'c', 'd', 'e', 'f'],
    unread: ['g'],
  },
  'a file that an input names, through two modules': {
    files: {
      ...code(
        'variable "name" {}\nmodule "a" {\n  source = "../a"\n  dir = "${path.module}/../data"\n  name = upper(var.name)\n}',
        'name = "one"',
      ),
      'a/main.tf': `variable "dir" {}\nvariable "name" {}\n${out('file("${var.dir}/${lower(var.name)}.txt")')}\n`,
    },
    read: ['data/one.txt'],
    unread: ['data/two.txt'],
  },
  'a file that a default, a var file or an argument names': {
    files: {
      'unit/terragrunt.hcl': withTerraform(
        'extra_arguments "v" {\n    commands = ["plan"]\n    arguments = ["-var", "c=three"]\n    env_vars = { TF_VAR_d = "four" }\n  }',
      ),
      'unit/terraform.tfvars': 'b = "two"\n',
      'module/main.tf': `variable "a" { default = "one" }\nvariable "b" {}\nvariable "c" {}\nvariable "d" {}\n${out('[for n in [var.a, var.b, var.c, var.d] : file("../data/${n}")]')}\n`,
    },
    read: ['data/one', 'data/two', 'data/three', 'data/four'],
    unread: ['data/five'],
  },
  'files by for_each, with optional attributes': {
    files: code(
      `variable "roles" { type = map(object({ policy = optional(string), trust = optional(string, "t") })) }\n${resource('for_each = var.roles\n  input = [each.value.policy == null ? "" : file("../p/${each.value.policy}"), file("../p/${each.value.trust}-${each.key}")]')}`,
      'roles = { a = { policy = "x" }, b = {} }',
    ),
    read: ['p/x', 'p/t-a', 'p/t-b'],
    unread: ['p/y', 'p/t-c'],
  },
  'a fileset': {
    files: code(
      resource(
        'for_each = fileset("${path.module}/../p", "*.json")\n  input = file("${path.module}/../p/${each.value}")',
      ),
    ),
    read: ['p/new.json'],
    unread: ['p/a.txt', 'p/deep/a.json'],
  },
  'a fileset that starts above its directory': {
    files: code(out('fileset(path.module, "../p/**/*.{yml,yaml}")')),
    read: ['p/a.yml', 'p/deep/er/a.yaml'],
    unread: ['p/a.txt', 'a.yml'],
  },
  'a path with a part that only the apply knows': {
    files: code(`${resource('input = 1')}\n${out('file("${path.module}/../p/${terraform_data.r.id}.json")')}`),
    read: ['p/a.json', 'p/deep/b.json'],
    unread: ['p/a.txt', 'q/a.json'],
    reason: 'may read @/p/a.json through @/module: a path cannot be fully evaluated',
  },
  'files that a decoded file names': {
    files: {
      ...inputs('x = [for f in local.c.files : file("../${f}")]', 'locals { c = yamldecode(file("../c.yaml")) }'),
      'c.yaml': '\uFEFFfiles:\r\n  - a.txt\r\n  - b.txt\r\n',
    },
    read: ['a.txt', 'b.txt', 'c.yaml'],
    unread: ['d.txt'],
  },
  'a file that a template reads': {
    files: {
      ...inputs('x = templatefile("../t.tftpl", { n = "a" })'),
      't.tftpl': '%{ for s in [n] ~}\n${file("../${s}.txt")}\n%{ endfor }',
    },
    read: ['a.txt', 't.tftpl'],
    unread: ['b.txt'],
  },
  'a file that an included file reads, from its own directory': {
    files: {
      'common/env.hcl':
        'inputs = { x = file("a.txt"), y = file("${get_terragrunt_dir()}/../${basename(get_terragrunt_dir())}.txt") }\n',
      ...inputs('', 'include { path = "../common/env.hcl" }'),
    },
    read: ['common/a.txt', 'unit.txt'],
    unread: ['a.txt', 'common/b.txt'],
    reason: 'reads @/common/a.txt through @/common/env.hcl',
  },
  'a file that depends on which unit reads the configuration': {
    files: {
      'c.hcl': 'locals { x = file("${basename(get_original_terragrunt_dir())}.txt") }\n',
      'another/terragrunt.hcl': config('locals { c = read_terragrunt_config("../c.hcl") }'),
      ...inputs('', 'locals { c = read_terragrunt_config("../c.hcl") }'),
    },
    read: ['unit.txt'],
    unread: ['another.txt'],
  },
  'optional files that are not there yet': {
    files: inputs(
      'a = try(file("../a.txt"), file("../b.txt"), "")\n  c = fileexists("../c.txt") ? file("../c.txt") : ""',
      'locals { d = read_terragrunt_config("../d.hcl", {}) }',
    ),
    absent: true,
    read: ['a.txt', 'c.txt', 'd.hcl'],
    unread: ['e.txt'],
  },
  'the branch that a condition takes': {
    files: inputs(
      'x = file(local.e == "dev" ? "../a" : local.e == "prod" ? "../b" : "../c")',
      'locals { e = get_env("NOT_SET", "dev") }',
    ),
    read: ['a'],
    unread: ['b', 'c'],
  },
  'both branches of a condition that cannot be evaluated': {
    files: inputs('x = file(run_cmd("true") == "" ? "../a" : "../b")'),
    read: ['a', 'b'],
    unread: ['c'],
  },
  'var files': {
    files: {
      'unit/terragrunt.hcl':
        withTerraform(
          'extra_arguments "v" {\n    commands = ["plan"]\n    required_var_files = ["${get_terragrunt_dir()}/../a.tfvars"]\n    optional_var_files = ["${get_repo_root()}/@/b.tfvars"]\n    arguments = ["-var-file=${get_repo_root()}/@/c.tfvars", "-var-file", "../d.tfvars", "-backend-config=${get_repo_root()}/@/e.hcl"]\n  }',
        ) + 'inputs = jsondecode(read_tfvars_file("../f.tfvars"))\n',
    },
    read: ['a.tfvars', 'b.tfvars', 'c.tfvars', 'd.tfvars', 'e.hcl', 'f.tfvars'],
    unread: ['g.tfvars'],
  },
  'var files in the TF_CLI_ARGS of extra arguments': {
    files: {
      'unit/terragrunt.hcl': withTerraform(
        'extra_arguments "v" {\n    commands = ["apply"]\n    env_vars = { TF_CLI_ARGS_apply = "-var-file \'../a b.tfvars\'" }\n  }',
      ),
    },
    read: ['a b.tfvars'],
    unread: ['b.tfvars'],
  },
  'scripts of hooks and run_cmd': {
    files: {
      'unit/terragrunt.hcl':
        withTerraform(
          'before_hook "a" {\n    commands = ["plan"]\n    execute = ["bash", "-c", "cd ${get_repo_root()} && ./@/s/a.sh --conf=@/s/b.conf"]\n  }\n  after_hook "c" {\n    commands = ["apply"]\n    execute = ["python3", "c.py"]\n    working_dir = "${get_repo_root()}/@"\n  }',
        ) +
        'inputs = { d = run_cmd("--terragrunt-quiet", "cat", "../s/d e.txt"), top = run_cmd("git", "-C", get_repo_root(), "status") }\n',
    },
    read: ['s/a.sh', 's/b.conf', 'c.py', 's/d e.txt'],
    unread: ['s/z.sh', 'z.py'],
    reason: 'runs @/s/a.sh',
  },
  'what providers and provisioners read': {
    files: code(
      'data "archive_file" "z" {\n  source_dir = "${path.module}/../src"\n  output_path = "${path.module}/z.zip"\n}\n' +
        'data "external" "e" { program = ["python3", "${path.module}/../e.py"] }\n' +
        'resource "helm_release" "h" { chart = "../chart" }\n' +
        'resource "local_file" "w" { filename = "${path.module}/../written.txt" }\n' +
        resource(
          'input = filesha256(data.archive_file.z.output_path)\n  provisioner "local-exec" { command = "sh ${path.module}/../p.sh > /dev/null" }',
        ),
    ),
    read: ['src/deep/a.js', 'e.py', 'chart/Chart.yaml', 'p.sh'],
    unread: ['written.txt', 'other.py'],
  },
  'a path that an input hands to a provider': {
    files: code(
      'variable "root" {}\nresource "aws_s3_object" "o" { source = "${var.root}/a.txt" }',
      'root = "${get_repo_root()}/@"',
    ),
    read: ['a.txt'],
    unread: ['b.txt'],
  },
  'a path that is handed to a fetched module': {
    files: {
      'unit/terragrunt.hcl':
        'terraform { source = "git::https://example.invalid/m.git//x?ref=v1" }\ninputs = { code = "${get_repo_root()}/@/src", root = get_repo_root() }\n',
    },
    read: ['src/a.js'],
    unread: ['a.js', 'module/main.tf'],
  },
  'a path that a module returns': {
    files: {
      ...code(`module "a" { source = "../a" }\n${out('file(module.a.where)')}`),
      'a/main.tf': 'output "where" { value = "${path.module}/../x.txt" }\n',
    },
    read: ['x.txt'],
    unread: ['y.txt'],
  },
  'the targets of links': {
    files: {
      'unit/a.auto.tfvars': { link: '../shared/a.tfvars' },
      'module/versions.tf': { link: '../hop.tf' },
      'hop.tf': { link: 'shared/versions.tf' },
      current: { link: 'v1' },
      loop: { link: 'loop' },
      ...inputs('x = file("../current/x.txt")\n  y = fileexists("../loop/y")'),
    },
    read: ['shared/a.tfvars', 'shared/versions.tf', 'v1/x.txt'],
    unread: ['shared/b.tfvars', 'v1/y.txt'],
  },
  'what a glob or an unknown part finds behind a link': {
    files: {
      'p/linked': { link: '../real' },
      'q/linked': { link: '../other' },
      ...inputs(
        'x = [for f in fileset("../p", "**/*.{yml,json}") : file("../p/${f}")]\n  y = file("../q/${run_cmd("true")}/a.txt")',
      ),
    },
    read: ['real/a.yml', 'real/deep/b.json', 'other/a.txt'],
    unread: ['real/a.txt', 'p/a.txt', 'other/b.txt'],
  },
  'files that are only named like state': {
    files: inputs('x = file("../iam.tfstate.json")'),
    read: ['iam.tfstate.json', 'module/s3.tfstate.tf'],
    unread: ['unit/terraform.tfstate.backup'],
  },
  'scripts that a shell finds from the output of a command, and a script that stands for the binary': {
    files: {
      'unit/terragrunt.hcl': `terraform_binary = "\${get_repo_root()}/@/tofu.sh"\n${withTerraform(
        'before_hook "a" {\n    commands = ["plan"]\n    execute = ["sh", "-c", "$(git rev-parse --show-toplevel)/@/a.sh; cd `git rev-parse --show-toplevel` && @/b.sh"]\n  }',
      )}`,
    },
    read: ['a.sh', 'b.sh', 'tofu.sh'],
    unread: ['c.sh'],
  },
  'code that a generate attribute takes from another file': {
    files: {
      'c.hcl':
        'generate "g" {\n  path = "g.tf"\n  if_exists = "overwrite"\n  contents = "module \\"a\\" { source = \\"../a\\" }"\n}\n',
      ...inputs('', 'generate = read_terragrunt_config("../c.hcl").generate'),
    },
    read: ['a/main.tf'],
    unread: ['b/main.tf'],
  },
  'the data source of a check': {
    files: code('check "c" {\n  data "local_file" "f" { filename = "${path.module}/../a.txt" }\n}'),
    read: ['a.txt'],
    unread: ['b.txt'],
  },
  'a module behind a link': {
    files: { 'unit/terragrunt.hcl': config('', '@/alias'), alias: { link: 'real' }, 'real/main.tf': OUT },
    read: ['real/more.tf'],
    unread: ['module/main.tf'],
  },
  'a configuration in JSON': {
    files: {
      'unit/terragrunt.hcl': null,
      'unit/terragrunt.hcl.json': JSON.stringify({
        include: { s: { path: '../s.hcl' } },
        terraform: { source: '../a' },
        inputs: { x: '${file("../x.txt")}' },
      }),
    },
    read: ['a/main.tf', 'x.txt', 's.hcl'],
    unread: ['module/main.tf'],
  },
  'files as Windows saves them, with spaces and accents': {
    files: {
      'unit/terragrunt.hcl':
        `\uFEFF${config('inputs = { é = "ü 😀", x = file("../données d\\u00e9v/a b.txt") }', '@/mó dule')}`.replaceAll(
          '\n',
          '\r\n',
        ),
    },
    read: ['mó dule/main.tf', 'données dév/a b.txt'],
    unread: ['données dév/a.txt'],
  },
  'paths that are made with range, regular expressions and a var file': {
    files: {
      ...inputs(
        `a = [for n in range(2) : file(format("../parts/%02d.txt", n + 1))]
  b = file("../\${regexall("[a-z]+", basename(get_terragrunt_dir()))[0]}.txt")
  c = file(jsondecode(read_tfvars_file("../paths.tfvars")).policy)`,
      ),
      'paths.tfvars': 'policy = "../policy.txt"\n',
    },
    read: ['parts/02.txt', 'unit.txt', 'policy.txt'],
    unread: ['README.md', 'parts/03.txt'],
  },
  'HCL that the grammar stumbles over': {
    files: code(`locals {\n  n = 1e3\n  m = [for k in ["a"] : {\n    x = k\n    (k) = file("../a.txt")\n  }]\n}`),
    read: ['a.txt'],
    unread: ['b.txt'],
  },
  'what it marks as read, and what terragrunt.reads names': {
    files: inputs('', 'locals { a = mark_as_read("${get_repo_root()}/@/a.txt") }'),
    declared: ['@/release.txt', '@/charts', '@/keys/*.pem'],
    read: ['a.txt', 'release.txt', 'charts/deep/a', 'keys/a.pem'],
    unread: ['keys/a.txt'],
  },
};

/** The files of a case before any change, by their paths in the repository. */
export function filesOf({ files, read, unread, absent }, folder) {
  const all = {
    ...Object.fromEntries(absent ? [] : [...read, ...unread].map((name) => [name, '\n'])),
    'unit/terragrunt.hcl': config(''),
    'module/main.tf': OUT,
    ...files,
  };
  const placed = (content) => (typeof content === 'string' ? content.replaceAll('@', folder) : content);
  return Object.fromEntries(Object.entries(all).map(([name, content]) => [`${folder}/${name}`, placed(content)]));
}
