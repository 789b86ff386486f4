UNWIND $ids AS id
MATCH (person:Person {id: id})
RETURN id, COUNT { (person)-[:DID|TOOK_PART]->() } AS value
