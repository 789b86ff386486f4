MATCH (person:Person {id: $id})
RETURN [(person)<-[:ABOUT]-(document) WHERE document.kind = 'biography' | document.id] AS biographyIds,
  EXISTS { MATCH (person)<-[:ABOUT]-(document) WHERE NOT document.id IN $documentIds }
  OR EXISTS { MATCH (person)-[:DID|TOOK_PART]->()-[told:STATED_IN]->() WHERE NOT told.documentId IN $documentIds }
  AS isToldElsewhere
