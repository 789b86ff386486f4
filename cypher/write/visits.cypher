UNWIND $rows AS row
MATCH (document:Document {id: row.documentId})
MATCH (place:Place {id: row.placeId})
MERGE (visit:Visit {id: row.id})
SET visit += row.properties
CREATE (document)-[:TELLS]->(visit)-[:AT]->(place)
WITH row, visit
MATCH (time:Time {id: row.time.id})
CREATE (visit)-[:DURING]->(time)
