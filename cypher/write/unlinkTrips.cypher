CALL {
  UNWIND $rows AS id
  MATCH (given:Document {id: id})-[link:MENTIONS]->(place:Place)
  USING INDEX SEEK given:Document(id)
  WITH link, link {.placeName, .placeResolvedBy, .placeLink, placeId: place.id} AS use
  DELETE link
  RETURN collect(use) AS formerUses
}
CALL {
  UNWIND $rows AS id
  MATCH (given:Document {id: id})-[telling:TELLS]->(visit:Visit)
  USING INDEX SEEK given:Document(id)
  WITH telling, visit, head([(visit)-[:DURING]->(time) | time.id]) AS timeId
  FOREACH (link IN [(visit)-[old:AT|DURING|CONTAINS|TRANSITION|OVERLAPS]->() | old] | DELETE link)
  DELETE telling
  RETURN collect(visit.id) AS visitIds, collect(DISTINCT timeId) AS timeIds
}
RETURN formerUses, visitIds, timeIds
