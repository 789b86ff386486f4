UNWIND $rows AS id
MATCH (visit:Visit {id: id})
DETACH DELETE visit
