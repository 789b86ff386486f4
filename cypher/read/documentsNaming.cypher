UNWIND $rows AS id
MATCH (given:PersonKey {id: id})<-[:NAMES]-(document)
USING INDEX SEEK given:PersonKey(id)
RETURN DISTINCT document.id AS id
