MATCH (owner:Person {id: $id})-[:DID|TOOK_PART]->(fact)-[:AT]->(at:Place)
USING INDEX SEEK owner:Person(id)
WHERE fact.spanKey IS NOT NULL
WITH owner, fact, at ORDER BY fact.spanKey % $stride, fact.id
RETURN fact.spanKey % $stride AS key, fact.firstDay AS from, fact.lastDay AS to, fact.stayEnd AS stayEnd,
  fact.areaId AS areaId, at.id AS placeId, at.kind AS placeKind,
  EXISTS { (:Place {id: fact.areaId, kind: 'town'}) } AS isInTown,
  head([(person)-[:TOOK_PART]->(fact) WHERE person <> owner | <person>]) AS partner,
  <fact>
AS fact
