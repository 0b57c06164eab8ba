// One seed: a story, a fault at a moment of its rollout, the runs that follow, and the verdict.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { keptIn } from './backend.js';
import { FORGE } from './kinds/forge.js';
import { LEDGER } from './kinds/ledger.js';
import { PUSHES } from './kinds/pushes.js';
import { RUNS } from './kinds/runs.js';
import { recover } from './recover.js';
import { STORIES, valueOf } from './stories.js';
import { breachesIn, gapsIn } from './witness.js';
import { World } from './world.js';

/**
 * A kind has a `name`, and `strike(world, { moment, held, pick })`, which may return the result of its last run.
 * It strikes `at` a moment that matches, in a run that has its approval; or without `at`, while a wave is held.
 * `gates` are those of the stories that it fits, and `weight` is its share of the seeds.
 */
export const KINDS = [...RUNS, ...PUSHES, ...LEDGER, ...FORGE];

const ROTATION = [0, 1, 2].flatMap((round) => KINDS.filter(({ weight = 1 }) => weight > round));

/** Gives one of a list each time, the same for the same seed. */
function picker(seed) {
  let draws = 0;
  return (list) => list[createHash('sha256').update(`${seed}/${draws++}`).digest().readUInt32BE() % list.length];
}

/** The kinds take turns, so that any 40 seeds in a row have them all. */
export function drawFor(seed, kind = ROTATION[seed % ROTATION.length]) {
  const pick = picker(seed);
  const { gates = ['sealed', 'comment', ...(kind.at ? ['never'] : [])] } = kind;
  const fitting = STORIES.filter(({ gate }) => gates.includes(gate));
  // Plain roots go through the same pipeline for half the CPU.
  return { kind, story: pick([...fitting, ...fitting.filter(({ layout }) => layout === 'roots')]), pick };
}

/** Each state without what differs between two rollouts: its ids, lineage and serial. */
function statesOf({ backend }) {
  const kept = [...backend.states].filter(([, state]) => keptIn(state) !== undefined).sort();
  return kept.map(([name, state]) => {
    const { outputs, resources } = JSON.parse(state);
    const managed = resources.filter(({ mode }) => mode === 'managed');
    return [name, outputs, JSON.stringify(managed, (key, value) => (key === 'id' ? undefined : value))];
  });
}

function assertSound(world) {
  const { backend, estate, spies, github } = world;
  assert.deepEqual(breachesIn(spies.log), []);
  assert.deepEqual(gapsIn(spies.log.slice(world.forgotten), world.history), []);
  assert.deepEqual(
    statesOf(world).map(([name]) => [name, keptIn(backend.states.get(name))]),
    Object.keys(estate)
      .sort()
      .map((name) => [name, valueOf(estate, name)]),
  );
  assert.deepEqual([...backend.locks.keys(), ...backend.forced], [], 'A state lock was left or forced.');
  assert.deepEqual(JSON.parse(world.ledgerText).rollouts, [], 'The ledger still owes something.');
  if (!github) return;
  assert.deepEqual(github.violations, []);
  const status = github.statuses(world.head)['terragucci/rollout']?.state;
  assert.equal(status, 'success', `The rollout is over, and the status of its commit is ${status}.`);
}

/** Rolls the story out undisturbed. Each of its runs is a stage: the world before it, its hold and its moments. */
export async function rehearse(story) {
  const world = await World.open(story);
  const stages = [];
  try {
    for (let held, code = 3; code === 3;) {
      const stage = { saved: world.save(), held };
      world.restore(stage.saved);
      if (held) await world.approve(held);
      const result = await world.run();
      assert([0, 3].includes(result.code) && stages.length < 3, result.text);
      stages.push({ ...stage, moments: world.spies.momentsOf(result.number).sort() });
      ({ held, code } = result);
    }
    assertSound(world);
  } catch (error) {
    world.close();
    throw error;
  }
  return { world, stages, states: statesOf(world) };
}

/** Takes what `drawFor` and `rehearse` gave. Resolves with `{ kind, what }`, and with `error` and `log` where a promise was broken. */
export async function trial({ kind, pick }, { world, stages, states }) {
  const { story } = world;
  const chances = stages.flatMap((stage, index) =>
    kind.at
      ? stage.moments.filter((moment) => kind.at.test(moment)).map((moment) => ({ ...stage, index, moment }))
      : stage.held
        ? { ...stage, index }
        : [],
  );
  const { saved, held, index, moment } = pick(chances);
  const what = `${story.name}; run ${index + 1}, ${moment ?? 'held'}`;
  try {
    world.restore(saved);
    if (held && kind.at) await world.approve(held);
    const last = await kind.strike(world, { moment, held, pick });
    assert(world.spies.unsprung.length === 0, 'The fault never struck.');
    assert.deepEqual(breachesIn(world.spies.log), []);
    const known = stages.flatMap((stage) => stage.held ?? []).map((each) => ({ ...each, estate: story.after }));
    const isSame = JSON.stringify(world.estate) === JSON.stringify(story.after);
    await recover(world, { last, known: isSame ? known : [], mayBeLocked: kind.leavesLocks });
    assertSound(world);
    if (isSame) assert.deepEqual(statesOf(world), states);
    return { kind: kind.name, what };
  } catch (error) {
    const printed = world.runs.map(
      ({ number, output }) => `--- run ${number}\n${output.stderr}${world.github ? output.stdout : ''}`,
    );
    const log = [...printed, '--- moments', world.spies.log.slice(saved.log.length)].join('\n');
    return { kind: kind.name, what, error: error.message, log };
  }
}
