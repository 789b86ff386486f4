UNWIND $rows AS id
MATCH (fact:Fact {id: id})
RETURN id, fact.name AS name, fact.digest AS digest,
  [(person)-[:FACT_EDGE]->(fact) | person.id] AS personIds,
  head([(fact)-[:AT]->(place) | place.id]) AS placeId,
  head([(fact)-[:DURING]->(time) | time.id]) AS timeId,
  [(fact)-[telling:STATED_IN]->() | properties(telling)] AS tellings
