UNWIND $rows AS ids
MATCH (person:Person {id: ids[1]})
SET person.id = ids[0]
