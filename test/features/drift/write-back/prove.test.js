import { bisectEdits } from '../../../../src/features/drift/write-back/prove.js';

describe('the search for the edits that hold', () => {
  function run(edits, verdictOn) {
    const [search, trials] = [bisectEdits(edits), []];
    let step = search.next();
    while (!step.done) {
      trials.push(step.value.join(''));
      step = search.next({ blamed: new Map(), fault: null, ...verdictOn(step.value) });
    }
    return { kept: step.value.kept.join(''), dropped: Object.fromEntries(step.value.dropped), trials };
  }

  test('plans once where all hold, and once more without those that are blamed', () => {
    expect(run([...'abc'], () => ({}))).toEqual({ kept: 'abc', dropped: {}, trials: ['abc'] });
    const blaming = (trial) => ({ blamed: new Map(trial.includes('b') ? [['b', 'why']] : []) });
    expect(run([...'abc'], blaming)).toEqual({ kept: 'ac', dropped: { b: 'why' }, trials: ['abc', 'ac'] });
  });

  test('halves the edits where a plan fails, and plans no set twice', () => {
    expect(run([...'abcdefgh'], (trial) => ({ fault: trial.includes('h') ? 'fails' : null }))).toEqual({
      kept: 'abcdefg',
      dropped: { h: 'fails' },
      trials: ['abcdefgh', 'abcd', 'abcdef', 'abcdefg'],
    });
  });
});
