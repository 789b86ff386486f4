UNWIND $rows AS id
MATCH (fact:Interaction {id: id})
WITH id, [(person)-[:TOOK_PART]->(fact) | person] AS people
WITH id, people[0] AS one, people[1] AS other
FOREACH (link IN [(one)-[old:INTERACTED]-(other) WHERE old.interactionId = id | old] | DELETE link)
