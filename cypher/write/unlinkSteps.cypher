UNWIND $rows AS id
MATCH (:Activity {id: id})-[step:TRANSITION]->()
DELETE step
