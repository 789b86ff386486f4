UNWIND $ids AS id
MATCH (record:PersonRecord {id: id})
DETACH DELETE record
