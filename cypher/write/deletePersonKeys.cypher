UNWIND $rows AS id
MATCH (key:PersonKey {id: id})
DETACH DELETE key
