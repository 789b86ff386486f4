// The least certain facts that only one sentence tells: the ones to check first.
// Parameters: {"below": 0.7}
MATCH (fact:Activity|Interaction)
WHERE fact.confidence < $below AND COUNT { (fact)-[:STATED_IN]->() } = 1
WITH fact ORDER BY fact.confidence, fact.id LIMIT 50
MATCH (fact)-[told:STATED_IN]->(document)
RETURN fact.id AS id, fact.name AS fact, fact.confidence AS confidence, told.sentence AS sentence,
       document.name AS document
ORDER BY confidence, id
