module.exports = {
  ...require('../../jest.config'),
  rootDir: '../..',
  roots: ['test/faults'],
  testPathIgnorePatterns: [],
};
