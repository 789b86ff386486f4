import { Kind, type FieldNode, type GraphQLResolveInfo, type SelectionNode } from 'graphql';

/** Which costly parts of a fact to fetch. */
export type Wants = Record<'name' | 'people' | 'place' | 'time' | 'next' | 'evidence' | 'document', boolean>;

function wantsOf(has: (field: string) => boolean): Wants {
  return {
    name: has('name'),
    people: has('people') || has('person'),
    place: has('place'),
    time: has('time'),
    next: has('next'),
    evidence: has('evidence'),
    document: has('document'),
  };
}

export const EVERYTHING = wantsOf(() => true);

// Apollo keeps parsed queries, so a repeated one is not walked again.
const namesByField = new WeakMap<FieldNode, Set<string>>();

function namesBelow(field: FieldNode, fragments: GraphQLResolveInfo['fragments']): Set<string> {
  if (namesByField.has(field)) return namesByField.get(field)!;
  const names = new Set<string>();
  const visit = (node: SelectionNode): void => {
    if (node.kind === Kind.FIELD) names.add(node.name.value);
    (node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value]! : node).selectionSet?.selections.forEach(visit);
  };
  field.selectionSet?.selections.forEach(visit);
  namesByField.set(field, names);
  return names;
}

/** Goes by the names anywhere below the field: it may fetch too much, but never too little. */
export function selected({ fieldNodes, fragments }: GraphQLResolveInfo): Wants {
  return wantsOf((name) => fieldNodes.some((field) => namesBelow(field, fragments).has(name)));
}
