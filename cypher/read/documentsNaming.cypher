UNWIND $rows AS id
MATCH (:PersonKey {id: id})<-[:NAMES]-(document)
RETURN DISTINCT document.id AS id
