// A subject of format 1 has no key yet, and is the person of the same id.
UNWIND $rows AS row
MATCH (name:NameKey {id: row.name})
WITH row, name
MATCH (name)<-[subject:SUBJECT_NAMED]-()
OPTIONAL MATCH (own:PersonKey {id: subject.personId})
WITH row, collect(subject {.personId, .fromYear, .toYear, currentId: coalesce(own.personId, subject.personId)}) AS subjects
RETURN subjects, COLLECT {
  UNWIND row.ids AS id
  MATCH (key:PersonKey {id: id})
  RETURN {id: id, years: [(key)<-[naming:NAMES]-() | coalesce(naming.years, [])]}
} AS namings
