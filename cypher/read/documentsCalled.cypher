MATCH (document:Document {name: $name})
RETURN document.id AS id ORDER BY id LIMIT 5
