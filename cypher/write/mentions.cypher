UNWIND $rows AS row
MATCH (document:Document {id: row.documentId})
MATCH (place:Place {id: row.placeId})
CREATE (document)-[link:MENTIONS]->(place)
SET link = row.properties
