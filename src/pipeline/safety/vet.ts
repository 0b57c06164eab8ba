import type { Checkouts } from '../checkouts.js';
import { vetAddresses, type Vetting } from './addresses.js';
import { vetReadOutputs } from './deletions.js';

/** The checks that a pull request gets, and that a rollout gets again before a wave applies. */
export async function vet(checkouts: Checkouts, vetting: Vetting) {
  const { faults, addresses } = await vetAddresses(checkouts, vetting);
  return { faults: new Map([...faults, ...(await vetReadOutputs(checkouts, vetting))]), addresses };
}
