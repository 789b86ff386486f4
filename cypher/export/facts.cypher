// Follows one of the queries that choose people. Sorting one life at a time keeps the result streaming.
CALL (person) {
  MATCH (person)-[:FACT_EDGE]->(fact:Fact)
  WHERE fact.confidence >= $minConfidence AND ($labels IS NULL OR coalesce(fact.type, fact.stance) IN $labels)
  WITH fact, head([(fact)<-[:TOOK_PART]-(other) WHERE other <> person | other]) AS other
  // An interaction is written once, under the first of its chosen people.
  WHERE other IS NULL OR person.id < other.id OR NOT other.id IN $personIds
  RETURN fact, other ORDER BY fact.sequence, fact.startYear, fact.id
}
WITH person, fact, other, null AS trip
