UNWIND $ids AS id
<personAsked>
WITH id, person AS owner
CALL {
  WITH owner
  MATCH (owner)-[:FACT_EDGE]->(fact)
  WHERE <kindFilter>
  WITH fact, CASE WHEN $filter.from IS NOT NULL OR $filter.to IS NOT NULL OR fact.sequence IS NULL
    THEN head([(fact)-[:DURING]->(time) | time]) END AS time
  WHERE ($filter.from IS NULL AND $filter.to IS NULL)
    OR (time IS NOT NULL AND coalesce(time.latest >= $filter.from, true) AND coalesce(time.earliest <= $filter.to, true))
  WITH fact, CASE WHEN time.edtf STARTS WITH '..' THEN time.latest ELSE time.earliest END AS onset
  // Activities follow the life path. Interactions follow their dates, the undated last.
  WITH fact, coalesce(fact.sequence, onset.year * 10000 + onset.month * 100 + onset.day, 999999999) AS key
  ORDER BY key, fact.id
  RETURN collect({key: key, fact: fact}) AS rows
}
// A new document may have shifted the life path since the cursor was made.
WITH id, rows, coalesce(head([row IN rows WHERE row.fact.id = $afterId | row.key]), $afterKey) AS afterKey
CALL {
  WITH rows, afterKey
  UNWIND [row IN rows WHERE $afterId IS NULL OR [row.key, row.fact.id] > [afterKey, $afterId]][..$limit] AS row
  WITH row.key AS key, row.fact AS fact
  RETURN collect({key: key, node:
    <fact>
  }) AS items
}
RETURN id, size(rows) AS total, items
