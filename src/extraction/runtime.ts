import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type * as Runtime from 'onnxruntime-common';
import { LifepathsError, messageOf } from '../domain/errors';
import { packagePath } from '../packagePath';
import type { Device } from './settings';

// onnxruntime reads this as it loads, and sees it only if the main thread set it.
process.env.ORT_DISABLE_TELEMETRY = '1';

const load = createRequire(__filename);
const PLATFORM = `${process.platform}/${process.arch}`;
const CUDA_PROVIDER = 'bin/napi-v6/linux/x64/libonnxruntime_providers_cuda.so';

/** npm leaves the package out on Linux x64 when its script cannot download the CUDA provider. */
function installedFolder(): string | undefined {
  try {
    return path.dirname(load.resolve('onnxruntime-node/package.json'));
  } catch {
    return undefined;
  }
}

function unusable(message: string, cause?: unknown): LifepathsError {
  const detail = cause ? ` The cause: ${messageOf(cause).trim().split('\n', 1)[0]}` : '';
  return new LifepathsError('RUNTIME_UNUSABLE', message + detail);
}

/** Refuses a device whose files are missing, without loading anything. */
export function checkDevice(device: Device | undefined): void {
  if (device !== 'cuda') return;
  if (PLATFORM !== 'linux/x64') throw unusable(`--device cuda needs Linux on x64, and this is ${PLATFORM}.`);
  const folder = installedFolder();
  if (folder && existsSync(path.join(folder, CUDA_PROVIDER))) return;
  const mend = folder ? `run: node "${path.join(folder, 'script/install.js')}"` : 'install lifepaths again.';
  throw unusable(
    `--device cuda needs onnxruntime's CUDA provider, which is not installed. With api.nuget.org in reach, ${mend}`,
  );
}

function loadRuntime(): typeof Runtime {
  try {
    // The build keeps a copy of the same CPU binaries for Linux x64.
    return load(path.join(installedFolder() ?? packagePath('dist/onnxruntime'), 'dist/index.js')) as typeof Runtime;
  } catch (error) {
    throw unusable(
      `onnxruntime does not load on ${PLATFORM}. It needs Linux with glibc, macOS on Apple silicon, or Windows, ` +
        'and an install without --omit=optional.',
      error,
    );
  }
}

/** One thread each: a worker per core is faster than one session on all cores. */
export async function openSession(file: string, device: Device = 'cpu'): Promise<Runtime.InferenceSession> {
  checkDevice(device);
  const { InferenceSession } = loadRuntime();
  try {
    return await InferenceSession.create(file, {
      executionProviders: [device],
      intraOpNumThreads: 1,
      enableMemPattern: false,
      logSeverityLevel: 3,
    });
  } catch (error) {
    if (device === 'cpu' || !existsSync(file)) throw unusable(`The weights in ${file} do not load.`, error);
    throw unusable(
      '--device cuda could not start. It needs an NVIDIA GPU with its driver, and the CUDA and cuDNN libraries on ' +
        'LD_LIBRARY_PATH: see https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html#requirements.',
      error,
    );
  }
}
