UNWIND $ids AS id
MATCH (correction:Correction {id: id})
RETURN id, correction {
  .id, .kind, .note, .personKey, summary: correction.name,
  // A named zone would be written as "Z[UTC]", which is not ISO 8601.
  createdAt: toString(datetime({datetime: correction.createdAt, timezone: 'Z'})),
  active: CASE correction.kind
    WHEN 'merge_people' THEN COUNT {
      UNWIND [(correction)-[:CORRECTS]->(target) | target.id] AS keyId
      MATCH (key:PersonKey {id: keyId}) WHERE key.kind <> 'former'
      RETURN key
    } = 2
    ELSE EXISTS { (correction)<-[:CORRECTED_BY]-() } END
} AS value
