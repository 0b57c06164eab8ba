import fs from 'node:fs';
import path from 'node:path';
import { Repo } from '../support/repo.js';
import { reachOf, discoveryOf } from './open.js';
import { CASES, filesOf } from './reads.js';

const cases = Object.entries(CASES).map(([name, each], index) => ({ name, folder: `c${index}`, ...each }));
const longest = Math.max(...cases.map(({ read }) => read.length));

let repo, head, fingerprints, unread;
const rounds = [];

/** Commits another line to files of each case, and looks at what that does. */
async function touch(filesOfCase) {
  for (const each of cases) {
    for (const name of filesOfCase(each)) {
      const file = path.join(repo.dir, each.folder, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.appendFileSync(file, '\n');
    }
  }
  const base = head;
  head = repo.commit();
  const { direct, discovery } = await reachOf(repo, base);
  const [before, after] = [fingerprints, await fingerprintsOf(discovery)];
  fingerprints = after;
  return { direct, rebound: (unit) => before[unit] !== after[unit] };
}

async function fingerprintsOf(discovery) {
  return Object.fromEntries(
    await Promise.all([...discovery.units.keys()].map(async (unit) => [unit, await discovery.fingerprint(unit)])),
  );
}

beforeAll(async () => {
  const reads = cases.flatMap(({ folder, declared }) =>
    declared ? [[`${folder}/*`, declared.map((each) => each.replace('@', folder))]] : [],
  );
  repo = new Repo({
    ...Object.assign({}, ...cases.map((each) => filesOf(each, each.folder))),
    'terragucci.yml': JSON.stringify({ terragrunt: { reads: Object.fromEntries(reads) } }),
  });
  head = repo.first;
  fingerprints = await fingerprintsOf(await discoveryOf(repo));
  unread = await touch((each) => each.unread);
  for (let round = 0; round < longest; round++) rounds.push(await touch(({ read }) => read.slice(round, round + 1)));
});

test.each(cases)('a unit is reached by $name', ({ folder, read, reason }) => {
  const unit = `${folder}/unit`;
  expect(unread.direct[unit]).toBeUndefined();
  expect(unread.rebound(unit)).toBe(false);
  rounds.forEach(({ direct, rebound }, round) => {
    const file = read[round];
    expect(direct[unit]).toEqual(file && [expect.stringContaining(`${folder}/${file}`)]);
    expect(rebound(unit)).toBe(file !== undefined);
  });
  if (reason) expect(rounds.flatMap(({ direct }) => direct[unit] ?? [])).toContain(reason.replaceAll('@', folder));
});
