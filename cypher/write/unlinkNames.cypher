UNWIND $rows AS id
MATCH (given:Document {id: id})-[link:NAMES|SUBJECT_NAMED]->(key)
USING INDEX SEEK given:Document(id)
DELETE link
REMOVE key.awaits
RETURN DISTINCT key.id AS id, key:NameKey AS isName, key.title AS title
