MATCH (document:Document) WHERE document.id > $after AND document.kind IS NULL AND document.extraction IS NOT NULL
RETURN document.id AS id ORDER BY id LIMIT 200
