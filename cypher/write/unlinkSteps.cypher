UNWIND $rows AS id
MATCH (given:Activity {id: id})-[step:TRANSITION]->()
USING INDEX SEEK given:Activity(id)
DELETE step
