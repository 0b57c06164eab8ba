import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/test', '<rootDir>/src'],
  testMatch: ['**/*.test.js'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  resolver: '<rootDir>/test/support/resolver.cjs',
  globalSetup: '<rootDir>/test/support/transpile.js',
  globalTeardown: '<rootDir>/test/support/teardown.js',
  testSequencer: '<rootDir>/test/support/sequencer.cjs',
  // A worker keeps the modules of every file that it ran, and the larger it is, the more it costs to start a process.
  workerIdleMemoryLimit: '200MB',
  testTimeout: 240_000,
  // Tests also wait, for servers and timers, so one worker for each core would leave an eighth of the time unused.
  maxWorkers: availableParallelism() + 1,
};
