UNWIND $ids AS source
MATCH (given:Person {id: source})-[:TOOK_PART]->(fact)<-[:TOOK_PART]-(other)
USING INDEX SEEK given:Person(id)
WITH source, fact, other.id AS target
WHERE source < target AND target IN $ids AND <factFilter>
WITH source, target, count(*) AS count, collect(fact.stance) AS stances
ORDER BY count DESC, source, target LIMIT $limit
RETURN source AS sourceId, target AS targetId, stances
