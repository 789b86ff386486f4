// A row is the title, its target, and the key that it has if anyone goes by it. Returns only what is concerned.
UNWIND $rows AS row
MERGE (redirect:Redirect {id: row[0]})
WITH row, redirect WHERE redirect.to IS NULL OR redirect.to <> row[1]
SET redirect.name = row[0], redirect.to = row[1]
WITH row
OPTIONAL MATCH (key:PersonKey {id: row[2]})
WITH key.id AS keyId, COLLECT { MATCH (place:Place {link: row[0]}) RETURN place.id } AS placeIds
WHERE keyId IS NOT NULL OR placeIds <> []
RETURN keyId, placeIds
