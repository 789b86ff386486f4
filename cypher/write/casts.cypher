UNWIND $rows AS row
MATCH (document:Document {id: row.id})
FOREACH (character IN row.characters |
  MERGE (key:PersonKey {id: character.id})
  SET key = character {.*, years: null, personId: key.personId, group: key.group, awaits: key.awaits}
  CREATE (document)-[:NAMES {years: character.years}]->(key))
FOREACH (id IN row.names |
  MERGE (key:NameKey {id: id}) ON CREATE SET key.name = id
  CREATE (document)-[link:SUBJECT_NAMED]->(key)
  SET link = row.subject)
