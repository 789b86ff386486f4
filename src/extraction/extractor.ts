import { maxBy } from '../domain/collections';
import type { Extraction, LifeEvent } from '../domain/facts';
import type { ActivityType } from '../domain/taxonomy';
import { Gazetteer } from '../places/gazetteer';
import { judgeScene, type Findings } from './findings';
import { interactionsOf } from './interactions/interactions';
import { leadingName } from './mentions/leadingName';
import { withReferences } from './mentions/mention';
import { groupPeople } from './mentions/people';
import { Network } from './network';
import { readWords } from './reading';
import { buildScenes } from './scene';
import { DEFAULT_MIN_CONFIDENCE, MODEL_FOLDER, readModelInfo, type ModelInfo } from './settings';
import { Story } from './story';
import { eventsOf } from './trajectories/events';
import { splitWords } from './words';

function dateOf(activity: ActivityType, subject: string, events: LifeEvent[]): string | null {
  const dated = events.filter(
    (event) => event.activity === activity && event.person.name === subject && !event.role && event.time?.value,
  );
  return maxBy(dated, (event) => event.confidence)?.time?.value ?? null;
}

/** Turns a biography into facts. */
export class Extractor {
  private readonly gazetteer = new Gazetteer();

  private constructor(
    readonly network: Network,
    readonly model: ModelInfo,
  ) {}

  static async load(folder = MODEL_FOLDER): Promise<Extractor> {
    return new Extractor(await Network.load(folder), readModelInfo(folder));
  }

  async extract(
    { title, text }: { title?: string | null; text: string },
    minConfidence = DEFAULT_MIN_CONFIDENCE,
  ): Promise<Extraction> {
    const words = splitWords(text);
    const subject = title ?? (await leadingName(this.network, words, text));
    const { name, windows, encoded, tagged, parse } = await readWords(this.network, subject, words);
    const mentions = withReferences(tagged, words);
    const story = new Story(text, words, mentions, groupPeople(subject, mentions, words, text), this.gazetteer);

    const findings: Findings[] = [];
    for (const [index, scene] of buildScenes(name, words, windows, mentions, parse).entries()) {
      findings.push(await judgeScene(this.network, encoded[index]!, scene));
    }
    const { event, interaction } = this.model.calibration;
    const events = findings.flatMap(({ presences }) => eventsOf(presences, story, event, minConfidence));
    const interactions = findings.flatMap(({ meetings }) =>
      interactionsOf(meetings, story, interaction, minConfidence),
    );

    const born = story.life.born?.value ?? dateOf('birth', subject, events);
    const died = story.life.died?.value ?? dateOf('death', subject, events);
    return {
      subject: subject ? { name: subject, aliases: story.subjectAliases(), born, died } : null,
      events,
      interactions,
    };
  }
}
