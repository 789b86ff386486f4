import { readFileSync } from 'node:fs';
import { folderOf, lifepaths } from '../support/cli';

test('--device cuda without its provider is one message, before any document is read', async () => {
  const { status, stdout, stderr } = await lifepaths(['extract', '--device', 'cuda', 'examples']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^lifepaths: --device cuda needs .*\n$/);
});

test('weights that do not load are one message, not one for each document', async () => {
  const model = folderOf({ 'model.json': readFileSync('models/model.json'), 'encoder.onnx': 'no model' });
  const { status, stderr } = await lifepaths([
    'extract',
    '--model',
    model,
    'examples/max-born.md',
    'examples/otto-hahn.md',
  ]);
  expect(status).toBe(1);
  expect(stderr.match(/The weights in .*encoder.onnx do not load/g)).toHaveLength(1);
});
