import { GraphQLError, Kind, type SelectionNode, type SelectionSetNode, type ValidationRule } from 'graphql';

/** Introspection is not counted: it reads no rows, and GraphQL has a rule of its own for it. */
export function depthLimit(max: number): ValidationRule {
  return (context) => {
    const depths = new Map<SelectionSetNode, number>();

    function depthOfSet(set: SelectionSetNode | undefined): number {
      if (!set) return 0;
      if (!depths.has(set)) {
        // The 0 ends a cycle of fragments, which another rule reports.
        depths.set(set, 0);
        depths.set(
          set,
          set.selections.reduce((deepest, selection) => Math.max(deepest, depthOf(selection)), 0),
        );
      }
      return depths.get(set) ?? 0;
    }

    function depthOf(selection: SelectionNode): number {
      if (selection.kind === Kind.INLINE_FRAGMENT) return depthOfSet(selection.selectionSet);
      if (selection.kind === Kind.FRAGMENT_SPREAD) {
        return depthOfSet(context.getFragment(selection.name.value)?.selectionSet);
      }
      return selection.name.value.startsWith('__') ? 0 : 1 + depthOfSet(selection.selectionSet);
    }

    return {
      OperationDefinition(node) {
        const depth = depthOfSet(node.selectionSet);
        if (depth <= max) return;
        const message = `Fields can be nested at most ${max} deep, and these go to ${depth}.`;
        context.reportError(
          new GraphQLError(message, { nodes: node, extensions: { code: 'LIMIT_EXCEEDED' } }),
        );
      },
    };
  };
}
