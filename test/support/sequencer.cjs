// Starts the longest files first, so that no core idles at the end. With no earlier run to go by, jest would take a
// file's size for its length, and the longest ones are small.
const path = require('node:path');
const { default: Sequencer } = require('@jest/test-sequencer');

const SLOW = ['act', 'entry/actions', 'features/rollout'];
const PURE = ['config', 'core', 'report'];

function rank(test) {
  const folder = path.relative(path.dirname(__dirname), path.dirname(test.path));
  const isIn = (name) => `${folder}/`.startsWith(`${name}/`);
  if (PURE.some(isIn)) return SLOW.length + 1;
  return SLOW.some(isIn) ? SLOW.findIndex(isIn) : SLOW.length;
}

module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((one, other) => rank(one) - rank(other));
  }
};
