UNWIND $ids AS id
MATCH path = (given:Place {id: id})<-[:CONTAINS*1..8]-(place:Place)
USING INDEX SEEK given:Place(id)
WITH id, place ORDER BY length(path)
RETURN id, collect(<place>) AS value
