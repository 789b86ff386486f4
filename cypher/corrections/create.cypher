// Targets are nodes of their own, so that a correction outlives the document or person that it names.
CREATE (correction:Correction)
SET correction = $properties, correction.createdAt = datetime({timezone: 'UTC'})
FOREACH (id IN $targets |
  MERGE (target:CorrectionTarget {id: id}) ON CREATE SET target.name = id
  CREATE (correction)-[:CORRECTS]->(target))
