// The parts of a resource's address, such as `module.net["a"].aws_vpc.main[0]`.

const KEY = String.raw`\[(?:"(?:[^"\\]|\\.)*"|\d+)\]`;
const PARTS = new RegExp(String.raw`^((?:module\.[^.[]+(?:${KEY})?\.)*)([^.]+)\.([^.[]+)`);

export interface Address {
  /** The address of its module, or '' in the root module. */
  module: string;
  /** The names of the `module` blocks that lead there. */
  calls: string[];
  type: string;
  name: string;
}

export function parseAddress(address: string): Address {
  const [, prefix = '', type = '', name = ''] = PARTS.exec(address) ?? [];
  const words = prefix.replace(new RegExp(KEY, 'g'), '').split('.');
  return { module: prefix.slice(0, -1), calls: words.filter((_, index) => index % 2 === 1), type, name };
}
