MATCH (table:Table {id: $id})
DELETE table
