export default {
  roots: ['<rootDir>/test', '<rootDir>/src'],
  testMatch: ['**/*.test.js'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  resolver: '<rootDir>/test/support/resolver.cjs',
  globalSetup: '<rootDir>/test/support/transpile.js',
  globalTeardown: '<rootDir>/test/support/teardown.js',
  testTimeout: 240_000,
  maxWorkers: '100%',
};
