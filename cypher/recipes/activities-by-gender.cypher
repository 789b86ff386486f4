// What the texts tell of each gender that Wikidata records: the share of each kind of activity.
// Parameters: {}
MATCH (person:Person)-[:SAME_AS]->()-[claim:CLAIM {property: 'P21'}]->(gender)
WHERE claim.rank <> 'deprecated'
WITH DISTINCT person, gender
MATCH (person)-[:DID]->(activity)
WITH gender, activity.type AS type, count(*) AS activities
WITH gender, sum(activities) AS total, collect({type: type, activities: activities}) AS types
UNWIND types AS row
RETURN gender.name AS gender, row.type AS type, row.activities AS activities,
       round(100.0 * row.activities / total, 1) AS percent
ORDER BY gender, activities DESC, type
