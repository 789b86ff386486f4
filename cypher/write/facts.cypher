UNWIND $rows AS row
MATCH (place:Place {id: row.placeId})
OPTIONAL MATCH (time:Time {id: row.timeId})
MERGE (fact:Fact {id: row.nodeId})
SET fact += row.properties, fact.id = row.id, fact.digest = row.digest
CREATE (fact)-[:AT]->(place)
FOREACH (dated IN CASE WHEN time IS NULL THEN [] ELSE [time] END | CREATE (fact)-[:DURING]->(dated))
WITH row, fact
UNWIND row.people AS personId
MATCH (person:Person {id: personId})
CREATE (person)-[:FACT_EDGE]->(fact)
WITH row, fact WHERE personId = row.people[0]
UNWIND row.tellings AS telling
MATCH (document:Document {id: telling.documentId})
CREATE (fact)-[link:STATED_IN]->(document)
SET link = telling
