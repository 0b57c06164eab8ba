// Reads the log that the wrappers, the resources and the backend keep, and says which promises it shows to be broken.
import { TAINTED } from './backend.js';
import { valueOf } from './stories.js';

/**
 * A line is `RUN MOMENT`, or one of these in JSON: `{ run, estate, gated }` when a run starts,
 * `{ approved: [unit], estate }` when a person approves, and `{ stored: unit, value }` when a state is written.
 */
export function breachesIn(log) {
  const breaches = [];
  const runs = new Map();
  const kept = new Map();
  /** By unit, the values that its applies so far were meant to leave. */
  const meant = new Map();
  const approvals = [];

  function apply(run, unit) {
    const { estate, gated } = runs.get(run);
    const value = valueOf(estate, unit);
    meant.set(unit, [...(meant.get(unit) ?? []), value]);
    // A destroy comes after the rest of its own push, and need not wait for a later one.
    const all = [...runs.values()].map((each) => each.estate);
    const since = estate[unit] ? [estate] : all.slice(all.findLastIndex((each) => each[unit]) + 1);
    const earlier = estate[unit] ? estate[unit].slice(1) : Object.keys(estate);
    for (const other of earlier.filter((name) => !since.some((each) => kept.get(name) === valueOf(each, name)))) {
      breaches.push(`Out of order: run ${run} applied ${unit} before ${other}.`);
    }
    if (!gated) return;
    const fitting = approvals.filter((each) => each.approved.includes(unit) && valueOf(each.estate, unit) === value);
    const unused = fitting.filter(({ usedBy = run, used }) => usedBy === run && !used.has(unit));
    if (fitting.length === 0) breaches.push(`Unapproved: run ${run} applied ${unit}.`);
    else if (unused.length === 0) breaches.push(`Twice on one approval: run ${run} applied ${unit}.`);
    // One is enough. Another may be of another digest, and stay good for a later run.
    if (unused.length > 0) Object.assign(unused[0], { usedBy: run }).used.add(unit);
  }

  function store(unit, value) {
    const isMeant = meant.get(unit)?.some((each) => [each, undefined, TAINTED].includes(value));
    if (!isMeant && value !== kept.get(unit)) breaches.push(`No apply was meant to store ${value} for ${unit}.`);
    kept.set(unit, value);
  }

  for (const line of log.split('\n').filter(Boolean)) {
    const fact = line.startsWith('{') ? JSON.parse(line) : {};
    const [, run, when, unit] = /^(\d+) (before|during) tofu apply (.+)/.exec(line) ?? [];
    if (fact.run) runs.set(String(fact.run), fact);
    if (fact.approved) approvals.push({ ...fact, used: new Set() });
    if (fact.stored) store(fact.stored, fact.value);
    if (when === 'before') apply(run, unit);
    if (when === 'during' && kept.get(unit) === valueOf(runs.get(run).estate, unit)) {
      breaches.push(`Twice: run ${run} made the resource of ${unit} again.`);
    }
  }
  return breaches;
}

/** Says where the ledger's history has fewer applies of a unit than the log, or names no approver of a gated one. */
export function gapsIn(log, history) {
  const entries = history.flatMap(({ applied, failed, unknown = [], approvals }) =>
    [...new Set([...applied, ...failed, ...unknown])].map((path) => ({ path, isApproved: approvals.length > 0 })),
  );
  const gated = new Map();
  return log.split('\n').flatMap((line) => {
    const fact = line.startsWith('{') ? JSON.parse(line) : {};
    if (fact.run) gated.set(String(fact.run), fact.gated);
    const [, run, unit] = /^(\d+) before tofu apply (.+)/.exec(line) ?? [];
    if (!unit) return [];
    const index = entries.findIndex(({ path, isApproved }) => path === `live/${unit}` && isApproved >= gated.get(run));
    if (index < 0) return [`Not in the history: run ${run} applied ${unit}.`];
    entries.splice(index, 1);
    return [];
  });
}
