// What steps, policy and cost work in, and what they hand back.
import type { CheckoutGuard } from '../checkout-guard.js';
import type { Context } from '../context.js';
import type { ReportBuilder } from '../report-builder.js';
import type { Checkout } from '../repository/checkouts.js';

export interface WaveContext {
  context: Context;
  reportBuilder: ReportBuilder;
  /** Where the wave's roots run: an older commit for deleted units. */
  checkout: Checkout;
  /** In a rollout, where only its commit may run. */
  guard?: CheckoutGuard;
  /** Null in a preview. */
  rollout: string | null;
  wave: number;
}

export interface CheckResults {
  /** For each root that must fail, why. It may quote the tools, so it is for the journal alone. */
  failed: Map<string, string>;
  /** Why the wave needs an approval. The ledger keeps these, so they quote no command and no tool. */
  holds: string[];
}
