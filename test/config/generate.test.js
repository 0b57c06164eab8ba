import fc from 'fast-check';
import { portableGlob, resolveSettings } from '../../src/config/generate.js';
import { parseConfig } from '../../src/config/load.js';
import { matcher } from '../../src/core/units/glob.js';

const parsed = (yaml) => parseConfig(`generate:\n${yaml.replace(/^/gm, '  ')}\n`, 'terragucci.yml').generate;
const S3 = 'backend: { s3: { bucket: all, region: eu-west-1 } }';

test.each([
  ['backend: { s3: {} }', ':2: generate.backend.s3.bucket: this key is required'],
  ['backend: { s3: { bucket: 7 } }', 'generate.backend.s3.bucket: expected string. Put it in quotes'],
  ['backend: { local: { path: "" } }', 'generate.backend.local.path: this key is empty'],
  ['backend: { azurerm: { container_name: c } }', 'storage_account_name: this key is required'],
  ['backend: { s4: { bucket: b } }', 'unknown key. The nearest one is generate.backend.s3'],
  ['backend: { s3: { bucket: b }, local: { path: p } }', 'expected one backend, not s3 and local'],
  ['backend: { s3: { bucket: b, key: one } }', 'generate.backend.s3.key: all these units would share one state'],
  ['backend: { s3: { bucket: b, key: "${path}" } }', 'a value is text, not HCL'],
  ['backend: { s3: { bucket: b, key: "_ephemeral/{path}" } }', 'kept for ephemeral copies'],
  [`${S3}\nroots:\n  live/*: { backend: { s3: { key: one } } }`, ':4: generate.roots.live/*.backend.s3.key: all these'],
  [`${S3}\nroots:\n  live/*: { backend: { local: {} } }`, 'live/*.backend.local.path: this key is required'],
  [`${S3}\nroots:\n  live/!(a): {}`, ':4: generate.roots.live/!(a): Terragrunt cannot match this glob'],
  ['roots:\n  a: { backend: { s3: { bucket: b } } }', 'the other units need a backend too'],
  ['roots:\n  a: { roots: {} }', 'generate.roots.a.roots: unknown key'],
  ['providers: { "a b": {} }', 'expected a name'],
])('%j is refused', (yaml, message) => {
  expect(() => parsed(yaml)).toThrow(message);
});

test('every part may be empty', () => {
  const generate = parsed('backend: {}\nproviders: {}\nrequired_version: ""\nroots: {}');
  expect(resolveSettings(generate)).toEqual({ backend: null, providers: {}, requiredVersion: '' });
});

test('a number that YAML would alter stays as it was typed', () => {
  const generate = parsed('required_version: 1.10\nproviders: { aws: { version: 5, ids: [012345678901], tries: 3 } }');
  expect(resolveSettings(generate)).toMatchObject({
    requiredVersion: '1.10',
    providers: { aws: { version: '5', ids: ['012345678901'], tries: 3 } },
  });
});

describe('an override', () => {
  const usual = `${S3}
required_version: ">= 1.6"
providers:
  aws: { version: "~> 6.0", region: a, default_tags: { tags: { team: x, tier: y } }, aliases: { us: { region: u } } }
  local: { version: "2.5.3" }`;
  const under = (override) => {
    const generate = parsed(`${usual}\nroots:\n  a: ${override}`);
    return resolveSettings(generate, generate.roots.a);
  };

  test('merges at any depth, and null takes out', () => {
    const aws = '{ region: b, default_tags: { tags: { tier: null, env: p } }, aliases: { us: { profile: p } } }';
    expect(under(`{ backend: { s3: { bucket: own } }, providers: { local: null, aws: ${aws} } }`)).toEqual({
      backend: { type: 's3', settings: { bucket: 'own', region: 'eu-west-1' } },
      requiredVersion: '>= 1.6',
      providers: {
        aws: {
          version: '~> 6.0',
          region: 'b',
          default_tags: { tags: { team: 'x', env: 'p' } },
          aliases: { us: { region: 'u', profile: 'p' } },
        },
      },
    });
  });

  test('replaces a backend of another type', () => {
    expect(under('{ backend: { local: { path: p } }, required_version: "" }')).toMatchObject({ requiredVersion: '' });
    expect(under('{ backend: { local: { path: p } } }').backend).toEqual({ type: 'local', settings: { path: 'p' } });
  });

  test('may list the configurations of a provider', () => {
    const { aws } = under('{ providers: { aws: [{ region: b }, { alias: eu, region: e }] } }').providers;
    expect(aws.region).toBe('b');
    expect(aws.aliases).toEqual({ us: { region: 'u' }, eu: { region: 'e' } });
  });
});

test('a glob matches the same paths in terragucci.hcl as elsewhere, or is refused', () => {
  const names = ['a', 'b', 'ab', '.a', 'a.b', 'é', 'a b', '(a)', 'a+', '.terragrunt-stack'];
  const signs = ['*', '*', '**', '?', '{a,b}', '{,a}', '[a-b]', '[^a]', '@(a|b)', '+(a)', '!(a)'];
  const part = fc.array(fc.constantFrom(...names, ...signs), { minLength: 1, maxLength: 2 }).map((all) => all.join(''));
  const joined = (each) => fc.array(each, { minLength: 1, maxLength: 3 }).map((all) => all.join('/'));
  const glob = fc.tuple(fc.constantFrom('', '', '', '!', './'), joined(part)).map((all) => all.join(''));
  const paths = fc.array(joined(fc.constantFrom(...names)), { minLength: 30, maxLength: 30 });
  let compared = 0;
  const holds = (typed, units) => {
    const portable = portableGlob(typed);
    if (portable === null) return;
    compared++;
    expect(portable.regex ?? '').not.toMatch(/\(\?[=!<]/);
    const matches = (unit) =>
      portable.kind === 'path' ? unit === portable.path : new RegExp(portable.regex).test(unit) !== portable.negated;
    expect(units.filter(matches)).toEqual(units.filter(matcher([typed])));
  };
  const { SEED = 6, RUNS = 500 } = process.env;
  fc.assert(fc.property(glob, paths, holds), { seed: Number(SEED), numRuns: Number(RUNS) });
  expect(compared).toBeGreaterThan(300);
});
