import {
  getNamedType,
  isObjectType,
  Kind,
  type FieldNode,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  type SelectionSetNode,
} from 'graphql';

/** The fields that a request selects anywhere below one of its own, each as `Type.field`. */
export type Selection = ReadonlySet<string>;

function fieldsBelow({ fieldNodes, returnType, fragments }: GraphQLResolveInfo): Selection {
  const fields = new Set<string>();
  function visitField({ selectionSet }: FieldNode, type: GraphQLOutputType | undefined): void {
    const inner = getNamedType(type);
    if (selectionSet && isObjectType(inner)) visit(selectionSet, inner);
  }
  function visit({ selections }: SelectionSetNode, type: GraphQLObjectType): void {
    for (const node of selections) {
      if (node.kind === Kind.FIELD) {
        fields.add(`${type.name}.${node.name.value}`);
        visitField(node, type.getFields()[node.name.value]?.type);
      } else visit((node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value]! : node).selectionSet, type);
    }
  }
  for (const node of fieldNodes) visitField(node, returnType);
  return fields;
}

// Apollo keeps parsed queries, so a repeated one is not walked again.
const known = new WeakMap<FieldNode, Selection>();

/** It takes no notice of `@skip` and `@include`, so it may hold too much, but never too little. */
export function selected(info: GraphQLResolveInfo): Selection {
  const [node, ...others] = info.fieldNodes;
  if (others.length) return fieldsBelow(info);
  if (!known.has(node!)) known.set(node!, fieldsBelow(info));
  return known.get(node!)!;
}
