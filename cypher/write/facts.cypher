UNWIND $rows AS row
MATCH (place:Place {id: row.placeId})
OPTIONAL MATCH (time:Time {id: row.timeId})
WITH row, place, time,
  COLLECT { UNWIND row.people AS id MATCH (person:Person {id: id}) RETURN person } AS people,
  COLLECT { UNWIND row.tellings AS told MATCH (document:Document {id: told.documentId}) RETURN [document, told] } AS tellings
CALL {
  WITH row
  WITH row WHERE row.nodeId IS NULL
  CREATE (fact:Fact)
  RETURN fact
  UNION ALL
  WITH row
  MATCH (fact:Fact {id: row.nodeId})
  RETURN fact
}
SET fact += row.properties
CREATE (fact)-[:AT]->(place)
FOREACH (dated IN CASE WHEN time IS NULL THEN [] ELSE [time] END | CREATE (fact)-[:DURING]->(dated))
FOREACH (person IN people | CREATE (person)-[:FACT_EDGE]->(fact))
WITH fact, tellings
UNWIND tellings AS telling
WITH fact, telling[0] AS document, telling[1] AS told
CREATE (fact)-[link:STATED_IN]->(document)
SET link = told
