// The panel while no unit is selected.
import { plural } from '../../text.js';
import { applyRow } from './applies.js';
import { type Child, element } from './dom.js';
import type { Estate } from './estate.js';
import { stopCard } from './stops.js';
import { list, muted, section, time, unitLink } from './words.js';

const LATEST = 20;

/** `missing` is a unit that the address names and the estate lacks. */
export function overview(estate: Estate, missing: string | null): Child[] {
  return [
    missing !== null && element('p', { class: 'warnings', role: 'alert' }, `${missing} is no unit of this estate.`),
    element('h2', { class: 'unseen' }, 'Overview'),
    section('Waiting for someone', stopsOf(estate)),
    section('Drift', ...driftOf(estate)),
    section('Latest applies', appliesOf(estate)),
  ];
}

function stopsOf(estate: Estate): Child {
  if (estate.stops.length > 0) return list('cards', estate.stops, 6, (stop) => [stopCard(estate, stop)]);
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
