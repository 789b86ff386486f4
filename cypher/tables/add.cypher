MERGE (table:Table {id: $id})
ON CREATE SET table.name = $name
