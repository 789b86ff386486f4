UNWIND $ids AS id
<personAsked>
// A new document may have shifted the life path since the cursor was made.
OPTIONAL MATCH (last:Fact {id: $afterId})
WITH id, person AS owner, coalesce(last.sequence, $afterKey) AS afterKey
CALL {
  WITH owner, afterKey
  MATCH (owner)-[:FACT_EDGE]->(fact)
  WHERE <factFilter>
  // Activities follow the life path. Interactions follow their dates, and one with an open start counts by its end.
  WITH afterKey, fact, coalesce(fact.sequence, CASE
    WHEN (fact.timeInferred OR fact.startYear IS NULL) AND head([(fact)-[:DURING]->(time) | time.edtf]) STARTS WITH '..'
    THEN fact.lastDay ELSE fact.firstDay END) AS key
  WHERE $afterId IS NULL OR [key, fact.id] > [afterKey, $afterId]
  WITH key, fact ORDER BY key, fact.id LIMIT $limit
  RETURN collect([key,
    <fact>
  ]) AS value
}
RETURN id, value
