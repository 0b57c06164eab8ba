// A copy is only ever applied or destroyed at a state address that is shown to be no real unit's.
import { EPHEMERAL_VARIABLE } from '../../config/ephemeral.js';
import { mayBeSame } from '../../execution/binary/address.js';
import { someOf } from '../../lib/errors.js';
import type { Checkout } from '../../workflow/checkouts.js';

/** Why a unit's copy may not use that address, or undefined. */
export type Objection = (path: string, address: string) => string | undefined;

export interface Real {
  checkout: Checkout;
  /** Such as `on main`. */
  where: string;
}

/** Finds where the real units keep their state. `copied` are those whose copies will be asked about. */
export async function realStates(
  { checkout: { discovery, driver }, where }: Real,
  copied: readonly string[],
  warn: (text: string) => void,
): Promise<Objection> {
  const own = copied.filter((path) => discovery.units.has(path));
  // For these the binary itself is asked, which costs an init each.
  const located = await driver.locate(own);
  const others = await driver.addresses([...discovery.units.keys()].filter((path) => !located.has(path)));
  const unknown = [...others].flatMap(([path, { kind }]) => (kind === 'failed' ? path : []));
  if (unknown.length > 0) warn(`Where ${someOf(unknown)} keeps its state ${where} cannot be told.`);
  const { stacks } = discovery.problems();

  return (path, address) => {
    const real = located.get(path);
    const doubt = real === undefined ? stacks : real.kind === 'failed' ? real.cause : null;
    if (doubt !== null) {
      return `Where the real ${path} keeps its state ${where} cannot be told, so its copy may be using that state.\n${doubt}`;
    }
    const [user] =
      [...located, ...others].find(([, each]) => each.kind === 'located' && mayBeSame(each.address, address)) ?? [];
    if (user === undefined) return undefined;
    return (
      `The state address of the copy of ${path} is ${address}, the same as that of the real ${user} ${where}. ` +
      `Put get_env("${EPHEMERAL_VARIABLE}", "") into its state key, so that the two differ.`
    );
  };
}

export function anyOf(objections: readonly Objection[]): Objection {
  return (path, address) => objections.map((each) => each(path, address)).find((text) => text !== undefined);
}
