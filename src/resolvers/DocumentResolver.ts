import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { listDocuments } from '../loaders/documents';
import { Loaders, notFound } from '../loaders/loaders';
import { DocumentConnection, type Connection } from '../schema/connections';
import { Document, DocumentArguments } from '../schema/Document';
import { Person } from '../schema/Person';
import { costing } from '../schema/sizes';

@Resolver(() => Document)
export class DocumentResolver {
  @Query(() => Document, { nullable: true, description: 'The document with this id, or null.' })
  document(
    @Arg('id', () => ID, { description: "The document's id." }) id: string,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Document | undefined> {
    return loaders.document(id);
  }

  @Query(() => DocumentConnection, { description: 'Documents in order of name.' })
  documents(
    @Args(() => DocumentArguments) filter: DocumentArguments,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Connection<Document>> {
    return listDocuments(loaders, filter);
  }

  @FieldResolver(() => String, { description: 'Without markup. All offsets refer to this.', complexity: costing(2000) })
  async text(@Root() { id }: Document, @Ctx('loaders') loaders: Loaders): Promise<string> {
    return (await loaders.value<string>(id, 'read/textsOfDocuments')) ?? notFound('document', id);
  }

  @FieldResolver(() => Person, { nullable: true, description: 'Whom a biography is about, or who made a trip.' })
  subject(@Root() { id }: Document, @Ctx('loaders') loaders: Loaders): Promise<Person | undefined> {
    return loaders.value(id, 'read/subjectsOfDocuments');
  }
}
