// The shortest chain of interactions between two people, one row a step.
// Parameters: {"from": "Pierre Curie", "to": "Werner Heisenberg"}
MATCH (from:Person {name: $from}), (to:Person {name: $to})
WHERE from <> to
MATCH chain = shortestPath((from)-[:INTERACTED*..12]-(to))
WITH chain ORDER BY length(chain) LIMIT 1
UNWIND range(1, length(chain)) AS step
MATCH (interaction:Interaction {id: relationships(chain)[step - 1].interactionId})-[:AT]->(place)
RETURN step, nodes(chain)[step - 1].name AS one, nodes(chain)[step].name AS other,
       interaction.startYear AS year, place.name AS place
ORDER BY step
