// The commonest moves from one country to another in a period, by today's borders.
// Only steps whose order is certain count, and a burial is no move.
// Parameters: {"from": 1930, "to": 1945}
MATCH (before:Activity)-[:TRANSITION {order: 'certain'}]->(after:Activity)
WHERE $from <= after.startYear <= $to AND coalesce(after.role, '') <> 'burial'
MATCH (origin)<-[:AT]-(before), (destination)<-[:AT]-(after)<-[:DID]-(person)
WHERE origin.country <> destination.country
RETURN origin.country AS origin, destination.country AS destination, count(DISTINCT person) AS people
ORDER BY people DESC, origin, destination
LIMIT 25
