UNWIND $rows AS id
MATCH (document:Document {id: id})
SET document.kind = 'biography'
