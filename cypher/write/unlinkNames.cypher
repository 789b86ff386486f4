UNWIND $rows AS id
MATCH (:Document {id: id})-[link:NAMES|SUBJECT_NAMED]->(key)
DELETE link
REMOVE key.awaits
RETURN DISTINCT key.id AS id, key:NameKey AS isName, key.title AS title
