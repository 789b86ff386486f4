// life path of $name
MATCH (person:Person) WHERE person.name = $name OR person.searchName = toLower($name)
OPTIONAL MATCH step = (person)-[:DID]->(activity)-[:AT]->()
OPTIONAL MATCH next = (activity)-[:TRANSITION]->()
RETURN person, step, next
