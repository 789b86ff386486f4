UNWIND $rows AS row
MERGE (place:Place {id: row.id})
SET place += row.properties
WITH collect([row.parentId, place]) AS written
UNWIND written AS pair
WITH pair[0] AS parentId, pair[1] AS place
// A new gazetteer may move a place, and the hierarchy must stay a tree.
FOREACH (link IN [(place)<-[old:CONTAINS]-(former:Place) WHERE former.id <> parentId | old] | DELETE link)
WITH parentId, place WHERE NOT (place)<-[:CONTAINS]-(:Place)
MATCH (parent:Place {id: parentId})
CREATE (parent)-[:CONTAINS]->(place)
