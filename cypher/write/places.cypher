UNWIND $rows AS row
MERGE (place:Place {id: row.id})
SET place += row.properties
WITH row.parentId AS parentId, place
// A new gazetteer may move a place, and the hierarchy must stay a tree.
// Without coalesce the planner may scan the whole id index for each row, while that index was last sampled empty.
FOREACH (link IN [(place)<-[old:CONTAINS]-(former:Place) WHERE coalesce(former.id, '') <> parentId | old] | DELETE link)
WITH parentId, place WHERE NOT (place)<-[:CONTAINS]-(:Place)
MATCH (parent:Place {id: parentId})
CREATE (parent)-[:CONTAINS]->(place)
