MATCH (fact:Visit)<-[:TELLS]-(document:Document)
OPTIONAL MATCH (document)-[:ABOUT]->(person:Person)
WITH person, fact, document WHERE $personIds IS NULL OR person.id IN $personIds
WITH person, fact, document ORDER BY document.id, fact.sequence
WITH person, fact, null AS other, {
  evidence: [{documentId: document.id, document: document.name, url: document.url, sentence: null, confidence: null}],
  sequence: fact.sequence,
  parentId: head([(fact)<-[:CONTAINS]-(parent) | parent.id]),
  next: head([(fact)-[:TRANSITION]->(next)-[:AT]->(there) | {id: next.id, placeId: there.id}])
} AS trip
