UNWIND $rows AS row
OPTIONAL MATCH (item:WikidataItem {id: row.id})
WITH row, item
// An example never replaces what came from Wikidata.
WHERE item.digest IS NULL OR (item.digest <> row.digest AND (row.example IS NULL OR item.example))
RETURN row.id AS id
