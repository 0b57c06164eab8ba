import { NAME } from '../../core/units/pattern.js';
import { COLLECTION_FUNCTIONS } from './collections.js';
import { ENCODING_FUNCTIONS } from './encodings.js';
import { NUMBER_FUNCTIONS } from './numbers.js';
import type { PureFunction } from './pure.js';
import { TEXT_FUNCTIONS } from './texts.js';

const UNCHANGING = ['sensitive', 'nonsensitive', 'tolist', 'tomap'];
/** All that is known of their results is that they have no slash, so they stay within one segment of a path. */
const WITHOUT_SLASH = ['uuid', 'uuidv5', 'timestamp', 'plantimestamp', 'timeadd', 'timecmp', 'cidrhost', 'cidrnetmask'];

/** The functions that paths and addresses are built with. Any other gives an unknown value, which is always safe. */
export const FUNCTIONS = new Map<string, PureFunction>([
  ...UNCHANGING.map((name): [string, PureFunction] => [name, ([value]) => value]),
  ...WITHOUT_SLASH.map((name): [string, PureFunction] => [name, () => NAME]),
  ...[TEXT_FUNCTIONS, NUMBER_FUNCTIONS, COLLECTION_FUNCTIONS, ENCODING_FUNCTIONS].flatMap((each) =>
    Object.entries(each),
  ),
]);
