UNWIND $ids AS source
MATCH (:Person {id: source})-[:TOOK_PART]->(fact)<-[:TOOK_PART]-(other:Person)
WITH source, fact, other.id AS target
WHERE source < target AND target IN $ids AND <linkFilter>
WITH source, target, count(*) AS count, collect(fact.stance) AS stances
ORDER BY count DESC, source, target LIMIT $limit
RETURN source AS sourceId, target AS targetId, stances
