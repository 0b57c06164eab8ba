// The short run: faults that no other test has, at fixed moments. `npm run faults` tries every kind at any moment.
import { SECRET } from './estates.js';
import { STORIES } from './stories.js';
import { drawFor, PAIRINGS, rehearse, trial } from './trial.js';
import { assertSound } from './verdict.js';

const rehearsals = new Map();
afterAll(() => rehearsals.forEach(({ world }) => world.close()));

async function rehearsalOf(story) {
  if (!rehearsals.has(story)) rehearsals.set(story, await rehearse(story));
  return rehearsals.get(story);
}

async function strike(name, changes) {
  const { story, kind } = PAIRINGS.find((pairing) => pairing.name === name);
  return trial(drawFor(1, { kind: { ...kind, ...changes } }), await rehearsalOf(story));
}

const RESTORE = 'roots, restore, sealed';
const KEYED = 'roots, plan key, comment';

test.each([
  [`runner lost in an apply: ${KEYED}`, /during tofu apply/],
  [`holder loses its lease: ${KEYED}`, /after tofu apply/],
  [`SIGKILL before the note: ${KEYED}`, /Apply wave/],
  [`SIGKILL: ${RESTORE}`, /after tofu push/],
])('%s (%s) loses nothing', async (name, at) => {
  const { error, log } = await strike(name, { at });
  expect(error && `${error}\n${log}`).toBeUndefined();
});

test('a seed fails where its fault never strikes', async () => {
  expect((await strike(`SIGKILL: ${RESTORE}`, { at: /no such moment/ })).error).toContain('never struck');
});

test('the secret is found in each place that leaves the runner', async () => {
  // The rehearsal, and each trial after it, leaves a world with a run that has ended.
  const { world } = await rehearsalOf(STORIES.find(({ name }) => name === KEYED));
  const { github, runs } = world;
  runs[0].output.stderr += SECRET;
  Object.assign(runs[0].result, { summary: SECRET, outputs: { digest: SECRET } });
  github.comment(1, 'writer', SECRET);
  github.setStatus(world.head, 'terragucci/plan', 'success', { description: SECRET });
  github.artifacts.add(runs[0].workflow, 'plans', Buffer.from(SECRET));
  const whole = world.ledgerText;
  world.editLedger((state) => state.runs.push(SECRET));
  world.ledgerText = whole;
  for (const place of ['the log', 'the summary', 'the outputs', 'a note', 'a status', 'the artifact', 'the ledger']) {
    expect(() => assertSound(world)).toThrow(`the secret is in ${place}`);
  }
});
