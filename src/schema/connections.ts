import { Field, Int, ObjectType, type ClassType } from 'type-graphql';
import { Document } from './Document';
import { Activity, Interaction } from './facts';
import { Person } from './Person';
import { Place } from './Place';

@ObjectType({ simpleResolvers: true, description: 'Where a page ends.' })
export class PageInfo {
  @Field(() => Boolean, { description: 'Whether more follow.' })
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass it as `after` for the next page.' })
  endCursor!: string | null;
}

export interface Connection<Node> {
  nodes: Node[];
  edges: { cursor: string; node: Node }[];
  pageInfo: PageInfo;
  totalCount: number | Promise<number>;
}

export function connectionOf<Node extends object>(NodeType: ClassType<Node>): ClassType<Connection<Node>> {
  @ObjectType(`${NodeType.name}Edge`, { simpleResolvers: true, description: 'An item of a page, with its cursor.' })
  class Edge {
    @Field(() => String, { description: 'Pass it as `after` to go on from here.' })
    cursor!: string;

    @Field(() => NodeType, { description: 'The item.' })
    node!: Node;
  }

  @ObjectType(`${NodeType.name}Connection`, { simpleResolvers: true, description: 'One page of a list.' })
  class Page {
    @Field(() => [NodeType], { description: 'The items of this page.' })
    nodes!: Node[];

    @Field(() => [Edge], { description: 'The same items, each with its cursor.' })
    edges!: Edge[];

    @Field(() => PageInfo, { description: 'Where this page ends.' })
    pageInfo!: PageInfo;

    @Field(() => Int, { description: 'How many items pass the filters, on all pages.' })
    totalCount!: number;
  }
  return Page;
}

export const PersonConnection = connectionOf(Person);
export const ActivityConnection = connectionOf(Activity);
export const InteractionConnection = connectionOf(Interaction);
export const PlaceConnection = connectionOf(Place);
export const DocumentConnection = connectionOf(Document);
