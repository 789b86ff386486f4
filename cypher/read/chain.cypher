MATCH (one:Person {id: $fromId}), (other:Person {id: $toId})
MATCH path = shortestPath((one)-[:TOOK_PART*..40]-(other))
WHERE all(fact IN nodes(path) WHERE fact:Person OR (<factFilter>))
RETURN [node IN nodes(path) | node.id] AS ids
