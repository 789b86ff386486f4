MATCH (asked:PersonKey {id: $id})
MATCH (person:Person {id: asked.personId})
RETURN person.id AS id, person.name AS name,
  COLLECT { MATCH (:PersonKey {id: person.id})<-[:NAMES]-(document) RETURN document.id LIMIT 1 }[0] AS documentId
