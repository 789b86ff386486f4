UNWIND $ids AS id
MATCH (:Person {id: id})-[:FACT_EDGE]->(fact:Fact)
WITH DISTINCT fact
RETURN fact.id AS id, fact.digest AS digest, fact.sequence AS sequence,
  [(person)-[:FACT_EDGE]->(fact) | person.id] AS personIds,
  head([(fact)-[:AT]->(place) | place.id]) AS placeId,
  head([(fact)-[:DURING]->(time) | time.id]) AS timeId,
  head([(fact)-[step:TRANSITION]->(next) | step {.order, .gapYears, .km, nextId: next.id}]) AS transition,
  [(fact)-[telling:STATED_IN]->() | properties(telling)] AS tellings
