import pMap from 'p-map';
import { maxBy } from '../domain/collections';
import type { SourceDocument } from '../domain/document';
import type { Extraction, LifeEvent } from '../domain/facts';
import type { ActivityType, Stance } from '../domain/taxonomy';
import { currentGazetteer } from '../places/gazetteer';
import type { Candidate } from './classify/candidateScene';
import { judgeCandidate } from './classify/judgeCandidate';
import { encoderInput } from './encoder/encoderInput';
import { judgeScene, type Findings, type Presence } from './findings';
import { withInfoboxFacts } from './infoboxFacts';
import { interactionsOf } from './interactions/interactions';
import { leadingName } from './mentions/leadingName';
import { linkMentions } from './mentions/linkMentions';
import { withReferences } from './mentions/mention';
import { withMissedMentions } from './mentions/missedMentions';
import { groupPeople, SUBJECT } from './mentions/people';
import { Network } from './network';
import { readWords } from './reading';
import { buildScenes, rowsOfKind } from './scene';
import { confidenceOf, readModelInfo, type ExtractorSettings, type ModelInfo } from './settings';
import { Story } from './story';
import { activityOf, eventsOf, likelyPresences } from './trajectories/events';
import { splitWords } from './words';

export type Classification = { present: number; activity: ActivityType } | { interacted: number; stance: Stance };

export type Biography = Pick<SourceDocument, 'text'> &
  Partial<Pick<SourceDocument, 'title' | 'links' | 'infobox' | 'wikipediaTitle' | 'wikidataId'>>;

const REWRITES_AT_ONCE = 4;

function dateOf(activity: ActivityType, subject: string, events: LifeEvent[]): string | null {
  const dated = events.filter(
    (event) => event.activity === activity && event.person.name === subject && !event.role && event.time?.value,
  );
  return maxBy(dated, (event) => event.confidence)?.time?.value ?? null;
}

/** Turns a biography into facts, and judges ready-made candidates with the same heads. */
export class Extractor {
  private constructor(
    private readonly network: Network,
    private readonly calibration: ModelInfo['calibration'],
    private readonly settings: ExtractorSettings,
  ) {}

  static async load(settings: ExtractorSettings): Promise<Extractor> {
    return new Extractor(
      await Network.load(settings.model, settings.device),
      readModelInfo(settings.model).calibration,
      settings,
    );
  }

  async extract(document: Biography): Promise<Extraction> {
    const { title, links, infobox = [], wikidataId } = document;
    // The infobox is read by rule, not by the model.
    const text = document.text.slice(0, infobox[0]?.line.start);
    const { network, calibration } = this;
    const { minConfidence } = this.settings;
    const words = splitWords(text);
    const subject = title ?? (await leadingName(network, words, text));
    const { name, windows, encoded, tagged, parse } = await readWords(network, subject, words);
    const mentions = withReferences(
      linkMentions(withMissedMentions(tagged, words, subject), words, text, links),
      words,
    );
    const names = groupPeople(subject, mentions, words, text, document.wikipediaTitle);
    const story = new Story(text, words, mentions, names, currentGazetteer(), infobox);

    const findings: Findings[] = [];
    for (const [index, scene] of buildScenes(name, words, windows, mentions, parse).entries()) {
      if (!rowsOfKind(scene, 'place').length) continue;
      const window = encoded[index] ?? (await network.encode(encoderInput(name, words, windows[index]!)));
      findings.push(await judgeScene(network, window, scene));
    }
    let presences = findings.flatMap((found) => likelyPresences(found.presences, calibration.event, minConfidence));
    if (this.settings.refine) {
      presences = await pMap(presences, (presence) => this.refined(presence, story.asCandidate(presence)), {
        concurrency: REWRITES_AT_ONCE,
      });
    }
    const events = withInfoboxFacts(
      eventsOf(presences, story, calibration.event),
      infobox,
      subject,
      story,
      minConfidence,
    );
    const interactions = findings.flatMap(({ meetings }) =>
      interactionsOf(meetings, story, calibration.interaction, minConfidence),
    );

    const born = story.life.born?.value ?? dateOf('birth', subject, events);
    const died = story.life.died?.value ?? dateOf('death', subject, events);
    const wikipediaTitle = document.wikipediaTitle ?? story.linkOf(SUBJECT);
    return {
      subject: subject
        ? { name: subject, aliases: story.subjectAliases(), born, died, wikipediaTitle, wikidataId }
        : null,
      events,
      interactions,
    };
  }

  async classify(candidate: Candidate): Promise<Classification> {
    const { presence, meeting } = await judgeCandidate(this.network, candidate);
    if (candidate.people.length > 1) {
      return {
        interacted: meeting ? confidenceOf(meeting.score, this.calibration.quadruple) : 0,
        stance: meeting?.stance ?? 'neutral',
      };
    }
    return {
      present: confidenceOf(presence.present, this.calibration.triple),
      activity: activityOf(await this.refined(presence, candidate)),
    };
  }

  private async refined(presence: Presence, candidate: Candidate | undefined): Promise<Presence> {
    if (!this.settings.refine || !candidate) return presence;
    const { refineActivity } = await import('./refine/refineActivity.js');
    return refineActivity(this.network, this.settings.refine, presence, candidate);
  }
}
