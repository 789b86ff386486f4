MATCH (correction:Correction {id: $id})
WITH correction, correction.sequence AS sequence, correction.change AS change,
  [(document)-[:CORRECTED_BY]->(correction) | document.id] AS documentIds,
  [(correction)-[:CORRECTS]->(target) WHERE COUNT { (target)<-[:CORRECTS]-() } = 1 | target] AS unused
DETACH DELETE correction
FOREACH (target IN unused | DETACH DELETE target)
RETURN $id AS id, sequence, change, documentIds
