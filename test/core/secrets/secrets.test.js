import fc from 'fast-check';
import { parseOutputs } from '../../../src/core/plan/outputs.js';
import { parsePlan } from '../../../src/core/plan/plan.js';
import { Secrets } from '../../../src/core/secrets/secrets.js';
import { BINARIES, changesOf, planOf, recorded, update } from '../../support/plans.js';

const HIDDEN = '(sensitive)';
const base64 = (text) => Buffer.from(text).toString('base64');

function knowing(...values) {
  const secrets = new Secrets();
  secrets.add(values);
  return secrets;
}

describe.each(BINARIES)('%s', (binary) => {
  test('a plan gives its old and new secrets, and those of its outputs', () => {
    const secrets = new Secrets();
    secrets.addPlan(parsePlan(recorded(binary, 'plan')));
    expect(secrets.redact('old-hunter2-pass new-hunter2-pass output-only-key core')).toBe(
      `${HIDDEN} `.repeat(3) + 'core',
    );
  });

  test.each([
    ['state', (secrets, text) => secrets.addState(text)],
    ['stored', (secrets, text) => secrets.addState(text)],
    ['outputs', (secrets, text) => secrets.addOutputs(parseOutputs(text))],
  ])('%s gives its secrets', (name, add) => {
    const secrets = new Secrets();
    add(secrets, recorded(binary, name));
    expect(secrets.redact('new-hunter2-pass output-only-key core')).toBe(`${HIDDEN} ${HIDDEN} core`);
  });
});

test('a stored state gives the attributes that it marks', () => {
  const steps = [
    { type: 'get_attr', value: 'input' },
    { type: 'index', value: { value: 'key', type: 'string' } },
  ];
  const attributes = { input: { value: { key: 'marked-one', other: 'plain-one' }, type: ['map', 'string'] } };
  const secrets = new Secrets();
  secrets.addState(JSON.stringify({ resources: [{ instances: [{ attributes, sensitive_attributes: [steps] }] }] }));
  expect(secrets.redact('marked-one plain-one')).toBe(`${HIDDEN} plain-one`);
});

test.each([
  ['JSON', 'a"b\\c<d>', String.raw`a\"b\\c<d>`],
  ["Go's JSON", 'a"b&c<d>', String.raw`a\"b\u0026c\u003cd\u003e`],
  ['JSON in JSON', 'quo"ted!', String.raw`quo\\\"ted!`],
  ['ASCII JSON', 'clé-privée', String.raw`cl\u00e9-priv\u00e9e`],
  ['HCL', 'a${b}%{c}', 'a$${b}%%{c}'],
  ['a query', 'p@ss w/rd!', 'p%40ss+w%2Frd%21'],
  ['a URL', 'p@ss w/rd!', 'p%40ss%20w%2Frd!'],
  ['base64', 'hunter2', 'aHVudGVyMg=='],
  ['one of its lines', 'first line\r\n  second line\r\n', 'second line'],
  ['a wrapped message', 'correct horse battery', 'correct horse\n│ battery'],
  ['a leaf', { db: [{ pass: 'leaf-value' }] }, 'leaf-value'],
  ['a leaf of JSON in a string', '{"pass":"leaf-value"}', 'leaf-value'],
  ['a number', 123456789, '123456789'],
])('removes a secret spelt as %s', (_, secret, spelling) => {
  expect(knowing(secret).redact(`see ${spelling} here`)).toBe(`see ${HIDDEN} here`);
});

test('removes secrets that overlap, whole', () => {
  expect(knowing('abcdefgh', 'efghijkl', 'abcdef').redact('<abcdefghijkl>')).toBe(`<${HIDDEN}>`);
});

test.each([
  [1, '1', '*'],
  [1, 'pin = 1', 'pin = *'],
  [1, '~ pin = 1 -> 2', '~ pin = * -> 2'],
  [1, '{"pin":"1","b":1}', '{"pin":"*","b":*}'],
  [1, 'Resources: 1 added, on main.tf line 1, 10.0.0.1', null],
  [1, 'on main.tf:1, at 12:01:1', null],
  [true, 'flag = true', 'flag = *'],
  [true, 'It is true that', null],
  ['4821', 'The PIN 4821 is wrong: pin4821', 'The PIN * is wrong: pin*'],
  ['4821', 'account 1148213', null],
  ['prod', 'production reproduces', null],
  ['prod', 'a\\nprod \x1b[1mprod', 'a\\n* \x1b[1m*'],
  ['', 'a = ""', null],
  [' ', 'a = " "', null],
  [null, 'a = null', null],
])('the short secret %j in %j', (secret, text, expected) => {
  expect(knowing(secret).redact(text)).toBe(expected?.replaceAll('*', HIDDEN) ?? text);
});

test.each([
  ['git::https://me:s3cr3t@host/x.git', 'git::https://*@host/x.git'],
  ['https://ghp_token@github.com/x', 'https://*@github.com/x'],
  ['postgres://me:p@ss@db:5432/x', 'postgres://*@db:5432/x'],
  ['postgres://me:pa/ss@db/x', 'postgres://*@db/x'],
  ['redis://:s3cr3t@cache', 'redis://*@cache'],
  ['https://host/x?ref=v1&X-Amz-Signature=abc&sig=def', 'https://host/x?ref=v1&X-Amz-Signature=*&sig=*'],
  ['ssh://git@host/x https://host:8080/a@b https://host/@scope', null],
])('credentials in %s', (text, expected) => {
  expect(new Secrets().redact(text)).toBe(expected?.replaceAll('*', HIDDEN) ?? text);
});

test('the environment gives what redact matches, credentials, and the passwords of URLs', () => {
  const secrets = new Secrets(['*password*', 'pin']);
  const secret = { TF_VAR_DB_PASSWORD: 'value-a', TF_VAR_pin: 'value-b', AWS_SECRET_ACCESS_KEY: 'value-c' };
  secrets.addEnv({ ...secret, TF_TOKEN_example_com: 'value-d', HTTPS_PROXY: 'http://me:value%2De@proxy' });
  secrets.addEnv({ GOOGLE_CREDENTIALS: '{"project_id":"plain-a","private_key":"value-f"}', UNSET: undefined });
  secrets.addEnv({ TF_VAR_secret_name: 'plain-b', AWS_WEB_IDENTITY_TOKEN_FILE: 'plain-c', NO_TOKEN: 'true' });
  expect(secrets.redact('value-a value-b value-c value-d value-e value-f')).not.toContain('value');
  expect(secrets.redact('plain-a plain-b plain-c = true')).toBe('plain-a plain-b plain-c = true');
});

test.each([
  ['db_password', 'hunter22'],
  ['dbPassword', 'hunter22'],
  ['DB_PASS', 'hunter22'],
  ['github_token_ci', 'hunter22'],
  ['secrets', '{"db":"hunter22","db_name":"plain"}'],
  ['api_keys', '["hunter22"]'],
  ['database', '{"host":"plain","password":"hunter22"}'],
])('TF_VAR_%s is named like a credential', (name, value) => {
  const secrets = new Secrets();
  secrets.addEnv({ [`TF_VAR_${name}`]: value, TF_VAR_token_ttl: 'plain', TF_VAR_use_token: 'plain' });
  expect(secrets.redact('hunter22 plain')).toBe(`${HIDDEN} plain`);
});

test('an input is a credential where its name ends with the word, and its value can be one', () => {
  const secrets = new Secrets();
  secrets.addVariables({ admin_password: 'value-a', db: [{ client_secret_b64: 'value-b', size: 'plain-a' }] });
  secrets.addVariables({ secret_store: 'plain-b', secrets: ['plain-c'], secret: 'arn:aws:x', token: 'required' });
  expect(secrets.redact('value-a value-b')).not.toContain('value');
  const shown = 'plain-a plain-b plain-c arn:aws:x required';
  expect(secrets.redact(shown)).toBe(shown);
});

test('an input that only looks like a credential does not hide its value everywhere', () => {
  const secrets = new Secrets();
  const inputs = {
    key_name: 'deploy',
    token_ttl: '1h30m',
    existing_secret: 'postgres',
    imagePullSecret: 'registry',
    creation_token: 'shared',
    encryption_key: 'alias/aws/s3',
    master_key: 'projects/shop/locations/eu/keyRings/a/cryptoKeys/b',
  };
  secrets.addVariables({ ...inputs, bucket: { default_tags: { Secret: 'prod' } } });
  const shown = `${Object.values(inputs).join(' ')} prod`;
  expect(secrets.redact(shown)).toBe(shown);
});

test('a backend gives its credentials, and not its address', () => {
  const secrets = new Secrets();
  secrets.addBackend({ key: 'plain-a', kms_key_id: 'plain-b', skip_credentials_validation: 'true' });
  secrets.addBackend({ secret_key: 'value-a', role: [{ web_identity_token: 'value-b' }] });
  secrets.addBackend({ conn_str: 'host=db password=value-c', address: 'https://me:value-d@host' });
  expect(secrets.redact('value-a value-b value-c value-d')).not.toContain('value');
  expect(secrets.redact('plain-a plain-b = true')).toBe('plain-a plain-b = true');
});

test('a plan gives the variables that redact matches, or that the caller names', () => {
  const secrets = new Secrets(['*_key']);
  const variables = { api_key: { value: 'value-a' }, named: { value: ['value-b'] }, other: { value: 'plain' } };
  secrets.addPlan(planOf({ variables }), ['named']);
  expect(secrets.redact('value-a value-b plain')).toBe(`${HIDDEN} ${HIDDEN} plain`);
});

test.each([
  ['old-secret', 'new-secret'],
  [
    ['old-secret', 'plain'],
    ['plain', 'new-secret'],
  ],
  ['db:old-secret/x', 'db:new-secret/x'],
  ['a\npass=old-secret\nb', 'c\npass=new-secret\nb'],
  ['{"a":1,"pass":"old-secret"}', '{"a":2,"pass":"new-secret"}'],
])('what an unmarked secret replaces is secret too: %j', (before, after) => {
  const plan = update({ input: before, output: before }, { input: after }, { after_unknown: { output: true } });
  expect(JSON.stringify(changesOf(plan, { secrets: knowing('new-secret') }))).not.toContain('-secret');
});

describe('properties', () => {
  const options = { seed: 20, numRuns: 300 };
  const text = fc.string({ unit: fc.constantFrom(...'ab1 \n"\\/&<%${é😀') });
  // The mark is in no other text, so any leak shows.
  const secret = fc.array(text, { minLength: 2, maxLength: 4 }).map((parts) => parts.join('QZXJKW'));
  const spell = fc.constantFrom(String, JSON.stringify, encodeURIComponent, (it) => JSON.stringify(JSON.stringify(it)));

  test('no spelling of a secret survives in any text', () => {
    const property = fc.property(secret, spell, text, text, (value, encode, head, tail) => {
      expect(knowing(value).redact(head + encode(value) + tail)).not.toContain('QZX');
    });
    fc.assert(property, options);
  });

  test('a secret inside a longer base64 text cannot be decoded', () => {
    const property = fc.property(secret, text, text, (value, head, tail) => {
      const pieces = knowing(value)
        .redact(base64(head + value + tail))
        .split(HIDDEN);
      const decoded = pieces.flatMap((piece) => [0, 1, 2, 3].map((from) => Buffer.from(piece.slice(from), 'base64')));
      expect(decoded.join()).not.toContain('QZX');
    });
    fc.assert(property, options);
  });

  test('text without a secret stays as it is', () => {
    const property = fc.property(text, (other) => {
      expect(knowing('QZXJKW', 'two QZXJKW\nlines').redact(other)).toBe(other);
    });
    fc.assert(property, options);
  });

  test('no description of a plan holds a secret, wherever it recurs and however long the value', () => {
    const padding = fc.nat(300).map((length) => '-'.repeat(length));
    const shape = fc.constantFrom(
      (it) => it,
      (it) => ({ [it]: 1 }),
      (it) => [{ deep: [it] }],
      (it) => JSON.stringify({ [it]: it }),
      (it) => `one\n${it}\ntwo`,
    );
    const property = fc.property(secret, padding, shape, shape, (value, pad, was, is) => {
      const change = { actions: ['update'], before: { x: was(pad + value) }, after: { x: is(`${pad}${value}!`) } };
      const address = `a.b[${JSON.stringify(value)}]`;
      const resource_changes = [{ address, previous_address: `module.m${address}`, change }];
      const plan = planOf({ resource_changes, output_changes: { o: change } });
      expect(JSON.stringify(changesOf(plan, { secrets: knowing(value) }))).not.toContain('QZ');
    });
    fc.assert(property, options);
  });
});
