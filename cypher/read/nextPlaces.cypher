MATCH (origin:Place {id: $id})-[:CONTAINS*0..8]->(inside)
CALL {
  WITH inside
  // The last visit of a family is followed by whatever follows the visit that contains it.
  MATCH (inside)<-[:AT]-(visit:Visit {unknownTime: false})<-[:TELLS]-(document)
  MATCH path = (visit)<-[:CONTAINS*0..8]-(:Visit)-[:TRANSITION]->(next)
  WITH visit, document, next ORDER BY length(path)
  WITH visit, document, head(collect(next)) AS next
  RETURN next, document AS trip, null AS life
  UNION ALL
  WITH inside
  MATCH (inside)<-[:AT]-(:Activity)-[:TRANSITION]->(next)<-[:DID]-(person)
  WHERE coalesce(next.role, '') <> 'burial'
  RETURN next, null AS trip, person AS life
}
MATCH (next)-[:AT]->(spot)
WITH origin, spot, collect(trip) AS trips, collect(life) AS lives
WITH origin, spot, trips, lives, [(spot)<-[:CONTAINS*0..8]-(outer) | outer] AS around
WHERE NOT origin IN around AND NOT EXISTS { (origin)<-[:CONTAINS*1..8]-(spot) }
// Seen from a town or a region, a site counts as its town.
WITH trips, lives, CASE WHEN origin.kind <> 'site' AND spot.kind = 'site'
  THEN coalesce(head([outer IN around WHERE outer.kind = 'town']), spot) ELSE spot END AS place
UNWIND trips + lives AS teller
WITH place, count(DISTINCT CASE WHEN teller:Document THEN teller END) AS trips,
  count(DISTINCT CASE WHEN teller:Person THEN teller END) AS lives
ORDER BY trips + lives DESC, place.name, place.id LIMIT $limit
RETURN <place> AS place, trips, lives
