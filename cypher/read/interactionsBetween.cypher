// With both people bound, Neo4j walks the relationships of the less connected one.
UNWIND $rows AS row
MATCH (one:Person {id: row.personId}), (other:Person {id: row.otherId})
UNWIND [(one)-[link:INTERACTED]->(other) | link.interactionId] AS id
MATCH (fact:Interaction {id: id})
WHERE row.placeId IN [(fact)-[:AT]->(place) | place.id]
RETURN DISTINCT id
