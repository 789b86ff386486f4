UNWIND $personIds AS id
MATCH (person:Person {id: id})
