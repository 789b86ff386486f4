// Unused means linked to nothing but its item and its container, which may then be unused in turn.
UNWIND $rows AS id
MATCH (place:Place {id: id})
WITH place, [(parent:Place)-[:CONTAINS]->(place) | parent.id] AS parents
WHERE COUNT { (place)--() } = size(parents) + COUNT { (place)-[:SAME_AS]->() }
DETACH DELETE place
WITH parents
UNWIND parents AS id
RETURN DISTINCT id
