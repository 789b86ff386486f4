UNWIND $ids AS id
MATCH (place:Place {id: id})
RETURN id, COUNT { (place)<-[:AT]-() } AS value
