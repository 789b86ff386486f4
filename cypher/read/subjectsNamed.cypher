// A subject of format 1 has no key yet, and is the person of the same id.
UNWIND $rows AS row
MATCH (name:NameKey {id: row.nameKey})
WITH row, name
MATCH (name)<-[subject:SUBJECT_NAMED]-()
OPTIONAL MATCH (own:PersonKey {id: subject.personId})
WITH row.id AS id, collect(subject {.*, currentId: coalesce(own.personId, subject.personId)}) AS subjects
MATCH (key:PersonKey {id: id})
RETURN id, subjects, [(key)<-[naming:NAMES]-() | coalesce(naming.years, [])] AS years
