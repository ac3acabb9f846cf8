from collections.abc import Callable, Iterator

from graphql import DocumentNode, FragmentDefinitionNode, FragmentSpreadNode, GraphQLError
from strawberry.extensions import MaxAliasesLimiter, MaxTokensLimiter, QueryDepthLimiter, SchemaExtension

MOST_SELECTIONS = 5000


class FewSelections(SchemaExtension):
    """Fragments that spread each other twice over make a short query endless, even for the other limits."""

    def on_validate(self) -> Iterator[None]:
        context = self.execution_context
        if context.graphql_document and _too_many_selections(context.graphql_document):
            message = f"A query may select at most {MOST_SELECTIONS} fields, counting its fragments'."
            context.pre_execution_errors = [GraphQLError(message)]
        yield


def _too_many_selections(document: DocumentNode) -> bool:
    fragments = {d.name.value: d for d in document.definitions if isinstance(d, FragmentDefinitionNode)}
    waiting: list[object] = list(document.definitions)
    for _ in range(MOST_SELECTIONS):
        if not waiting:
            return False
        node = waiting.pop()
        if isinstance(node, FragmentSpreadNode):
            node = fragments.get(node.name.value)
        if inner := getattr(node, "selection_set", None):
            waiting += inner.selections
    return True


LIMITS: list[Callable[[], SchemaExtension]] = [
    FewSelections,
    lambda: QueryDepthLimiter(max_depth=10),
    lambda: MaxAliasesLimiter(max_alias_count=30),
    lambda: MaxTokensLimiter(max_token_count=5000),
]
