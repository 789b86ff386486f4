UNWIND $ids AS id
MATCH (:Person {id: id})-[:FACT_EDGE]->(fact)-[:AT]->(place)
OPTIONAL MATCH (fact)-[:DURING]->(time)
WITH id, fact, time, place,
  CASE place.kind WHEN 'site' THEN coalesce(head([(place)<-[:CONTAINS]-(parent:Place) | parent]), place) ELSE place END AS area
ORDER BY fact.sequence
RETURN id, collect(fact {
  .id, .type, .role, country: place.country, isRange: time.edtf CONTAINS '/',
  earliest: time.earliest.year * 10000 + time.earliest.month * 100 + time.earliest.day,
  latest: time.latest.year * 10000 + time.latest.month * 100 + time.latest.day,
  // Only what may begin or end a stay needs its containers.
  areaIds: [area.id] + CASE
    WHEN fact.role IS NOT NULL OR fact.type IN ['settlement', 'career', 'education', 'military']
    THEN [(area)<-[:CONTAINS*1..8]-(outer:Place) | outer.id] ELSE [] END,
  stored: [fact.areaId, fact.country, fact.spanKey, fact.firstDay, fact.lastDay, fact.stayKey, fact.stayEnd]
}) AS facts
