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
