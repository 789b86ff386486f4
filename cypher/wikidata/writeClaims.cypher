UNWIND $rows AS row
MATCH (item:WikidataItem {id: row.id})
UNWIND row.claims AS claim
MATCH (target:WikidataItem {id: claim.target})
CREATE (item)-[link:CLAIM]->(target)
SET link = claim.properties
