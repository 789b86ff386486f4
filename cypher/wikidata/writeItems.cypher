UNWIND $rows AS row
MERGE (item:WikidataItem {id: row.id})
SET item += row, item.example = row.example, item.unread = null
WITH item
MATCH (item)-[outdated:CLAIM]->(target)
DELETE outdated
WITH DISTINCT target WHERE target.unread
RETURN target.id AS id
