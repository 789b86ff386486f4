// An id that was merged away still leads to the person.
OPTIONAL MATCH (alias:PersonKey {id: id})
MATCH (person:Person {id: coalesce(alias.personId, id)})
