// A plan's `configuration`. It has neither dynamic blocks nor `lifecycle`.
import { childOf, type Json } from '../../lib/json.js';
import { parseAddress } from './address.js';

const KNOWN = /^(?:var|local|each|count|path|terraform)\./;

/** Whether the code sets that part of a resource from another resource, whose values a plan may not know. */
export function mayBeUnknown(configuration: Json | undefined, address: string, path: (string | number)[]): boolean {
  const { calls, type, name } = parseAddress(address);
  const steps = ['root_module', ...calls.flatMap((call) => ['module_calls', call, 'module']), 'resources'];
  const resources = steps.reduce(childOf, configuration);
  const block = Array.isArray(resources) ? resources.find((it) => childOf(it, 'address') === `${type}.${name}`) : null;
  let expression = childOf(block, 'expressions');
  for (const key of path) {
    expression = childOf(expression, key);
    const references = childOf(expression, 'references');
    if (Array.isArray(references)) return references.some((each) => typeof each === 'string' && !KNOWN.test(each));
  }
  return false;
}
