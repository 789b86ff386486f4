UNWIND $ids AS id
MATCH (:Document {id: id})-[:ABOUT]->(person:Person)
RETURN id, <person> AS value
