import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import ky from 'ky';
import { LifepathsError, messageOf } from '../../domain/errors';
import { digest } from '../../domain/ids';
import { fold } from '../../domain/names';
import { cacheFolder } from '../../folders';

/** An OpenAI-compatible endpoint that the user named. */
export interface RefineOptions {
  url: string;
  model: string;
  timeoutSeconds: number;
}

const ATTEMPTS = 3;
const INSTRUCTIONS =
  'Rewrite the sentence so that it says plainly, in subject-verb-object order, what the person did at the place and time. ' +
  'Keep its meaning, add nothing, and keep the person, time and place exactly as written. Reply with the sentence only.';

async function ask({ url, model, timeoutSeconds }: RefineOptions, question: string, attempt: number): Promise<string> {
  const key = process.env.LIFEPATHS_LLM_KEY;
  const messages = [
    { role: 'system', content: INSTRUCTIONS },
    {
      role: 'user',
      content: attempt
        ? `${question}\nAn earlier rewrite lost the person, the time or the place. Keep all three.`
        : question,
    },
  ];
  const endpoint = `${url.replace(/\/(?:chat\/completions\/?)?$/, '')}/chat/completions`;
  try {
    const reply = await ky
      .post(endpoint, {
        json: { model, messages },
        headers: key ? { authorization: `Bearer ${key}` } : {},
        // The user's text goes to the endpoint that they named, and nowhere else.
        redirect: 'error',
        timeout: false,
        signal: AbortSignal.timeout(timeoutSeconds * 1000),
        retry: { methods: ['post'], limit: ATTEMPTS - 1 },
      })
      .json<{ choices: { message: { content: string | null } }[] }>();
    return reply.choices[0]!.message.content?.trim() ?? '';
  } catch (error) {
    const cause = (error as Error).name === 'TimeoutError' ? `no answer in ${timeoutSeconds} s` : messageOf(error);
    throw new LifepathsError('REFINEMENT_FAILED', `the --refine endpoint failed: ${cause}`);
  }
}

/**
 * An LLM's plainer wording of a sentence, or undefined if it keeps losing one of the mentions.
 * Either outcome is cached. An endpoint that fails is an error, so that a rerun tries again.
 */
export async function rewrite(
  options: RefineOptions,
  sentence: string,
  [person, time, place]: string[],
): Promise<string | undefined> {
  const question = `Sentence: ${sentence}\nPerson: ${person}\nTime: ${time}\nPlace: ${place}`;
  const folder = path.join(cacheFolder(), 'rewrites');
  const file = path.join(folder, digest(options.url, options.model, INSTRUCTIONS, question));
  let answer = await readFile(file, 'utf8').catch(() => undefined);
  if (answer === undefined) {
    answer = '';
    for (let attempt = 0; attempt < ATTEMPTS && !answer; attempt++) {
      const reply = await ask(options, question, attempt);
      if (reply.length < 200 + 2 * sentence.length && keepsMentions(reply, [person!, time!, place!])) answer = reply;
    }
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const partial = `${file}.${randomUUID()}`;
    await writeFile(partial, answer);
    await rename(partial, file);
  }
  return answer || undefined;
}

export function keepsMentions(text: string, mentions: string[]): boolean {
  const plain = ` ${fold(text)} `;
  return mentions.every((mention) => plain.includes(` ${fold(mention)} `));
}
