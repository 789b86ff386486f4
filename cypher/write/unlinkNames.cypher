UNWIND $ids AS id
MATCH (:Document {id: id})-[link:NAMES|SUBJECT_NAMED]->(key:NameKey)
WITH link, key.id AS key, type(link) = 'SUBJECT_NAMED' AS isSubject
DELETE link
RETURN DISTINCT key, isSubject
