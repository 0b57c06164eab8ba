import { satisfiesPin, constraintPin, whyUnsatisfiable, pinOf } from '../../src/toolchain/versions/pin.js';
import { pinResolverFrom } from '../../src/toolchain/versions/resolve.js';
import { VERSION_FILES } from '../../src/toolchain/versions/version-files.js';

const brief = (pin) => pin && (pin.version ?? pin.text ?? pin.cause);
const briefs = (pins) => Object.fromEntries(Object.entries(pins).map(([tool, pin]) => [tool, brief(pin)]));

test.each([
  ['.opentofu-version', '1.9.1', { tofu: '1.9.1' }],
  ['.opentofu-version', '# why\r\n\r\n v1.12.0-rc1 # soon\r\n', { tofu: '1.12.0-rc1' }],
  ['.opentofu-version', '\n', {}],
  ['.opentofu-version', '1.9.1\n1.10.0\n', { tofu: '"1.9.1 1.10.0" is not a release' }],
  ['.terraform-version', '= 1.14.2\n', { terraform: '1.14.2' }],
  ['.terragrunt-version', '1.1.3\n', { terragrunt: '1.1.3' }],
  [
    '.tool-versions',
    'nodejs 20.0.0\r\n# terraform 1.14.0\r\nopentofu\t1.9.1 1.10.0 # both\r\nterraform-docs 0.1.0\r\nterragrunt v1.0.6',
    { tofu: '1.9.1', terragrunt: '1.0.6' },
  ],
  ['.tool-versions', '# Ours.\ropentofu 1.9.1\rterragrunt 1.0.6\r', { tofu: '1.9.1', terragrunt: '1.0.6' }],
  ['.tool-versions', 'opentofu\n', { tofu: '"" is not a release' }],
  ['mise.toml', '[env]\r\nterraform = "1.14.0"\r\n[tools]\r\nopentofu = \'1.9.1\' # x\r\n', { tofu: '1.9.1' }],
  ['mise.toml', 'tools.terraform = ["1.14.2", "1.15.5"]', { terraform: '1.14.2' }],
  ['mise.toml', '[tools.terragrunt]\nversion = "1.1.3"\nos = ["linux"]', { terragrunt: '1.1.3' }],
  ['mise.toml', '[tools]\n"aqua:opentofu/opentofu" = [{ version = "1.9.1" }]', { tofu: '1.9.1' }],
  ['mise.toml', '[tools]\n"ubi:opentofu/opentofu[exe=tofu]" = { prefix = "1.9" }', { tofu: '1.9' }],
  ['mise.toml', '[tools]\n"npm:terraform" = "1.0.0"\n"aqua:terraform-linters/tflint" = "1.0.0"', {}],
  ['mise.toml', '[tools]\nopentofu = 1.10', { tofu: 'opentofu has no version in quotes' }],
  ['mise.toml', '[tasks.a]\nrun = """\n[tools]\nopentofu = "1.9.1"\n"""', {}],
])('%s with %j', (name, text, pins) => {
  expect(briefs(VERSION_FILES.get(name)(text, name))).toEqual(pins);
});

test('a mise.toml that does not parse is named by its line, and its text is not shown', () => {
  const { tofu } = VERSION_FILES.get('mise.toml')('[env]\nTOKEN = hunter2\n', 'mise.toml');
  expect(whyUnsatisfiable('tofu', tofu)).toMatch(/^mise\.toml: line 2 is not valid TOML\. Mend it[a-z, ]+\.$/);
});

const RELEASES = ['1.9.0', '1.9.1', '1.10.0', '1.11.5', '2.0.0'];
test.each([
  ['1.9.1', ['1.9.1']],
  ['1.9', ['1.9.0', '1.9.1']],
  ['1.1', []],
  ['prefix:1.10', ['1.10.0']],
  ['~> 1.9.1', ['1.9.1']],
  ['~>1.10', ['1.10.0', '1.11.5']],
  ['> 1.9, <= 1.10', ['1.9.1', '1.10.0']],
  ['latest', RELEASES],
  ['system', RELEASES],
])('%s admits %j', (text, admitted) => {
  expect(RELEASES.filter((release) => satisfiesPin(pinOf(text, 'file'), release))).toEqual(admitted);
});

test.each(['min-required', 'latest:^1.9', 'ref:main', 'path:/opt/tofu', '{{vars.tofu}}', '1.9.1/../../x', '1.9.1-..'])(
  '%s is refused',
  (text) => {
    expect(whyUnsatisfiable('tofu', pinOf(text, 'file'))).toContain(`file: "${text}" is not a release`);
  },
);

test.each([
  ['1.0.6', '1.0.6'],
  [' =v1.0.6 ', '1.0.6'],
  ['= 1.1', '1.1.0'],
  ['>= 1.0, = 1.1.3', '1.1.3'],
  ['>= 1.0.6', undefined],
  ['~> 1.0.6', undefined],
  ['!= 1.0.6', undefined],
  ['', undefined],
])('the constraint %j pins %s', (constraint, version) => {
  expect(constraintPin(constraint, 'file')?.version).toBe(version);
});

describe('the unit live/a of the working directory infra', () => {
  const [ABOVE, BESIDE, BELOW] = ['', 'infra/', 'infra/live/'].map((dir) => `${dir}.opentofu-version`);
  const pinsOf = (files, settings, constraint = null) => {
    const read = (file) => files[file.replace('/repo/', '')] ?? null;
    const pinning = pinResolverFrom({ root: '/repo', dir: '/repo/infra', versions: {}, read, ...settings });
    return pinning({ path: 'live/a', configFile: 'terragrunt.hcl', constraint });
  };
  const mise = (version) => `tools.opentofu = "${version}"`;

  test.each([
    ['nothing outside the repository', { '/.opentofu-version': '1.9.1' }, {}, undefined],
    ['a file above the working directory', { [ABOVE]: '1.9.1' }, {}, '1.9.1'],
    ['the nearest file', { [BESIDE]: '1.9.1', 'infra/live/.tool-versions': 'opentofu 1.9.2' }, {}, '1.9.2'],
    ['no file that is silent', { [BESIDE]: '1.9.1', 'infra/live/mise.toml': 'tools.node = "20"' }, {}, '1.9.1'],
    ['no file of the other binary', { [BESIDE]: '1.9.1', 'infra/live/.terraform-version': '1.14.0' }, {}, '1.9.1'],
    ["the tool's own file before mise's", { [ABOVE]: '1.9.1', 'mise.toml': mise('1.9.2') }, {}, '1.9.1'],
    ["mise's before asdf's", { '.config/mise.toml': mise('1.9.2'), '.tool-versions': 'opentofu 1.9.3' }, {}, '1.9.2'],
    ['one version before a file beside it', { [BESIDE]: '1.9.1' }, { version: '1.10.0' }, '1.10.0'],
    ['a file further down before one version', { [BELOW]: '1.9.1' }, { version: '1.10.0' }, '1.9.1'],
    [
      'the first glob before any file',
      { [BELOW]: '1.9.1' },
      { versions: { 'live/*': '1.9.2', '**': '1.9.3' } },
      '1.9.2',
    ],
    ['a file where no glob matches', { [BESIDE]: '1.9.1' }, { versions: { 'live/b': '1.9.2' } }, '1.9.1'],
  ])('takes %s', (_, files, settings, version) => {
    expect(brief(pinsOf(files, settings).tofu)).toBe(version);
  });

  test('takes an exact constraint before any other pin of Terragrunt', () => {
    const [files, settings] = [{ 'infra/live/.terragrunt-version': '1.0.2' }, { terragrunt: '1.0.1' }];
    const pins = [pinsOf({}, settings), pinsOf(files, settings, '>= 1.0'), pinsOf(files, settings, '= 1.0.3')];
    expect(pins.map(({ terragrunt }) => terragrunt.version)).toEqual(['1.0.1', '1.0.2', '1.0.3']);
  });

  test.each([
    [{}, undefined],
    [{ [BESIDE]: '1.9.1', 'infra/live/.terraform-version': '1.14.0' }, 'terraform'],
    [{ '.tool-versions': 'terraform 1.14.0\nopentofu 1.9.1' }, 'tofu'],
  ])('with %j has the binary %s', (files, binary) => {
    expect(pinsOf(files).implied).toBe(binary);
  });
});
