CALL {
  UNWIND $ids AS id
  MATCH (:Document {id: id})-[link:MENTIONS]->(place:Place)
  DELETE link
  RETURN collect(DISTINCT place.id) AS placeIds
}
CALL {
  UNWIND $ids AS id
  MATCH (:Document {id: id})-[telling:TELLS]->(visit:Visit)
  WITH telling, visit, head([(visit)-[:DURING]->(time) | time.id]) AS timeId
  FOREACH (link IN [(visit)-[old:AT|DURING|CONTAINS|TRANSITION|OVERLAPS]->() | old] | DELETE link)
  DELETE telling
  RETURN collect(visit.id) AS visitIds, collect(DISTINCT timeId) AS timeIds
}
RETURN placeIds, visitIds, timeIds
