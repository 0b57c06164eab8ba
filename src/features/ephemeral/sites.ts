import type { Config } from '../../config/schema.js';
import { checkoutAt } from '../../config/workspace.js';
import { type Checkout, Checkouts } from '../../workflow/checkouts.js';
import type { Context } from '../../workflow/context.js';
import type { ReportBuilder } from '../../workflow/report-builder.js';
import { configAt } from '../../workflow/rules.js';
import { marked, type Marks } from './marking.js';

/**
 * The checkouts of one run for one copy. Opening one runs its commit's code, whichever commit that is. A copy never
 * runs in the working tree: the caches and generated stacks there would go on pointing at its state.
 */
export class Sites {
  private readonly opened = new Map<string, Promise<Checkout>>();

  constructor(
    private readonly context: Context,
    private readonly reportBuilder: ReportBuilder,
    private readonly name: string,
  ) {}

  /** The units of a commit as they really are. */
  real(commit: string): Promise<Checkout> {
    return this.open(commit, commit, (config) => config);
  }

  copy(commit: string, marks: Marks): Promise<Checkout> {
    return this.open(JSON.stringify([commit, marks]), commit, (config) => marked(config, this.name, marks));
  }

  private open(key: string, commit: string, adjust: (config: Config) => Config): Promise<Checkout> {
    const checkout = this.opened.get(key) ?? this.checkOut(commit, adjust);
    this.opened.set(key, checkout);
    return checkout;
  }

  private async checkOut(commit: string, adjust: (config: Config) => Config): Promise<Checkout> {
    const { workspace, logger } = this.context;
    const config = (await configAt(workspace, commit)) ?? workspace.config;
    // The binary that is installed is the one that the working tree names.
    const scratch = await checkoutAt(workspace, commit, adjust({ ...config, binary: workspace.config.binary }));
    return (await Checkouts.open(scratch, this.reportBuilder.secrets, logger.progress, true)).head;
  }
}
