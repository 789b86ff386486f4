import { DEFAULT_MIN_CONFIDENCE, DEFAULT_WORKERS, DEVICES, MODEL_FOLDER } from '../extraction/settings';
import { LifepathsError } from '../domain/errors';
import type { PoolOptions } from './workerPool';

/** The command line's defaults, for callers that have no command line. */
export function withDefaults(options: Partial<PoolOptions>): PoolOptions {
  const { model = MODEL_FOLDER, minConfidence = DEFAULT_MIN_CONFIDENCE, workers = DEFAULT_WORKERS } = options;
  if (!(minConfidence >= 0 && minConfidence <= 1))
    throw new LifepathsError('BAD_INPUT', `"minConfidence" must be from 0 to 1, not ${minConfidence}.`);
  if (!Number.isInteger(workers) || workers < 1)
    throw new LifepathsError('BAD_INPUT', `"workers" must be a whole number from 1, not ${workers}.`);
  if (options.device && !DEVICES.includes(options.device))
    throw new LifepathsError('BAD_INPUT', `"device" must be ${DEVICES.join(' or ')}, not ${options.device}.`);
  return { ...options, model, minConfidence, workers };
}
