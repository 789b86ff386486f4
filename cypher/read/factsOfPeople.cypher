UNWIND $ids AS id
MATCH (person:Person {id: id})
CALL {
  WITH person
  MATCH (person)-[:FACT_EDGE]->(fact:Fact)
  WHERE fact.confidence >= $confidence
    AND ($types IS NULL OR fact.type IN $types)
    AND ($categories IS NULL OR fact.category IN $categories)
    AND ($stances IS NULL OR fact.stance IN $stances)
  OPTIONAL MATCH (fact)-[:DURING]->(time:Time)
  WITH fact, time, CASE WHEN time.edtf STARTS WITH '..' THEN time.latest ELSE time.earliest END AS onset
  WHERE ($from IS NULL AND $to IS NULL)
    OR (time IS NOT NULL AND coalesce(time.latest >= $from, true) AND coalesce(time.earliest <= $to, true))
  // Activities follow the life path. Interactions follow their dates, the undated last.
  WITH fact, time, coalesce(fact.sequence, onset.year * 10000 + onset.month * 100 + onset.day, 999999999) AS key
  ORDER BY key, fact.id
  RETURN collect({key: key, fact: fact, time: time}) AS rows
}
// A new document may have shifted the life path since the cursor was made.
WITH id, rows, coalesce(head([row IN rows WHERE row.fact.id = $afterId | row.key]), $afterKey) AS afterKey
CALL {
  WITH rows, afterKey
  UNWIND [row IN rows WHERE $afterId IS NULL OR [row.key, row.fact.id] > [afterKey, $afterId]][..$limit] AS row
  WITH row.key AS key, row.fact AS fact, row.time AS time
  RETURN collect({key: key, node: fact {
    .id, .name, .confidence, .type, .category, .role, .stance,
    personIds: [(who:Person)-[:FACT_EDGE]->(fact) | who.id],
    place: head([(fact)-[:AT]->(place) | place {
      .id, .name, .kind, .country, .pointPrecision, .geonamesId, .wikidataId,
      latitude: place.point.latitude, longitude: place.point.longitude
    }]),
    time: time {
      .edtf, .name, .precision, .approximate, earliest: toString(time.earliest), latest: toString(time.latest),
      startYear: fact.startYear, endYear: fact.endYear, inferred: fact.timeInferred
    },
    next: head([(fact)-[step:TRANSITION]->(next) | step {.order, .gapYears, .km, activityId: next.id}])
  }}) AS items
}
RETURN id, size(rows) AS total, items
