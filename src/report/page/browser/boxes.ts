// The nodes of the graph.
import { number, plural } from '../../text.js';
import { button, element } from './dom.js';
import { FLAGS, type Selection, sideOf, toneOf, type Unit } from './estate.js';
import { type Box, unitsIn } from './folds.js';
import { go } from './view.js';
import { ago, badge, shownFlags } from './words.js';

const SIDES = { chosen: 'selected', upstream: 'read by the selected unit', downstream: 'in the blast radius' };

interface Setting {
  directory: string;
  column: string;
  radius: Selection | null;
  /** Draws the graph again once the box has opened. */
  redraw: () => void;
}

export function boxElement(box: Box, { directory, column, radius, redraw }: Setting): HTMLElement {
  const sides = unitsIn(box).map(({ path }) => radius && sideOf(radius, path));
  const side = (['chosen', 'downstream', 'upstream'] as const).find((each) => sides.includes(each));
  const place = side ?? (radius ? 'apart' : '');
  if (box.kind === 'unit') {
    const { unit } = box;
    const flags = shownFlags(unit);
    const label = [
      unit.path,
      column,
      ...flags,
      `${unit.last ? 'applied ' : ''}${lastApply(unit)}`,
      ...(side ? [SIDES[side]] : []),
    ];
    return button(
      {
        class: `box ${toneOf(unit)} ${place}`,
        title: unit.path,
        'aria-label': label.join(', '),
        'aria-current': side === 'chosen' ? 'true' : null,
      },
      go.bind(null, { unit: unit.path }),
      element('b', {}, element('bdi', {}, unit.path.slice(directory.length).replaceAll('.terragrunt-stack/', ''))),
      element('small', {}, ...flags.map((flag) => badge(flag)), element('span', {}, lastApply(unit))),
    );
  }

  const { units } = box;
  const name = box.kind === 'more' ? `${number(units.length)} more` : plural(units.length, 'unit');
  const flags = units.flatMap(shownFlags);
  const tally = FLAGS.filter((flag) => flags.includes(flag)).map((flag) => ({
    flag,
    text: `${number(flags.filter((each) => each === flag).length)} ${flag}`,
  }));
  const related = sides.filter(Boolean).length;
  const share = related > 0 ? [`${number(related)} related`] : [];
  const label = [name, ...share, ...tally.map(({ text }) => text)].join(', ');
  const badges = [...share.map((text) => badge('related', text)), ...tally.map(({ flag, text }) => badge(flag, text))];
  const open = () => {
    box.open();
    redraw();
  };
  return button(
    { class: `box pile ${place}`, title: label, 'aria-label': `Open ${directory}, ${column}: ${label}` },
    open,
    element('b', {}, name),
    element('small', {}, ...(badges.length > 0 ? badges.slice(0, 2) : [latestOf(units)])),
    meter(units),
  );
}

function lastApply({ last }: Unit): string {
  return last
    ? [ago(last.at), ...(last.approvers.length > 0 ? [last.approvers.join(', ')] : [])].join(' · ')
    : 'no apply recorded';
}

function latestOf(units: readonly Unit[]): string {
  const times = units.flatMap(({ last }) => last?.at ?? []);
  const latest = times.sort().at(-1);
  return latest === undefined ? 'no apply recorded' : `latest ${ago(latest)}`;
}

/** The units' colours side by side, each as wide as its share. */
function meter(units: readonly Unit[]): HTMLElement {
  const tones = units.map(toneOf);
  const parts = [...FLAGS, 'applied', 'idle'].flatMap((tone) => {
    const count = tones.filter((each) => each === tone).length;
    if (count === 0) return [];
    const part = element('i', { class: tone });
    part.style.flexGrow = String(count);
    return part;
  });
  return element('span', { class: 'meter' }, ...parts);
}
