// Show the life path
MATCH (person:Person) WHERE elementId(person) IN $nodes
MATCH step = (person)-[:DID]->(activity)-[:AT]->()
OPTIONAL MATCH next = (activity)-[:TRANSITION]->()
RETURN step, next
