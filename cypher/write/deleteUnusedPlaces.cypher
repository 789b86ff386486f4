// Unused means linked to nothing but its container, which may then be unused in turn.
UNWIND $ids AS id
MATCH (place:Place {id: id})
WITH place, [(parent:Place)-[:CONTAINS]->(place) | parent.id] AS parents
WHERE COUNT { (place)--() } = size(parents)
DETACH DELETE place
WITH parents
UNWIND parents AS id
RETURN DISTINCT id
