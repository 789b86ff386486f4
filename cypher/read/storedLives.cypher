UNWIND $rows AS personId
MATCH (person:Person {id: personId})
RETURN personId, [(person)-[:DID]->(activity) | [activity.id, activity.sequence, activity.stayEnd, activity.step]] AS steps
