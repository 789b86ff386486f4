// One life in order, with the distance to each next step.
// Parameters: {"name": "Marie Curie"}
MATCH (person:Person {name: $name})-[:DID]->(activity)-[:AT]->(place), (activity)-[:DURING]->(time)
OPTIONAL MATCH (activity)-[step:TRANSITION]->()
RETURN time.name AS time, activity.type AS type, place.name AS place, step.km AS kmToNext, step.order AS orderOfNext
ORDER BY person.id, activity.sequence
