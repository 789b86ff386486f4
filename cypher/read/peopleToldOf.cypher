UNWIND $ids AS documentId
MATCH (:Document {id: documentId})<-[telling:STATED_IN]-()
UNWIND [telling.personId, telling.otherId] AS id
WITH DISTINCT id WHERE id IS NOT NULL
RETURN id
