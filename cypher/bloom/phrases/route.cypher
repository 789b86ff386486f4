// route of $trip
MATCH (document:Document {name: $trip})-[told:TELLS]->(visit)
MATCH place = (visit)-[:AT]->()
OPTIONAL MATCH order = (visit)-[:TRANSITION|CONTAINS|OVERLAPS]->(:Visit)
RETURN document, told, place, order
