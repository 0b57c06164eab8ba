import { whyEnginesOff } from '../../../src/execution/engine/engines.js';

test.each([
  { TG_EXPERIMENT: 'iac-engine' },
  { TG_EXPERIMENT: 'symlinks,iac-engine' },
  { TERRAGRUNT_EXPERIMENT: 'iac-engine' },
  { TG_EXPERIMENT_MODE: 'true' },
  { TG_EXPERIMENTAL_ENGINE: '1', TG_NO_ENGINE: 'false' },
])('engines are on with %j', (env) => {
  expect(whyEnginesOff(env)).toBeUndefined();
});

test.each([
  [{}, 'Set TG_EXPERIMENT=iac-engine'],
  [{ TG_EXPERIMENT: 'no-iac-engine' }, 'Set TG_EXPERIMENT=iac-engine'],
  [{ TG_EXPERIMENTAL_ENGINE: 'false' }, 'Set TG_EXPERIMENT=iac-engine'],
  [{ TG_EXPERIMENT: 'iac-engine', TG_NO_ENGINE: 'TRUE' }, 'TG_NO_ENGINE'],
])('engines are off with %j', (env, advice) => {
  expect(whyEnginesOff(env)).toContain(advice);
});
