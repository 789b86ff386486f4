UNWIND $rows AS row
OPTIONAL MATCH (document:Document {id: row.documentId})
OPTIONAL MATCH (person:Person {id: row.personId})
UNWIND CASE WHEN document IS NULL THEN [] ELSE [(document)<-[:STATED_IN]-(fact) WHERE fact:Fact | fact.id] END
  + CASE WHEN person IS NULL THEN [] ELSE [(person)-[:FACT_EDGE]->(fact) | fact.id] END AS id
RETURN DISTINCT id
