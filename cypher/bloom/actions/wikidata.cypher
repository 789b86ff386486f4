// Show what Wikidata says
MATCH (node) WHERE elementId(node) IN $nodes
MATCH same = (node)-[:SAME_AS]->(item)
OPTIONAL MATCH claim = (item)-[link:CLAIM]->() WHERE link.rank <> 'deprecated'
RETURN same, claim
