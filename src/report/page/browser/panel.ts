// The side panel: an overview, or the details of the selected unit.
import { plural } from '../../text.js';
import type { Drift } from '../data.js';
import { button, type Child, element } from './dom.js';
import { type Estate, go, type Selection, type Unit, type View } from './estate.js';
import {
  applyRow,
  approvalOf,
  badge,
  joined,
  list,
  muted,
  nextStepElement,
  section,
  shownFlags,
  blockerCard,
  threadLink,
  time,
  unitLink,
} from './widgets.js';

const LATEST = 20;

/** `missing` is a unit that the address names and the estate lacks. */
export function overview(estate: Estate, missing: string | null): Child[] {
  return [
    missing !== null && element('p', { class: 'warnings', role: 'alert' }, `${missing} is no unit of this estate.`),
    element('h2', { class: 'unseen' }, 'Overview'),
    section('Waiting for someone', blockersOf(estate)),
    section('Drift', ...driftOf(estate)),
    section('Latest applies', appliesOf(estate)),
  ];
}

function blockersOf(estate: Estate): Child {
  if (estate.blockers.length > 0) return list('cards', estate.blockers, 6, (blocker) => [blockerCard(estate, blocker)]);
  return muted(estate.warnings.length > 0 ? 'Nothing in what could be read.' : 'Nothing is held, failed or locked.');
}

function driftOf(estate: Estate): Child[] {
  const checks = [...estate.units.values()].flatMap(({ path, drift }) => (drift ? [{ path, ...drift }] : []));
  const latest = checks.map(({ at }) => at).sort()[checks.length - 1];
  if (latest === undefined) return [muted('No check on record.')];
  const found = checks.filter(({ status, outdated }) => status !== 'unchanged' && !outdated);
  return [
    muted(
      `${plural(checks.length, 'unit')} checked, last `,
      time(latest),
      found.length > 0 ? '.' : '. None is drifted.',
    ),
    found.length > 0 &&
      list('paths', found, 5, ({ path, status, resources }) => [
        unitLink(estate, path),
        element('span', {}, status === 'failed' ? 'check failed' : plural(resources.length, 'resource')),
      ]),
  ];
}

function appliesOf(estate: Estate): Child {
  if (estate.applies.length === 0) return muted('None on record.');
  return list('history', estate.applies.slice(0, LATEST), 5, (apply) => {
    if (apply.unknown > 0)
      return applyRow(estate, apply, `${plural(apply.unknown, 'unit')}, outcome unknown`, 'unknown');
    const failed = apply.failed > 0 ? `, ${apply.failed} failed` : '';
    return applyRow(estate, apply, `${plural(apply.applied, 'unit')} applied${failed}`, failed ? 'failed' : 'applied');
  });
}

const DRIFT_WORDS = { drifted: 'Drifted', unchanged: 'None', failed: 'The check failed' };

export function details(estate: Estate, selection: Selection, view: View, close: () => void): Child[] {
  const { unit } = selection;
  const { drift } = unit;
  return [
    element(
      'div',
      { class: 'title' },
      element('h2', {}, unit.path),
      button({ class: 'quiet', 'aria-label': 'Close the details', 'aria-keyshortcuts': 'Escape' }, close, '✕'),
    ),
    element(
      'p',
      { class: 'badges' },
      estate.columns[unit.column] ?? '',
      ...shownFlags(unit).map((flag) => badge(flag)),
    ),
    element('h3', { class: 'unseen' }, 'Status'),
    factsOf(estate, unit),
    ...unit.blockers.map((blocker) => blockerCard(estate, blocker)),
    drift?.status === 'drifted' && !drift.outdated && driftCard(drift),
    blastRadius(estate, selection, view),
    section('History', historyOf(estate, unit)),
    unit.upstreams.length > 0 &&
      section(
        'Reads',
        list('paths', unit.upstreams, 6, (path) => [unitLink(estate, path)]),
      ),
  ];
}

function factsOf(estate: Estate, unit: Unit): HTMLElement {
  const { last, drift, blockers, owed, appliedBy, branch, stack, excluded } = unit;
  const links = (threads: number[]) =>
    joined(
      threads.map((thread) => threadLink(estate, thread)),
      ', ',
    );
  const locks = blockers.filter(({ kind }) => kind === 'locked').flatMap(({ threads }) => threads);
  const facts: Record<string, Child[]> = {
    'Last apply': last ? [time(last.at), `, ${approvalOf(last)}`] : ['None on record'],
    Drift: drift
      ? [`${DRIFT_WORDS[drift.status]}, checked `, time(drift.at), drift.outdated && '. It has applied since']
      : ['Not checked'],
    Lock: locks.length > 0 ? links(locks) : ['None'],
    Owed: joined(owed, ' '),
    'Unmerged code': appliedBy.length > 0 ? ['Applied by ', ...links(appliedBy)] : [],
    Branch: [branch],
    Stack: [stack],
    Excluded: [excluded],
  };
  const rows = Object.entries(facts).filter(([, value]) => value.some(Boolean));
  return element('dl', {}, ...rows.flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, ...value)]));
}

function driftCard({ resources, undo }: Drift): HTMLElement {
  return element(
    'article',
    { class: 'card drifted' },
    element('h4', {}, badge('drifted'), ' ', plural(resources.length, 'resource')),
    list('resources', resources, 4, ({ address, attributes }) => [
      element('code', {}, address),
      muted(attributes.length > 0 ? attributes.join(', ') : 'deleted'),
    ]),
    undo && nextStepElement(undo),
  );
}

function blastRadius(estate: Estate, { unit, downstream }: Selection, { only }: View): HTMLElement {
  if (downstream.size === 0) return section('Blast radius', muted('No unit reads it, so a change stays here.'));
  const direct = new Set(estate.readers.get(unit.path));
  const reached = [...estate.units.values()].filter(({ path }) => downstream.has(path));
  reached.sort((one, other) => one.column - other.column);
  const toggle = go.bind(null, { only: only === 'related' ? null : 'related', search: '' });
  return section(
    'Blast radius',
    muted(`A change here reaches ${plural(reached.length, 'more unit')}.`),
    list('paths', reached, 6, ({ path, column }) => [
      unitLink(estate, path),
      element('span', {}, direct.has(path) ? 'reads it' : (estate.columns[column] ?? '')),
    ]),
    button({ id: 'related', 'aria-pressed': String(only === 'related') }, toggle, 'Hide unrelated units'),
  );
}

const OUTCOMES = { applied: 'Applied', failed: 'Failed', unknown: 'Outcome unknown' };

function historyOf(estate: Estate, { history }: Unit): HTMLElement {
  if (history.length === 0) return muted('No apply on record.');
  return list('history', history, 5, ({ apply, outcome }) => {
    const entry = estate.applies[apply];
    return entry ? applyRow(estate, entry, OUTCOMES[outcome], outcome) : [];
  });
}
