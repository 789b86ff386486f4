UNWIND $ids AS id
MATCH (:Person {id: id})<-[:ABOUT]-(document:Document)
WITH id, document ORDER BY document.name, document.id
RETURN id, collect(<document>) AS value
