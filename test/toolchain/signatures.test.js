import { armor, enums, readKey, reformatKey, revokeKey } from 'openpgp';
import { download, urlOf } from '../../src/toolchain/install/download.js';
import { platformOf, releaseOf } from '../../src/toolchain/install/release.js';
import { checkSignature } from '../../src/toolchain/install/signature.js';
import { releaseMirror, signer } from '../support/releases.js';
import { scratch } from '../support/repo.js';

const LIST = new TextEncoder().encode(`${'0'.repeat(64)}  program\n`);
const [made, signed, later] = ['2020-01-01', '2021-01-01', '2022-01-01'].map((day) => new Date(day));

/** `fingerprint` is the pinned one, and `publicKey` is what the maker's server answers. */
const check = (signature, { fingerprint, publicKey }, ownKeys) =>
  checkSignature(LIST, Uint8Array.from(signature), {
    maker: 'Acme',
    fingerprint,
    published: { url: 'acme.asc', read: async () => publicKey },
    ownKeys,
  });
const validBy = ({ fingerprint }) => ({ kind: 'valid', fingerprint });
const invalid = (cause) => ({ kind: 'invalid', cause: expect.stringMatching(cause) });

test.each([
  [
    'terragrunt',
    '68C80F86DF98E710C0F22E2E577774ACA847CC49',
    'https://github.com',
    '/gruntwork-io/terragrunt/releases/download/v1.2.3/terragrunt-signing-key.asc',
  ],
  ['tofu', 'E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80', 'https://get.opentofu.org', '/opentofu.asc'],
  ['terraform', 'C874011F0AB405110D02105534365D9472D7468F', 'https://www.hashicorp.com', '/.well-known/pgp-key.txt'],
])('the key of %s is %s, and comes from %s or the same path of a mirror', (tool, fingerprint, host, file) => {
  const { key } = releaseOf(tool, '1.2.3', platformOf(process)).signature;
  expect(key.fingerprint).toEqual(fingerprint);
  expect(urlOf(key, key.file, {})).toEqual(host + file);
  expect(urlOf(key, key.file, { mirror: { url: 'https://example.com/a' } })).toBe(`https://example.com/a${file}`);
});

describe('a published key', () => {
  test('is refused unless it has the pinned fingerprint', async () => {
    const [maker, stranger] = [await signer(), await signer()];
    const signature = await stranger.sign(LIST);
    expect(await check(signature, { ...maker, publicKey: stranger.publicKey })).toEqual(
      invalid(`acme.asc holds ${stranger.fingerprint}, but Acme's key is ${maker.fingerprint}`),
    );
    for (const publicKey of ['', '<html>Log in</html>', maker.publicKey.slice(0, 200)]) {
      expect(await check(signature, { ...maker, publicKey })).toEqual(invalid('holds no readable OpenPGP key'));
    }
  });

  test('lends no trust to other keys in its file', async () => {
    const keys = [await signer(), await signer()];
    const [stranger, maker] = keys;
    const packets = Buffer.concat(keys.map(({ privateKey }) => privateKey.toPublic().write()));
    const oneBlock = armor(enums.armor.publicKey, Uint8Array.from(packets));
    for (const publicKey of [oneBlock, `Our keys:\n${stranger.publicKey}${maker.publicKey}`]) {
      expect(await check(await maker.sign(LIST), { ...maker, publicKey })).toEqual(validBy(maker));
      expect(await check(await stranger.sign(LIST), { ...maker, publicKey })).toEqual(invalid("is not Acme's"));
    }
  });

  test('lends no trust to a subkey that it has not bound', async () => {
    const [maker, stranger] = [await signer({ date: made }), await signer({ date: made, subkeys: [{ sign: true }] })];
    const grafted = maker.privateKey.toPublic();
    grafted.subkeys.push(...stranger.privateKey.toPublic().subkeys);
    expect(await check(await stranger.sign(LIST), { ...maker, publicKey: grafted.armor() })).toEqual(
      invalid('Could not find valid subkey binding'),
    );
  });

  test('is refused where only its subkey has the pinned fingerprint', async () => {
    const key = await signer({ subkeys: [{ sign: true }] });
    const fingerprint = key.privateKey.subkeys[0].getFingerprint().toUpperCase();
    expect(await check(await key.sign(LIST), { ...key, fingerprint })).toEqual(invalid('cannot be checked'));
  });
});

describe.each([
  ['primary key', []],
  ['subkey', [{ sign: true }]],
])('a signature by the %s', (_, subkeys) => {
  let key, signature, renewed;
  beforeAll(async () => {
    key = await signer({ date: made, subkeys });
    signature = await key.sign(LIST, { date: signed });
    const options = { userIDs: [{ name: 'Renewed' }], date: later, format: 'object' };
    renewed = (await reformatKey({ privateKey: key.privateKey, ...options })).privateKey;
  });

  test('stays valid when the key is renewed afterwards', async () => {
    await expect(renewed.getSigningKey(undefined, signed)).rejects.toThrow('in the future');
    const served = { ...key, publicKey: renewed.toPublic().armor() };
    expect(await check(signature, served)).toEqual(validBy(key));
    expect(await check(await key.sign('other', { date: signed }), served)).toEqual(invalid('digest did not match'));
  });

  test.each(['keyCompromised', 'keySuperseded', 'keyRetired'])('is void after a revocation as %s', async (reason) => {
    const reasonForRevocation = { flag: enums.reasonForRevocation[reason] };
    for (const privateKey of [key.privateKey, renewed]) {
      const copies = [(await revokeKey({ key: privateKey, reasonForRevocation, date: later })).publicKey];
      if (subkeys.length > 0) {
        const copy = await readKey({ armoredKey: privateKey.toPublic().armor() });
        copy.subkeys[0] = await copy.subkeys[0].revoke(privateKey.keyPacket, reasonForRevocation, later);
        copies.push(copy.armor());
      }
      // The copy from before the revocation does not help.
      for (const publicKey of copies.flatMap((copy) => [copy, key.publicKey + copy])) {
        expect(await check(signature, { ...key, publicKey })).toEqual(invalid('the revoked key'));
        expect(await check(signature, key, publicKey)).toEqual(invalid('the revoked key'));
      }
    }
  });
});

describe('a key that has expired', () => {
  const options = { date: made, keyExpirationTime: 86_400, subkeys: [{ sign: true }] };

  test('still vouches for what its subkey signed before', async () => {
    const key = await signer(options);
    expect(await check(await key.sign(LIST, { date: made }), key)).toEqual(validBy(key));
  });

  test('vouches for nothing that it signed afterwards', async () => {
    // The library does not sign with an expired key, so only the copy that is trusted has the expiry.
    const { privateKey, sign, fingerprint } = await signer({ date: made });
    const { publicKey } = await reformatKey({
      privateKey,
      userIDs: [{ name: 'Expired' }],
      date: made,
      keyExpirationTime: 86_400,
    });
    expect(await check(await sign(LIST), { fingerprint, publicKey })).toEqual({
      kind: 'invalid',
      cause: expect.stringMatching(/expired/),
    });
  });
});

test("any of several keys of one's own will do, also with CRLF", async () => {
  const keys = [await signer(), await signer()];
  const text = keys.map(({ publicKey }) => publicKey.replaceAll('\n', '\r\n')).join('\r\n');
  for (const key of keys)
    expect(await check(await key.sign(LIST), await signer(), text)).toMatchObject({ fingerprint: key.fingerprint });
});

test('a page, or a key, in place of the signature is invalid', async () => {
  const key = await signer();
  for (const content of [Buffer.from('<html>Log in</html>'), key.privateKey.toPublic().write()]) {
    expect(await check(content, key)).toEqual(invalid('is not a binary OpenPGP signature'));
  }
});

test('signing keys that are no keys are a usage error', async () => {
  await expect(check([], {}, 'E3E6E43D84CB852E')).rejects.toThrow('signing-keys must hold armored OpenPGP public keys');
});

describe('a download', () => {
  let maker, site, release;
  const fetchTofu = (permit) => download(release, { program: 'tofu', scratch: scratch(), ...permit });
  const keyRequests = ({ requests }) => requests.filter(({ url }) => url === '/opentofu.asc');

  /** `maker` stands in for the host of the releases, and `site` for the host of the key. */
  beforeEach(async () => {
    [maker, site] = [await releaseMirror(), await releaseMirror()];
    maker.tofu('1.12.6');
    site.files.set('/opentofu.asc', `\uFEFF${maker.key.publicKey}`);
    const { signature, ...rest } = releaseOf('tofu', '1.12.6', platformOf(process));
    const key = { ...signature.key, origin: site.url, fingerprint: maker.key.fingerprint };
    release = { ...rest, origin: maker.url, signature: { ...signature, key } };
  });

  test("takes the key from the maker's site, also where signing-keys has only other keys", async () => {
    for (const signingKeys of [undefined, site.key.publicKey]) await fetchTofu({ signingKeys });
    expect(keyRequests(site)).toHaveLength(2);
  });

  test('from a mirror takes the key from the mirror alone', async () => {
    const mirror = { url: maker.url, authorization: 'Basic abc' };
    await expect(fetchTofu({ mirror })).rejects.toThrow(
      /OpenTofu's key could not be downloaded.*404.*Have the mirror serve a copy of .*opentofu\.asc.*signing-keys/,
    );
    maker.files.set('/opentofu.asc', maker.key.publicKey);
    await fetchTofu({ mirror });
    expect(keyRequests(maker).map(({ headers }) => headers.authorization)).toEqual(['Basic abc', 'Basic abc']);
    expect(site.requests).toEqual([]);
  });

  test("fetches no key where signing-keys has the maker's, whoever signed", async () => {
    const signingKeys = maker.key.publicKey;
    for (const mirror of [undefined, { url: maker.url }]) await fetchTofu({ mirror, signingKeys });
    site.tofu('1.12.6');
    await expect(fetchTofu({ mirror: { url: site.url }, signingKeys })).rejects.toThrow("which is not OpenTofu's");
    expect([...keyRequests(maker), ...keyRequests(site)]).toEqual([]);
  });
});
