UNWIND $ids AS id
MATCH (given:Document {id: id})-[:ABOUT]->(person:Person)
USING INDEX SEEK given:Document(id)
RETURN id, <person> AS value
