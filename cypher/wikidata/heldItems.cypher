// In groups, since a row costs the driver far more than an id does.
MATCH (item:WikidataItem) WHERE item.id > $after
WITH item.id AS id ORDER BY id LIMIT 100000
RETURN collect(id) AS ids
