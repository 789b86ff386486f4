// The visits of a travelogue in order, each with the visit that contains it.
// Parameters: {"trip": "A week in Kansai"}
MATCH (document:Document {name: $trip})-[:TELLS]->(visit)-[:AT]->(place)
OPTIONAL MATCH (outer:Visit)-[:CONTAINS]->(visit)
RETURN visit.name AS name, outer.name AS within, place.country AS country, visit.unknownTime AS orderUnknown
ORDER BY document.id, visit.sequence
