UNWIND $keys AS key
MATCH (:NameKey {id: key})<-[:NAMES]-(document:Document)
WITH DISTINCT document WHERE NOT document.id IN $except
RETURN document.id AS id, document.extraction AS extraction, document.modelVersion AS modelVersion
