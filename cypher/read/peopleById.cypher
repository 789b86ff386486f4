UNWIND $ids AS id
MATCH (person:Person {id: id})
RETURN id, person.name AS name, person.born AS born, person.died AS died
