import type { Extraction } from '../domain/facts';
import { Extractor } from '../extraction/extractor';

export interface Task {
  title: string | null;
  text: string;
  minConfidence: number;
}

const extractor = Extractor.load();

export default async function extract(task: Task): Promise<Extraction> {
  return (await extractor).extract(task, task.minConfidence);
}
