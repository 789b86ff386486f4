// A person whom a user's own relationships hold stays, but is no longer joined to Wikidata.
UNWIND $rows AS id
MATCH (person:Person {id: id})
WHERE NOT EXISTS { MATCH (key:PersonKey {id: id}) WHERE key.personId = id }
FOREACH (link IN [(person)-[old:SAME_AS]->() | old] | DELETE link)
WITH person WHERE NOT (person)--()
DELETE person
