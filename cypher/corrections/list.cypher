CALL {
  MATCH (correction:Correction) WHERE $documentId IS NULL
  RETURN correction
  UNION
  MATCH (:Document {id: $documentId})-[:CORRECTED_BY]->(correction)
  RETURN correction
  UNION
  MATCH (:CorrectionTarget {id: $target})<-[:CORRECTS]-(correction)
  RETURN correction
}
WITH correction ORDER BY correction.sequence DESC
WITH collect({id: correction.id, key: correction.sequence}) AS items
RETURN size(items) AS total, [item IN items WHERE $afterKey IS NULL OR item.key < $afterKey][..$limit] AS items
