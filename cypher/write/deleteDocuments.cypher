UNWIND $rows AS id
MATCH (document:Document {id: id})
DETACH DELETE document
