import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { KINDS, type SourceDocument } from '../domain/document';
import { LifepathsError } from '../domain/errors';
import { deleteDocuments, storeDocuments, storedDigests } from '../graph/storeDocuments';
import { notFound } from '../loaders/loaders';
import { Document } from '../schema/Document';
import { ExtractedText } from '../schema/Extracted';
import { costing } from '../schema/sizes';
import { TextInput } from '../schema/TextInput';
import type { Context } from '../server/graphqlServer';
import { documentOfRecord } from '../sources/documentOfRecord';
import { extractedText } from './extractedText';

const INPUT = { description: 'The text, and what is known of it.' };
const READING = costing(100_000);

function documentOf(input: TextInput): SourceDocument {
  if (input.kind && !KINDS.some((kind) => kind === input.kind))
    throw new LifepathsError('BAD_INPUT', '"kind" must be BIOGRAPHY or TRAVELOGUE.');
  return documentOfRecord({ ...input }, 'GraphQL');
}

@Resolver()
export class TextResolver {
  @Query(() => ExtractedText, {
    description: 'What the model reads from a text. Nothing is stored. Beyond loopback it needs the token.',
    complexity: READING,
  })
  async extractText(
    @Arg('input', () => TextInput, INPUT) input: TextInput,
    @Ctx() { access, texts }: Context,
  ): Promise<ExtractedText> {
    access.checkExtract();
    return extractedText(await texts.extract(documentOf(input)));
  }

  @Mutation(() => Document, { description: 'Extracts a text and stores it.', complexity: READING })
  async ingestText(
    @Arg('input', () => TextInput, INPUT) input: TextInput,
    @Arg('replace', () => Boolean, {
      defaultValue: false,
      description: 'Whether it may take the place of a different text with the same id.',
    })
    replace: boolean,
    @Ctx() { graph, loaders, texts }: Context,
  ): Promise<Document | undefined> {
    const document = await texts.extract(documentOf(input));
    const { id } = document;
    const storedText = await loaders.value<string>(id, 'read/textsOfDocuments');
    if (!replace && (storedText ?? document.text) !== document.text) {
      throw new LifepathsError(
        'CONFLICT',
        `The graph holds a different text as "${id}". Give this one its own id, or pass replace: true.`,
      );
    }
    if ((await storedDigests(graph, [id])).get(id) !== document.digest) await storeDocuments(graph, [document]);
    return loaders.document(id);
  }

  @Mutation(() => ID, { description: 'Removes a document, and all that only it tells. Returns its id.' })
  async deleteDocument(
    @Arg('id', () => ID, { description: "The document's id." }) id: string,
    @Ctx() { graph, loaders }: Context,
  ): Promise<string> {
    if (!(await loaders.document(id))) notFound('document', id);
    await deleteDocuments(graph, [id]);
    return id;
  }
}
