// Show the evidence
MATCH (fact) WHERE elementId(fact) IN $nodes
MATCH evidence = (fact)-[:STATED_IN]->()
RETURN evidence
