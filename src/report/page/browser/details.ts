// The panel for the selected unit.
import { plural } from '../../text.js';
import type { Drift } from '../data.js';
import { applyRow, approvalOf } from './applies.js';
import { button, type Child, element } from './dom.js';
import type { Estate, Selection, Unit } from './estate.js';
import { remedyElement, stopCard } from './stops.js';
import { go, type View } from './view.js';
import { badge, joined, list, muted, section, shownFlags, threadLink, time, unitLink } from './words.js';

const DRIFT_WORDS = { drifted: 'Drifted', unchanged: 'None', failed: 'The check failed' };

export function details(estate: Estate, radius: Selection, view: View, close: () => void): Child[] {
  const { unit } = radius;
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
    ...unit.stops.map((stop) => stopCard(estate, stop)),
    drift?.status === 'drifted' && !drift.outdated && driftCard(drift),
    blastRadius(estate, radius, view),
    section('History', historyOf(estate, unit)),
    unit.upstreams.length > 0 &&
      section(
        'Reads',
        list('paths', unit.upstreams, 6, (path) => [unitLink(estate, path)]),
      ),
  ];
}

function factsOf(estate: Estate, unit: Unit): HTMLElement {
  const { last, drift, stops, owed, appliedBy, branch, stack, excluded } = unit;
  const links = (threads: number[]) =>
    joined(
      threads.map((thread) => threadLink(estate, thread)),
      ', ',
    );
  const locks = stops.filter(({ kind }) => kind === 'locked').flatMap(({ threads }) => threads);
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
    undo && remedyElement(undo),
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
