import { Piscina } from 'piscina';
import { LifepathsError } from '../domain/errors';
import type { Connection } from '../graph/graph';
import { packagePath } from '../packagePath';
import type { Request } from './analyses';
import { checkRequest } from './checkRequest';
import type { Outcome, Task } from './worker';

export interface PoolLimits {
  threads: number;
  /** How many analyses may wait for a thread. */
  waiting: number;
  /** From asking to the answer, waiting included. */
  seconds: number;
}

const LIMITS: PoolLimits = { threads: 2, waiting: 32, seconds: 120 };
const MEND = 'Narrow the cohort, or use "lifepaths analyze", which has no limit.';

/** Runs analyses on worker threads. They read the graph there too, so that other requests never wait for one. */
export class AnalysisPool {
  private pool?: Piscina<Task, Outcome>;
  private admitted = 0;

  constructor(private readonly limits = LIMITS) {}

  async run(connection: Connection, request: Request, cancel?: AbortSignal): Promise<object> {
    const { threads, waiting, seconds } = this.limits;
    checkRequest(request);
    if (this.admitted >= threads + waiting)
      throw new LifepathsError('BUSY', `${waiting} analyses are waiting already. Try again shortly.`);
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), seconds * 1000);
    const signal = cancel ? AbortSignal.any([stop.signal, cancel]) : stop.signal;
    this.admitted++;
    try {
      const outcome = await this.started().run({ connection, request }, { signal });
      if ('result' in outcome) return outcome.result;
      throw new LifepathsError(outcome.code, outcome.message);
    } catch (error) {
      if (signal.aborted) throw new LifepathsError('TIMEOUT', `The analysis did not end within ${seconds} s. ${MEND}`);
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
        throw new LifepathsError('TOO_LARGE', `The analysis ran out of memory. ${MEND}`);
      throw error;
    } finally {
      this.admitted--;
      clearTimeout(timer);
    }
  }

  private started(): Piscina<Task, Outcome> {
    return (this.pool ??= new Piscina({
      filename: packagePath('dist/analysis/worker.js'),
      name: 'run',
      minThreads: 0,
      maxThreads: this.limits.threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 2048 },
    }));
  }
}
