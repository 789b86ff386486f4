import startDatabase from '../../support/startDatabase';
import stopDatabase from '../../support/stopDatabase';
import { startService } from './service';

export default async function start() {
  startDatabase();
  const service = await startService().catch((error) => {
    stopDatabase();
    throw error;
  });
  process.env.EXPLORER_URL = service.url;
  return async () => {
    await service.stop();
    stopDatabase();
  };
}
