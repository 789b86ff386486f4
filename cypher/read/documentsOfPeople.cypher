UNWIND $ids AS id
MATCH (given:Person {id: id})<-[:ABOUT]-(document:Document)
USING INDEX SEEK given:Person(id)
WITH id, document ORDER BY document.name, document.id
RETURN id, collect(<document>) AS value
