UNWIND $rows AS row
MERGE (document:Document {id: row.id})
SET document += row.properties
FOREACH (id IN row.mentionedKeys |
  MERGE (key:NameKey {id: id}) ON CREATE SET key.name = id
  CREATE (document)-[:NAMES]->(key))
FOREACH (id IN row.subjectKeys |
  MERGE (key:NameKey {id: id}) ON CREATE SET key.name = id
  CREATE (document)-[link:SUBJECT_NAMED]->(key)
  SET link = row.subject)
