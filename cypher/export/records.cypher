// Follows facts.cypher or visits.cypher. An open end reaches as far as a life can, and an undated fact no year.
MATCH (fact)-[:AT]->(place:Place)
WITH person, fact, other, trip, place, head([(fact)-[:DURING]->(time) | time.edtf]) AS time
WHERE (($from IS NULL AND $to IS NULL) OR time IS NOT NULL)
  AND coalesce(coalesce(fact.endYear, fact.startYear + $longestLife) >= $from, true)
  AND coalesce(coalesce(fact.startYear, fact.endYear - $longestLife) <= $to, true)
  AND ($placeIds IS NULL OR EXISTS { MATCH (place)<-[:CONTAINS*0..]-(area) WHERE area.id IN $placeIds })
RETURN fact.id AS id,
       [one IN [person, other] WHERE one IS NOT NULL | one {.id, .name, .wikipediaTitle, .wikidataId}] AS people,
       time, fact.startYear AS startYear, fact.endYear AS endYear, fact.timeInferred AS timeInferred,
       place {
         .id, .name, .kind, .country, .geonamesId, .wikipediaTitle, .wikidataId,
         latitude: place.point.latitude, longitude: place.point.longitude,
         container: head([(place)<-[:CONTAINS]-(parent) | parent {.id, .name}])
       } AS place,
       fact.point.latitude AS latitude, fact.point.longitude AS longitude, fact.pointPrecision AS pointPrecision,
       fact.type AS activity, fact.category AS category, fact.role AS role, fact.stance AS stance,
       fact.confidence AS confidence,
       coalesce(trip.evidence, [(fact)-[told:STATED_IN]->(document) |
         {documentId: document.id, document: document.name, url: document.url, sentence: told.sentence, confidence: told.confidence}
       ]) AS evidence,
       trip {.sequence, .parentId, .next} AS visit
