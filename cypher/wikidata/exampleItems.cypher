MATCH (item:WikidataItem {example: true})
RETURN item.id AS id ORDER BY id
