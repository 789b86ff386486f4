UNWIND $ids AS id
MATCH path = (:Place {id: id})<-[:CONTAINS*1..8]-(place:Place)
WITH id, place ORDER BY length(path)
RETURN id, collect(<place>) AS value
