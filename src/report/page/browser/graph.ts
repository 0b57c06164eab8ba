// The graph: a column for each wave, and a lane for each directory.
import { number, plural } from '../../text.js';
import { boxElement } from './boxes.js';
import { button, byId, element, fill } from './dom.js';
import { drawEdges, type Placed } from './edges.js';
import type { Estate, Selection, Unit } from './estate.js';
import { Folds, type Lane, unitsIn } from './folds.js';
import { Roving } from './roving.js';
import { muted } from './words.js';

export class Graph {
  private units: Unit[] = [];
  private folds: Folds | null = null;
  private radius: Selection | null = null;
  private placed: Placed[] = [];
  private readonly root = byId('lanes');
  private readonly roving = new Roving(this.root);

  constructor(private readonly estate: Estate) {
    byId('canvas').style.setProperty('--columns', String(Math.max(estate.columns.length, 1)));
    new ResizeObserver(this.connect).observe(byId('canvas'));
    byId('fold').addEventListener('click', () => {
      this.folds?.foldAll();
      this.draw();
    });
  }

  /** The reader's folds last for as long as the same units are shown. */
  show(units: Unit[], radius: Selection | null): void {
    if (units.length !== this.units.length || units.some((unit, index) => unit !== this.units[index]))
      this.folds = null;
    this.folds ??= new Folds(units, this.estate.columns.length);
    [this.units, this.radius] = [units, radius];
    this.folds.reveal(radius);
    this.draw();
    const chosen = radius && this.elementOf(radius.unit);
    if (!chosen) return;
    this.roving.rest(chosen);
    // One that was clicked stays under the pointer.
    chosen.scrollIntoView({ block: chosen === document.activeElement ? 'nearest' : 'center', inline: 'nearest' });
  }

  focus(unit?: Unit): void {
    ((unit && this.elementOf(unit)) ?? this.placed[0]?.element)?.focus();
  }

  private elementOf(unit: Unit): HTMLElement | undefined {
    return this.placed.find(({ units }) => units.includes(unit))?.element;
  }

  private readonly draw = (): void => {
    const focused = this.placed.find((box) => box.element === document.activeElement)?.units[0];
    const lanes = this.folds?.lanes() ?? [];
    this.placed = [];
    const none = this.estate.units.size === 0 ? 'This directory has no units.' : 'No unit matches.';
    fill(this.root, ...(lanes.length > 0 ? [this.headings(), ...lanes.map(this.lane)] : [muted(none)]));
    byId('canvas').classList.toggle('tracing', this.radius !== null);
    this.roving.reset();
    if (focused) this.elementOf(focused)?.focus({ preventScroll: true });
    this.connect();
  };

  private readonly connect = (): void => {
    const whole = drawEdges(this.placed, this.radius);
    const [shown, all] = [this.units.length, this.estate.units.size];
    const count = shown === all ? plural(all, 'unit') : `${number(shown)} of ${plural(all, 'unit')}`;
    const hint = whole ? 'An arrow leads to the unit that reads.' : 'Select a unit to see its arrows.';
    const text = this.radius ? 'Solid arrows are its blast radius, dashed ones what it reads.' : hint;
    if (byId('count').textContent === `${count} ${text}`) return;
    fill(byId('count'), element('b', {}, count), ' ', element('span', {}, text));
  };

  private headings(): HTMLElement {
    const headings = this.estate.columns.map((name, column) => {
      const count = this.units.filter((unit) => unit.column === column).length;
      return element('div', {}, name, element('span', {}, number(count)));
    });
    return element(
      'div',
      { class: 'lane headings', 'aria-hidden': 'true' },
      element('div', {}, 'Directory'),
      ...headings,
    );
  }

  private readonly lane = (lane: Lane, index: number): HTMLElement => {
    const { path, kind } = lane;
    const cells = lane.cells.map((boxes, column) => {
      const name = this.estate.columns[column] ?? '';
      const setting = { directory: path, column: name, radius: this.radius, redraw: this.draw };
      const placed = boxes.map((box) => ({ element: boxElement(box, setting), units: unitsIn(box) }));
      this.placed.push(...placed);
      return element('div', { class: 'cell' }, ...placed.map((box) => box.element));
    });
    const toggle = () => {
      lane.toggle();
      this.draw();
      this.root.querySelectorAll<HTMLElement>('.directory')[index]?.focus();
    };
    const name = kind === 'rest' ? `${lane.label} directories in ${path || '.'}` : path || '.';
    const directory = button(
      {
        class: 'directory',
        title: name,
        'aria-label': `${name}, ${plural(lane.size, 'unit')}`,
        'aria-expanded': String(kind === 'open'),
      },
      toggle,
      element('b', {}, lane.label.replace(/(.)\/\.terragrunt-stack/g, '$1')),
      element('span', {}, number(lane.size)),
    );
    directory.style.setProperty('--depth', String(lane.depth));
    const bare = lane.cells.every((boxes) => boxes.length === 0) ? ' bare' : '';
    const attributes = { class: `lane${bare}`, role: 'group', 'aria-label': name };
    return element('div', attributes, element('div', {}, directory), ...cells);
  };
}
