UNWIND $rows AS id
MATCH (person:Person {id: id})
RETURN id, person.name AS name, person.born AS born, person.died AS died, person.wikipediaTitle AS wikipediaTitle,
  person.wikidataId AS wikidataId, head([(person)-[:SAME_AS]->(item) | item.id]) AS itemId
