UNWIND $ids AS documentId
MATCH (document:Document {id: documentId})
UNWIND [(document)<-[telling:STATED_IN]-() | [telling.personId, telling.otherId]]
  + [[(document)-[:ABOUT]->(person) | person.id]] AS ids
UNWIND ids AS id
WITH DISTINCT id WHERE id IS NOT NULL
RETURN id
