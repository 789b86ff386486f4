// Show whom they dealt with
MATCH (person:Person) WHERE elementId(person) IN $nodes
MATCH contact = (person)-[:INTERACTED]-()
RETURN contact
