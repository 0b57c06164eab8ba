// The code of a fetched module is not read, so only its inputs can tell that it reads another unit's state.
import { ANY, isExact } from '../../core/units/pattern.js';
import { attributeOf, expressionsIn } from '../../hcl/syntax.js';
import { textsOf, valueAt } from '../../hcl/value.js';
import type { Configuration } from '../configuration/configuration.js';
import type { StateRead } from '../roots/states.js';

/** Such as `remote_state_bucket` or `tfstate_dir`. */
const NAMES_STATE = /(?:^|_)(?:tf)?states?(?:_|$)/;

/**
 * The inputs that are named for a state and spelled out in the unit's own file. One that a shared file gives to every
 * unit tells nothing about this one.
 */
export function stateInputsOf({ own }: Configuration): string[] {
  const inputs = attributeOf(own.hcl, 'inputs');
  return (inputs ? expressionsIn(inputs.value) : [])
    .flatMap((each) => (each.kind === 'object' ? each.items : []))
    .flatMap(({ key }) => (key.kind === 'literal' && NAMES_STATE.test(String(key.value)) ? String(key.value) : []));
}

/** A module that is given the bucket or a folder of the unit's own state, at `addresses`, may read any state there. */
export function readsThroughInputs(config: Configuration, addresses: readonly string[]): StateRead[] {
  return stateInputsOf(config).flatMap((name) => {
    const places = textsOf(valueAt(config.inputs(), name) ?? null)
      .filter(isExact)
      .map((text) => text.replace(/^\/|\/$/g, ''))
      .filter(Boolean);
    const folders = addresses.flatMap((address) =>
      places.flatMap((place) => {
        const at = `/${address}`.indexOf(`/${place}/`);
        return at === -1 ? [] : `${address.slice(0, at + place.length)}/${ANY}`;
      }),
    );
    const label = `in its fetched module, which is given ${name},`;
    return folders.length === 0 ? [] : { label, addresses: folders, references: [] };
  });
}
