const ESM_ONLY =
  'edtf|p-timeout|ml-hclust|ml-distance-euclidean|ml-distance-matrix|htmlparser2|domhandler|domutils|domelementtype|dom-serializer|entities|encoding-sniffer|@exodus|env-paths|is-safe-filename|get-port|ky|p-map';

module.exports = {
  roots: ['test'],
  // `npm run test:faults` runs these.
  testPathIgnorePatterns: ['<rootDir>/test/faults/'],
  transform: {
    '\\.[jt]s$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
      },
    ],
  },
  transformIgnorePatterns: [`/node_modules/(?!(?:${ESM_ONLY})/)`, '<rootDir>/dist/'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1'] },
  globalSetup: './test/support/startDatabase.js',
  globalTeardown: './test/support/stopDatabase.js',
  // The integration tests share one database.
  maxWorkers: 1,
  testTimeout: 240_000,
};
