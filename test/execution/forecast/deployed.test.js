// Forecasts of units that have a state already. The estate is deployed once and previewed once.
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { BOX, unit } from '../../support/hcl.js';
import { serve } from '../../support/oidc.js';
import { migration, own, resource } from '../../workflow/migrations/estate.js';
import { live } from '../driver/drive.js';
import { engine, EngineRepo } from '../engine/rig.js';

const ID = 'dependency.net.outputs.id';
const reader = (value, options) => unit(value, { reads: ['net'], ...options });

const NET = `variable "value" {}
resource "terraform_data" "net" { triggers_replace = var.value }
output "id" { value = terraform_data.net.id }
output "word" {
  value     = sha1(terraform_data.net.id)
  sensitive = true
}
`;
const HOLDER = 'resource "terraform_data" "holder" { triggers_replace = var.value }\noutput "id" { value = 1 }\n';

let repo, run, states;
const requests = [];
const stateFiles = () =>
  fs
    .readdirSync(repo.env.STATES, { recursive: true })
    .filter((name) => name.includes('.'))
    .map((name) => [name, fs.readFileSync(path.join(repo.env.STATES, name), 'utf8')]);
const changesOf = (name) => {
  const { forecast, cause } = run.root(name);
  return forecast?.resources.map(({ address, action }) => `${action} ${address}`) ?? cause;
};

beforeAll(async () => {
  const server = await serve(async (request, response) => {
    await buffer(request);
    requests.push(request.method);
    response.writeHead(404).end();
  });
  const settings = `address = "${server}/edge"`;
  repo = new EngineRepo({
    'terragucci.yml': `redact: [dsn]
env:
  live/net: { STAGE: network }
projects: [{ path: roots/edge }, { path: roots/dns }]
steps:
  - { before: plan, run: 'echo "$TERRAGUCCI_ROOT $(env | grep -c TF_VAR_)" >>"$STATES.log"' }
`,
    'modules/net/main.tf': NET,
    'modules/named/main.tf': `${BOX}variable "dsn" {}\nresource "terraform_data" "named" { input = var.dsn }\n`,
    'roots/edge/main.tf': `terraform {\n backend "http" {\n ${settings}\n lock_address = "${server}/lock"\n }\n}\n${BOX}`,
    'roots/dns/main.tf': `terraform {\n backend "local" {}\n}
data "terraform_remote_state" "edge" {\n backend = "http"\n config = { ${settings} }\n}
resource "terraform_data" "record" { input = data.terraform_remote_state.edge.outputs.id }\n`,
    ...own('from', resource('moving')),
    ...own('to', HOLDER),
    ...live({
      net: unit('"1"', { module: 'net' }),
      literal: unit('"open-sesame"'),
      below: unit('"${dependency.literal.outputs.value}!"', { reads: ['literal'] }),
      named: reader('1', { module: 'named', inputs: `dsn = "abracadabra@\${${ID}}"` }),
      plain: unit('"no-secret"'),
    }),
  }).deploy();
  states = stateFiles();
  repo.commit({
    ...own('from', ''),
    ...own('to', HOLDER + resource('moving'), { value: ID, reads: ['net'] }),
    ...migration('m', { from: 'live/from', to: 'live/to', addresses: ['terraform_data.moving'] }),
    ...live({
      net: unit('"2"', { module: 'net' }),
      literal: reader('dependency.net.outputs.word'),
      plain: reader(ID),
      after: unit('dependency.to.outputs.id', { reads: ['to'] }),
      engine: reader(ID, { extra: engine() }),
    }),
  });
  repo.env.TG_DOWNLOAD_DIR = path.join(repo.home, 'downloads');
  run = await repo.cli('plan', '--all', '--json');
}, 300_000);

test('the old value is hidden where an unknown secret takes its place, and down the chain', () => {
  for (const name of ['literal', 'below']) expect(changesOf(`live/${name}`)).toEqual(['update terraform_data.box']);
  expect(changesOf('live/named')).toEqual(['update terraform_data.named']);
  expect(run.text).not.toMatch(/open-sesame|abracadabra/);
  expect(JSON.stringify(run.root('live/plain').forecast)).toContain('no-secret');
});

test('a unit with an engine is forecast through it', () => {
  expect(changesOf('live/engine')).toEqual(['create terraform_data.box']);
  expect(repo.commands('live/engine')).toContain('plan');
  expect(JSON.stringify(repo.runs('live/engine'))).not.toMatch(/unknown[\da-f]{24}/);
});

test('a reader of an http state is forecast', () => {
  expect(changesOf('roots/dns')).toEqual(['create terraform_data.record']);
});

test('a unit that a migration changes is not forecast on its old state, and neither is its reader', () => {
  expect(run.root('live/to')).toMatchObject({ status: 'failed', forecast: null });
  expect(changesOf('live/after')).toContain('There is no forecast, since live/to has none.');
});

test('a step before the plan runs once for each forecast, and gets no input', () => {
  const lines = fs.readFileSync(`${repo.env.STATES}.log`, 'utf8').trim().split('\n');
  const forecast = run.report.roots.filter((root) => root.forecast).map((root) => `${root.path} 0`);
  expect(lines.filter((line) => forecast.includes(line)).sort()).toEqual(forecast.sort());
});

test('no state is written or locked', () => {
  expect(stateFiles()).toEqual(states);
  expect([...new Set(requests)]).toEqual(['GET']);
});
