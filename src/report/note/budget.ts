import { more } from '../markdown.js';

export interface Detail {
  /** The lines of one unit's diff or error. */
  lines: number;
  /** The items of one list, or the rows of one table. */
  items: number;
  /** Whether units are counted by directory instead of listed. */
  grouped: boolean;
}

/** How much one attempt at the note may show, and whether it had to leave anything out. */
export class NoteBudget {
  shortened = false;

  constructor(readonly detail: Detail) {}

  /** Renders the first items, and `rest` in the place of the others. */
  take<Item, Shown>(
    items: readonly Item[],
    render: (item: Item) => Shown,
    rest: (text: string) => Shown,
    most = this.detail.items,
  ): Shown[] {
    const shown = items.slice(0, most).map((item) => render(item));
    if (shown.length === items.length) return shown;
    this.shortened = true;
    return [...shown, rest(more(items.length - shown.length))];
  }

  list<Item>(items: readonly Item[], render: (item: Item) => string, most?: number): string {
    return this.take(items, render, String, most)
      .map((item) => `- ${item}`)
      .join('\n');
  }

  series<Item>(items: readonly Item[], render: (item: Item) => string, separator = ', '): string {
    return this.take(items, render, String).join(separator);
  }
}
